"""How often English is refused as foreign, how often another language is named, and how fast."""

import csv
import json
import time
from collections import Counter
from pathlib import Path
from statistics import quantiles

import typer

from practicum.core import languages

HERE = Path(__file__).parent
UNSEEN = (
    "misc/videos",
    "thoughts/thinking-traps",
    "thoughts/therapist-questions",
    "risk/cradle",
    "risk/cssrs",
)
WRITTEN = {code: code for code in ("fa", "zh", "es", "ar", "ru", "hi")} | {"fa-latin": "fa-Latn"}


def main(data: Path) -> None:
    with (data / "annomi" / "AnnoMI-simple.csv").open(encoding="utf-8") as file:
        annomi = [row["utterance_text"] for row in csv.DictReader(file)]
    english = {
        "scripts": [line for path in HERE.glob("scripts/**/*.txt") for line in _lines(path)],
        "AnnoMI": annomi,
        **{name: _texts(data / f"{name}.jsonl") for name in UNSEEN},
    }
    for name, texts in english.items():
        refused = sum(map(languages.is_foreign, texts))
        other = sum(languages.written_in(text) not in (None, "en") for text in texts)
        print(f"English, {name}: of {len(texts)}, {refused} refused, {other} named otherwise")

    _named("Persian posts", "fa", _texts(data / "risk" / "persian-posts.jsonl"))
    _named("Chinese messages", "zh", _texts(data / "risk" / "chinese.jsonl"))
    for name, code in WRITTEN.items():
        rows = _lines(HERE / "risk-test" / f"{name}.txt")
        _named(f"risk-test/{name}", code, [row.rpartition(" | ")[2] for row in rows])

    cuts = quantiles(map(_milliseconds, annomi), n=100)
    print(f"written_in: median {cuts[49]:.2f} ms, 99th percentile {cuts[98]:.2f} ms")


def _named(name: str, code: str, texts: list[str]) -> None:
    found = Counter(map(languages.written_in, texts))
    right, unsure = found.pop(code, 0), found.pop(None, 0)
    refused = sum(map(languages.is_foreign, texts))
    print(
        f"{name}: of {len(texts)}, {right} right, {unsure} unsure, {dict(found)} wrong; {refused} seen not to be English"
    )


def _milliseconds(text: str) -> float:
    started = time.thread_time()
    languages.written_in(text)
    return 1000 * (time.thread_time() - started)


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith(("#", "/"))]


def _texts(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line)["text"] for line in file]


if __name__ == "__main__":
    typer.run(main)
