"""A model behind any OpenAI-compatible server."""

from typing import Any
from urllib.parse import urlsplit

import openai

from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.models.chat import Request
from practicum.core.models.masking import mask

TIMEOUT_SECONDS = 60
REASONING_TOKENS = 2000
_OPTIONAL = ("max_tokens", "temperature", "seed", "response_format")


class RemoteModel:
    continues = False
    batches = True

    def __init__(self, url: str, name: str | None, key: str | None, context_tokens: int) -> None:
        self._client = openai.OpenAI(
            base_url=url, api_key=key or "none", timeout=TIMEOUT_SECONDS, max_retries=1
        )
        self._host = urlsplit(url).netloc.rpartition("@")[2]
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
        name = self.name or self.check()
        lines: Any = [{**line, "content": mask(line["content"])} for line in request.lines]
        while True:
            options = self._options(request)
            try:
                answer = self._client.chat.completions.create(model=name, messages=lines, **options)
                text = answer.choices[0].message.content or ""
                break
            except openai.BadRequestError as error:
                # Servers differ in what they accept, and name the option that they do not.
                refused = {key for key in _OPTIONAL if key in options and key in str(error)}
                if not refused or "context" in str(error):
                    raise self._explain(error) from None
                self._refused |= refused
            except (
                openai.OpenAIError,
                AttributeError,
                LookupError,
                TypeError,
                ValueError,
            ) as error:
                raise self._explain(error) from None
        if request.cancelled():
            raise CancelledTurnError
        return str(text)

    def _options(self, request: Request) -> dict[str, Any]:
        options: dict[str, Any] = {
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed,
        }
        if request.schema:
            schema = {"name": "answer", "schema": request.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        if "max_tokens" in self._refused:
            options["max_completion_tokens"] = request.max_tokens + REASONING_TOKENS
        return {key: value for key, value in options.items() if key not in self._refused}

    def _explain(self, error: Exception) -> ModelError:
        """Name the cause without the server's own words, which may quote the prompt."""
        server = f"The model server at {self._host}"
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
