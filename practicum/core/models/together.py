"""Asking several things at once, in the fastest way that the back end has."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Protocol, runtime_checkable

from practicum.core.models.chat import ChatModel, Request

Done = Callable[[int, str], None]
"""Hears a request's index and its answer."""


def ignore(_index: int, _answer: str) -> None:
    pass


@runtime_checkable
class AnswersTogether(Protocol):
    """Optional for a `ChatModel`. One that wraps another needs it, or it hides the other's."""

    def complete_together(self, requests: Sequence[Request], done: Done) -> list[str]: ...


def together(model: ChatModel, requests: Sequence[Request], done: Done = ignore) -> list[str]:
    """Return what `complete` would for each request, in order, or raise the first failure.

    `done` is called in this thread as each answer finishes. The model may be locked meanwhile,
    so `done` must not ask it for another.
    """
    if isinstance(model, AnswersTogether):
        return model.complete_together(requests, done)
    answers = [""] * len(requests)
    if model.batches and len(requests) > 1:
        with ThreadPoolExecutor(len(requests)) as pool:
            asked = {pool.submit(model.complete, x): index for index, x in enumerate(requests)}
            for future in as_completed(asked):
                index = asked[future]
                answers[index] = future.result()
                done(index, answers[index])
    else:
        for index, request in enumerate(requests):
            answers[index] = model.complete(request)
            done(index, answers[index])
    return answers
