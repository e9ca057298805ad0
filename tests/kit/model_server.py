"""An OpenAI-compatible server with a scripted model."""

import itertools
import json
import random
import re
import threading
import time

from tests.kit.loopback import Loopback

_WORDS = (
    "garden", "morning", "kitchen", "weekend", "neighbour", "radio", "winter", "market", "river",
    "evening", "letter", "window", "holiday", "football", "coffee", "journey", "office", "dinner",
    "harbour", "bicycle", "uncle", "summer", "bakery", "cinema", "village", "guitar", "meadow",
    "station", "picnic", "ladder", "pocket", "island", "orchard", "kettle", "bridge", "autumn",
)  # fmt: skip


def _events(pieces):
    for piece in pieces:
        yield json.dumps({"choices": [{"index": 0, "delta": {"content": piece}}]})
    yield json.dumps({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]})
    yield "[DONE]"


class ModelServer(Loopback):
    def __init__(self, delay=0.0):
        self.delay = delay
        self.requests = []
        self.script = []
        """Answers to give first: text, a (status, body) pair, or an iterable of pieces to stream."""
        self.fault = lambda: None
        self.open = threading.Event()
        self.open.set()
        self.current = threading.local()
        self._count = itertools.count()

    def answer(self, path, headers, body):
        if path.endswith("/models"):
            return 200, {"object": "list", "data": [{"id": "scripted", "object": "model"}]}
        self.current.request = json.loads(body)
        self.requests.append(self.current.request)
        self.open.wait()
        time.sleep(self.delay)
        text = self.fault() or (self.script.pop(0) if self.script else self._invent())
        if isinstance(text, tuple):
            return text
        if self.current.request.get("stream"):
            return 200, _events(re.findall(r"\s*\S+", text) if isinstance(text, str) else text)
        message = {"role": "assistant", "content": text}
        return 200, {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}

    def prompts(self):
        return [
            "\n".join(line["content"] for line in request["messages"]) for request in self.requests
        ]

    def _invent(self):
        words = random.Random(next(self._count)).sample(_WORDS, 6)
        return "I think of my {}, {}, {}, {}, {} and {}.".format(*words)
