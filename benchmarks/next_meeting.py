"""How often a second meeting starts better after a skilled first one than after a harmful one."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import mean

import typer

from benchmarks.endings import SCRIPTS, scripts
from practicum.core.messages import Address
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.rehearsal import exchanges
from practicum.core.patient.series import between, spotting
from practicum.core.patient.series.link import Link
from practicum.core.patient.session import Session, Turn

OWN_SCRIPTS = Path(__file__).parent / "series-test"
CURRICULA = {"mi": "mi-smoking", "cbt": "cbt-depression", "crisis": "hotline-night"}
NOWHERE = Address(platform="terminal", user="", chat="")


@cache
def _spot_one(text: str, name: spotting.Name) -> list[float]:
    return spotting.spot([text], name)[0]


def starts(scenario: Scenario, script: Sequence[str], runs: int, seed: int) -> list[Link]:
    case = scenario.case
    session = Session(
        number=1, case=case.id, title=case.title, pack=case.pack, version="",
        level=scenario.top_level, assessed=False, seed=seed, cohort=None,
    )  # fmt: skip
    links = []
    for run in exchanges(scenario, script, runs, seed):
        turns = [
            Turn(
                attempt=number, position=number, at=0, address=NOWHERE, ref=None, said=said,
                vector="", trace=trace, reply=reply, source="authored", reply_id="", feedback="",
                shows=shows,
            )
            for number, (said, (trace, reply, shows)) in enumerate(zip(script, run, strict=True), 1)
        ]  # fmt: skip
        _, link = between.carry_on(
            scenario,
            session,
            scenario,
            turns,
            lambda texts, name: [_spot_one(x, name) for x in texts],
        )
        links.append(link)
    return links


def is_better(scenario: Scenario, one: Link, other: Link) -> bool:
    """More trust, a better state in some space, and a worse one in none."""
    gaps = [
        space.states.index(one.start.states[name]) - space.states.index(other.start.states[name])
        for name, space in scenario.pack.spaces.items()
    ]
    return one.start.trust > other.start.trust and max(gaps) > 0 and min(gaps) >= 0


def main(split: str = "test", runs: int = 50, case: list[str] | None = None) -> None:
    """A case with no scripts of its own is played with those of its curriculum."""
    for name, scenario in Library().cases().items():
        if case and name not in case:
            continue
        shared = SCRIPTS / split / CURRICULA[scenario.pack.id]
        skilled = scripts(OWN_SCRIPTS / name, "skilled") or scripts(shared, "skilled")
        good, bad = (
            [starts(scenario, script, runs, seed) for seed, script in enumerate(group)]
            for group in (skilled, scripts(shared, "harmful"))
        )
        wins = [
            is_better(scenario, *pair) for a in good for b in bad for pair in zip(a, b, strict=True)
        ]
        rules = [dict(Counter(link.rule for x in links for link in x)) for links in (good, bad)]
        print(
            f"{name}: {mean(wins):.1%} of {len(wins)} pairs; {rules[0]} against {rules[1]}",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
