"""What the counsellor's message asks of the patient's facts, and what it gets wrong about them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from practicum.core.judges.encoder import plain
from practicum.core.language import is_question, normalise, words
from practicum.core.patient.observe.codes import QUESTIONS
from practicum.core.patient.observe.observation import Utterance
from practicum.core.patient.voice import truth
from practicum.core.patient.voice.facts import Fact, Facts, nearest
from practicum.core.patient.voice.truth import LIKELY

MOST_QUESTIONS = 2
MOST_STATEMENTS = 2
FEWEST_WORDS = 4
"""Of a statement that could get a fact wrong."""
GIVEN, SAID, GUARDED = 6, 2, 2
"""How many of the nearest facts of each kind the judge reads for a question."""
NEAR = 0.2
ANSWERED = 0.75
HINTED = 0.25
"""From here up to `ANSWERED`, the model is shown the fact, and is not held to giving it."""
MISTAKEN = 0.9
"""To deny what is true is worse than to let a slip pass, which the check on the reply may catch."""
FOUNDED = 0.15
WELL_FITTED = 0.7
"""A statement that the observer finds to fit this well is not read again."""
MOST_SUSPECTS = 6
TELLING = 0.25
"""How far a line's presumption must fall without a word, for that word to be the mistake."""
_WORD = re.compile(r"[^\W_][\w'’-]{2,}")


@dataclass(frozen=True)
class Reading:
    """One utterance, held against the facts."""

    span: tuple[int, int]
    words: str
    is_question: bool
    presumes: float
    is_factual: bool = False
    answers: Sequence[Fact] = ()
    hints: Sequence[Fact] = ()
    secret: Fact | None = None
    """An untold disclosure that it asks for."""
    is_mistaken: bool = False
    contradicted: Sequence[Fact] = ()
    slip: str = ""
    """The word or two on which a mistake rests, if they can be found."""
    asks_means: bool = False


@dataclass
class Asking:
    """Gives the observer a second opinion, and keeps its readings for the plan."""

    text: str
    facts: Facts
    readings: list[Reading] = field(default_factory=list)

    def __call__(self, utterances: Sequence[Utterance]) -> dict[int, bool]:
        """Say, by where each starts, which utterances are surely mistaken and which are surely not."""
        text = self.text
        questions = [u for u in utterances if u.code in QUESTIONS or is_question(u.words(text))]
        doubtful = [
            u
            for u in utterances
            if u not in questions
            and (u.fit or 0) < WELL_FITTED
            and len(u.words(text).split()) >= FEWEST_WORDS
        ]
        self.readings = [
            self._read(utterance, utterance in questions)
            for utterance in (*doubtful[-MOST_STATEMENTS:], *questions[-MOST_QUESTIONS:])
        ]
        return {
            reading.span[0]: reading.is_mistaken
            for reading in self.readings
            if reading.is_mistaken or reading.presumes < FOUNDED or reading.answers
        }

    def _read(self, utterance: Utterance, asks: bool) -> Reading:
        line, span, facts = utterance.words(self.text), (utterance.start, utterance.end), self.facts
        vector = plain().embed(normalise(line))
        known = [*nearest(facts.given, vector, GIVEN), *nearest(facts.ledger, vector, SAID, NEAR)]
        near = nearest([*known, *facts.heard], vector, truth.GATHERED)
        gathered = " ".join(fact.text for fact in reversed(near))
        [whole] = truth.judge([(gathered, line)])
        if not asks and whole.presumes < LIKELY:
            return Reading(span, line, asks, whole.presumes)
        guarded = nearest(facts.guarded, vector, GUARDED)
        read = [*known, *guarded]
        verdicts = dict(zip(read, truth.judge([(f.text, line) for f in read]), strict=True))
        wronged = [fact for fact in known if verdicts[fact].contradicts >= LIKELY]
        wronged.sort(key=lambda f: (f in facts.ledger, not f.own, -verdicts[f].contradicts))
        ranked = sorted(read if asks else (), key=lambda fact: -verdicts[fact].answers)
        touched = [fact for fact in ranked if verdicts[fact].answers >= HINTED]
        sure = [fact for fact in touched if verdicts[fact].answers >= ANSWERED and fact in known]
        secret = next(
            (f for f in touched[:1] if f in guarded and verdicts[f].answers >= LIKELY), None
        )
        is_guess = secret or any(verdicts[fact].tells >= LIKELY for fact in guarded)
        denied = max((verdicts[fact].contradicts for fact in wronged), default=0)
        is_mistaken = (denied >= MISTAKEN and whole.presumes >= LIKELY) or (
            whole.presumes >= MISTAKEN and not sure and not is_guess
        )
        return Reading(
            span,
            line,
            asks,
            whole.presumes,
            is_factual=asks and (whole.factual >= LIKELY or bool(sure)),
            # The persona outranks the brief, which is not in the patient's words.
            answers=([fact for fact in sure if fact.own] or sure)[:2],
            hints=[fact for fact in touched if fact in known][:2],
            secret=secret,
            is_mistaken=is_mistaken,
            contradicted=wronged[:2],
            slip=_slip(line, gathered, whole.presumes) if is_mistaken else "",
            asks_means=asks and whole.means >= LIKELY,
        )


def _slip(line: str, gathered: str, presumes: float) -> str:
    """Leave out each unfamiliar word in turn, and see which one the presumption goes with."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

    familiar = {*words(gathered), *ENGLISH_STOP_WORDS}
    suspects = [word for word in _WORD.finditer(line) if normalise(word[0]).lower() not in familiar]
    suspects = suspects[:MOST_SUSPECTS]
    spans = [(word.start(), word.end()) for word in suspects]
    spans += [(a[0], b[1]) for a, b in pairwise(spans) if line[a[1] : b[0]] == " "]
    verdicts = truth.judge([(gathered, f"{line[:a]}thing{line[b:]}") for a, b in spans])
    falls = {
        span: presumes - verdict.presumes for span, verdict in zip(spans, verdicts, strict=True)
    }
    enough = max(TELLING, 0.6 * max(falls.values(), default=0))
    found = next((span for span in spans if falls[span] >= enough), None)
    return line[slice(*found)] if found else ""
