"""What the counsellor's message asks of the patient's facts, and what it gets wrong about them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from practicum.core.catalogue import entry
from practicum.core.judges.encoder import Array, plain
from practicum.core.language import is_question, normalise, words
from practicum.core.patient.observe.codes import QUESTIONS
from practicum.core.patient.observe.observation import Utterance
from practicum.core.patient.observe.observer import NEVER_MISHEARD
from practicum.core.patient.voice import truth
from practicum.core.patient.voice.facts import Fact, Facts, nearest, unfamiliar
from practicum.core.patient.voice.truth import LIKELY

MOST_QUESTIONS = 2
MOST_STATEMENTS = 2
FEWEST_WORDS = 4
"""Of a statement that could get a fact wrong."""
GIVEN, SAID, GUARDED = 8, 2, 2
"""How many of the nearest facts of each kind the judge reads for a question."""
NEAR = 0.2
HINTED, GUESSED, CLOSE, ANSWERED, PLAINLY_ANSWERED = -1.1, 0.8, 1.5, 2.5, 3.3
"""Log odds that a fact answers. A hinted one is shown to the model, which is not held to giving it."""
SECOND_HAND = 0.8
"""Taken off the odds of the brief, and of a remark that was not the answer to a like question."""
SAME_QUESTION = 0.65
PRESUMED = 0.95
"""To deny what is true is worse than to let a slip pass, which the check on the reply may catch."""
DOUBTFUL = 0.8
"""A question under this is fair. Over it, one about a relative whom the case lacks is mistaken."""
CONFLICTS, CONTRADICTED = 1.0, 2.0
"""Log odds that the line goes against a fact."""
MISTAKEN_QUESTIONS = ((0.6, 1.5), (0.25, 3.5))
"""Pairs of a presumption and such odds, either of which makes a question mistaken."""
FOUNDED = 0.15
WELL_FITTED = 0.7
"""A statement that the observer finds to fit this well is not read again."""
MOST_SUSPECTS = 6
TELLING = 0.25
"""How far a line's presumption must fall without a word, for that word to be the mistake."""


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
    is_hint_close: bool = False
    """Whether the first hint would do as the answer, if the model gives none."""
    secret: Fact | None = None
    """An untold disclosure that it asks for."""
    is_mistaken: bool = False
    contradicted: Sequence[Fact] = ()
    slip: str = ""
    """The word or two on which a mistake rests, if they can be found."""
    asks_means: bool = False

    @property
    def is_founded(self) -> bool:
        return self.presumes < (DOUBTFUL if self.is_question and self.is_factual else FOUNDED)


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
        doubtful = [u for u in utterances if u not in questions and _could_be_wrong(u, text)]
        self.readings = [
            self._read(utterance, utterance in questions)
            for utterance in (*doubtful[-MOST_STATEMENTS:], *questions[-MOST_QUESTIONS:])
        ]
        return {
            reading.span[0]: reading.is_mistaken
            for reading in self.readings
            if reading.is_mistaken or reading.is_founded
        }

    def _read(self, utterance: Utterance, asks: bool) -> Reading:
        line, span, facts = utterance.words(self.text), (utterance.start, utterance.end), self.facts
        vector = plain().embed(normalise(line))
        known = [*nearest(facts.given, vector, GIVEN), *nearest(facts.ledger, vector, SAID, NEAR)]
        near = nearest(
            [*(f for f in known if not f.is_denial), *facts.heard], vector, truth.GATHERED
        )
        gathered = " ".join(fact.text for fact in reversed(near))
        [whole] = truth.judge([(gathered, line)])
        if not asks and whole.presumes < LIKELY:
            return Reading(span, line, asks, whole.presumes)
        guarded = nearest(facts.guarded, vector, GUARDED)
        read = [*known, *guarded]
        verdicts = dict(zip(read, truth.judge([(f.text, line) for f in read]), strict=True))
        clash = {f: truth.odds(verdicts[f].contradicts, f.cosine(vector)) for f in known}
        wronged = [f for f in known if clash[f] >= CONFLICTS and verdicts[f].contradicts >= LIKELY]
        wronged.sort(key=lambda f: (f in facts.ledger, not f.own, -clash[f]))
        odds = {fact: _odds(fact, verdicts[fact].answers, vector) for fact in read if asks}
        ranked = sorted((fact for fact in odds if odds[fact] >= HINTED), key=lambda f: -odds[f])
        is_factual = asks and whole.factual >= LIKELY
        enough = ANSWERED if is_factual else PLAINLY_ANSWERED
        sure = [fact for fact in ranked if odds[fact] >= enough and fact in known]
        # A fact that bears on a question and goes against it must be given, whoever is mistaken.
        sure = sure or [fact for fact in ranked if fact in wronged and clash[fact] >= CONTRADICTED]
        secret = next((f for f in ranked[:1] if f in guarded and odds[f] >= GUESSED), None)
        is_guess = secret or any(verdicts[fact].tells >= LIKELY for fact in guarded)
        slip = _slip(line, gathered, whole.presumes, facts) if whole.presumes >= LIKELY else ""
        is_denied = any(clash[fact] >= CONTRADICTED for fact in wronged)
        if slip.lower() in entry("practice.anyone_has") and not is_denied:
            whole, slip = replace(whole, presumes=0), ""
        worst = max((clash[fact] for fact in wronged), default=0)
        is_mistaken = asks and any(
            whole.presumes >= p and worst >= o for p, o in MISTAKEN_QUESTIONS
        )
        limit = DOUBTFUL if slip.lower() in entry("practice.relatives") else PRESUMED
        is_mistaken |= whole.presumes >= limit and (is_denied or not (sure or is_guess))
        return Reading(
            span,
            line,
            asks,
            whole.presumes,
            is_factual=is_factual or bool(sure),
            answers=[*sure[:1], *(fact for fact in sure[1:2] if fact in facts.given)],
            hints=[fact for fact in ranked if fact in known][:2],
            is_hint_close=any(odds[fact] >= CLOSE for fact in ranked if fact in known),
            secret=secret,
            is_mistaken=is_mistaken and not set(utterance.seen) & set(NEVER_MISHEARD),
            contradicted=[fact for fact in wronged if fact.own or not slip][:2],
            slip="" if is_guess else slip,
            asks_means=asks and whole.means >= LIKELY,
        )


def _could_be_wrong(statement: Utterance, text: str) -> bool:
    said = words(statement.words(text))
    is_of_them = any(word.startswith("you") or word in ("u", "ur") for word in said)
    is_doubtful = (statement.fit or 0) < WELL_FITTED and statement.code != "advice"
    return is_of_them and is_doubtful and len(said) >= FEWEST_WORDS


def _odds(fact: Fact, answers: float, vector: Array) -> float:
    cosine = fact.cosine(vector)
    is_second_hand = not fact.own or (fact.was_said and cosine < SAME_QUESTION)
    return truth.odds(answers, cosine) - SECOND_HAND * is_second_hand


def _slip(line: str, gathered: str, presumes: float, facts: Facts) -> str:
    """Leave out each unfamiliar word in turn, and see which one the presumption goes with."""
    suspects = unfamiliar(line, facts.vocabulary)[:MOST_SUSPECTS]
    spans = [(word.start(), word.end()) for word in suspects]
    spans += [(a[0], b[1]) for a, b in pairwise(spans) if line[a[1] : b[0]] == " "]
    verdicts = truth.judge([(gathered, f"{line[:a]}thing{line[b:]}") for a, b in spans])
    falls = {
        span: presumes - verdict.presumes for span, verdict in zip(spans, verdicts, strict=True)
    }
    enough = max(TELLING, 0.6 * max(falls.values(), default=0))
    found = next((span for span in spans if falls[span] >= enough), None)
    return line[slice(*found)] if found else ""
