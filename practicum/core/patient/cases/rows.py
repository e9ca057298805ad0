"""The parts of the case form that have a row for each entry: goals, and what is held back.

A row says which entry it came `from`, so that what the form does not show of it is kept.
"""

import re
from collections.abc import Iterator
from typing import Any

from practicum.core.patient.cases import stock
from practicum.core.patient.cases.boxes import Fields, shaped, too_long
from practicum.core.patient.cases.scenario import (
    MAX_DISCLOSURES,
    MAX_GOALS,
    SENTENCE_CHARACTERS,
    Pack,
)

KEEP = "keep"
"""Stands for a condition that only the YAML can spell."""
TRUSTS = ("0.35", "0.55", "0.75")
MOVES = ("empathy", "complex_reflection", "affirmation", "evoking", "autonomy", "finding_thoughts")
_ROW = re.compile(r"(goal|secret)\.([0-9]{1,4})\.(\w+)")
_MOVE = re.compile(r"[a-z_]+")

Entry = dict[str, Any]


def of(fields: Fields, kind: str) -> dict[int, Fields]:
    found: dict[int, Fields] = {}
    for name, value in fields.items():
        if (match := _ROW.fullmatch(name)) and match[1] == kind:
            found.setdefault(int(match[2]), {})[match[3]] = value
    return dict(sorted(found.items()))


def show(data: Entry, pack: Pack) -> Fields:
    fields: Fields = {}
    goals = [] if data.get("goals") == stock.of(pack).get("goals") else _goals(data)
    for index, goal in enumerate(goals):
        row = {"from": str(index), "say": _text(goal, "say"), "step": _step(goal)}
        fields |= {f"goal.{index}.{key}": value for key, value in row.items()}
    answers, usual = _answers(data, pack), stock.answers(pack)
    for index, told in enumerate(_disclosures(data)):
        line, fact = _text(told, "line"), _text(told, "fact")
        row = {"line": line, "fact": "" if fact == _fact_of(line) else fact}
        if condition := answers.get(index):
            is_usual = (line, fact) == (usual[condition]["line"], usual[condition]["fact"])
            fields |= {f"answer.{condition}.{k}": "" if is_usual else v for k, v in row.items()}
        else:
            row |= {"from": str(index), "earn": _earned_by(told)}
            fields |= {f"secret.{index}.{key}": value for key, value in row.items()}
    return fields


def goals(old: Entry, fields: Fields, pack: Pack, is_moved: bool) -> list[Any] | None:
    before, found = dict(enumerate(_goals(old))), []
    for row in of(fields, "goal").values():
        if not row.get("say"):
            continue
        goal = dict(before.get(_origin(row), {}))
        if row["say"] != _text(goal, "say"):
            goal["say"] = row["say"]
        if (step := row.get("step", KEEP)) not in (KEEP, _step(goal)):
            goal = {key: value for key, value in goal.items() if key not in ("steps", "never")}
            goal |= {"steps": [step]} if step else {}
        is_same = goal == before.get(_origin(row))
        found.append(old["goals"][_origin(row)] if is_same else _shortest(goal))
    if found or not (before or is_moved):
        return found or old.get("goals")
    return stock.of(pack).get("goals")


def disclosures(old: Entry, fields: Fields, was: Pack, pack: Pack) -> list[Entry] | None:
    before = dict(enumerate(_disclosures(old)))
    places = {condition: index for index, condition in _answers(old, was).items()}
    kept: dict[int, Entry] = {}
    added: list[Entry] = []

    def keep(index: int, told: Entry) -> None:
        if index in before and index not in kept:
            kept[index] = told
        else:
            added.append(told)

    for condition, usual in stock.answers(pack).items():
        row = {key: fields.get(f"answer.{condition}.{key}", "") for key in ("line", "fact")}
        index = places.get(condition, -1)
        if any(row.values()):
            row["line"] = row["line"] or usual["line"]
            keep(index, _worded(before.get(index, usual), row))
        elif index in before or was.id != pack.id:
            keep(index, _worded(before.get(index, usual), usual))
    for row in of(fields, "secret").values():
        if row.get("line") or row.get("fact"):
            keep(_origin(row), _worded(_earned(before.get(_origin(row), {}), row), row))
    if not (before or added):
        return old.get("disclosures")
    return [kept[index] for index in sorted(kept)] + added


def faults(fields: Fields, data: Entry, pack: Pack) -> Iterator[tuple[str, str]]:
    answers = tuple(f"answer.{condition}." for condition in stock.answers(pack))
    for name, value in fields.items():
        is_shown = name.startswith(("goal.", "secret.", *answers))
        if is_shown and (fault := too_long("This", value, SENTENCE_CHARACTERS)):
            yield name, fault
    for number, row in of(fields, "secret").items():
        if row.get("fact") and not row.get("line"):
            yield f"secret.{number}.line", "Write what they say when they tell it."
    if (count := len(_goals(data))) > MAX_GOALS:
        yield "goals", f"There are {count} goals, and room for {MAX_GOALS}."
    if (over := len(_disclosures(data)) - MAX_DISCLOSURES) > 0:
        yield "secrets", f"There is no room for so many. Take out {over} of them."


def _goals(data: Entry) -> list[Entry]:
    found = shaped(data.get("goals"), list, ("goals",))
    return [{"say": x} if isinstance(x, str) else shaped(x, dict, ("goals",)) for x in found]


def _disclosures(data: Entry) -> list[Entry]:
    place = ("disclosures",)
    return [shaped(x, dict, place) for x in shaped(data.get("disclosures"), list, place)]


def _answers(data: Entry, pack: Pack) -> dict[int, str]:
    """Find the first disclosure that answers each of the curriculum's questions about risk."""
    conditions = [stock.condition(told) for told in _disclosures(data)]
    return {conditions.index(each): each for each in stock.answers(pack) if each in conditions}


def _text(entry: Entry, key: str) -> str:
    return str(shaped(entry.get(key), str, (key,)).strip())


def _origin(row: Fields) -> int:
    origin = row.get("from", "")
    return int(origin) if origin.isdecimal() and len(origin) < 5 else -1


def _step(goal: Entry) -> str:
    steps = shaped(goal.get("steps"), list, ("steps",))
    if goal.get("never") or len(steps) > 1 or (steps and not _MOVE.fullmatch(str(steps[0]))):
        return KEEP
    return str(steps[0]) if steps else ""


def _shortest(goal: Entry) -> Any:
    return goal["say"] if set(goal) == {"say"} else goal


def _earned_by(told: Entry) -> str:
    when, trust = told.get("when"), told.get("trust", "0")
    if told.get("while"):
        return KEEP
    if when:
        return str(when) if when in MOVES and trust == "0" else KEEP
    return str(trust) if trust in TRUSTS else KEEP


def _earned(told: Entry, row: Fields) -> Entry:
    earn = row.get("earn", KEEP if told else TRUSTS[0])
    if earn not in (*TRUSTS, *MOVES) or (told and earn == _earned_by(told)):
        return told
    rest = {key: value for key, value in told.items() if key not in ("when", "while", "trust")}
    return {"trust" if earn in TRUSTS else "when": earn} | rest


def _worded(told: Entry, row: Fields) -> Entry:
    line = row.get("line", "")
    words = {"fact": row.get("fact") or _fact_of(line), "line": line}
    return told | {k: v for k, v in words.items() if k not in told or v != _text(told, k)}


def _fact_of(line: str) -> str:
    return stock.fact_of(line, SENTENCE_CHARACTERS)
