"""The editor's page, and the pieces of it that are sent again as one types."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from fastapi import Response

from practicum.console import pages
from practicum.console.access import Classroom
from practicum.console.cases import paragraph, publishing, sources, trial
from practicum.console.cases.reading import Reading, fits_the_form, read
from practicum.core.messages import new_id
from practicum.core.patient.cases import draft as drafting
from practicum.core.patient.cases import rows, stock, vocabulary
from practicum.core.patient.cases.form import Filled
from practicum.core.patient.cases.scenario import Pack
from practicum.core.store import editions
from practicum.core.store.case_drafts import CaseDraft

SHOWN_VERSIONS = 50
_SPOKEN = ("states.", "answer.", "deflections")
_UNDER_MORE = (*_SPOKEN, "start.", "title", "id", "stage", "content_note")


def editor(
    room: Classroom,
    draft: CaseDraft,
    step: str = "",
    status: int = 200,
    reading: Reading | None = None,
    **more: object,
) -> Response:
    """`step` is what the author has just asked for, if the page should answer it."""
    if draft.view == "form" and not fits_the_form(room, draft.text):
        draft = draft.model_copy(update={"view": "yaml"})
    reading = reading or read(room, draft)
    scenario, latest = reading.scenario, sources.latest(room, draft.case)
    versions = range(latest, max(latest - SHOWN_VERSIONS, 0), -1)
    is_publishing = scenario and step == "publish"
    values: dict[str, Any] = _values(room, draft, reading, step) | {
        "page": new_id(),
        "concerns": scenario
        and is_publishing
        and publishing.concerns(room, draft, reading, scenario.case.id),
        "turns": trial.play(scenario, draft.said) if scenario and step == "say" else [],
        "history": [editions.get(room.store, room.cohort, draft.case, v) for v in versions],
        "latest": latest,
        "has_file": sources.has_file(room, draft.case),
        "request": paragraph.standing(room, draft),
        "offered": [] if draft.case else room.cases(),
        "most_description": drafting.MAX_DESCRIPTION,
    }
    if reading.filled:
        own = [name for name, words in reading.filled.fields.items() if words]
        values |= _form(room, reading.filled) | {
            "has_fault_in_more": any(name.startswith(_UNDER_MORE) for name in values["faults"]),
            "has_borrowed_lines": not draft.case and any(x.startswith(_SPOKEN) for x in own),
        }
    return room.page("case", status, **values | more)


def after_saving(room: Classroom, draft: CaseDraft, reading: Reading, step: str) -> dict[str, Any]:
    values = _values(room, draft, reading, step)
    pieces = {name: piece(name, **values) for name in ("findings", "conflict", "diagram")}
    return {
        "pieces": pieces,
        "faults": values["faults"],
        "usual": _usual(reading.filled) if reading.filled else {},
        "lines": [problem.line for problem in (*reading.problems, *reading.warnings)],
    }


def talk(room: Classroom, draft: CaseDraft) -> dict[str, Any]:
    reading = read(room, draft)
    turns = trial.play(reading.scenario, draft.said) if reading.scenario else []
    values = _values(room, draft, reading, "say")
    return {"pieces": {"talk": piece("talk", turns=turns, **values)}, "faults": values["faults"]}


def piece(name: str, **values: object) -> str:
    return bytes(pages.render(f"case_{name}", 200, **values).body).decode()


def _values(room: Classroom, draft: CaseDraft, reading: Reading, step: str) -> dict[str, Any]:
    """Until the author asks for a check, a box that they have not reached is no fault."""
    typed = reading.filled.fields if reading.filled else {}
    faults = {name: x for name, x in reading.faults.items() if step or typed.get(name, "-")}
    return {
        "draft": draft,
        "reading": reading,
        "scenario": reading.scenario,
        "step": step,
        "faults": faults,
        "conflict": publishing.conflict(room, draft),
        "trial": trial,
    }


def _usual(filled: Filled) -> dict[str, str]:
    usual = {name: box.spell(box.usual) for name, box in filled.boxes.items()}
    for condition, answer in stock.answers(filled.pack).items():
        usual[f"answer.{condition}.line"] = answer["line"]
    goals = stock.of(filled.pack).get("goals", [])
    return usual | {"goals": "\n".join(goal["say"] for goal in goals)}


@dataclass
class Shared:
    """A part of the form, and the curricula that have it."""

    packs: list[str] = field(default_factory=list)
    parts: dict[str, "Shared"] = field(default_factory=dict)

    def add(self, pack: Pack, name: str) -> "Shared":
        part = self.parts.setdefault(name, Shared())
        part.packs.append(pack.id)
        return part


def _form(room: Classroom, filled: Filled) -> dict[str, object]:
    """Every curriculum's boxes are on the page, so that changing one's mind loses no text."""
    packs = room.site.library.packs()
    spaces, answers, stages = Shared(), Shared(), Shared()
    for pack in packs.values():
        for name, space in pack.spaces.items():
            shared = spaces.add(pack, name)
            for state in space.states:
                shared.add(pack, state)
        for condition in stock.answers(pack):
            answers.add(pack, condition)
        for stage in pack.stages:
            stages.add(pack, stage)
    known = vocabulary.built_in()
    return {
        "fields": filled.fields,
        "usual": _usual(filled),
        "pack": filled.pack.id,
        "packs": packs,
        "spaces": spaces.parts,
        "answers": answers.parts,
        "stages": stages.parts,
        "goals": _with_a_blank(rows.of(filled.fields, "goal")),
        "secrets": _with_a_blank(rows.of(filled.fields, "secret")),
        "rows": rows,
        "skills_of": {p.title: [s for s in _skills(p) if s in known] for p in packs.values()},
    }


def _with_a_blank(found: dict[int, dict[str, str]]) -> list[int]:
    used = [n for n, row in found.items() if any(row.get(key) for key in ("say", "line", "fact"))]
    kept = [n for n, row in found.items() if n in used or row.get("from")]
    return [*kept, max(kept, default=-1) + 1]


def _skills(pack: Pack) -> Iterable[str]:
    taught = [skill for level in pack.levels for skill in level.skills]
    return dict.fromkeys([*taught, *(name for skill in pack.checklist for name in skill.any)])
