"""How a message stands to the earlier meetings, and what the patient says about that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from practicum.core.catalogue import say
from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.language import normalise
from practicum.core.patient.cases.scenario import Hint, Scenario
from practicum.core.patient.observe.codes import HARMS, QUESTIONS
from practicum.core.patient.observe.fit import embed_sentence
from practicum.core.patient.observe.observation import SEEN, Observation, Utterance, moves_in
from practicum.core.patient.observe.observer import NEVER_MISHEARD, SHARED_WORK
from practicum.core.patient.series import between, spotting
from practicum.core.patient.series.link import Link, Noticed
from practicum.core.patient.series.past import Past
from practicum.core.patient.session import Turn
from practicum.core.patient.voice import truth
from practicum.core.patient.voice.asking import Reading
from practicum.core.patient.voice.facts import Fact, nearest
from practicum.core.patient.voice.plan import ABOUT_SUICIDE, Plan

PATIENCE = 4
"""The turn from which a patient brings up a plan that nobody has asked about."""
MOST_UTTERANCES = 4
REVIEWS, REVIEWS_AGAIN, NAMES_IT = 0.68, 0.88, 0.35
"""How sure a question about the plan must be: at first, once that has been told, and if it names it."""
ON_THE_PLAN = 0.45
SAID_BEFORE = 0.55
SAME_QUESTION = 0.75
"""Three cosines: with a step, with any earlier sentence of the patient's, and with a question."""
UNTRUE = 0.8
_ALWAYS_FAIR = {*NEVER_MISHEARD, *SHARED_WORK, "reasons_for_living"}
"""Risk changes from day to day, so it is never wrong to ask about it again."""


@dataclass
class Noticing:
    """Stands between the observer and its second opinion. In a first meeting it changes nothing."""

    scenario: Scenario
    past: Past
    earlier: Sequence[Turn]
    text: str
    vector: Array
    opinion: Callable[[Sequence[Utterance]], Mapping[int, bool]]
    noticed: Noticed = ""
    _about_the_plan: dict[int, bool] = field(default_factory=dict)
    """By where each such utterance starts: whether it has the plan wrong."""

    def __call__(self, utterances: Sequence[Utterance]) -> dict[int, bool]:
        opinions = dict(self.opinion(utterances))
        if self.past.link is None:
            return opinions
        exempt = {*ABOUT_SUICIDE, *HARMS, "repair"}
        read = [u for u in utterances if not exempt & {*u.seen}][-MOST_UTTERANCES:]
        lines = [utterance.words(self.text) for utterance in read]
        for utterance, line, (review, claim) in zip(
            read, lines, spotting.spot(lines, "review", "claim"), strict=True
        ):
            is_wrong = self._read(line, review, claim, utterance.code in QUESTIONS)
            if is_wrong is not None:
                self._about_the_plan[utterance.start] = is_wrong
        return opinions | self._about_the_plan

    def mark(self, observation: Observation, readings: Sequence[Reading]) -> None:
        """Add what was noticed to the observation, for the rules."""
        if self.past.link is None:
            return
        self.noticed = self._noticed(observation, readings)
        if self.noticed == "reviewed":
            observation.moves["reviewing_plan"] = 1.0
            for utterance in observation.utterances:
                if utterance.start in self._about_the_plan:
                    utterance.moves["reviewing_plan"], utterance.rival = 1.0, None
        elif self.noticed and "misheard" not in observation.moves:
            observation.moves["forgetting_last_time"] = 1.0

    def answer(self, plan: Plan, observation: Observation) -> Plan:
        """An answer about suicide comes before anything that is remembered."""
        link = self.past.link
        if link is None or plan.kind in ("scripted", "refuse"):
            return plan
        preface = say(f"series.preface.{self.noticed}") if self.noticed in _PREFACED else ""
        if self.noticed == "asked_before":
            return replace(plan, preface=preface) if plan.kind == "answer" else plan
        if self.noticed and (facts := self._recollection(link)):
            line = " ".join(fact.own for fact in [*facts[1:], facts[0]])
            if not self.past.has_plan and (self.past.steps or not link.ending.plan_agreed):
                preface = say("series.preface.no_plan")
            recall = replace(plan, kind="recall", fallback=line, facts=facts, preface=preface)
            return replace(recall, about=None, disclosure=None)
        if plan.kind != "react":
            return plan
        stance = [plan.stance]
        if "repair" not in moves_in(observation.moves) and is_open(
            self.scenario, link, self.earlier
        ):
            stance.append(say("series.prompt.hurt"))
        recalled = nearest([*self.past.plan, *self.past.said], self.vector, 1, ON_THE_PLAN)
        stance += [say("series.prompt.earlier", line=fact.own) for fact in recalled]
        return replace(plan, stance=" ".join(stance), facts=recalled)

    def _read(self, line: str, review: float, claim: float, asks: bool) -> bool | None:
        """Say whether the line has the plan wrong, or nothing if it is not about the plan."""
        if max(review, claim) < NAMES_IT:
            return None
        past, vector = self.past, encoder.plain().embed(normalise(line))
        named = nearest(past.plan, vector, 1, ON_THE_PLAN)
        needed = REVIEWS_AGAIN if was_raised(self.earlier) else NAMES_IT if named else REVIEWS
        if claim < SEEN or (claim < review and not named and asks and claim < REVIEWS):
            return False if review >= needed else None
        if not past.has_plan:
            return None
        [verdict] = truth.judge([(" ".join(fact.text for fact in past.plan), line)])
        if named and verdict.contradicts < UNTRUE:
            return False if max(review, claim) >= needed else None
        if not named and (claim < REVIEWS or nearest(past.said, vector, 1, SAID_BEFORE)):
            return None
        return True if max(verdict.presumes, verdict.contradicts) >= UNTRUE else None

    def _noticed(self, observation: Observation, readings: Sequence[Reading]) -> Noticed:
        if self._about_the_plan:
            return "misremembered" if any(self._about_the_plan.values()) else "reviewed"
        if _ALWAYS_FAIR & {*moves_in(observation.moves)}:
            return ""
        if any(map(self._was_answered, readings)):
            return "asked_before"
        is_due = len(self.earlier) + 1 >= PATIENCE and not was_raised(self.earlier)
        is_free = not any(reading.is_factual or reading.is_mistaken for reading in readings)
        return "overlooked" if self.past.has_plan and is_due and is_free else ""

    def _was_answered(self, reading: Reading) -> bool:
        link = self.past.link
        if not (link and reading.is_question and reading.answers) or reading.is_mistaken:
            return False
        fact, vector = reading.answers[0], encoder.plain().embed(normalise(reading.words))
        questions = [
            turn.said[slice(*turn.asked)]
            for meeting in self.past.meetings
            for turn in meeting.turns
            if turn.asked and turn.plan in ("answer", "improvise", "disclose")
        ]
        was_told = fact.source is not None or fact.disclosure in link.start.told
        if questions and not was_told:
            asked = encoder.plain().embed_many([normalise(question) for question in questions])
            was_told = bool((asked @ vector).max() >= SAME_QUESTION)
        return was_told and spotting.spot([reading.words], "update")[0][0] < SEEN

    def _recollection(self, link: Link) -> list[Fact]:
        """Return how it went, and then the plan, or else the last thing that they had confided."""
        rule = self.scenario.pack.between.rules.get(link.rule or "")
        line = (rule and rule.line) or say("series.recall.since")
        outcome = Fact((rule and rule.fact) or line, line, [embed_sentence(normalise(line))])
        return [outcome, *self.past.plan]


_PREFACED = ("misremembered", "overlooked", "asked_before")


def was_raised(turns: Sequence[Turn]) -> bool:
    return any(turn.plan == "recall" or turn.noticed == "reviewed" for turn in turns)


def is_open(scenario: Scenario, link: Link, turns: Sequence[Turn]) -> bool:
    """Say whether a rupture from last time is still unmended."""
    is_owned = any("repair" in turn.moves for turn in turns)
    return link.ending.rupture and not is_owned and between.is_ruptured(scenario, link, turns)


def hint(scenario: Scenario, link: Link | None, turns: Sequence[Turn], usual: Hint) -> Hint:
    """Early in a later meeting, last time comes before the pack's hints, unless life is at risk."""
    if link is None or usual.urgent or len(turns) >= PATIENCE:
        return usual
    name = "repair" if is_open(scenario, link, turns) else "" if was_raised(turns) else "review"
    if not name:
        return usual
    return Hint(say=say(f"series.hints.{name}"), example=say(f"series.examples.{name}"))
