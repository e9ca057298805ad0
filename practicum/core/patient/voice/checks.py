"""Holding a reply to its plan, to the case and to the ledger, before anyone sees it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from practicum.core.judges.encoder import plain
from practicum.core.language import is_question, normalise, words
from practicum.core.models import tidy
from practicum.core.models.tidy import spoken_sentences
from practicum.core.patient.cases.scenario import Case
from practicum.core.patient.session import Turn
from practicum.core.patient.voice import objection, truth
from practicum.core.patient.voice.facts import Fact, Facts, nearest, unfamiliar
from practicum.core.patient.voice.plan import Plan
from practicum.core.patient.voice.truth import LIKELY
from practicum.core.safety import guard

TOUCHED = 0.25
"""The cosine from which a sentence is held against a fact."""
SAME_SUBJECT = 0.6
"""The least cosine that is assumed between a reply and the fact that it should give."""
UNTRUE, PLAINLY_UNTRUE = 2.0, 4.0
"""Log odds of a contradiction. The second is for a denial, or a sentence that gives a fact rightly."""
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
_OBJECTING = ("correct", "deny", "misheard")


@dataclass
class Checker:
    case: Case
    facts: Facts
    recent: Sequence[Turn]
    text: str
    plan: Plan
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
        is_free = self.plan.kind == "react"
        earlier = [self.text, *(turn.reply for turn in self.recent[-6:])] * is_free
        return tidy.fault(reply, earlier) or guard.unsafe(reply, at_risk=self.plan.at_risk)

    def follows_plan(self, reply: str) -> bool:
        plan, key = self.plan, ("plan", reply)
        if plan.kind == "react":
            return True
        if key not in self._faults:
            self._faults[key] = None if self._does_its_job(reply) else "plan"
        return self._faults[key] is None

    def _does_its_job(self, reply: str) -> bool:
        plan = self.plan
        line = plan.about.words if plan.about else self.text
        if plan.kind in _OBJECTING:
            is_plain = objection.is_plain(reply, self._slip, names_it=plan.kind == "deny")
            return is_plain and truth.judge([(line, reply)])[0].contradicts >= LIKELY
        if plan.kind in ("withhold", "refuse"):
            return objection.declines(reply) and truth.judge([(reply, line)])[0].answers < LIKELY
        if plan.kind == "improvise":
            return not all(map(is_question, spoken_sentences(reply)))
        first = spoken_sentences(reply)[0]
        if plan.kind == "answer" and nearest(plan.facts, plain().embed(first), 1, SAME_SUBJECT):
            return True
        forms = dict.fromkeys([first, reply, *[f"{line} {first}"] * (plan.kind == "answer")])
        return any(
            verdict.tells >= LIKELY
            for said in forms
            for verdict in truth.judge([(fact.text, said) for fact in plan.facts])
        )

    def _untruth(self, before: str, sentence: str) -> str | None:
        plan, vector = self.plan, plain().embed(normalise(sentence))
        if objection.owns_to(sentence, self._slip):
            return "untrue"
        untold = [fact for fact in self.facts.guarded if fact.disclosure != plan.disclosure]
        if nearest(untold, vector, 1, SAME_SECRET):
            return "secret"
        secrets = nearest(untold, vector, 2, TOUCHED)
        known = nearest([*self.facts.given, *self.facts.ledger], vector, 3, TOUCHED)
        planned = plan.facts[:1]
        if is_question(sentence):  # "My husband?"
            known, planned = [], []
        if plan.kind in ("deny", "misheard") and before:
            known.append(Fact(before, before, [vector]))
        read, said = list(dict.fromkeys([*planned, *known, *secrets])), sentence
        asked = plan.about.words if plan.about and plan.kind in ("answer", "improvise") else ""
        if asked and not before and len(sentence.split()) < SHORT_ANSWER_WORDS:
            said = f"{asked} {sentence}"  # "Two years" means nothing without its question.
        alone = [("", sentence)] * plan.at_risk
        found = truth.judge([*((fact.text, said) for fact in read), *alone])
        verdicts = dict(zip(read, found, strict=False))
        if any(truth.odds(verdicts[f].tells, f.cosine(vector)) >= GIVEN_AWAY for f in secrets):
            return "secret"
        given = [f for f, v in verdicts.items() if v.tells >= LIKELY and f not in secrets]
        spelled = words(" ".join([asked, *(f"{fact.text} {fact.own}" for fact in given)]))
        only_restates = bool(given) and not unfamiliar(sentence, spelled)
        if (
            alone
            and not only_restates
            and found[-1].means >= (MEANS if plan.in_danger else PLAINLY_MEANS)
        ):
            return "method"
        if only_restates:
            read = given
        denies = plan.kind in _OBJECTING and objection.only_denies(sentence, self.text)
        for fact in read:
            is_planned = fact in planned and plan.kind != "improvise"
            cosine = max(fact.cosine(vector), SAME_SUBJECT * is_planned)
            limit = PLAINLY_UNTRUE if denies or (given and not is_planned) else UNTRUE
            contradicts = verdicts[fact].contradicts
            if contradicts >= LIKELY and truth.odds(contradicts, cosine) >= limit:
                return "untrue"
        return None

    def _unsaid(self, reply: str) -> list[str]:
        """Drop sentences that were said before, or a small model gets stuck on them. An answer may repeat."""
        earlier = [self.case.opening, *(turn.reply for turn in self.recent)]
        old = [sentence for line in earlier for sentence in spoken_sentences(line)]
        return [
            sentence
            for index, sentence in enumerate(spoken_sentences(reply))
            if len(sentence.split()) < FEWEST_WORDS
            or (self.plan.kind != "react" and index < 2)
            or not any(tidy.is_same(sentence, other) for other in old)
        ]
