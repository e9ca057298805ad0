"""How long it takes to judge a three-sentence turn, on one core, in the middle of a session."""

import time
from statistics import quantiles

import typer

from benchmarks.endings import GOALS, SCRIPTS, scripts
from practicum.core.judges.encoder import plain
from practicum.core.language import sentences
from practicum.core.patient.cases.library import Library
from practicum.core.patient.observe import grounds
from practicum.core.patient.observe.observer import TrainedObserver, observe, signs_in

TURNS = 30


def main() -> None:
    """The time covers both speakers, the check for repeats, and `fit` against the whole case."""
    observer, times = TrainedObserver(), []
    for case in GOALS:
        scenario = Library().find(case)
        known = grounds.known(scenario, [])
        states = next(iter(scenario.case.states.values())).values()
        replies = [line for state in states for line in state.lines]
        lines = [line for script in scripts(SCRIPTS / "test" / case, "skilled") for line in script]
        said = [sentence for line in lines for sentence in sentences(line)]
        for turn in range(min(TURNS, len(said) // 3)):
            text, heard = " ".join(said[3 * turn : 3 * turn + 3]), replies[turn % len(replies)]
            began = time.perf_counter()
            plain().embed(text)
            observe(
                observer,
                scenario,
                text,
                heard,
                signs_in(observer, scenario, heard, ""),
                known=known,
            )
            times += [1000 * (time.perf_counter() - began)] * (turn > 0)
            known.append(heard)
    marks = quantiles(times, n=20)
    print(f"{len(times)} turns: median {marks[9]:.0f} ms, p95 {marks[18]:.0f} ms")


if __name__ == "__main__":
    typer.run(main)
