"""An OpenAI-compatible server with a scripted model."""

import itertools
import json
import random
import re
import threading
import time

from practicum.core.catalogue import say
from practicum.core.models.remote import PROBE
from tests.kit.loopback import Loopback

_WORDS = (
    "garden", "morning", "kitchen", "weekend", "neighbour", "radio", "winter", "market", "river",
    "evening", "letter", "window", "holiday", "football", "coffee", "journey", "office", "dinner",
    "harbour", "bicycle", "uncle", "summer", "bakery", "cinema", "village", "guitar", "meadow",
    "station", "picnic", "ladder", "pocket", "island", "orchard", "kettle", "bridge", "autumn",
)  # fmt: skip


def _events(deltas, finish):
    for delta in deltas:
        yield json.dumps({"choices": [{"index": 0, "delta": delta}]})
    yield json.dumps({"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    yield "[DONE]"


def _pieces(value):
    if isinstance(value, str):
        return re.findall(r"\s*\S+", value)
    return ([piece] if isinstance(piece, dict) else piece for piece in value)


def said(request, finish="stop", prompt_tokens=None, **message):
    """Return the status and body that carry a message, streamed if the request asks for that."""
    if request.get("stream"):
        deltas = ({key: piece} for key, value in message.items() for piece in _pieces(value))
        return 200, _events(deltas, finish)
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": prompt_tokens}}


class ModelServer(Loopback):
    def __init__(self, delay=0.0):
        self.delay = delay
        self.requests = []
        self.script = []
        """Answers to give first: text, a (status, body) pair, or an iterable of pieces to stream."""
        self.fault = lambda: None
        self.owner = "tests"
        self.habit = lambda request: None
        """Returns a (status, body) pair to answer with. Unlike `fault`, it also meets the probes."""
        self.probes = []
        """A client's opening checks, which are kept out of `requests` and take nothing from `script`."""
        self.open = threading.Event()
        self.open.set()
        self.current = threading.local()
        self._count = itertools.count()

    def answer(self, path, headers, body):
        if path.endswith("/models"):
            listed = {"id": "scripted", "object": "model", "owned_by": self.owner}
            return 200, {"object": "list", "data": [listed]}
        request = self.current.request = json.loads(body)
        if PROBE.lines[-1]["content"].encode() in body:
            self.probes.append(request)
            return self.habit(request) or said(request, content="Yes.")
        self.requests.append(request)
        self.open.wait()
        time.sleep(self.delay)
        text = self.habit(request) or self.fault()
        text = text or (self.script.pop(0) if self.script else self._invent())
        return text if isinstance(text, tuple) else said(request, content=text)

    def answer_to(self, key, **answers):
        """Answer each request by what it asks for, since several may come at once."""
        asks = {say(f"{key}.{name}", thought="\0").split("\0")[0]: x for name, x in answers.items()}

        def answer():
            last = self.current.request["messages"][-1]["content"].splitlines()[-1]
            return next((text for ask, text in asks.items() if last.startswith(ask)), None)

        self.fault = answer

    def prompts(self):
        return [
            "\n".join(line["content"] for line in request["messages"]) for request in self.requests
        ]

    def _invent(self):
        words = random.Random(next(self._count)).sample(_WORDS, 6)
        return "I think of my {}, {}, {}, {}, {} and {}.".format(*words)
