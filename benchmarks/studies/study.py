"""What every study shares: its options, its resumable results, and its table."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Annotated, Any, TypeVar

import numpy as np
import typer

from benchmarks.studies.asking import Meter
from practicum.cli import wiring
from practicum.core import settings
from practicum.core.errors import PracticumError

Row = dict[str, Any]
Rows = dict[str, list[Row]]
"""Finished items, by condition."""
T = TypeVar("T")

Data = Annotated[Path, typer.Argument(exists=True, help="The corpus's file, or a folder above it.")]
Out = Annotated[Path, typer.Option(file_okay=False, help="Results folder. A run resumes from it.")]
Size = Annotated[int, typer.Option(min=1, help="Items. A larger size includes a smaller one's.")]
Conditions = Annotated[str, typer.Option(help="Names, with commas between. By default, all.")]
Speed = Annotated[bool, typer.Option("--speed", help="Time ours against a literal port.")]


@dataclass
class Study:
    name: str
    out: Path
    model: Meter
    setup: str = ""
    """Settings that change the results, so that a run resumes only from its like."""

    @classmethod
    def open(cls, name: str, out: Path, setup: str = "") -> "Study":
        return cls(name, out, Meter(wiring.chat_model(settings.load())), setup)

    def run(
        self, items: Mapping[str, T], conditions: Sequence[str], work: Callable[[str, T], Row]
    ) -> Rows:
        """Do what is not done yet, a condition at a time so that its prompt stays cached."""
        if not items:
            raise PracticumError("The data holds nothing that this study can use.")
        self.out.mkdir(parents=True, exist_ok=True)
        file, own = self.out / f"{self.name}.jsonl", {"model": self.model.name, "setup": self.setup}
        done = {(r["condition"], r["item"]): r for r in read_rows(file) if own.items() <= r.items()}
        for condition in conditions:
            for number, (key, item) in enumerate(items.items(), 1):
                if (condition, key) not in done:
                    print(f"{self.name}: {condition}, {number} of {len(items)}", file=sys.stderr)
                    self.model.reset()
                    started = time.perf_counter()
                    found = work(condition, item)
                    cost = {"seconds": time.perf_counter() - started, **self.model.used}
                    done[condition, key] = (
                        own | {"condition": condition, "item": key} | cost | found
                    )
                    _append(file, done[condition, key])
        return {condition: [done[condition, key] for key in items] for condition in conditions}

    def report(self, size: str, rows: Sequence[Row], *notes: str) -> None:
        """Print the table, and keep it beside the results."""
        heading = " ".join(filter(None, (f"Model: {self.model.name}. Size: {size}.", self.setup)))
        text = "\n\n".join([f"## {self.name}", heading, table(rows), *filter(None, notes)]) + "\n"
        model = re.sub(r"[^\w.-]+", "-", self.model.name)
        (self.out / f"{self.name}.{model}.md").write_text(text, encoding="utf-8")
        print(text)


def read_rows(file: Path) -> list[Row]:
    """A line that an interruption cut short is left out, and its item is done again."""
    rows = []
    for line in file.read_bytes().splitlines() if file.exists() else []:
        try:
            rows.append(json.loads(line))
        except ValueError:
            continue
    return rows


def _append(file: Path, row: Row) -> None:
    with file.open("a+b") as stream:
        stream.seek(max(stream.tell() - 1, 0))
        lead = b"" if stream.read(1) in (b"", b"\n") else b"\n"
        stream.write(lead + json.dumps(row, ensure_ascii=False).encode(errors="replace") + b"\n")


def table(rows: Sequence[Row]) -> str:
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    lines = [headings, ["---"] * len(headings)]
    lines += [[_cell(row.get(heading, "-")) for heading in headings] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value: object) -> str:
    text = f"{value:.2f}" if isinstance(value, float) else str(value)
    return " ".join(text.split()).replace("|", "\\|")


def share(values: Iterable[object]) -> str:
    found = [bool(value) for value in values]
    return f"{mean(found):.0%} ({sum(found)}/{len(found)})" if found else "-"


def estimate(values: Iterable[float], places: int = 2) -> str:
    """Give a mean and its 95% interval, by resampling."""
    found = np.array(list(values), float)
    means = np.random.default_rng(0).choice(found, (2000, len(found))).mean(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return f"{found.mean():.{places}f} ({low:.{places}f} to {high:.{places}f})"


def average(rows: Iterable[Row], key: str) -> float:
    return float(mean(row[key] for row in rows))


def cost(rows: Sequence[Row]) -> Row:
    return {
        "Calls": average(rows, "calls"),
        "Tokens out": round(average(rows, "tokens_out")),
        "Seconds": average(rows, "seconds"),
    }


def to_rate(rubric: str, context: str, text: str) -> Row:
    """Describe one output as a judge or a person is to see it."""
    return {"rubric": rubric, "context": context, "text": text}


def pick(asked: str, known: Iterable[str]) -> list[str]:
    names, wanted = list(known), asked.replace(",", " ").split()
    if unknown := [name for name in wanted if name not in names]:
        raise PracticumError(f"There is no condition '{unknown[0]}'. Use: {', '.join(names)}.")
    return [name for name in names if name in wanted or not wanted]


def locate(data: Path, name: str) -> Path:
    found = [data] if data.is_file() else [*data.glob(name), *sorted(data.glob(f"*/{name}"))]
    if not found:
        raise PracticumError(f"{data}: holds no {name}. docs/models.md says where it comes from.")
    return found[0]


def launch(main: Callable[..., None]) -> None:
    try:
        typer.run(main)
    except PracticumError as error:
        sys.exit(str(error))
