"""How well `practicum review` tells the speakers of a recording apart, and what that costs.

    python -m benchmarks.recordings speakers DATA [--part tune] [--noise 10]
    python -m benchmarks.recordings long DATA

The tuning part has other voices and other dialogues than the test part.
"""

import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations
from pathlib import Path
from unittest import mock

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment

from benchmarks import dialogues
from benchmarks.dialogues import Turn
from practicum.core import settings
from practicum.core.models.decoder import RATE
from practicum.core.models.transcription import Segment
from practicum.core.transcripts import dictation, recording, recording_files, timing
from practicum.core.transcripts.records import Stretch, Transcript
from practicum.core.transcripts.sound_track import Source

app = typer.Typer()
PARTS = {"tune": (dialogues.TUNE, 0), "test": (dialogues.TEST, 10)}
SHORT_WORDS = 2


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z']+", text.lower())


def compare(turns: list[Turn], said: Transcript) -> Counter[str]:
    """Line the transcript's words up with the script's, and see whose each was taken to be."""
    true = [(word, turn) for turn in turns for word in _words(turn.text)]
    heard = [(word, said.speakers.index(u.speaker)) for u in said for word in _words(u.text)]
    matcher = SequenceMatcher(None, [w for w, _ in true], [w for w, _ in heard], autojunk=False)
    blocks = matcher.get_matching_blocks()
    pairs = [(true[a + n][1], heard[b + n][1]) for a, b, size in blocks for n in range(size)]
    table = np.zeros((recording_files.MAX_PEOPLE,) * 2)
    for turn, taken in pairs:
        table[turn.speaker, taken] += 1
    match = linear_sum_assignment(table, maximize=True)[1]
    short = [pair for pair in pairs if len(_words(pair[0].text)) <= SHORT_WORDS]
    roles = dict.fromkeys(said.speakers, "client") | {said.speakers[match[0]]: "counsellor"}
    found = timing.measure(said.stretches, roles)
    real = timing.measure(
        [Stretch(str(min(t.speaker, 1)), t.start, t.end) for t in turns],
        {"0": "counsellor", "1": "client"},
    )
    return Counter(
        words=len(true),
        heard=len(pairs),
        right=sum(match[turn.speaker] == taken for turn, taken in pairs),
        short_words=sum(len(_words(turn.text)) <= SHORT_WORDS for _, turn in true),
        short_heard=len(short),
        short_right=sum(match[turn.speaker] == taken for turn, taken in short),
        talk_time_points=100 * abs(found.talk_time_share - real.talk_time_share),
        silences=len(real.silences),
        silences_reported=len(found.silences),
        silences_right=sum(
            any(abs(f.start - r.start) < 1 and f.broken_by == r.broken_by for f in found.silences)
            for r in real.silences
        ),
    )


def _transcribe(file: Path, progress: recording.Progress = lambda *_: None) -> Transcript:
    heard = recording.listen(Source(file.open("rb"), file.name), settings.load(), None, progress)
    return heard.transcripts(progress)[heard.people]


def _shown(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {value:.4g}" for name, value in counts.items())


@app.command()
def speakers(data: Path, part: str = "test", noise: float = dialogues.NOISE_DECIBELS) -> None:
    """Each pair of voices at one microphone and at two, and then all three voices at one."""
    (voices, first), scripts = PARTS[part], dialogues.scripts(data)
    casts = list(enumerate([*combinations(voices, 2), voices], first))
    groups = {"one microphone": casts[:3], "two microphones": casts[:3], "three voices": casts[3:]}
    for group, members in groups.items():
        total: Counter[str] = Counter()
        for seed, cast in members:
            turns = dialogues.acted(scripts[seed], cast, seed)
            sound = dialogues.recorded(turns, seed, group == "two microphones", noise)
            with tempfile.NamedTemporaryFile() as file:
                Path(file.name).write_bytes(dialogues.as_m4a(sound))
                began = time.process_time()
                said = _transcribe(Path(file.name))
                cost = {"cpu_seconds": time.process_time() - began, "seconds": turns[-1].end}
            total.update(counts := Counter(dict(compare(turns, said)) | cost))
            method = "channel" if "by channel" in said.method else "voice"
            print(
                cast, len(said.speakers), f"by {method}", said.cautions, _shown(counts), flush=True
            )
        print(f"{group}, summed: {_shown(total)}\n", flush=True)


@app.command()
def long(data: Path) -> None:
    """Repeat one dialogue for 90 minutes, and measure it in a fresh process."""
    turns = dialogues.acted(dialogues.scripts(data)[10], dialogues.TEST[:2], 10)
    sound = dialogues.recorded(turns, 10, False)
    seconds = 60 * recording_files.MAX_MINUTES
    times = int(seconds * RATE / sound.shape[1]) + 1
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(
            dialogues.as_m4a(sound[:, : seconds * RATE // times].copy(), times)
        )
        subprocess.run([sys.executable, "-m", __spec__.name, "scripted", file.name], check=True)


class _Scripted:
    def __init__(self, *_settings: object, **_options: object) -> None:
        pass

    def read(self, window: np.ndarray, _language: str | None) -> list[Segment]:
        seconds = len(window) / RATE
        return [Segment(0, seconds, "That is how it was. " * (1 + int(seconds / 2)))]


@app.command(hidden=True)
def scripted(file: Path) -> None:
    began: dict[str, float] = {}
    with mock.patch.object(dictation, "Whisper", _Scripted):
        said = _transcribe(file, lambda step, _share: began.setdefault(step, time.process_time()))
    for step, cost in zip(began, np.diff([*began.values(), time.process_time()]), strict=True):
        print(f"{step}: {cost:.0f} CPU seconds")
    own, child = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    print(f"The decoder: {child.ru_utime + child.ru_stime:.0f} CPU seconds")
    print(f"{said.stretches[-1].end / 60:.0f} minutes, {len(said.speakers)} speakers")
    print(f"Peak memory: {own.ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    app()
