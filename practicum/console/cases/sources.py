"""Where a cohort's cases and a supervisor's drafts are found."""

from practicum.console.access import Classroom
from practicum.core.patient.cases.form import Form
from practicum.core.store import editions
from practicum.core.store.case_drafts import Drafts


def drafts(room: Classroom) -> Drafts:
    return Drafts(room.store, room.supervisor.id, room.cohort.id)


def form(room: Classroom) -> Form:
    library = room.site.library
    taken = {*library.cases(), *room.cohort.editions}
    return Form(library.packs(), taken.__contains__)


def latest(room: Classroom, case: str) -> int:
    return room.cohort.editions.get(case, 0)


def has_file(room: Classroom, case: str) -> bool:
    return case in room.site.library.cases()


def text_of(room: Classroom, case: str, version: int | None = None) -> str | None:
    """Version 0 is the file that the case came from. None is the one that is, or was, on offer."""
    if version is None:
        is_back = case in room.cohort.withdrawn and has_file(room, case)
        version = 0 if is_back else latest(room, case)
    if version == 0:
        return room.site.library.text(case)
    edition = editions.get(room.store, room.cohort, case, version)
    return edition.text if edition else None


def editor_path(room: Classroom, draft: str) -> str:
    return f"{room.home}/case-editor?draft={draft}"
