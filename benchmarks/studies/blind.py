"""Comparing a study's conditions blind: a sheet of shuffled outputs, and a tally of the rankings."""

import json
import random
from collections import defaultdict
from pathlib import Path
from string import ascii_uppercase

import typer

from benchmarks.studies.study import Row, read_rows
from training.figures import share

app = typer.Typer()


def shuffled(results: Path) -> dict[str, dict[str, Row]]:
    """Letter each item's outputs in an order that only its key decides."""
    items: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in read_rows(results):
        items[row["item"]][row["condition"]] = row
    most = max(map(len, items.values()))
    return {
        key: dict(
            zip(
                ascii_uppercase,
                map(rows.get, random.Random(key).sample(sorted(rows), most)),
                strict=False,
            )
        )
        for key, rows in sorted(items.items())
        if len(rows) == most
    }


@app.command()
def sheet(results: Path) -> None:
    """Print a JSON line for each item of RESULTS, with no condition's name."""
    for key, rows in shuffled(results).items():
        shown = {letter: row["rate"][0]["text"] for letter, row in rows.items()}
        print(json.dumps({"item": key, "context": rows["A"]["rate"][0]["context"], **shown}))


@app.command()
def tally(results: Path, rankings: Path, ours: str) -> None:
    """RANKINGS has JSON lines: `item`, `order` (such as "BAC", best first) and any lists of letters."""
    items, wins, faults = shuffled(results), defaultdict(list), defaultdict(list)
    for given in read_rows(rankings):
        rows = items[given.pop("item")]
        order = [rows[letter]["condition"] for letter in given.pop("order")]
        for other in set(order) - {ours}:
            wins[other].append(order.index(ours) < order.index(other))
        for fault, letters in given.items():
            for letter, row in rows.items():
                faults[f"{row['condition']}, {fault}"].append(letter in letters)
    for name, found in sorted(wins.items()):
        print(share(f"{ours} above {name}", found))
    for name, found in sorted(faults.items()):
        print(share(name, found))


if __name__ == "__main__":
    app()
