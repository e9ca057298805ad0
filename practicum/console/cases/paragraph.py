"""Starting a case from a paragraph. A model worker writes it, since the console holds no model."""

from dataclasses import dataclass
from typing import Literal

from practicum.console.access import Classroom
from practicum.console.cases import sources
from practicum.core.errors import PracticumError
from practicum.core.patient.cases import changes, stock, yamlfile, yamltext
from practicum.core.patient.cases import draft as drafting
from practicum.core.store import case_requests, presence
from practicum.core.store.case_drafts import CaseDraft


@dataclass(frozen=True)
class Standing:
    state: Literal["no_worker", "waiting", "writing", "ready", "failed"]
    sentences: int
    is_partial: bool = False


def ask(room: Classroom, draft: CaseDraft) -> None:
    description, pack = draft.fields.get("paragraph", ""), draft.fields.get("pack", "")
    description = drafting.read_description(description)
    if not stock.has(pack):
        raise PracticumError("Only the three built-in curricula can be drafted from a paragraph.")
    cancel(room, draft)
    draft.fields["request"] = case_requests.ask(room.store, description, pack).id


def cancel(room: Classroom, draft: CaseDraft) -> None:
    if request := draft.fields.pop("request", ""):
        case_requests.cancel(room.store, request)


def standing(room: Classroom, draft: CaseDraft) -> Standing | None:
    request = case_requests.get(room.store, draft.fields.get("request", ""))
    if request is None:
        return None
    if request.is_over:
        is_of_use = request.text is not None and request.sentences > 0
        return Standing("ready" if is_of_use else "failed", request.sentences, request.has_failed)
    if not presence.alive(room.store, "model"):
        return Standing("no_worker", request.sentences)
    is_begun = case_requests.is_in_hand(room.store, request)
    return Standing("writing" if is_begun else "waiting", request.sentences)


def adopted(room: Classroom, draft: CaseDraft, text: str) -> str | None:
    """Fill the case in with the model's words, except where its author has written their own."""
    request = case_requests.get(room.store, draft.fields.get("request", ""))
    if request is None or request.text is None:
        return None
    blank = sources.form(room).blank(request.pack)
    base, written, mine = (yamlfile.parse(x, "case").data for x in (blank, request.text, text))
    written["id"] = ""
    return yamltext.rewrite(text, changes.merge(base, written, mine))
