"""Recordings of a model-written session, and a server that knows its lines when it hears them.

`python -m tests.kit.recordings` records the lines again, with Piper.
"""

import io
import wave
from functools import cache
from pathlib import Path

import av
import numpy as np
from scipy.signal import correlate

from practicum.core.models import audio
from practicum.core.models.decoder import RATE
from tests.kit.loopback import Loopback

FOLDER = Path(__file__).parents[1] / "fixtures" / "session"
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
LINES = (
    # The voice, the pause before it, and the words.
    (0, 0.5, "What brings you here today, and what would you like to talk about?"),
    (1, 0.6, "My doctor sent me about my drinking, and I am tired every morning."),
    (0, 0.0, "So you feel worn out by it all, and a little worried as well."),
    (1, 5.0, "Yes, I suppose that I am more worried than I let on at home."),
    (0, 0.3, "Okay."),
    (1, 0.3, "My daughter asked me last week why I always fall asleep so early."),
    (0, 4.0, "How would your evenings be different if you drank less than you do?"),
    (2, 0.8, "Let us stop the exercise there, and think about what just happened."),
    (2, 0.4, "You left him plenty of room, and he told you what matters to him."),
)
PAIR = range(7)
TRIO = range(9)


@cache
def line(number):
    return audio.decode(FOLDER / f"{number}.ogg", 20).channels[0]


def session(numbers=PAIR, gains=((1, 1),) * 3):
    """Return two channels. `gains` says how loud each voice is in each."""
    parts = [
        np.outer(gains[LINES[n][0]], np.pad(line(n), (round(LINES[n][1] * RATE), 0)))
        for n in numbers
    ]
    sound = np.pad(np.concatenate(parts, axis=1), ((0, 0), (0, RATE // 2)))
    return (sound + np.random.default_rng(0).normal(0, 0.001, sound.shape)).astype(np.float32)


def encoded(sound, kind="wav", codec="pcm_s16le", rate=RATE, has_video=False):
    with av.open(data := io.BytesIO(), "w", format=kind) as container:
        video = has_video and container.add_stream("mpeg4", rate=1, width=16, height=16)
        stream = sound is not None and container.add_stream(codec, rate=rate, layout="stereo")
        if video:
            container.mux([*video.encode(av.VideoFrame(16, 16, "yuv420p")), *video.encode(None)])
        if stream:
            frame = av.AudioFrame.from_ndarray(sound.copy(), format="fltp", layout="stereo")
            frame.sample_rate = RATE
            container.mux([*stream.encode(frame), *stream.encode(None)])
    return data.getvalue()


class Stenographer(Loopback):
    """An OpenAI-compatible transcription server."""

    def __init__(self):
        self.calls, self.text, self.failing_calls = 0, None, ()
        self.before = lambda _call: None

    def answer(self, path, headers, body):
        self.calls += 1
        self.before(self.calls)
        if self.calls in self.failing_calls:
            return 500, {"error": {"message": "Busy"}}
        with wave.open(io.BytesIO(body[body.index(b"RIFF") :])) as file:
            heard = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float32)
        found = []
        for number, (_, _, text) in enumerate(LINES):
            known = line(number)
            fits = abs(correlate(heard, known, method="fft"))
            start = fits.argmax() - len(known) + 1
            there = heard[max(start, 0) : start + len(known)]
            if fits.max() > 0.7 * np.linalg.norm(known) * np.linalg.norm(there):
                times = {"start": max(start, 0) / RATE, "end": (start + len(known)) / RATE}
                found.append(times | {"text": self.text or text})
        found.sort(key=lambda segment: segment["start"])
        return 200, {"text": "", "segments": found}


if __name__ == "__main__":
    from benchmarks.dialogues import spoken

    FOLDER.mkdir(exist_ok=True)
    for voice, name in enumerate(VOICES):
        own = [n for n, (who, _, _) in enumerate(LINES) if who == voice]
        for n, sound in zip(own, spoken([LINES[n][2] for n in own], name), strict=True):
            (FOLDER / f"{n}.ogg").write_bytes(audio.as_opus(sound))
