"""For admins: supervisors, the service's status, and who viewed whom."""

from fastapi import APIRouter, Response

from practicum.console.access import Admin, found, go
from practicum.console.forms import Text, Texts, Ticked
from practicum.core.cohort import SIGN_IN_MINUTES
from practicum.core.errors import PracticumError
from practicum.core.store import cohorts, counts, keys, members, monitoring, presence, staff
from practicum.core.teaching import supervision

router = APIRouter(prefix="/admin")

SHOWN_ROWS = 50
WORRYING_SHARE = 0.2
"""Of patient replies that are authored. Some always are, by design."""
FEWEST_REPLIES = 20


@router.get("/supervisors")
def supervisors(viewer: Admin) -> Response:
    return _supervisors(viewer)


@router.post("/supervisors")
def add(viewer: Admin, name: Text, admin: Ticked = False) -> Response:
    staff.add(viewer.store, name, admin)
    return go("/admin/supervisors", "saved")


@router.post("/supervisors/{supervisor}")
def change(
    viewer: Admin,
    supervisor: str,
    admin: Ticked = False,
    cohort: Texts = None,
    had: Texts = None,
) -> Response:
    """`had` is what the page showed as ticked, so that only what was changed there changes."""
    changed, wanted = found(staff.get(viewer.store, supervisor)), set(cohort or [])
    if had is None or admin != ("admin" in had):
        changed.admin = admin or changed.id == viewer.supervisor.id  # so that one admin remains
        staff.save(viewer.store, changed)
    every = {each.id for each in cohorts.every(viewer.store)}
    given, taken = wanted.difference(had or []), set(every if had is None else had) - wanted
    cohorts.entrust(viewer.store, changed.id, given, taken)
    return go("/admin/supervisors", "saved")


@router.post("/supervisors/{supervisor}/link")
def link(viewer: Admin, supervisor: str) -> Response:
    invited = found(staff.get(viewer.store, supervisor))
    address = found(staff.console_address(viewer.store, viewer.site.settings))
    offered = staff.offer_link(viewer.store, invited, address)
    return _supervisors(viewer, invited=invited, link=offered, minutes=SIGN_IN_MINUTES)


@router.post("/supervisors/{supervisor}/remove")
def remove(viewer: Admin, supervisor: str) -> Response:
    if supervisor == viewer.supervisor.id:
        raise PracticumError("You cannot remove yourself. Ask another admin.")
    staff.remove(viewer.store, found(staff.get(viewer.store, supervisor)))
    return go("/admin/supervisors", "saved")


@router.get("/status")
def status(viewer: Admin) -> Response:
    store, lanes = viewer.store, []
    for lane in keys.EVERY_LANE:
        waiting, longest = monitoring.backlog(store, lane)
        workers = len(presence.alive(store, lane))
        lanes.append({"name": lane, "workers": workers, "waiting": waiting, "longest": longest})
    failed = monitoring.failed_turns(store, SHOWN_ROWS)
    authored, replies = counts.recent_patient_replies(store)
    return viewer.page(
        "status",
        authored=authored,
        replies=replies,
        worrying_share=WORRYING_SHARE,
        is_worrying=replies >= FEWEST_REPLIES and authored / replies > WORRYING_SHARE,
        lanes=lanes,
        totals=counts.totals(store),
        failed=[(supervision.failure_id(store, person), at) for person, at in failed],
        referrals=counts.referrals(store),
    )


@router.post("/failed/{failure}/retry")
def retry(viewer: Admin, failure: str) -> Response:
    return go("/admin/status", supervision.retry(viewer.store, failure))


@router.get("/views")
def views(viewer: Admin) -> Response:
    roster, rows = viewer.site.roster, []
    for person in members.lately_viewed(viewer.store, SHOWN_ROWS):
        rows += [(person, view) for view in roster.views(person)[:SHOWN_ROWS]]
    rows = sorted(rows, key=lambda row: -row[1].at)[:SHOWN_ROWS]
    return viewer.page(
        "views",
        rows=[(roster.trainee(view.cohort, person), view) for person, view in rows],
        names={cohort.id: cohort.name for cohort in cohorts.every(viewer.store)},
    )


def _supervisors(viewer: Admin, **more: object) -> Response:
    every, classes = staff.every(viewer.store), cohorts.every(viewer.store)
    return viewer.page("supervisors", 200, supervisors=every, cohorts=classes, **more)
