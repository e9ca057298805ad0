import re
from datetime import date, timedelta

import httpx
import pytest

from practicum.console import app
from practicum.console.server import serving
from practicum.core.reframe import worksheet
from practicum.core.reframe.worksheet import Candidate, Round, Score, Shelf, Worksheet
from practicum.core.store import cohorts, staff
from practicum.core.teaching.roster import Roster

LINES = (
    "What do you enjoy about smoking?",
    "That's a pathetic excuse, and you are in denial.",
    "On a long shift, it's the few minutes that are really yours.",
)


class Browser(httpx.Client):
    csrf = ""

    def send_form(self, path, **fields):
        return self.post(path, data={"csrf": self.csrf} | fields)


class School:
    """A running service and console, with one cohort and its supervisor."""

    def __init__(self, service, address):
        self.service, self.store, self.address = service, service.store, address
        self._browsers = []
        self.supervisor = staff.add(self.store, "Dr Own")
        self.cohort_id = cohorts.create(self.store, "Class A", [self.supervisor.id]).id
        self.home = f"/cohorts/{self.cohort_id}"
        self.own = self.browser(self.supervisor)

    @property
    def cohort(self):
        return cohorts.get(self.store, self.cohort_id)

    def browser(self, supervisor=None):
        browser = Browser(
            base_url=self.address, trust_env=False, follow_redirects=True, timeout=120
        )
        self._browsers.append(browser)
        if supervisor:
            page = browser.post(staff.offer_link(self.store, supervisor, self.address))
            browser.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]
        return browser

    def admin(self):
        return self.browser(staff.add(self.store, "The admin", admin=True))

    def trainee(self, name="ada", *lines, case="mi-smoking"):
        user = self.service.member(name)
        if lines:
            user.hear(f"/practice {case}", *lines)
        return user

    def page(self, user, number=None):
        return f"{self.home}/trainees/{user.person.id}" + f"/sessions/{number}" * bool(number)

    def transcript(self, user, number=1):
        return Roster(self.store).transcript(self.cohort_id, user.person.id, number)

    def turn(self, user, index=0, number=1):
        return f"{self.page(user, number)}/turns/{self.transcript(user, number).turns[index].id}"

    def assign(self, case="mi-smoking", **fields):
        due = date.today() + timedelta(days=3)
        answer = self.own.send_form(f"{self.home}/assignments", case=case, due=due, **fields)
        assert answer.status_code == 200
        return self.cohort.assignments[-1]

    def give_sheet(self, user, thought, traps=("labeling",)):
        """Store a finished, private worksheet."""
        dossier, transaction = user.person.dossier(), self.store.transaction()
        number = dossier.open(worksheet.KEY, Shelf).sheets + 1
        score = Score(
            total=0.61, criteria=dict.fromkeys(worksheet.CRITERIA, 1), relevance=0.4, style=0.7
        )
        candidate = Candidate(text=f"Not quite: {thought}", source="model", score=score)
        rounds = [Round(candidates=[candidate], instruction="Add one piece of evidence.")]
        sheet = Worksheet(
            number=number,
            step="done",
            thought=thought,
            traps=traps,
            before=8,
            after=3,
            rounds=rounds,
        )
        dossier.put(sheet.key, sheet)
        dossier.put(worksheet.KEY, Shelf(sheets=number))
        user.person.save(transaction, dossier)
        assert transaction.commit()

    def routes(self, **values):
        """Yield every route of the app as its method, its pattern and a path that exists."""
        paths = app.create(self.store, self.service.settings).openapi()["paths"]
        for pattern, methods in paths.items():
            for method in methods:
                yield method.upper(), pattern, pattern.format(cohort=self.cohort_id, **values)

    def close(self):
        for browser in self._browsers:
            browser.close()


@pytest.fixture
def school(service):
    with serving(service.store, service.settings.model_copy(update={"console_port": 0})) as address:
        school = School(service, address)
        yield school
        school.close()


@pytest.fixture
def practised(school):
    """Someone who has finished one short session, with a rupture in its second turn."""
    return school.trainee("ada", *LINES, "/end")
