"""What an author should know before publishing: who else has, and what would be replaced."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from practicum.console.access import Classroom
from practicum.console.cases import sources
from practicum.console.cases.reading import Reading
from practicum.core.patient.cases import changes, yamlfile, yamltext
from practicum.core.store import editions
from practicum.core.store.case_drafts import CaseDraft
from practicum.core.store.editions import Edition

COPIED = "copied"
"""The draft's field that holds the name of the patient whose case was copied."""


@dataclass(frozen=True)
class Conflict:
    edition: Edition
    changes: list[changes.Change]


@dataclass(frozen=True)
class Concerns:
    case: str
    latest: int
    kinds: list[str]
    first_name: str
    still_named: list[str]
    """The parts of a renamed copy in which the first patient's name still stands."""

    @property
    def token(self) -> str:
        """A confirmation holds only for what its page showed."""
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]


def conflict(room: Classroom, draft: CaseDraft) -> Conflict | None:
    is_behind = sources.latest(room, draft.case) != draft.base
    edition = editions.get(room.store, room.cohort, draft.case) if is_behind else None
    if edition is None:
        return None
    theirs = yamlfile.parse(edition.text, "case").data
    return Conflict(edition, list(changes.between(_base(room, draft), theirs)))


def merged(room: Classroom, draft: CaseDraft, reading: Reading, found: Conflict) -> str:
    mine, theirs = (yamlfile.parse(x, "case").data for x in (reading.text, found.edition.text))
    return yamltext.rewrite(reading.text, changes.merge(_base(room, draft), theirs, mine))


def _base(room: Classroom, draft: CaseDraft) -> object:
    text = sources.text_of(room, draft.case, draft.base)
    return yamlfile.parse(text, "case").data if text else {}


def concerns(room: Classroom, draft: CaseDraft, reading: Reading, case: str) -> Concerns:
    latest, is_offered = sources.latest(room, case), case in editions.offered(room.cohort)
    first_name = draft.fields.get(COPIED, "")
    still_named = _still_named(reading, first_name)
    holds = {
        "built_in": sources.has_file(room, case) and not is_offered,
        "taken": is_offered and case != draft.case,
        "withdrawn": case in room.cohort.withdrawn and not sources.has_file(room, case),
        "conflict": case == draft.case and latest != draft.base,
        "cut": bool(reading.warnings),
        "renamed": bool(still_named),
    }
    kinds = [kind for kind, does in holds.items() if does]
    return Concerns(case, latest, kinds, first_name, still_named)


def _still_named(reading: Reading, first_name: str) -> list[str]:
    if not (reading.scenario and reading.document):
        return []
    gone = _words(first_name) - _words(reading.scenario.case.persona.name)
    return [
        part
        for part, value in reading.document.data.items()
        if any(gone & _words(text) for text in _texts(value))
    ]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{2,}", text))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)


def publish(room: Classroom, case: str, after: int, text: str, restores: int | None = None) -> None:
    by = room.supervisor.name
    edition = Edition(by=by, case=case, version=after + 1, text=text, restores=restores)
    editions.publish(room.store, room.cohort.id, edition)
