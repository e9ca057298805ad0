"""The doctor's checks on hearing and speaking. They download nothing."""

import importlib.util
from collections.abc import Iterator

from practicum.cli.doctor.finding import Finding, failure
from practicum.core.errors import PracticumError
from practicum.core.messages import Speech
from practicum.core.settings import Settings


def examine(settings: Settings) -> Iterator[Finding]:
    if importlib.util.find_spec("numpy") is None:
        yield Finding("hearing", "skip", "This install is for bots, and holds no model.")
        return
    for name, check in (("hearing", _local), ("hearing", _server), ("speaking", _speaking)):
        try:
            yield from check(settings)
        except PracticumError as error:
            yield failure(name, error)


def _local(settings: Settings) -> Iterator[Finding]:
    from practicum.core.models import whisper

    name = settings.whisper_model
    if whisper.downloaded(name, settings.cache):
        yield Finding("hearing", "ok", f"{name} is downloaded.")
    else:
        yield Finding("hearing", "warn", f"{name} is not downloaded yet.", "Run `practicum setup`.")


def _server(settings: Settings) -> Iterator[Finding]:
    import numpy as np

    from practicum.core.models import decoder, speech_choice

    if server := speech_choice.transcription_server(settings):
        server.read(np.zeros(decoder.RATE, np.float32), None)
        yield Finding("hearing", "ok", "The transcription server answers.")


def _speaking(settings: Settings) -> Iterator[Finding]:
    from practicum.core.models import audio, speech_choice

    if (synthesiser := speech_choice.synthesiser(settings)) is None:
        detail = "/voice on needs PRACTICUM_SPEECH_URL, or the `voice` extra."
        yield Finding("speaking", "skip", detail)
    elif settings.speech_url:
        audio.decode(synthesiser.say("Hello.", Speech()), 10)
        yield Finding("speaking", "ok", "The speech server answers.")
    else:
        yield Finding("speaking", "ok", "Piper is installed.")
