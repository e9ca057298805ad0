"""What one model server accepts, learned from what it refuses."""

import re
import threading
from collections.abc import Callable, Iterator, Set
from itertools import combinations
from typing import Any, TypeVar

import openai

from practicum.core.models.chat import Request
from practicum.core.models.masking import mask

REASONING_TOKENS = 2000
REFUSALS = (400, 422, 500)
"""A chat template that raises comes back as 500."""
NO_THINKING = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
SYSTEM = "system"
"""The system role, which is refused and done without as the options are."""
_OPTIONS = (*NO_THINKING, "max_tokens", "temperature", "seed", "response_format", "stream")
_ABOUT_ROLES = re.compile(r"system (?:role|message|prompt)|developer instruction|roles must", re.I)
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)", re.I)

Response = TypeVar("Response")


class Dialect:
    """Shared by threads. Only an answer teaches it, so one bad request changes nothing."""

    def __init__(self) -> None:
        self._refused: frozenset[str] = frozenset()
        self._accepted: frozenset[str] = frozenset()
        self._lock = threading.Lock()

    def send(
        self, post: Callable[[dict[str, Any]], Response], request: Request, *, room: bool
    ) -> Response:
        """Post the request, leaving out as little as the server demands. `room` is for thinking."""
        known, guess = self._refused, frozenset[str]()
        tried: set[frozenset[str]] = set()
        while True:
            without = known | guess
            body = _body(request, without, room)
            used = {key for key in _OPTIONS if key in body}
            used |= {SYSTEM} & {line["role"] for line in body["messages"]}
            try:
                response = post(body)
            except openai.APIStatusError as error:
                if error.status_code not in REFUSALS or is_too_long(error):
                    raise
                tried.add(without)
                if named := _named(error, used):
                    known |= {named}
                    continue
                guesses = self._guesses(error, used | guess)
                if not (guess := next((g for g in guesses if known | g not in tried), frozenset())):
                    raise
            else:
                with self._lock:
                    self._refused |= without
                    self._accepted |= used
                return response

    def _guesses(self, error: openai.APIStatusError, used: Set[str]) -> Iterator[frozenset[str]]:
        """Yield what an unexplained refusal may be about, least first. What once passed is not."""
        usual = [SYSTEM] if error.status_code == 500 else [*NO_THINKING, SYSTEM]
        suspects = [name for name in usual if name in used and name not in self._accepted]
        for count in range(1, len(suspects) + 1):
            yield from map(frozenset, combinations(suspects, count))


def is_too_long(error: openai.APIStatusError) -> bool:
    return bool(_TOO_LONG.search(str(error)))


def _named(error: openai.APIStatusError, used: Set[str]) -> str | None:
    """Name one thing at a time, since some errors quote the whole request."""
    if SYSTEM in used and _ABOUT_ROLES.search(str(error)):
        return SYSTEM
    if error.status_code == 500:
        return None
    return next((key for key in _OPTIONS if key in used and key in str(error)), None)


def _body(request: Request, without: Set[str], room: bool) -> dict[str, Any]:
    lines = [{"role": line["role"], "content": mask(line["content"])} for line in request.lines]
    body: dict[str, Any] = {
        "messages": _folded(lines) if SYSTEM in without else lines,
        "max_tokens": request.max_tokens + REASONING_TOKENS * room,
        "temperature": request.temperature,
        "seed": request.seed,
        **NO_THINKING,
    }
    if begin := first_words(request):
        body["messages"].append({"role": "assistant", "content": begin})
        body |= {"continue_final_message": True, "add_generation_prompt": False}
    if request.progress or request.enough or room:  # unstreamed, long thought would time out
        body["stream"] = True
    if request.schema:
        schema = {"name": "answer", "schema": request.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    if "max_tokens" in without:
        body["max_completion_tokens"] = request.max_tokens + REASONING_TOKENS
    return {key: value for key, value in body.items() if key not in without}


def first_words(request: Request) -> str:
    """Return `begin` as it is sent. Templates trim a message, or else choke on its last space."""
    return mask(request.begin).rstrip()


def _folded(lines: list[dict[str, str]]) -> list[dict[str, str]]:
    """Put the system's words at the head of the first user message."""
    head = [line["content"] for line in lines if line["role"] == SYSTEM]
    rest = [line for line in lines if line["role"] != SYSTEM]
    if rest and rest[0]["role"] == "user":
        head.append(rest.pop(0)["content"])
    return [{"role": "user", "content": "\n\n".join(head)}] * bool(head) + rest
