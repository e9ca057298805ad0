"""A model behind any OpenAI-compatible server."""

import contextlib
import time
from collections.abc import Generator
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import openai

from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.models.answer import Answer
from practicum.core.models.chat import DEADLINE_SECONDS, Request
from practicum.core.models.dialect import REFUSALS, Dialect, first_words, is_too_long

TIMEOUT_SECONDS = 60
PROBE = Request(
    [
        {"role": "system", "content": "Answer in one word."},
        {"role": "user", "content": "Is snow cold? Say yes or no."},
    ],
    max_tokens=1000,
    temperature=0,
    enough=lambda so_far: so_far.lower().startswith("yes"),
)
"""Shows what a server does before anyone's words depend on it. It is long enough to think in."""
CONTINUING_SERVERS = ("llamacpp", "vllm")
"""As `owned_by` names them. Others may bill for a final assistant message, and then ignore it."""
FEWEST_TOKENS = 8
"""An empty answer that used up this many was spent on reasoning that the server hides."""


class _BrokenOffError(ModelError):
    """The server began an answer, and did not end it."""


class _RefusedError(ModelError):
    """The server is up, and will not take this request in any form."""


class RemoteModel:
    continues = False
    batches = True
    thinks = False
    """Whether the model reasons before it answers, although it is asked not to."""

    def __init__(self, url: str, name: str | None, key: str | None, context_tokens: int) -> None:
        self._client = openai.OpenAI(
            base_url=url, api_key=key or "none", timeout=TIMEOUT_SECONDS, max_retries=1
        )
        # The client imports this part on first use, which would hold up the first replies.
        self._create = self._client.chat.completions.with_streaming_response.create
        self._server = f"The model server at {urlsplit(url).netloc.rpartition('@')[2]}"
        self.name = name or ""
        self._dialect = Dialect()
        self._is_checked = False
        self.context_tokens = context_tokens

    def count_tokens(self, text: str) -> int:
        """Overestimate, since the server's tokenizer is unknown."""
        plain = len(text.encode("ascii", "ignore").translate(None, b"0123456789"))
        return plain // 3 + len(text.encode()) - plain + 1

    def check(self) -> str:
        """Find out how the server behaves. Return the model's name, which it gives if none was set.

        This takes no lock: threads that meet here learn the same, and none waits on another.
        """
        owner = self._list()
        probed = self._answer(PROBE)
        self.thinks = probed.has_thought or probed.is_cut
        self.continues = owner in CONTINUING_SERVERS and not self.thinks and self._leaves_open()
        self._is_checked = True
        return self.name

    def _list(self) -> str:
        """Learn the model's name, and return what the server calls itself."""
        try:
            first = self._client.with_options(timeout=5, max_retries=0).models.list().data[0]
            self.name = self.name or first.id
            return first.owned_by
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError) as error:
            status = getattr(error, "status_code", None)
            is_away = isinstance(error, openai.APIConnectionError) or status == 503  # loading
            if not self.name and (is_away or status == 401):
                raise self._explain(error) from None
        self.name = self.name or "default"  # not every server lists its models
        return ""

    def _leaves_open(self) -> bool:
        """Tell from the prompt's size, which does not depend on how able the model is.

        A message that is closed adds its marks too, and one that is dropped adds nothing. One that
        is continued can add less than itself, as llama-server then shortens an empty thought.
        """
        try:
            bare, one, two = (
                self._answer(Request(PROBE.lines, 1, begin=begin)).prompt_tokens or 0
                for begin in ("", "Yes", "Yes it")
            )
        except _RefusedError:
            return False
        return one <= bare + 1 and two > one

    def complete(self, request: Request) -> str:
        if not self._is_checked:
            self.check()
        if not self.continues:
            request = replace(request, begin="")
        thinks = self.thinks
        answer = self._answer(request, thinks)
        is_spent = answer.is_cut and not answer.content and request.max_tokens >= FEWEST_TOKENS
        # Tags in the content prove nothing lasting: anyone can have a model write them.
        if answer.reasoning.strip() or is_spent:
            self.thinks = True
        if not thinks and answer.is_cut and (answer.has_thought or is_spent):
            answer = self._answer(request, thinks=True)
        return _joined(request.begin, answer.reply)

    def _answer(self, request: Request, thinks: bool = False) -> Answer:
        try:
            return self._read(request, thinks)
        except _BrokenOffError:  # the client's own second try covers only the answer's start
            return self._read(request, thinks)

    def _read(self, request: Request, thinks: bool) -> Answer:
        answer, heard = Answer(first_words(request), thinks), ""
        deadline = time.monotonic() + DEADLINE_SECONDS
        with contextlib.closing(self._fill(answer, request)) as steps:
            for _ in steps:
                if request.cancelled():
                    raise CancelledTurnError
                if time.monotonic() > deadline:
                    raise ModelError(f"{self._server} took too long. Check its load.")
                if (reply := answer.reply) and reply != heard:
                    heard, text = reply, _joined(request.begin, reply)
                    if request.enough and request.enough(text):
                        break  # hanging up frees the server's slot
                    if request.progress:
                        request.progress(text)
        answer.is_over = True
        return answer

    def _fill(self, answer: Answer, request: Request) -> Generator[None, None, None]:
        """Pause after each piece of the answer. A server may ignore `stream`, and send it whole."""
        with contextlib.ExitStack() as stack:
            response = self._open(request, answer.thinks, stack)
            is_stream = "event-stream" in response.headers.get("content-type", "")
            try:
                if is_stream:
                    for event in response.parse(to=openai.Stream[object]):
                        answer.add(event)
                        yield
                elif "message" in (whole := response.json())["choices"][0]:
                    answer.add(whole)
                    yield
                else:
                    raise LookupError
            except Exception as error:  # the HTTP library's own errors come through here
                if is_stream:
                    raise _BrokenOffError(f"{self._server} broke off. See its log.") from None
                raise self._explain(error) from None

    def _open(self, request: Request, room: bool, stack: contextlib.ExitStack) -> Any:
        def post(body: dict[str, Any]) -> Any:
            own = {key: body.pop(key) for key in ("messages", "stream") if key in body}
            return stack.enter_context(self._create(model=self.name, extra_body=body, **own))

        try:
            return self._dialect.send(post, request, room=room)
        except openai.OpenAIError as error:
            if type(error) is openai.APIConnectionError:
                self._is_checked = False  # it may come back with another model
            raise self._explain(error) from None

    def _explain(self, error: Exception) -> ModelError:
        """Name the cause without the server's own words, which may quote the prompt."""
        server = self._server
        match error:
            case openai.APITimeoutError():
                return ModelError(f"{server} did not answer in time. Check its load.")
            case openai.APIConnectionError():
                return ModelError(f"{server} is unreachable. Start it, or fix PRACTICUM_LLM_URL.")
            case openai.AuthenticationError() | openai.PermissionDeniedError():
                return ModelError(f"{server} refused the key. Check OPENAI_API_KEY.")
            case openai.NotFoundError():
                return ModelError(
                    f"{server} has no model {self.name}. "
                    "Check PRACTICUM_MODEL, and that PRACTICUM_LLM_URL ends in /v1."
                )
            case openai.APIStatusError() if is_too_long(error):
                return ModelError(
                    f"{server} has too small a context. Raise it, or lower PRACTICUM_CONTEXT_TOKENS."
                )
            case openai.APIStatusError(status_code=status) if status in REFUSALS:
                return _RefusedError(f"{server} answered {status}. See its log.")
            case openai.APIStatusError():
                return ModelError(f"{server} answered {error.status_code}. See its log.")
        return ModelError(f"{server} sent something that is no reply. Check PRACTICUM_LLM_URL.")


def _joined(begin: str, reply: str) -> str:
    return begin + (reply.lstrip() if begin[-1:].isspace() else reply)
