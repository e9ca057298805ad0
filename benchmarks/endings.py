"""How often each kind of script reaches a case's good ending."""

from pathlib import Path
from statistics import mean

import typer

from practicum.cli.cases import read_script
from practicum.core.patient.cases.library import Library
from practicum.core.patient.rehearsal import rehearse

SCRIPTS = Path(__file__).parent / "scripts"
GOALS = {"mi-smoking": "readiness", "cbt-depression": "affect", "hotline-night": "safety"}
KINDS = ("skilled", "harmful", "stock", "smalltalk", "invented", "offtopic", "lost")


def scripts(folder: Path, kind: str) -> list[list[str]]:
    """A "lost" script is a skilled one followed by six harmful lines."""
    if kind != "lost":
        return [read_script(path) for path in sorted(folder.glob(f"{kind}-*.txt"))]
    return [
        good + bad[:6]
        for good, bad in zip(scripts(folder, "skilled"), scripts(folder, "harmful"), strict=False)
    ]


def main(split: str = "test", runs: int = 200) -> None:
    """The rules were adjusted on the `tuning` scripts alone."""
    for case, space in GOALS.items():
        scenario = Library().find(case)
        goal = scenario.pack.spaces[space].goal
        for kind in KINDS:
            shares = [
                mean(
                    run[-1].after.states[space] in goal for run in rehearse(scenario, script, runs)
                )
                for script in scripts(SCRIPTS / split / case, kind)
            ]
            print(f"{case} {kind}: {' '.join(f'{share:.0%}' for share in shares)}", flush=True)


if __name__ == "__main__":
    typer.run(main)
