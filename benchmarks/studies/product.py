"""Driving the product's own modes, with no store and no queue."""

from dataclasses import dataclass, field

from practicum.core import settings
from practicum.core.dossier import Dossier
from practicum.core.judges import classifier, encoder, tagger
from practicum.core.judging import JOBS, Judging
from practicum.core.messages import Address, Incoming, Outgoing, new_id
from practicum.core.mode import Visit
from practicum.core.models.chat import ChatModel
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.observe.prompted import PromptedObserver
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.voice import latitude
from practicum.core.reframe import traps
from practicum.core.support.mode import Talk


def judging() -> Judging:
    """With no store there is no report card, so the trained forms judge unless overridden."""
    chosen = settings.load()
    return Judging({job: getattr(chosen, job) for job in JOBS})


def overrides() -> str:
    prompted = [job for job, choice in judging().overrides.items() if choice == "prompted"]
    return f"Prompted jobs: {', '.join(prompted)}." if prompted else ""


def warm_up(*classifiers: str) -> None:
    """A worker loads these before its first turn, so no timing includes them."""
    encoder.plain().embed("ready")
    tagger.load("thought").spans("ready")
    traps.read("ready")
    for name in classifiers:
        classifier.load(name).predict("ready")


def similarity(first: str, second: str) -> float:
    return float(encoder.plain().embed(first) @ encoder.plain().embed(second))


@dataclass
class Person:
    model: ChatModel
    seed: int = 0
    dossier: Dossier = field(default_factory=Dossier)
    judging: Judging = field(default_factory=judging)

    def visit(self, text: str) -> Visit:
        address = Address(platform="terminal", user="study", chat="study")
        message = Incoming(id=new_id(), address=address, text=text, seed=self.seed)
        return Visit(message, self.dossier, model=self.model)

    def begin(self, scenario: Scenario) -> RolePlay:
        visit = self.visit("")
        visit.fixed_level = scenario.top_level
        return RolePlay.begin(visit, Progress(), scenario, assessed=False)

    def counsel(self, play: RolePlay, text: str, voiced: bool = True) -> list[Outgoing]:
        """Return the patient's reply and the feedback."""
        judge = self.judging.judge("observer", self.model)
        observer = PromptedObserver(judge) if judge else TrainedObserver()
        allowed = latitude.of(self.model, self.judging)
        return play.take_turn(self.visit(text), observer, voiced=voiced, latitude=allowed)

    def talk(self, text: str) -> Outgoing:
        visit, mode = self.visit(text), Talk(self.judging)
        answer = mode.respond(visit)[-1]
        if visit.follow_up:
            mode.respond(self.visit(visit.follow_up))
        return answer
