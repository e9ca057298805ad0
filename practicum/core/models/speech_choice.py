"""The back ends for hearing and speaking that the settings name."""

from typing import Protocol

from practicum.core.messages import Speech
from practicum.core.models import piper
from practicum.core.models.transcription import Transcriber
from practicum.core.models.whisper import Whisper
from practicum.core.settings import Settings

PIPER_VOICES = {
    "woman": "en_US-kristin-medium",
    "older_woman": "en_US-ljspeech-medium",
    "man": "en_US-john-medium",
    "older_man": "en_US-norman-medium",
}
SERVER_VOICES = {"woman": "nova", "older_woman": "shimmer", "man": "echo", "older_man": "onyx"}


class Synthesiser(Protocol):
    def say(self, text: str, speech: Speech) -> bytes:
        """Return an audio file, or raise `ModelError`."""


def transcriber(settings: Settings) -> Transcriber:
    """Return the server if one is set, and otherwise the local model."""
    return transcription_server(settings) or local_transcriber(settings)


def local_transcriber(settings: Settings) -> Whisper:
    return Whisper(settings.whisper_model, settings.cache)


def transcription_server(settings: Settings) -> Transcriber | None:
    if not settings.transcription_url:
        return None
    from practicum.core.models.speech_server import TranscriptionServer

    url, model = settings.transcription_url, settings.transcription_model
    return TranscriptionServer(url, model, _key(settings))


def synthesiser(settings: Settings) -> Synthesiser | None:
    if not settings.speech_url:
        return piper.Piper(PIPER_VOICES | settings.voices) if piper.is_installed() else None
    from practicum.core.models.speech_server import SpeechServer

    voices = SERVER_VOICES | settings.voices
    return SpeechServer(settings.speech_url, settings.speech_model, _key(settings), voices)


def _key(settings: Settings) -> str | None:
    return settings.audio_api_key.get_secret_value() if settings.audio_api_key else None
