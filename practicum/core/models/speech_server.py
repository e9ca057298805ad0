"""Transcribing and speaking through any OpenAI-compatible server."""

from urllib.parse import urlsplit

import openai

from practicum.core.errors import ModelError
from practicum.core.messages import Speech
from practicum.core.models import audio
from practicum.core.models.audio import Samples
from practicum.core.models.decoder import RATE
from practicum.core.models.masking import mask
from practicum.core.models.transcription import Segment

TIMEOUT_SECONDS = 15


class _Server:
    def __init__(self, url: str, model: str, key: str | None) -> None:
        self._client = openai.OpenAI(
            base_url=url, api_key=key or "none", timeout=TIMEOUT_SECONDS, max_retries=0
        )
        self._model, self._host = model, urlsplit(url).netloc.rpartition("@")[2]

    def _explain(self, error: Exception, setting: str) -> ModelError:
        """The server's own words are left out, since they may quote what was said."""
        status = getattr(error, "status_code", None)
        cause = f"answered {status}" if status else f"failed ({type(error).__name__})"
        return ModelError(
            f"The speech server at {self._host} {cause}. "
            f"Check PRACTICUM_{setting}_URL, PRACTICUM_{setting}_MODEL and PRACTICUM_AUDIO_API_KEY."
        )


class TranscriptionServer(_Server):
    _gives_times = True

    def read(self, window: Samples, language: str | None) -> list[Segment]:
        """No language is sent: a server would force the speech into it."""
        try:
            return self._ask(window)
        except (openai.OpenAIError, AttributeError, TypeError, ValueError) as error:
            raise self._explain(error, "TRANSCRIPTION") from None

    def _ask(self, window: Samples) -> list[Segment]:
        create, file = self._client.audio.transcriptions.create, ("a.wav", audio.as_wav(window))
        whole = len(window) / RATE
        if self._gives_times:
            try:
                timed = create(file=file, model=self._model, response_format="verbose_json")
            except (openai.BadRequestError, openai.UnprocessableEntityError):
                pass  # some models give plain text only
            else:
                parts = getattr(timed, "segments", None) or []
                found = [Segment(float(s.start), float(s.end), s.text.strip()) for s in parts]
                return found or [Segment(0, whole, timed.text.strip())]
        text = create(file=file, model=self._model, response_format="json").text.strip()
        self._gives_times = False
        return [Segment(0, whole, text)]


class SpeechServer(_Server):
    def __init__(self, url: str, model: str, key: str | None, voices: dict[str, str]) -> None:
        super().__init__(url, model, key)
        self._voices = voices

    def say(self, text: str, speech: Speech) -> bytes:
        try:
            return self._client.audio.speech.create(
                input=mask(text),
                model=self._model,
                voice=self._voices[speech.voice],
                speed=speech.pace,
                response_format="wav",
            ).content
        except openai.OpenAIError as error:
            raise self._explain(error, "SPEECH") from None
