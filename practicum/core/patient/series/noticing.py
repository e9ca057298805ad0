"""How a message stands to the earlier meetings, and what the patient says about that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from practicum.core.catalogue import say
from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.language import normalise
from practicum.core.patient.cases.scenario import Hint, Scenario
from practicum.core.patient.observe.codes import HARMS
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
REVIEWS, REVIEWS_AGAIN = 0.68, 0.88
"""How sure a question about the plan must be: at first, and once the plan has been told."""
POSSIBLE, CLAIMED, LOOKS_BACK = 0.4, 0.65, 0.75
"""A line that names a plan needs less. The last is for its two probabilities together."""
ON_THE_PLAN, THE_PLAN, SAID_BEFORE, SAME_QUESTION = 0.4, 0.55, 0.6, 0.75
"""Cosines: two with a step, one with any earlier sentence of the patient's, one with a question."""
UNTRUE = 0.85
_PREFACED = ("misremembered", "overlooked", "asked_before")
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
    _told: Fact | None = None
    _about_the_plan: dict[int, bool] = field(default_factory=dict)
    """By where each such utterance starts: whether it has the plan wrong."""

    def __call__(self, utterances: Sequence[Utterance]) -> dict[int, bool]:
        opinions = dict(self.opinion(utterances))
        if self.past.link is None:
            return opinions
        exempt = {*ABOUT_SUICIDE, "repair"}
        read = [u for u in utterances if not exempt & {*u.seen}][-MOST_UTTERANCES:]
        lines = [utterance.words(self.text) for utterance in read]
        scores = spotting.spot(lines, "review", "claim")
        for utterance, line, (review, claim) in zip(read, lines, scores, strict=True):
            is_wrong = self._read(self.past.link, line, review, claim)
            if is_wrong or (is_wrong is False and not {*HARMS} & {*utterance.seen}):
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
        if self._told:
            told = self._told
            return replace(
                plan,
                kind="answer",
                fallback=told.own,
                facts=[told],
                preface=preface,
                disclosure=None,
            )
        if self.noticed:
            facts = self._recollection(link)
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
        recalled = nearest([*self.past.plan, *self.past.said], self.vector, 1, THE_PLAN)
        stance += [say("series.prompt.earlier", line=fact.own) for fact in recalled]
        return replace(plan, stance=" ".join(stance), facts=recalled)

    def _read(self, link: Link, line: str, review: float, claim: float) -> bool | None:
        """Say whether the line has the plan wrong, or nothing if it is not about the plan."""
        if max(review, claim) < POSSIBLE:
            return None
        past, vector = self.past, encoder.plain().embed(normalise(line))
        is_raised = was_raised(self.earlier)
        asks = review >= (REVIEWS_AGAIN if is_raised else REVIEWS)
        # A step that was missed when the plan was looked for is no mistake of the trainee's.
        was_said = bool(nearest(past.said, vector, 1, SAID_BEFORE))
        if not past.has_plan:
            is_invented = claim >= CLAIMED and not link.ending.plan_agreed
            return is_invented if (asks or is_invented) and not was_said else None
        agreed = say("series.prompt.agreed", plan=" ".join(fact.text for fact in past.plan))
        presumes = truth.judge([(agreed, line)])[0].presumes
        near = max(fact.cosine(vector) for fact in past.plan)
        if presumes >= UNTRUE and near < THE_PLAN:
            is_claim = claim >= POSSIBLE and review + claim >= LOOKS_BACK
            return True if is_claim and not was_said else None
        names_it = near >= ON_THE_PLAN and presumes < SEEN and not is_raised
        return False if asks or names_it else None

    def _noticed(self, observation: Observation, readings: Sequence[Reading]) -> Noticed:
        if self._about_the_plan:
            return "misremembered" if any(self._about_the_plan.values()) else "reviewed"
        if _ALWAYS_FAIR & {*moves_in(observation.moves)}:
            return ""
        self._told = next(filter(None, map(self._earlier_answer, readings)), None)
        if self._told:
            return "asked_before"
        is_due = len(self.earlier) + 1 >= PATIENCE and not was_raised(self.earlier)
        is_free = not any(reading.is_factual or reading.is_mistaken for reading in readings)
        return "overlooked" if self.past.has_plan and is_due and is_free else ""

    def _earlier_answer(self, reading: Reading) -> Fact | None:
        """Return what the patient has told them before, if this question only asks for that."""
        link = self.past.link
        if not (link and reading.is_question and reading.is_factual) or reading.is_mistaken:
            return None
        fact = next(iter(reading.answers), None)
        if not (fact and (fact.source or fact.disclosure in link.start.told)):
            fact = self.past.answer_to(
                encoder.plain().embed(normalise(reading.words)), SAME_QUESTION
            )
        return fact if fact and spotting.spot([reading.words], "update")[0][0] < SEEN else None

    def _recollection(self, link: Link) -> list[Fact]:
        """Return how it went, and then the plan."""
        rule = self.scenario.pack.between.rules.get(link.rule or "")
        line = (rule and rule.line) or say("series.recall.since")
        outcome = Fact(
            f"{(rule and rule.fact) or ''} {line}".strip(), line, [embed_sentence(normalise(line))]
        )
        return [outcome, *self.past.plan]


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
    if not name or any(turn.hint == say(f"series.hints.{name}") for turn in turns[-2:-1]):
        return usual
    return Hint(say=say(f"series.hints.{name}"), example=say(f"series.examples.{name}"))
