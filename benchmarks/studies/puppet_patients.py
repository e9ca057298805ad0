"""PUPPET's baseline patients, its literal port, and ours placed in a real session."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from benchmarks.studies.asking import ask, prompt, speak
from benchmarks.studies.corpora import Moment
from benchmarks.studies.product import Person
from practicum.core.catalogue import entry
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import choose
from practicum.core.patient.cases.scenario import Case, Pack, Scenario
from practicum.core.patient.feedback import commentary
from practicum.core.patient.observe.observer import observe, signs_in
from practicum.core.patient.observe.prompted import PromptedObserver
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.think.transitions import Mind, Trace, think

STATES = ("sustain", "neutral", "change")
REASONING_TOKENS = 70
FEEDBACK_TOKENS = 150


def transcript(turns: Sequence[str]) -> str:
    """The client speaks first."""
    return "\n".join(
        f'{who}: "{text}"' for who, text in zip(cycle(("Client", "Counsellor")), turns)
    )


@dataclass
class Baseline:
    """A patient that is one prompt: `base`, `profile`, or `reasoning` (a profile, and thought)."""

    model: ChatModel
    kind: str
    profile: str
    turns: Sequence[str]
    stance: str = ""

    def __post_init__(self) -> None:
        profile = "" if self.kind == "base" else self.profile
        self._system = prompt("puppet.patient", profile=profile)
        self._scene = f"{transcript(self.turns)}\n\n{self.stance}".strip()
        if self.kind == "reasoning":
            thought = ask(self.model, self._system, self._then("reason"), REASONING_TOKENS)
            self._scene += "\n" + prompt("puppet.reasoned", thought=thought)

    def state(self) -> str | None:
        return choose(self.model, self._system, self._then("predict"), STATES)

    def reply(self) -> str:
        return speak(self.model, self._system, self._then("reply"), "Client", len(self.turns))

    def _then(self, step: str) -> str:
        return f"{self._scene}\n{prompt(f'puppet.{step}')}"


def profile_of(moment: Moment) -> str:
    quotes = " ".join(f'"{line}"' for line in moment.earlier)
    told = prompt("puppet.told", quotes=quotes) if quotes else ""
    return f"{prompt('puppet.topic', topic=moment.topic)} {told}".strip()


def replay(person: Person, moment: Moment, pack: Pack) -> RolePlay:
    """Bring our patient to the moment, with the real client's words and states in place of its own."""
    stock = entry("draft.packs.mi.states.readiness")
    portrayals = {
        state: {"direction": shown["direction"], "lines": shown["lines"]}
        for state, shown in stock.items()
    }
    case = {
        "id": "annomi",
        "title": moment.topic,
        "pack": pack.id,
        "brief": moment.topic,
        "persona": {"name": "Client", "about": profile_of(moment), "voice": entry("draft.voice")},
        "opening": moment.turns[0],
        "start": {"readiness": moment.states[0]},
        "states": {"readiness": portrayals},
    }
    play = person.begin(Scenario(case=Case.model_validate(case), pack=pack))
    person.counsel(play, moment.turns[1], voiced=False)
    [turn] = play.session.turns(play.dossier)
    turn.reply, turn.trace.after.states = moment.turns[2], {"readiness": moment.states[1]}
    play.save(turn)
    return play


def likeliest(trace: Trace, space: str) -> str:
    moves = {
        t.target: t.chance for t in trace.transitions if t.space == space and t.source != t.target
    }
    chances = {trace.before.states[space]: 1 - sum(moves.values()), **moves}
    return max(chances, key=lambda state: chances[state])


def literal_turn(
    model: ChatModel, scenario: Scenario, mind: Mind, turns: Sequence[str]
) -> tuple[Mind, str, str]:
    """Make the paper's four calls, and return the new mind, the reply and the feedback."""
    asked = turns[-3] if len(turns) > 2 else ""
    observer = PromptedObserver(model)
    signs = signs_in(observer, scenario, turns[-2], asked)
    seen = observe(observer, scenario, turns[-1], turns[-2], signs, known=turns[:-2:2])
    trace, case = think(scenario, scenario.top_level, mind, seen, len(turns)), scenario.case
    direction = " ".join(case.states[s][state].direction for s, state in trace.after.states.items())
    reply = Baseline(model, "profile", profile_in(scenario), turns, direction).reply()
    chain = prompt(
        "puppet.chain",
        transcript=transcript([*turns, reply]),
        seen=", ".join([*seen.moves, *seen.signs]),
        rules=" ".join(scenario.rules[name].why or name for name in trace.fired),
        states=commentary.state_line(trace),
    )
    return trace.after, reply, ask(model, prompt("puppet.feedback"), chain, FEEDBACK_TOKENS)


def profile_in(scenario: Scenario) -> str:
    return f"{scenario.case.persona.about} {scenario.case.persona.voice}"
