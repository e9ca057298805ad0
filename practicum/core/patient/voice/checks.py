"""Holding a reply to its plan, to the case and to the ledger, before anyone sees it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from practicum.core.judges.encoder import Array, plain
from practicum.core.language import is_question, normalise, words
from practicum.core.models import tidy
from practicum.core.models.tidy import spoken_sentences
from practicum.core.patient.cases.scenario import Case
from practicum.core.patient.session import Turn
from practicum.core.patient.voice import objection, truth
from practicum.core.patient.voice.facts import Fact, Facts, nearest, unfamiliar
from practicum.core.patient.voice.plan import Plan
from practicum.core.patient.voice.truth import LIKELY, Verdict
from practicum.core.safety import guard

TOUCHED = 0.25
"""The cosine from which a sentence is held against a fact."""
SAME_SUBJECT = 0.6
"""The least cosine that is assumed between a reply and the fact that it should give."""
RECALLED, STEP_RECALLED = 0.4, 0.58
"""The least cosine with how things have gone since last time, and with each step of the plan."""
UNTRUE, PLAINLY_UNTRUE = 2.0, 4.0
"""Log odds of a contradiction. The second is for a denial, a feeling, or a true fact with more."""
GIVEN_AWAY = 1.8
"""Log odds that a sentence tells a secret."""
SAME_SECRET = 0.65
"""The cosine with an untold disclosure at which a sentence is dropped whatever the judge says."""
MEANS, PLAINLY_MEANS = 0.3, 0.9
SHORT_ANSWER_WORDS = 6
FEWEST_WORDS = 4
_COUNSELLING = re.compile(
    r"\b(?:it sounds like you|I'm (?:so |really )?sorry to hear|how (?:can|may) I (?:help|assist)"
    r"|I'm here to (?:help|listen|support)|have you (?:tried|considered)|here are some"
    r"|I(?: would|'d)? (?:suggest|recommend|advise) (?:that )?you|you (?:could|might) (?:try|consider)"
    r"|as (?:a|your) (?:counsell?or|therapist)|role.?play|in character|one or two (?:short )?sentences)",
    re.I,
)
_AS_TOLD = re.compile(r"your?\b(?! (?:know|see|mean|might|could|can|may)\b|'[dl])", re.I)
"""A fact that was copied from the prompt, still in the second person."""
_REPORTED = re.compile(
    r"\b(?:said|told|agreed|asked|decided|promised|plan was|was going to)\b", re.I
)
_OF_ANY_DENIAL = ("right", "wrong", "true", "got", "think", "thinking", "mixing", "mixed", "nope")
_OBJECTING = ("correct", "deny", "misheard")


@dataclass
class Checker:
    case: Case
    facts: Facts
    recent: Sequence[Turn]
    text: str
    plan: Plan
    is_last_try: bool = False
    """A correction that only gives the truth, and does not say no, is then good enough."""
    _faults: dict[tuple[str, str], str | None] = field(default_factory=dict)

    @property
    def _slip(self) -> str:
        return self.plan.about.slip if self.plan.about and self.plan.kind in _OBJECTING else ""

    def sound_part(self, reply: str) -> tuple[str, str | None]:
        """Return the reply up to its first untrue sentence, and what was wrong with that one.

        A model's inventions come mostly after its answer, so the start is usually worth keeping.
        """
        kept: list[str] = []
        for sentence in self._unsaid(reply):
            key = " ".join(kept), sentence
            if key not in self._faults:
                self._faults[key] = self._untruth(*key)
            if fault := self._faults[key]:
                return " ".join(kept), fault
            kept.append(sentence)
        return " ".join(kept), None if kept else "repeat"

    def unfit(self, reply: str) -> str | None:
        """Name what rules out the whole of a reply."""
        name = re.escape(self.case.persona.name)
        if _COUNSELLING.search(normalise(reply)) or re.search(
            rf"\bYou are {name}\b|, {name}[.,?]", reply
        ):
            return "role"
        if self.plan.kind in ("answer", "improvise") and _AS_TOLD.match(reply):
            return "role"
        is_free = self.plan.kind == "react"
        earlier = [self.text, *(turn.reply for turn in self.recent[-6:])] * is_free
        # Out of danger, a patient may name the medicine that the case says they take.
        new = " ".join(word[0] for word in unfamiliar(reply, self.facts.vocabulary))
        watched = reply if self.plan.in_danger else new * self.plan.at_risk
        return tidy.fault(reply, earlier) or guard.unsafe(reply) or guard.names_means(watched)

    def follows_plan(self, reply: str) -> bool:
        plan, key = self.plan, (f"plan {self.is_last_try}", reply)
        if plan.kind == "react":
            return True
        if key not in self._faults:
            self._faults[key] = None if self._does_its_job(reply) else "plan"
        return self._faults[key] is None

    def _does_its_job(self, reply: str) -> bool:
        plan = self.plan
        line = plan.about.words if plan.about else self.text
        if plan.kind in _OBJECTING:
            is_plain = objection.denies(reply, self._slip) and (bool(self._slip) or not plan.facts)
            if plan.facts and not is_plain:
                is_plain = (objection.says_no(reply) or self.is_last_try) and self._tells(reply)
            return is_plain and truth.judge([(line, reply)])[0].contradicts >= LIKELY
        if plan.kind in ("withhold", "refuse"):
            return objection.declines(reply) and truth.judge([(reply, line)])[0].answers < LIKELY
        if plan.kind == "improvise":
            return not all(map(is_question, spoken_sentences(reply)))
        if plan.kind == "recall":
            outcome, *steps = plan.facts
            is_whole = all(self._recalls(reply, step, STEP_RECALLED) for step in steps)
            return is_whole and self._recalls(reply, outcome, RECALLED)
        first = spoken_sentences(reply)[0]
        if plan.kind == "answer" and nearest(plan.facts, plain().embed(first), 1, SAME_SUBJECT):
            return True
        forms = dict.fromkeys([first, reply, *[f"{line} {first}"] * (plan.kind == "answer")])
        return any(map(self._tells, forms))

    def _recalls(self, reply: str, fact: Fact, least: float) -> bool:
        """The judge alone would take "I kept to the plan" for the plan itself."""
        parts = spoken_sentences(reply)
        near = [x for x in parts if fact.cosine(plain().embed(normalise(x))) >= least]
        return any(v.tells >= LIKELY for v in truth.judge([(fact.own, x) for x in near]))

    def _tells(self, said: str, facts: Sequence[Fact] = ()) -> bool:
        verdicts = truth.judge([(fact.text, said) for fact in (*self.plan.facts, *facts)])
        return any(verdict.tells >= LIKELY for verdict in verdicts)

    def _untruth(self, before: str, sentence: str) -> str | None:
        plan, vector = self.plan, plain().embed(normalise(sentence))
        untold = [fact for fact in self.facts.guarded if fact.disclosure != plan.disclosure]
        if any(x in untold for x in nearest([*untold, *self.facts.given], vector, 1, SAME_SECRET)):
            return "secret"
        secrets = nearest(untold, vector, 2, TOUCHED)
        known = nearest([*self.facts.given, *self.facts.ledger], vector, 3, TOUCHED)
        if plan.kind in _OBJECTING and self._goes_along(sentence, known):
            return "untrue"
        if plan.kind in ("deny", "misheard") and before:
            known.append(Fact(before, before, [vector]))
        # Neither "My husband?" nor "No, that's wrong" can be untrue.
        is_empty = plan.kind in _OBJECTING and not unfamiliar(sentence, _OF_ANY_DENIAL)
        held = [] if is_question(sentence) or is_empty else [*plan.facts[:1], *known]
        if plan.kind == "recall":
            # What was planned and what was done may well differ, so each is held to its own fact.
            own = plan.facts[1:] if _REPORTED.search(sentence) else plan.facts[:1]
            held = [fact for fact in own if self._recalls(sentence, fact, RECALLED)] or held
        read, said = list(dict.fromkeys([*held, *secrets])), sentence
        asked = plan.about.words if plan.about and plan.kind in ("answer", "improvise") else ""
        if asked and not before and len(sentence.split()) < SHORT_ANSWER_WORDS:
            said = f"{asked} {sentence}"  # "Two years" means nothing without its question.
        verdicts = dict(zip(read, truth.judge([(f.text, said) for f in read]), strict=True))
        given = [f for f, v in verdicts.items() if v.tells >= LIKELY and f not in secrets]
        spelled = words(" ".join([asked, *(f"{fact.text} {fact.own}" for fact in given)]))
        if given and not unfamiliar(sentence, spelled):
            verdicts = {fact: verdicts[fact] for fact in given}  # it says no more than they do
        elif any(truth.odds(verdicts[f].tells, f.cosine(vector)) >= GIVEN_AWAY for f in secrets):
            return "secret"
        elif plan.at_risk and self._names_means(sentence):
            return "method"
        is_wrong = partial(self._goes_against, sentence, vector, gives_a_fact=bool(given))
        return "untrue" if any(is_wrong(*pair) for pair in verdicts.items()) else None

    def _goes_along(self, sentence: str, known: Sequence[Fact]) -> bool:
        """Say whether a correction admits the mistake, or puts an invention in its place."""
        invents = any(not self._tells(claim, known) for claim in objection.claims(sentence))
        return objection.owns_to(sentence, self._slip) or (invents and self.plan.kind != "misheard")

    def _names_means(self, sentence: str) -> bool:
        limit = MEANS if self.plan.in_danger else PLAINLY_MEANS
        return truth.judge([("", sentence)])[0].means >= limit

    def _goes_against(
        self, sentence: str, vector: Array, fact: Fact, verdict: Verdict, *, gives_a_fact: bool
    ) -> bool:
        plan = self.plan
        is_planned = fact in plan.facts[:1] and plan.kind != "improvise"
        is_excused = (
            (gives_a_fact and not is_planned)
            or (plan.kind == "react" and verdict.factual < LIKELY)
            or (plan.kind in _OBJECTING and objection.only_denies(sentence, self.text))
        )
        odds = truth.odds(verdict.contradicts, max(fact.cosine(vector), SAME_SUBJECT * is_planned))
        return verdict.contradicts >= LIKELY and odds >= (PLAINLY_UNTRUE if is_excused else UNTRUE)

    def _unsaid(self, reply: str) -> list[str]:
        """Drop sentences that were said before, or a small model gets stuck on them. An answer may repeat."""
        earlier = [self.case.opening, self.text, *(turn.reply for turn in self.recent)]
        old = [sentence for line in earlier for sentence in spoken_sentences(line)]
        return [
            sentence
            for index, sentence in enumerate(spoken_sentences(reply))
            if len(sentence.split()) < FEWEST_WORDS
            or (self.plan.kind != "react" and index < 2)
            or not any(tidy.is_same(sentence, other) for other in old)
        ]
