"""The editor's one form. Whichever button is pressed, the draft is saved first."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse

from practicum.console.access import Classroom, InCohort, found, go
from practicum.console.cases import page, paragraph, published, publishing, sources, trial
from practicum.console.cases.reading import Reading, fits_the_form, read
from practicum.core.errors import PracticumError
from practicum.core.messages import new_id
from practicum.core.patient.cases import yamlfile, yamltext
from practicum.core.store.case_drafts import CaseDraft, Edit

router = APIRouter(prefix="/cohorts/{cohort}/case-editor")

BOX = "box."
TOKEN = r"^[0-9a-f]{16}$"
View = Literal["form", "yaml"]
Step = Literal["", "check", "say", "publish", "form"]
Action = Literal[
    "check", "form", "yaml", "say", "restart", "publish", "merge", "ask", "adopt", "stop", "download"
]  # fmt: skip
_BESIDE_THE_CASE = ("paragraph", "request", "saying", publishing.COPIED)
_OF_A_CURRICULUM = ("start.", "states.", "answer.")


@dataclass(frozen=True)
class Sent:
    draft: CaseDraft
    edit: Edit


async def _boxes(request: Request) -> dict[str, str]:
    items = (await request.form()).items()
    return {k.removeprefix(BOX): _plain(str(v)) for k, v in items if k.startswith(BOX)}


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n")


def _sent(
    room: InCohort,
    boxes: Annotated[dict[str, str], Depends(_boxes)],
    draft: Annotated[str, Form(pattern=TOKEN)],
    page: Annotated[str, Form(pattern=TOKEN)],
    author: Annotated[str, Form()],
    edits: Annotated[int, Form(ge=0)] = 0,
    seen: Annotated[str, Form()] = "",
    case: Annotated[str, Form(pattern=r"^[a-z0-9_-]{0,40}$")] = "",
    base: Annotated[int, Form(ge=0)] = 0,
    view: Annotated[View, Form()] = "yaml",
    text: Annotated[str, Form()] = "",
    said: Annotated[list[str] | None, Form()] = None,
) -> Sent:
    if author != room.supervisor.id:
        raise HTTPException(403)
    made = CaseDraft(id=draft, case=case, base=base, view=view, text=_plain(text), fields=boxes)
    made.said = trial.script(said or [])
    return Sent(made, Edit(page, edits, seen))


Posted = Annotated[Sent, Depends(_sent)]


@router.get("")
def open_(
    room: InCohort,
    draft: Annotated[str | None, Query(pattern=TOKEN)] = None,
    copy: str = "",
    view: View = "form",
    step: Step = "",
) -> Response:
    """With no draft named, this is a new case. Nothing is stored until something is typed."""
    if stored := draft and sources.drafts(room).get(draft):
        return page.editor(room, stored, step)
    fresh = CaseDraft(id=draft or new_id(), view=view)
    if copy:
        _copy(found(sources.text_of(room, copy)), fresh)
    else:
        fresh.text = sources.form(room).blank()
    return page.editor(room, fresh, step, is_gone=bool(draft))


def _copy(text: str, draft: CaseDraft) -> None:
    """The title and the short name are left empty, so that they follow the patient's name."""
    data = yamlfile.parse(text, "case").data
    draft.text = yamltext.rewrite(text, data | {"id": "", "title": ""})
    draft.fields[publishing.COPIED] = data["persona"]["name"]


@router.get("/token")
def token(room: InCohort) -> Response:
    """Lets a page that was opened before a new sign-in carry on."""
    return JSONResponse({"csrf": room.csrf, "author": room.supervisor.id})


@router.get("/request")
def request_(room: InCohort, draft: str = "") -> Response:
    stored = sources.drafts(room).get(draft)
    standing = paragraph.standing(room, stored) if stored else None
    pieces = {"request": page.piece("request", request=standing)}
    return JSONResponse({"state": standing and standing.state, "pieces": pieces})


@router.post("/save")
def save(room: InCohort, sent: Posted, step: Annotated[Step, Form()] = "") -> Response:
    reading = read(room, sent.draft)
    sent.draft.title = reading.title
    try:
        saved = sources.drafts(room).save(sent.draft, sent.edit)
    except PracticumError as error:
        return JSONResponse({"refusal": str(error)}, 409)
    where = {"draft": saved.id, "stamp": saved.stamp, "url": sources.editor_path(room, saved.id)}
    return JSONResponse(where | page.after_saving(room, sent.draft, reading, step))


@router.post("/talk")
def talk(room: InCohort, sent: Posted) -> Response:
    return JSONResponse(page.talk(room, sent.draft))


@router.post("")
def act(
    room: InCohort,
    sent: Posted,
    action: Annotated[Action, Form()] = "check",
    confirmed: Annotated[str, Form()] = "",
) -> Response:
    draft, reading = sent.draft, read(room, sent.draft)
    if action == "download":
        if reading.scenario:
            return published.download(reading.scenario.case.id, reading.text)
        action = "check"
    if action in ("form", "yaml", "check") and _is_untouched(room, draft, reading):
        path = f"cases/{draft.case}" if draft.case else "case-editor"
        query = f"view={draft.view}&step=check" if action == "check" else f"view={action}"
        return go(f"{room.home}/{path}?{query}")
    refusal = step = done = ""
    try:
        step, done = _change(room, draft, reading, action)
    except PracticumError as error:
        refusal = str(error)
    draft.title = reading.title
    saved = _saved(room, draft, sent.edit)
    if refusal:
        return page.editor(room, saved, refusal=refusal, refused=action)
    if action == "publish" and (case := _publish(room, saved, reading, confirmed)):
        return go(f"{room.home}/cases/{case}", "published")
    path = sources.editor_path(room, saved.id) + f"&step={step}" * bool(step)
    return go(path, "branched" if saved.id != draft.id else done, "try" * (step == "say"))


def _saved(room: Classroom, draft: CaseDraft, edit: Edit) -> CaseDraft:
    drafts = sources.drafts(room)
    stored = drafts.get(draft.id)
    last = stored.pages.get(edit.page, 0) if stored else 0
    return drafts.save(draft, Edit(edit.page, max(edit.number, last) + 1, edit.seen))


def _is_untouched(room: Classroom, draft: CaseDraft, reading: Reading) -> bool:
    first = sources.text_of(room, draft.case) if draft.case else sources.form(room).blank()
    is_stored = sources.drafts(room).get(draft.id) is not None
    return reading.text == first and not (is_stored or draft.said or _spare(draft, reading))


def _change(room: Classroom, draft: CaseDraft, reading: Reading, action: str) -> tuple[str, str]:
    """Do what the button asks. Return the step that the next page answers, and its confirmation."""
    if action in ("form", "yaml"):
        _rewrite(room, draft, reading, reading.text, "form" if action == "form" else "yaml")
        return "form" * (draft.view != action), ""
    if action == "say":
        draft.said = trial.script([*draft.said, draft.fields.get("saying", "")])
        draft.fields["saying"] = ""
    elif action == "restart":
        draft.said = []
    elif action == "ask":
        paragraph.ask(room, draft)
    elif action == "stop":
        paragraph.cancel(room, draft)
    elif action == "adopt" and (text := paragraph.adopted(room, draft, reading.text)):
        paragraph.cancel(room, draft)
        _rewrite(room, draft, reading, text, draft.view)
        return "", "drafted"
    elif action == "merge" and (conflict := publishing.conflict(room, draft)):
        _rewrite(
            room, draft, reading, publishing.merged(room, draft, reading, conflict), draft.view
        )
        draft.base = conflict.edition.version
        return "", "merged"
    return action * (action in ("check", "say", "publish")), ""


def _rewrite(room: Classroom, draft: CaseDraft, reading: Reading, text: str, view: View) -> None:
    draft.fields, draft.text = _spare(draft, reading), text
    draft.view = view if fits_the_form(room, text) else "yaml"
    if draft.view == "form":
        form = sources.form(room)
        draft.fields |= form.show(text)
        if not draft.case and draft.fields["id"] == form.fill(text, {}).boxes["id"].usual:
            draft.fields["id"] = ""  # so that it goes on following the name and the curriculum


def _spare(draft: CaseDraft, reading: Reading) -> dict[str, str]:
    """Return what was typed and has no place in the YAML, such as another curriculum's lines."""
    used = reading.filled.names if reading.filled else set()
    return {
        name: value
        for name, value in draft.fields.items()
        if value and name not in used and name.startswith(_BESIDE_THE_CASE + _OF_A_CURRICULUM)
    }


def _publish(room: Classroom, draft: CaseDraft, reading: Reading, confirmed: str) -> str | None:
    if reading.scenario is None:
        return None
    concerns = publishing.concerns(room, draft, reading, reading.scenario.case.id)
    if concerns.kinds and confirmed != concerns.token:
        return None
    try:
        publishing.publish(room, concerns.case, concerns.latest, reading.text)
    except PracticumError:
        return None  # someone published in this very moment, and the next page shows it
    paragraph.cancel(room, draft)
    sources.drafts(room).discard(draft.id, draft.stamp)
    return concerns.case
