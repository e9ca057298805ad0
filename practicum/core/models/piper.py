"""A local voice. Piper is under the GPL, so it is an optional extra, and is only run as a program."""

import importlib.util
import io
import json
import os
import subprocess
import sys
import wave
from pathlib import Path

from practicum.core.errors import ModelError
from practicum.core.messages import Speech
from practicum.core.models import hub

REPOSITORY = "rhasspy/piper-voices"
TIMEOUT_SECONDS = 45
PAUSE_SECONDS = 0.3
"""Between sentences, at an ordinary pace."""


def is_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


def voice_file(name: str) -> Path:
    """Return a voice's model, by its path or by a name such as `en_US-john-medium`."""
    if (path := Path(name).expanduser()).is_file():
        return path
    file = "/".join([name.partition("_")[0], *name.split("-"), f"{name}.onnx"])
    try:
        hub.fetch(REPOSITORY, f"{file}.json")
        return hub.fetch(REPOSITORY, file)
    except hub.RefusedError:
        raise ModelError(f"Piper has no voice {name}. Check PRACTICUM_VOICES.") from None


class Piper:
    def __init__(self, voices: dict[str, str]) -> None:
        self._voices = voices

    def fetch(self) -> None:
        for name in self._voices.values():
            voice_file(name)

    def say(self, text: str, speech: Speech) -> bytes:
        """The words go by standard input, where no other user of the machine can see them."""
        model = voice_file(self._voices[speech.voice])
        options = {
            "--model": model,
            "--length-scale": 1 / speech.pace,
            "--sentence-silence": PAUSE_SECONDS / speech.pace**2,
        }
        # Asked for a WAV file, Piper would write it to the disk first.
        program = ["nice", sys.executable, "-P", "-m", "piper", "--output-raw"]
        try:
            raw = subprocess.run(
                [*program, *(f"{name}={value}" for name, value in options.items())],
                input=" ".join(text.split()).encode(),
                env=os.environ | {"ORT_DISABLE_TELEMETRY": "1", "PYTHONUTF8": "1"},
                capture_output=True,
                timeout=TIMEOUT_SECONDS,
                check=True,
            ).stdout
        except subprocess.SubprocessError as error:
            raise ModelError(
                f"Piper failed ({type(error).__name__}). Install the `voice` extra again."
            ) from None
        rate = json.loads(Path(f"{model}.json").read_bytes())["audio"]["sample_rate"]
        with wave.open(data := io.BytesIO(), "wb") as file:
            file.setparams((1, 2, rate, 0, "NONE", ""))
            file.writeframes(raw)
        return data.getvalue()
