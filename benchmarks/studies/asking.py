"""The baselines' prompts, a plain call to the model, and a count of what the calls cost."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from practicum.core.languages.language import TextLoader
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.models.together import Done, together

TEXT = Path(__file__).parent / "text"


class Meter:
    """A model that counts. Prompt tokens include those that a cached prefix makes free."""

    def __init__(self, model: ChatModel) -> None:
        self._model, self._lock = model, threading.Lock()
        self.name, self.context_tokens = model.name, model.context_tokens
        self.continues, self.batches = model.continues, model.batches
        self.reset()

    def reset(self) -> None:
        self.used = {"calls": 0, "tokens_in": 0, "tokens_out": 0}

    def count_tokens(self, text: str) -> int:
        return self._model.count_tokens(text)

    def complete(self, request: Request) -> str:
        answer = self._model.complete(request)
        self._count(request, answer)
        return answer

    def complete_together(self, requests: Sequence[Request], done: Done) -> list[str]:
        def answered(index: int, answer: str) -> None:
            self._count(requests[index], answer)
            done(index, answer)

        return together(self._model, requests, answered)

    def _count(self, request: Request, answer: str) -> None:
        with self._lock:
            self.used["calls"] += 1
            self.used["tokens_in"] += sum(self.count_tokens(x["content"]) for x in request.lines)
            self.used["tokens_out"] += self.count_tokens(answer.removeprefix(request.begin))


def entry(key: str) -> Any:
    """Look up `FILE.key.key` in the `text` folder."""
    name, *steps = key.split(".")
    found = _load(name)
    for step in steps:
        found = found[step]
    return found


def prompt(key: str, /, **values: object) -> str:
    return str(entry(key)).format(**values).strip()


@cache
def _load(name: str) -> Any:
    return yaml.load((TEXT / f"{name}.yaml").read_text(encoding="utf-8"), TextLoader)


def ask(model: ChatModel, system: str, message: str, tokens: int, seed: int = 0) -> str:
    answer = model.complete(Request(_lines(system, message), tokens, seed=seed))
    return answer.rpartition("</think>")[2].strip()


def speak(model: ChatModel, system: str, message: str, speaker: str = "", seed: int = 0) -> str:
    """Ask for a few spoken sentences, and tidy them as ours are."""
    request = Request(
        _lines(system, message),
        64,
        seed=seed,
        begin=f'{speaker}: "' if speaker else "",
        enough=lambda so_far: tidy.has_finished(so_far, 3),
    )
    answer = model.complete(request)
    return tidy.tidy(answer, 3, speaker) or answer.removeprefix(request.begin).strip()


def _lines(system: str, message: str) -> list[Line]:
    return [{"role": "system", "content": system}, {"role": "user", "content": message}]
