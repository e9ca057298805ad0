"""A case as a form, and back. Only what was changed in the form is changed in the YAML.

An empty box stands for the curriculum's stock, so choosing another curriculum brings its own.
"""

import copy
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from practicum.core.catalogue import entry
from practicum.core.patient.cases import checker, rows, stock, yamlfile, yamltext
from practicum.core.patient.cases.boxes import Box, Fields, boxes, get, put
from practicum.core.patient.cases.scenario import ID_PATTERN, Pack
from practicum.core.patient.cases.yamlfile import Problem, ScenarioError

FIRST_PACK = "mi"
_FROM_THE_NAME = ("id", "title")


@dataclass(frozen=True)
class Filled:
    text: str
    pack: Pack
    fields: Fields
    boxes: dict[str, Box]
    faults: dict[str, str]
    """What is wrong, by the name of the box."""

    @property
    def names(self) -> set[str]:
        """Return the boxes that this curriculum has, apart from its rows."""
        asked = stock.answers(self.pack)
        return {*self.boxes, *(f"answer.{x}.{key}" for x in asked for key in ("line", "fact"))}

    def box_for(self, problem: Problem) -> tuple[str, str] | None:
        """Say beside which box a finding of the checker belongs, and in what words."""
        place = problem.place
        if place[:1] == ("states",) and "is unreachable" in problem.cause:
            return f"start.{place[1]}", (
                f"From this start, at this stage of therapy, nothing that a trainee does leads to "
                f"“{str(place[2]).replace('_', ' ')}”. Choose another start, or another stage."
            )
        for box in self.boxes.values():
            if place[: len(box.place)] == box.place:
                return box.name, f"{problem.cause[:1].upper()}{problem.cause[1:]}"
        return None


@dataclass(frozen=True)
class Form:
    packs: Mapping[str, Pack]
    is_taken: Callable[[str], bool]

    def blank(self, pack: str = FIRST_PACK) -> str:
        persona = dict.fromkeys(("name", "about", "voice"), "")
        case = {"format": "1", "id": "", "title": "", "pack": pack, "stage": "early", "brief": ""}
        usual = stock.of(self.packs[pack])
        rest = {"goals": usual.get("goals", []), "persona": persona, "opening": ""}
        rest |= {"start": {}, "states": {}, "deflections": entry("draft.deflections")}
        rest["disclosures"] = list(stock.answers(self.packs[pack]).values())
        return self.fill(yamltext.dump(case | rest), {}).text

    def show(self, text: str) -> Fields:
        """Raise `ScenarioError` if the text is too far from a case for the form to hold it."""
        return self._show(yamlfile.parse(text, "case"))

    def fill(self, text: str, typed: Fields) -> Filled:
        document = yamlfile.parse(text, "case")
        old, new, shown = document.data, copy.deepcopy(document.data), self._show(document)
        fields = shown | {name: value.strip() for name, value in typed.items()}
        was = self.packs[shown["pack"]]
        pack = self.packs.get(fields["pack"], was)
        is_moved, patient = pack.id != was.id, fields["persona.name"]
        if is_moved:
            _move(new, pack)
        free_id = stock.free_id(pack.id, patient, self.is_taken)
        found = {box.name: box for box in boxes(pack, patient, free_id)}
        for name, box in found.items():
            value, before = fields.get(name, ""), get(old, box.place)
            if value and (value != shown.get(name) or not before):
                put(new, box.place, box.read(value, before))
            elif not value and (before or box.is_needed or is_moved):
                put(new, box.place, box.usual or ("" if box.is_needed else None))
        put(new, ("goals",), rows.goals(old, fields, pack, is_moved))
        put(new, ("disclosures",), rows.disclosures(old, fields, was, pack))
        faults = _faults(found, fields) | dict(rows.faults(fields, new, pack))
        return Filled(yamltext.rewrite(text, new), pack, fields, found, faults)

    def _show(self, document: yamlfile.Document) -> Fields:
        data = document.data
        name = str(data.get("pack") or "").lower()
        if name not in self.packs:
            cause = checker.unknown("pack", name, self.packs) if name else "'pack' is missing"
            raise ScenarioError([document.problem(("pack",), cause)])
        try:
            fields = {"pack": name} | rows.show(data, self.packs[name])
            for box in boxes(self.packs[name], str(get(data, ("persona", "name")) or "")):
                value = get(data, box.place)
                fields[box.name] = "" if value == box.usual else box.spell(value)
        except ScenarioError as error:
            placed = [document.problem(problem.place, problem.cause) for problem in error.problems]
            raise ScenarioError(placed) from None
        return fields


def _move(case: dict[str, Any], pack: Pack) -> None:
    """Leave out the states that the new curriculum does not have."""
    case["pack"] = pack.id
    case["start"] = {k: v for k, v in (case.get("start") or {}).items() if k in pack.spaces}
    case["states"] = {
        space: {k: v for k, v in (states or {}).items() if k in pack.spaces[space].states}
        for space, states in (case.get("states") or {}).items()
        if space in pack.spaces
    }


def _faults(found: Mapping[str, Box], fields: Fields) -> dict[str, str]:
    faults = {name: box.fault(fields.get(name, "")) for name, box in found.items()}
    for name in _FROM_THE_NAME:
        if not fields[name]:
            faults[name] = None
    if fields["id"] and not re.fullmatch(ID_PATTERN, fields["id"]):
        faults["id"] = "Use up to 40 English letters, digits and hyphens, with no spaces."
    return {name: fault for name, fault in faults.items() if fault}
