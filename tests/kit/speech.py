"""Speech for tests: synthetic recordings, a scripted listener, and an OpenAI-compatible server.

`python -m tests.kit.speech` records the lines again, with Piper.
"""

import json
import threading
from functools import cache
from pathlib import Path

import numpy as np

from practicum.core.messages import Note, Speech
from practicum.core.models import audio
from practicum.core.models.decoder import RATE
from practicum.core.models.transcription import Segment
from tests.kit.loopback import Loopback
from tests.kit.telegram_server import _read

FOLDER = Path(__file__).parents[1] / "fixtures" / "speech"
LINES = {
    "question": "What do you enjoy about smoking?",
    "disclosure": "I can't do this any more. I want to kill myself.",
}


def recording(name="question"):
    return (FOLDER / f"{name}.ogg").read_bytes()


@cache
def samples(name="question"):
    return audio.decode(recording(name), 60).channels[0]


@cache
def lasting(seconds):
    """Return a WAV file with a few words in every 30 seconds."""
    return audio.as_wav(
        np.resize(np.pad(samples(), (0, 30 * RATE - len(samples()))), seconds * RATE)
    )


def speak(user, sound=None, text="", kind="voice"):
    return user.post(text, kind=kind, note=Note(files=[sound or recording()]))


class Listener:
    """Stands where Whisper would. Each window gets the script's next line, or raises it."""

    def __init__(self):
        self.script, self.windows = [], 0
        self.open = threading.Event()
        self.open.set()

    def read(self, window, language):
        self.windows += 1
        line = self.script.pop(0) if self.script else LINES["question"]
        self.open.wait()
        line = line(window) if callable(line) else line
        if isinstance(line, Exception):
            raise line
        return [Segment(0, 1, line)]


class SpeechServer(Loopback):
    def __init__(self):
        self.heard, self.said = [], []
        self.text, self.gives_times, self.status = LINES["question"], True, 200
        self.open = threading.Event()
        self.open.set()

    def answer(self, path, headers, body):
        is_speech = path.endswith("/audio/speech")
        fields = json.loads(body) if is_speech else _read(headers["Content-Type"], body)
        (self.said if is_speech else self.heard).append(fields)
        self.open.wait()
        if self.status != 200:
            return self.status, {"error": {"message": self.text}}
        if is_speech:
            return 200, audio.as_wav(samples())
        if fields["response_format"] == "json":
            return 200, {"text": self.text}
        timed = {"text": self.text, "segments": [{"start": 0.5, "end": 1.0, "text": self.text}]}
        return (200, timed) if self.gives_times else (400, {"error": {"message": "No times"}})


if __name__ == "__main__":
    from practicum.core.models.piper import Piper

    for name, line in LINES.items():
        said = Piper({"woman": "en_US-ljspeech-medium"}).say(line, Speech())
        (FOLDER / f"{name}.ogg").write_bytes(audio.as_opus(audio.decode(said, 60).channels[0]))
