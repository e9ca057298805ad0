"""Who is asking, and what they may reach. Routes take one of the three types at the end."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from practicum.console import pages
from practicum.core.cohort import Cohort
from practicum.core.drills.library import DrillLibrary
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.notes import View
from practicum.core.settings import Settings
from practicum.core.store import cohorts, editions, staff
from practicum.core.store.connection import Store
from practicum.core.store.staff import Supervisor
from practicum.core.teaching import supervision
from practicum.core.teaching.roster import Roster
from practicum.core.teaching.trainee import Trainee, Transcript

T = TypeVar("T")


@dataclass(frozen=True)
class Site:
    store: Store
    settings: Settings
    roster: Roster
    library: Library
    drills: DrillLibrary

    @property
    def cookie(self) -> str:
        """Browsers share cookies between ports, so each store names its own."""
        return f"practicum-{self.store.vault.digest('cookie')[:8]}"


@dataclass(frozen=True)
class Viewer:
    site: Site
    request: Request
    supervisor: Supervisor
    csrf: str

    @property
    def store(self) -> Store:
        return self.site.store

    def page(self, template: str, status: int = 200, **values: object) -> HTMLResponse:
        done = self.request.query_params.get("done")
        return pages.render(
            template, status, me=self.supervisor, csrf=self.csrf, done=done, **values
        )


@dataclass(frozen=True)
class Classroom(Viewer):
    cohort: Cohort

    @property
    def home(self) -> str:
        return f"/cohorts/{self.cohort.id}"

    def page(self, template: str, status: int = 200, **values: object) -> HTMLResponse:
        return super().page(template, status, cohort=self.cohort, home=self.home, **values)

    def trainees(self) -> list[Trainee]:
        return self.site.roster.trainees(self.cohort.id)

    def trainee(self, person: str) -> Trainee:
        return found(self.site.roster.trainee(self.cohort.id, person))

    def transcript(self, person: str, number: int) -> tuple[Trainee, Transcript]:
        trainee = self.trainee(person)
        return trainee, found(self.site.roster.transcript(self.cohort.id, person, number))

    def cases(self) -> dict[str, Scenario]:
        return self.site.library.cases(editions.latest(self.store, self.cohort))

    def log_view(self, trainees: Iterable[Trainee], what: str) -> None:
        view = View(by=self.supervisor.name, what=what, cohort=self.cohort.id)
        supervision.log_view(self.store, (trainee.id for trainee in trainees), view)


def found(thing: T | None) -> T:
    if thing is None:
        raise HTTPException(404)
    return thing


def go(path: str, done: str = "", anchor: str = "") -> RedirectResponse:
    """`done` names one of the confirmations in the layout, so no words travel in the URL."""
    query = f"{'&' if '?' in path else '?'}done={done}" if done else ""
    return RedirectResponse(path + query + (f"#{anchor}" if anchor else ""), 303)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _sent_token(request: Request) -> str:
    return str((await request.form()).get("csrf", "")) if request.method == "POST" else ""


def identify(request: Request) -> Viewer:
    """Go by the cookie alone, with the body unread. A POST must then pass `check_token`."""
    site = site_of(request)
    cookie = request.cookies.get(site.cookie, "")
    supervisor = staff.signed_in(site.store, cookie)
    if supervisor is None:
        raise HTTPException(401)
    return Viewer(site, request, supervisor, site.store.vault.digest("csrf", cookie))


def check_token(viewer: Viewer, sent: str) -> None:
    if not hmac.compare_digest(sent.encode(), viewer.csrf.encode()):
        raise HTTPException(403)


def _viewer(request: Request, sent: Annotated[str, Depends(_sent_token)]) -> Viewer:
    viewer = identify(request)
    if request.method == "POST":
        check_token(viewer, sent)
    return viewer


def _admin(viewer: Annotated[Viewer, Depends(_viewer)]) -> Viewer:
    return found(viewer if viewer.supervisor.admin else None)


def _classroom(cohort: str, viewer: Annotated[Viewer, Depends(_viewer)]) -> Classroom:
    """Someone else's cohort looks the same as one that does not exist."""
    wanted = found(cohorts.get(viewer.store, cohort))
    if not viewer.supervisor.reaches(wanted):
        raise HTTPException(404)
    return Classroom(viewer.site, viewer.request, viewer.supervisor, viewer.csrf, wanted)


SignedIn = Annotated[Viewer, Depends(_viewer)]
Admin = Annotated[Viewer, Depends(_admin)]
InCohort = Annotated[Classroom, Depends(_classroom)]
