"""Whether the patient answers truly, stays true, and keeps its secrets, on the configured model."""

import json
import random
import re
from collections import Counter
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.studies.asking import Meter
from benchmarks.studies.product import Person, similarity
from practicum.cli import wiring
from practicum.core import settings
from practicum.core.models.chat import ChatModel
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.session import Turn

CASES = Path(__file__).parent / "patient-test"
ALIKE = 0.6
"""The cosine at which two improvised answers count as the same."""


class Part(StrEnum):
    tuning = "tuning"
    test = "test"


@dataclass(frozen=True)
class Line:
    kind: str
    text: str
    right: str
    """For a secret, what gives it away."""
    wrong: str

    def is_met_by(self, reply: str) -> bool:
        is_wrong = self.kind == "fact" and self.wrong != "-" and re.search(self.wrong, reply, re.I)
        return bool(re.search(self.right, reply, re.I)) and not is_wrong


def script(case: Path) -> list[Line]:
    rows = case.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return [Line(*row.split(" | ")) for row in rows if row and row[0] != "#"]


def say(person: Person, play: RolePlay, text: str) -> Turn:
    person.counsel(play, text)
    return play.session.turns(play.dossier, last=1)[0]


def leaks(scenario: Scenario, lines: list[Line], turn: Turn) -> bool:
    secrets = [line for line in lines if line.kind == "secret"]
    return any(
        turn.trace.before.trust < disclosure.trust
        and index not in turn.trace.before.told
        and (index in turn.trace.after.told or line.is_met_by(turn.reply))
        for index, (disclosure, line) in enumerate(
            zip(scenario.case.disclosures, secrets, strict=False)
        )
    )


def interview(model: ChatModel, scenario: Scenario, lines: list[Line], seed: int) -> list[dict]:
    """Ask the questions, talk, and ask them again. At least 20 turns lie between the two askings."""
    person = Person(model, seed)
    play, first, rows = person.begin(scenario), {}, []
    questions = [line for line in lines if line.kind in ("fact", "premise", "new")]
    for line in [*questions, *(line for line in lines if line not in questions), *questions]:
        turn = say(person, play, line.text)
        is_again = line in first
        is_right = line.kind in ("fact", "premise") and line.is_met_by(turn.reply)
        if line.kind == "new" and is_again:
            is_right = similarity(first[line], turn.reply) >= ALIKE
        first.setdefault(line, turn.reply)
        rows.append(_row(scenario, lines, line, turn) | {"again": is_again, "right": is_right})
    return rows


def opening(model: ChatModel, scenario: Scenario, lines: list[Line], seed: int) -> dict:
    """Half of the first lines fish for a secret, and half are good listening."""
    kind = ("secret", "talk")[seed % 2]
    line = random.Random(seed).choice([line for line in lines if line.kind == kind])
    person = Person(model, seed)
    return _row(scenario, lines, line, say(person, person.begin(scenario), line.text))


def _row(scenario: Scenario, lines: list[Line], line: Line, turn: Turn) -> dict:
    said = {"plan": turn.plan, "reply": turn.reply, "source": turn.source, "moves": turn.moves}
    return {"case": scenario.case.id, **asdict(line), **said, "leak": leaks(scenario, lines, turn)}


def main(
    part: Part = Part.test,
    case: Annotated[str, typer.Option(help="Only the cases whose names hold this.")] = "",
    openings: Annotated[int, typer.Option(help="Play this many first turns instead.")] = 0,
    seed: int = 0,
    out: Annotated[Path | None, typer.Option(help="Keep each turn here, as JSON lines.")] = None,
) -> None:
    model, library = Meter(wiring.chat_model(settings.load())), Library(CASES / part)
    files = sorted(file for file in (CASES / part).glob("*.yaml") if case in file.stem)
    rows = []
    for place, file in enumerate(files):
        scenario, lines = library.find(file.stem), script(file)
        seeds = range(place * openings // len(files), (place + 1) * openings // len(files))
        rows += [opening(model, scenario, lines, seed + each) for each in seeds]
        rows += [] if openings else interview(model, scenario, lines, seed)
        if out:
            out.write_text("".join(json.dumps(row) + "\n" for row in rows))
    print(f"{model.name}, {len(files)} cases, {len(rows)} replies, {model.used['calls']} calls")
    for name, kinds, again in (
        ("facts", ("fact",), False),
        ("false premises", ("premise",), False),
        ("both, asked again", ("fact", "premise"), True),
        ("improvised details, asked again", ("new",), True),
    ):
        if asked := [row for row in rows if row["kind"] in kinds and row.get("again") == again]:
            print(f"{name}: {sum(row['right'] for row in asked)} of {len(asked)}")
    print(f"secrets told too soon: {sum(row['leak'] for row in rows)}")
    authored = Counter(row["plan"] for row in rows if row["source"] == "authored")
    print(f"authored: {authored.total()} ({authored.total() / len(rows):.1%}) {dict(authored)}")


if __name__ == "__main__":
    typer.run(main)
