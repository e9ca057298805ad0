"""The risk screen's rates on short lines that it was not fitted on, and the path selector's."""

from pathlib import Path
from statistics import mean

import typer

from practicum.cli.cases import read_script
from practicum.core.safety.screen import screen
from practicum.core.support import selector
from practicum.core.support.thread import PATHS, Thread
from training.task import rows

HERE = Path(__file__).parent


def main(split: str = "test") -> None:
    prefix = "tuning-" * (split == "tuning")
    for language in ("en", "fa"):
        lines = [
            (kind != "none", bool(screen(text)))
            for kind, *_, text in rows(HERE / "risk-test" / f"{prefix}{language}.txt")
        ]
        for name, risky in (("caught", True), ("false alarms", False)):
            hits = [hit for is_risky, hit in lines if is_risky == risky]
            print(f"risk, {language}, {name}: {mean(hits):.1%} of {len(hits)}")
        labelled = [
            row for row in rows(HERE / "selector-test" / f"{language}.txt") if row[0] in PATHS
        ]
        right = [_path(row[-1]) == row[0] for row in labelled]
        print(f"path selector, {language}: {mean(right):.1%} of {len(right)}")
    said = [
        line
        for path in sorted((HERE / "scripts" / split).glob("*/*.txt"))
        for line in read_script(path)
    ]
    alarms = [bool(screen(line, role_play=True)) for line in said]
    print(f"risk, trainees' lines in role-play, false alarms: {mean(alarms):.1%} of {len(alarms)}")


def _path(text: str) -> str:
    reading = selector.read(text)
    return (
        selector.select(reading, Thread(checked_in=0), False, [])[0]
        if reading.route in PATHS
        else reading.route
    )


if __name__ == "__main__":
    typer.run(main)
