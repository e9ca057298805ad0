"""A model behind any OpenAI-compatible server."""

import contextlib
import time
from collections.abc import Generator
from typing import Any
from urllib.parse import urlsplit

import openai

from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.models.chat import DEADLINE_SECONDS, Request
from practicum.core.models.masking import mask

TIMEOUT_SECONDS = 60
REASONING_TOKENS = 2000
_OPTIONAL = ("max_tokens", "temperature", "seed", "response_format", "stream")


class _BrokenOffError(ModelError):
    """The server began an answer, and did not end it."""


class RemoteModel:
    continues = False
    batches = True

    def __init__(self, url: str, name: str | None, key: str | None, context_tokens: int) -> None:
        self._client = openai.OpenAI(
            base_url=url, api_key=key or "none", timeout=TIMEOUT_SECONDS, max_retries=1
        )
        # The client imports this part on first use, which would hold up the first replies.
        self._create = self._client.chat.completions.with_streaming_response.create
        self._server = f"The model server at {urlsplit(url).netloc.rpartition('@')[2]}"
        self.name = name or ""
        self._refused: set[str] = set()
        self.context_tokens = context_tokens

    def count_tokens(self, text: str) -> int:
        """Overestimate, since the server's tokenizer is unknown."""
        plain = len(text.encode("ascii", "ignore").translate(None, b"0123456789"))
        return plain // 3 + len(text.encode()) - plain + 1

    def check(self) -> str:
        """Return the model's name, asking the server for it if none was set."""
        try:
            listed = self._client.with_options(timeout=5, max_retries=0).models.list()
            self.name = self.name or listed.data[0].id
        except (openai.APIConnectionError, openai.AuthenticationError) as error:
            raise self._explain(error) from None
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
            self.name = self.name or "default"  # not every server lists its models
        return self.name

    def complete(self, request: Request) -> str:
        try:
            return self._read(request)
        except _BrokenOffError:  # the client's own second try covers only the answer's start
            return self._read(request)

    def _read(self, request: Request) -> str:
        text, deadline = "", time.monotonic() + DEADLINE_SECONDS
        with contextlib.closing(self._pieces(request)) as pieces:
            for piece in pieces:
                if request.cancelled():
                    raise CancelledTurnError
                if time.monotonic() > deadline:
                    raise ModelError(f"{self._server} took too long. Check its load.")
                text += piece
                if piece and request.progress:
                    request.progress(text)
        return text

    def _pieces(self, request: Request) -> Generator[str, None, None]:
        """Yield the answer as it comes. A server may ignore `stream`, and send it whole."""
        with contextlib.ExitStack() as stack:
            response = self._open(request, stack)
            is_stream = "event-stream" in response.headers.get("content-type", "")
            try:
                if not is_stream:
                    yield str(response.json()["choices"][0]["message"]["content"] or "")
                    return
                for chunk in response.parse():
                    yield str((chunk.choices and chunk.choices[0].delta.content) or "")
            except Exception as error:  # the HTTP library's own errors come through here
                if is_stream:
                    raise _BrokenOffError(f"{self._server} broke off. See its log.") from None
                raise self._explain(error) from None

    def _open(self, request: Request, stack: contextlib.ExitStack) -> Any:
        name = self.name or self.check()
        lines: Any = [{**line, "content": mask(line["content"])} for line in request.lines]
        while True:
            options = self._options(request)
            try:
                return stack.enter_context(self._create(model=name, messages=lines, **options))
            except openai.BadRequestError as error:
                # Servers differ in what they accept, and name the option that they do not.
                refused = {key for key in _OPTIONAL if key in options and key in str(error)}
                if not refused or "context" in str(error):
                    raise self._explain(error) from None
                self._refused |= refused
            except openai.OpenAIError as error:
                raise self._explain(error) from None

    def _options(self, request: Request) -> dict[str, Any]:
        options: dict[str, Any] = {
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed,
        }
        if request.progress:
            options["stream"] = True
        if request.schema:
            schema = {"name": "answer", "schema": request.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        if "max_tokens" in self._refused:
            options["max_completion_tokens"] = request.max_tokens + REASONING_TOKENS
        return {key: value for key, value in options.items() if key not in self._refused}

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
            case openai.APIStatusError():
                return ModelError(f"{server} answered {error.status_code}. See its log.")
        return ModelError(f"{server} sent something that is no reply. Check PRACTICUM_LLM_URL.")
