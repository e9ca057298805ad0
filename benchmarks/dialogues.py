"""Synthetic recordings of AnnoMI's dialogues, in which it is known who says what, and when."""

import csv
import hashlib
import io
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import av
import numpy as np
from scipy.signal import fftconvolve, lfilter

from practicum.core import settings
from practicum.core.models import audio, piper
from practicum.core.models.decoder import RATE

TEST = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
TUNE = ("en_US-kristin-medium", "en_US-norman-medium", "en_US-bryce-medium")
WORDS = 360
NOISE_DECIBELS = 20
"""Below the speech."""
BLEED_DECIBELS = 10


@dataclass
class Turn:
    speaker: int
    text: str
    sound: np.ndarray
    start: float = 0

    @property
    def end(self) -> float:
        return self.start + len(self.sound) / RATE


def scripts(data: Path) -> list[list[tuple[int, str]]]:
    """Return the opening of each dialogue that has at least 16 turns in it."""
    with (data / "annomi" / "AnnoMI-simple.csv").open(encoding="utf-8", newline="") as file:
        grouped = [list(g) for _, g in groupby(csv.DictReader(file), lambda r: r["transcript_id"])]
    found = []
    for rows in grouped:
        lines = [(int(r["interlocutor"] == "client"), r["utterance_text"]) for r in rows]
        # Piper would spell these out.
        lines = [(who, text.replace("Mm-hmm", "Uh-huh")) for who, text in lines if "[" not in text]
        kept = lines[: np.searchsorted(np.cumsum([len(t.split()) for _, t in lines]), WORDS)]
        if 16 <= len(kept) < len(lines):
            found.append(kept)
    return found


def spoken(lines: list[str], voice: str) -> list[np.ndarray]:
    """Piper varies from run to run, so what it said is kept."""
    key = hashlib.sha256(repr((lines, voice)).encode()).hexdigest()[:16]
    kept = settings.load().cache / "benchmark-dialogues" / f"{key}.npz"
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            model = piper.voice_file(voice)
            subprocess.run(
                [sys.executable, "-m", "piper", f"--model={model}", f"--output-dir={folder}"],
                input="\n".join(" ".join(line.split()) for line in lines).encode(),
                env={"ORT_DISABLE_TELEMETRY": "1", "PYTHONUTF8": "1"},
                capture_output=True,
                check=True,
            )
            sounds = [audio.decode(f, 600).channels[0] for f in sorted(Path(folder).iterdir())]
        kept.parent.mkdir(parents=True, exist_ok=True)
        np.savez(kept, *map(_trimmed, sounds))
    return list(np.load(kept).values())


def _trimmed(sound: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(sound) > 0.03 * np.abs(sound).max())
    sound = sound[loud[0] : loud[-1]]
    return sound * 0.05 / sound.std()


def acted(script: list[tuple[int, str]], voices: tuple[str, ...], seed: int) -> list[Turn]:
    """A third of the turns follow with no pause or an overlap, and a tenth after a silence.

    A third voice takes every third of the client's turns.
    """
    draw = np.random.default_rng(seed)
    cast = [
        2 if who and len(voices) > 2 and n % 3 == 0 else who for n, (who, _) in enumerate(script)
    ]
    lines = [(who, text) for who, (_, text) in zip(cast, script, strict=True)]
    sounds = [iter(spoken([t for w, t in lines if w == n], v)) for n, v in enumerate(voices)]
    turns, at = [], 1.0
    for who, text in lines:
        turns.append(Turn(who, text, next(sounds[who]), at))
        pauses = [draw.uniform(-0.2, 0.1), draw.uniform(0.2, 1.5), draw.uniform(3.5, 9)]
        at = turns[-1].end + draw.choice(pauses, p=[0.33, 0.57, 0.1])
    return turns


def recorded(
    turns: list[Turn], seed: int, is_two_microphones: bool, noise: float = NOISE_DECIBELS
) -> np.ndarray:
    """Return two channels, in a room with an echo and a hum of noise."""
    draw = np.random.default_rng(seed)
    length = round((turns[-1].end + 1) * RATE)
    channels = np.zeros((2, length))
    for speaker in {turn.speaker for turn in turns}:
        dry = np.zeros(length)
        for turn in (turn for turn in turns if turn.speaker == speaker):
            dry[round(turn.start * RATE) :][: len(turn.sound)] += turn.sound
        for side in (0, 1):
            echo = draw.normal(size=RATE // 3) * np.exp(-np.arange(RATE // 3) / (0.05 * RATE))
            echo *= 0.4 / np.linalg.norm(echo)
            is_far = speaker % 2 != side
            echo[40 * is_far if is_two_microphones else 0] = 1
            drop = is_far * (BLEED_DECIBELS if is_two_microphones else 1)
            channels[side] += fftconvolve(dry, echo)[:length] * 10 ** (-drop / 20)
    hum = lfilter([1], [1, -0.9], draw.normal(size=channels.shape))
    channels += hum / hum.std() * 0.05 * 10 ** (-noise / 20)
    return (channels * [[1], [0.7]]).astype(np.float32)


def as_m4a(channels: np.ndarray, times: int = 1) -> bytes:
    with av.open(data := io.BytesIO(), "w", format="mp4") as container:
        stream = container.add_stream("aac", rate=RATE, layout="stereo", bit_rate=48_000)
        stream.options = {"aac_coder": "fast"}
        for _ in range(times):
            frame = av.AudioFrame.from_ndarray(channels, format="fltp", layout="stereo")
            frame.sample_rate = RATE
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return data.getvalue()
