"""`together` on back ends that cannot batch, and through the models that wrap another."""

import threading

import pytest

from benchmarks.studies.asking import Meter
from practicum.cli.doctor.patient import _Overheard
from practicum.core.errors import ModelError
from practicum.core.models.chat import Request
from practicum.core.models.together import together
from practicum.workers.context import Job, WatchedModel


class Echo:
    name, context_tokens, continues, batches = "echo", 100, True, False

    def count_tokens(self, text):
        return len(text.split())

    def complete(self, request):
        if (text := request.lines[-1]["content"]) == "fail":
            raise ModelError("It failed.")
        return text


class Backwards(Echo):
    def complete_together(self, requests, done):
        for index in reversed(range(len(requests))):
            done(index, self.complete(requests[index]))
        return [self.complete(request) for request in requests]


def asking(*texts):
    return [Request([{"role": "user", "content": text}], 5) for text in texts]


def order(model, *texts):
    heard = []
    assert together(model, asking(*texts), lambda *pair: heard.append(pair)) == list(texts)
    assert sorted(heard) == list(enumerate(texts))
    return [index for index, _ in heard]


def test_a_plain_model_answers_one_after_another():
    assert order(Echo(), "a", "b", "c") == [0, 1, 2]
    assert order(Echo()) == []


def test_a_server_is_asked_at_once_and_heard_in_the_calling_thread():
    heard, has_heard = [], threading.Event()

    class Server(Echo):
        batches = True

        def complete(self, request):
            assert super().complete(request) != "slow" or has_heard.wait(5)
            return super().complete(request)

    def done(index, _answer):
        heard.append((index, threading.current_thread()))
        has_heard.set()

    assert together(Server(), asking("slow", "quick"), done) == ["slow", "quick"]
    assert heard == [(index, threading.current_thread()) for index in (1, 0)]
    with pytest.raises(ModelError):
        together(Server(), asking("quick", "fail"))


@pytest.mark.parametrize("wrap", [Meter, _Overheard, lambda model: WatchedModel(model, Job(None))])
def test_a_wrapper_does_not_hide_the_batched_path(wrap):
    assert order(wrap(Backwards()), "a", "b", "c") == [2, 1, 0]
    assert order(wrap(Echo()), "a", "b", "c") == [0, 1, 2]


def test_each_request_is_counted_once():
    meter = Meter(Backwards())
    together(meter, asking("a b", "c"))
    assert meter.used == {"calls": 2, "tokens_in": 3, "tokens_out": 3}


def test_a_job_waits_only_for_what_is_unanswered():
    job, waiting = Job(None), []
    with pytest.raises(ModelError):
        together(
            WatchedModel(Echo(), job),
            asking("a", "a", "fail"),
            lambda *_: waiting.append(len(job.requests)),
        )
    assert waiting == [2, 1] and not job.requests
