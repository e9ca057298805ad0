"""Holding an answer against a drill's criteria, with the judges that a role-play uses."""

from collections.abc import Sequence
from dataclasses import dataclass

from practicum.core.catalogue import say
from practicum.core.drills import copying, follows
from practicum.core.drills.drill import REFLECTION, Criterion, Drill
from practicum.core.language import excerpt
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.observe import coder
from practicum.core.patient.observe.coder import Lesson
from practicum.core.patient.observe.codes import QUESTIONS, REFLECTIONS
from practicum.core.patient.observe.observation import SEEN, Utterance

FOLLOWS = {"meaning": 0.52, "detail": 0.45}
"""The least probability. `docs/measurements.md` says how it was chosen."""
RIVAL = 0.6
"""An answer that is this likely to be a question is no reflection. Nor is a faint one that tells."""
FAINT = 0.3
_TELLING = ("code:advice", "code:confrontation", "code:information")
LEAD = 2.0
"""A detail sets this client apart from the drill's others: "you sound frustrated" suits them all."""
COMPARED = 6
STOCK = 0.6
TAUGHT_UTTERANCES = 3
QUOTE_CHARACTERS = 90
_SAYING_BACK = (*REFLECTIONS, "summary", "rolling_with_resistance")
_SPOILED_BY_FORM = (*_SAYING_BACK, REFLECTION, "affirmation", "open_question")


@dataclass(frozen=True)
class Finding:
    name: str
    met: bool
    change: str = ""
    """What in this answer missed the criterion, and what to do about it."""


@dataclass(frozen=True)
class Verdict:
    criteria: list[Finding]

    @property
    def passed(self) -> bool:
        return all(finding.met for finding in self.criteria)


@dataclass(frozen=True)
class Sources:
    """What this trainee could be copying from."""

    example: str = ""
    """This statement's good answer, once they have seen it."""
    other_examples: Sequence[str] = ()
    earlier: Sequence[str] = ()
    """Their own answers to other statements."""


def judge(
    drill: Drill,
    statement: str,
    text: str,
    sources: Sources | None = None,
    lesson: Lesson | None = None,
) -> Verdict:
    answer = Answer(drill, statement, text, lesson)
    fault = answer.borrowed(sources or Sources())
    own = Finding(
        say("drill.own_words"), not fault, say(f"drill.borrowed.{fault}") if fault else ""
    )
    return Verdict([*map(answer.against, drill.criteria), own])


def load() -> None:
    coder.code("ready", "")
    follows.judge("ready", "ready")


def _reflection(scores: coder.Scores) -> float:
    chance = scores["main:reflection"]
    tells = chance < FAINT and sum(scores[code] for code in _TELLING) >= RIVAL
    return 0.0 if tells or scores["main:question"] >= RIVAL else chance


class Answer:
    def __init__(self, drill: Drill, statement: str, text: str, lesson: Lesson | None) -> None:
        self._drill, self._statement, self._text = drill, statement, text
        coding = coder.code(text, statement, lesson)
        self._utterances = coding.utterances
        self._whole = {**coding.whole, REFLECTION: _reflection(coding.whole)}
        for name, proposition in drill.propositions.items():
            from practicum.core.patient.observe.taught import recognise

            parts = {text, *(each.words(text) for each in self._utterances[-TAUGHT_UTTERANCES:])}
            self._whole[name] = max(recognise(proposition, part) for part in parts)

    def score(self, move: str) -> float:
        return max(self._whole[move], *(u.moves.get(move, 0) for u in self._utterances))

    def against(self, criterion: Criterion) -> Finding:
        fault = self._fault(criterion)
        return Finding(criterion.name, not fault, fault and f"{fault} {criterion.change}")

    def borrowed(self, sources: Sources) -> str | None:
        """Name whose words these are, if they are not the trainee's own for this client."""
        text, statement = self._text, self._statement
        if copying.is_parroted(text, statement) and not self._goes_further():
            return "parroted"
        if copying.overlap(text, sources.example).is_whole or any(
            copying.is_reused(text, example, statement) for example in sources.other_examples
        ):
            return "example"
        if any(copying.is_reused(text, earlier, statement) for earlier in sources.earlier):
            return "earlier"
        return "stock" if self._whole["stock_phrase"] >= STOCK else None

    def _fault(self, criterion: Criterion) -> str:
        if criterion.follows:
            return "" if self._follows(criterion.follows) else say("drill.read.adrift")
        move = max(criterion.shows or criterion.avoids, key=self.score)
        if criterion.shows:
            return "" if self._shows(criterion) else self._missing(criterion)
        # Only an answer that shows the skill gets the benefit of the doubt over a fault.
        is_skilled = all(self._shows(each) for each in self._drill.criteria if each.shows)
        least = criterion.threshold if is_skilled else min(criterion.threshold, SEEN)
        return self._read_as(move) if self.score(move) >= least else ""

    def _shows(self, criterion: Criterion) -> bool:
        return max(map(self.score, criterion.shows)) >= criterion.threshold

    def _follows(self, what: str) -> bool:
        every = [each.says for each in self._drill.statements] * (what == "detail")
        spread = every[:: max(len(every) // COMPARED, 1)]
        others = [says for says in spread if says != self._statement]
        found = follows.judge(self._text, self._statement, others)
        return found.probability >= FOLLOWS[what] and found.lead >= LEAD

    def _read_as(self, move: str) -> str:
        likeliest = max(self._utterances, key=lambda u: (u.moves.get(move, 0), u.end - u.start))
        known = (vocabulary.built_in() | self._drill.propositions).get(move)
        name = (known and known.name) or move.replace("_", " ")
        return say("drill.read.as", quote=self._quote(likeliest), move=name)

    def _missing(self, criterion: Criterion) -> str:
        """Say what the answer did instead, where the judge is sure of that."""
        code = coder.main_code(self._utterances)
        main = max((u for u in self._utterances if u.code == code), key=lambda u: u.end - u.start)
        # To ask about suicide is to ask a closed question, so calling it one would mislead.
        is_moot = code in QUESTIONS and not set(criterion.shows) & set(_SPOILED_BY_FORM)
        if main.confidence < coder.SURE or code in ("other", *criterion.shows) or is_moot:
            quote = excerpt(self._text, QUOTE_CHARACTERS)
            return say("drill.read.missing", name=criterion.name, quote=quote)
        return say("drill.read.as", quote=self._quote(main), move=say(f"drill.codes.{code}"))

    def _goes_further(self) -> bool:
        """Their words may lead in to the skill, unless the skill is itself saying them back."""
        skills = [name for name in self._drill.trains if name not in _SAYING_BACK]
        return any(
            any(u.moves.get(name, 0) >= SEEN for name in skills)
            and not copying.is_parroted(u.words(self._text), self._statement)
            for u in self._utterances
        )

    def _quote(self, utterance: Utterance) -> str:
        return excerpt(utterance.words(self._text), QUOTE_CHARACTERS)
