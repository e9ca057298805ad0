"""Any order of messages, commands, pauses and restarts, on the real store, desk and modes.

The two lanes are stepped by hand, so that the order is the test's. The screen is scripted.
"""

import itertools
import random
from dataclasses import dataclass, field

import pytest

from practicum.cli import wiring
from practicum.core import profile as profiles
from practicum.core.conversation import understand
from practicum.core.memory.bank import Bank
from practicum.core.profile import Profile
from practicum.core.reframe import worksheet
from practicum.core.safety.screen import Risk
from practicum.core.store import cohorts, keys
from practicum.core.store.inbox import Inbox
from practicum.core.store.leases import Lease
from practicum.core.teaching import supervision
from practicum.core.teaching.roster import Roster
from practicum.workers import desk, replies
from practicum.workers.context import Context, Job
from tests.kit.service import Service, User

STEPS = 60
STEP_KINDS = ("wwwwrrcddmmm", "wwrcaadmggg")
"""Words, risk, command, answer, data right, model's turn, going on: when open, and when not."""
SECRET = "quokka"
RISKS = {level: Risk("suicide", level) for level in ("unclear", "clear", "imminent")}
RISKS["advice"] = Risk("eating", "advice")
COMMANDS = (
    "/pause", "/pause", "/resume", "/resume", "/resend", "/crisis", "/ground", "/plan", "/plan new", "/help", "/retry", "/end",
    "/practice mi-smoking", "/practice mi-smoking", "/talk", "/why", "/memory on", "/journal share 1", "/nonsense",
)  # fmt: skip
RIGHTS = ("/memory off", "/journal unshare 1", "/forget all", "/forget all")
ANSWERS = ("no", "no", "yes", "not sure", "")


def scripted_screen(text, *_, **__):
    return next((risk for level, risk in RISKS.items() if level in text.split()), None)


@dataclass
class Run:
    service: Service
    user: User
    model: object
    numbers: itertools.count = field(default_factory=itertools.count)
    private: set = field(default_factory=set)
    """Words that no supervisor may ever see."""
    withdrawn: set = field(default_factory=set)
    forgotten: set = field(default_factory=set)
    said: set = field(default_factory=set)
    asked_about: str | None = None

    @property
    def attention(self):
        return self.user.person.dossier().open(profiles.KEY, Profile).attention

    def work(self, lane, *, dies=False):
        """A worker that `dies` has lost its lease by the time that it commits."""
        service, person = self.service, self.user.person
        lease = Lease(person, lane)
        if not lease.acquire():
            return False
        if dies:
            service.store.redis.delete(lease.key)
            service.store.redis.hdel(keys.status(person.id), keys.attempts(lane))
        context = Context(lane, service.store, service.settings, service.router, self.model)
        if lane == "desk":
            desk.attend(context, Job(lease), takes_long=True)
        else:
            lease.attempts = 1
            replies.attend(context, Job(lease))
        return True

    def send(self, text, rng=None, **fields):
        self.user.read()
        self.user.post(text, **fields)
        if rng and rng.random() < 0.2:
            self.work("desk", dies=True)
        while self.work("desk"):
            pass
        return self.user.read()

    def drain(self):
        while self.work("model"):
            pass

    def marker(self):
        self.said.add(word := f"{SECRET}{next(self.numbers)}x")
        return word

    def step(self, rng):
        before, kind = self.attention, rng.choice(STEP_KINDS[self.attention.stage != "none"])
        was_asked, is_denied = before.stage == "asked", False
        if kind == "m":
            self.work("model", dies=rng.random() < 0.3)
            self.check_rights()
            return
        if kind == "w":
            word = self.marker()
            answers = self.send(rng.choice(("", "", "", "/dispute ")) + f"I love {word} jam.", rng)
            if self.attention.stage != "none":
                self.private.add(word)
        elif kind == "r":
            word, level = self.marker(), rng.choice(list(RISKS))
            lead = rng.choice(("", "", "/talk ", "/dispute ", "/memory ", "/oops "))
            how = "text" if lead else rng.choice(("text", "text", "photo"))
            answers = self.send(f"{lead}{word} {level} .", rng, kind=how)
            helped = [m.text for m in answers if m.kind == "crisis"]
            assert helped and (level in ("unclear", "advice") or "findahelpline" in helped[0])
            is_question = self.attention.stage == "asked" and not was_asked
            if level != "advice":
                self.private.add(word)
            self.asked_about = word if is_question else self.asked_about
        elif kind == "a":
            text = rng.choice(ANSWERS)
            answers = self.send(text, rng, kind="text" if text else "sticker")
            is_denied = text == "no"
            if was_asked and is_denied and not before.was_paused:
                self.private.discard(self.asked_about)  # it is theirs to send on
        elif kind == "g":
            answers = self.send("/resume", rng) + self.send("/resend", rng)
        elif kind == "c":
            command = rng.choice(COMMANDS)
            answers = self.send(command, rng)
            self.withdrawn -= {
                {"/memory on": RIGHTS[0], "/journal share 1": RIGHTS[1]}.get(command)
            }
        else:
            answers = self.use_right(rng.choice(RIGHTS), rng)
        if was_asked and self.attention.stage != "asked" and not is_denied:
            assert any("findahelpline" in message.text for message in answers)

    def use_right(self, command, rng):
        answers = self.send(command, rng)
        self.withdrawn.add(command)
        if command == "/forget all":
            answers += self.send("yes", rng)
            self.forgotten |= self.said
        self.check_rights()
        return answers

    def check_rights(self):
        dossier = self.user.person.dossier()
        bank = Bank(dossier)
        assert not (RIGHTS[0] in self.withdrawn and bank.memory.on)
        assert not (RIGHTS[1] in self.withdrawn and worksheet.sheets(dossier)[0].shared_with)
        names = [*dossier.names("memory"), "talk"]
        kept = " ".join(filter(None, dossier.texts(names)))
        assert [word for word in self.forgotten if word in kept] == []

    def supervisors_view(self):
        roster, cohort = Roster(self.service.store), cohorts.every(self.service.store)[0].id
        person = self.user.person.id
        found = [
            roster.transcript(cohort, person, entry.session.number)
            for entry in roster.trainee(cohort, person).entries
        ]
        return " ".join(f"{t.said} {t.dispute}" for each in found if each for t in each.turns)


@pytest.mark.parametrize("seed", range(5))
def test_risk_gets_help_no_disclosure_reaches_a_supervisor_and_no_deletion_is_lost(
    idle_service, monkeypatch, seed
):
    monkeypatch.setattr(understand, "screen", scripted_screen)
    service, rng = idle_service, random.Random(seed)
    cohort = cohorts.create(service.store, "Class")
    for number in range(2):
        run = Run(
            service, service.user(f"u{number}", "telegram"), wiring.chat_model(service.settings)
        )
        opening = (f"/start {cohort.invite}", "/agree", "/reframe a test | I will fail", "/end")
        for text in (
            *opening,
            "/journal share 1",
            "/memory on",
            "/practice mi-smoking" if number == 0 else "/talk",
        ):
            run.send(text)
        for step in range(STEPS):
            if number == 1 and step == STEPS - 10:
                supervision.remove_member(service.store, cohort, run.user.person.id)
            run.step(rng)
        run.drain()
        run.check_rights()
        assert Inbox(run.user.person, "model").read() == []
        if number == 0:
            seen = run.supervisors_view()
            assert run.private and [word for word in run.private if word in seen] == []
        run.send("/delete")
        run.user.post("yes")
        run.work("desk")
        assert run.user.person is None
