"""What is true of a patient: the case's facts, its untold secrets, and the ledger of what was said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.language import excerpt, normalise, sentences
from practicum.core.patient.cases.scenario import Case, Scenario
from practicum.core.patient.observe import grounds
from practicum.core.patient.observe.fit import embed_sentence
from practicum.core.patient.session import Turn
from practicum.core.patient.think.transitions import Mind, holds
from practicum.core.patient.voice import truth
from practicum.core.patient.voice.person import first_person

QUESTION_CHARACTERS = 120
FEWEST_WORDS = 4
_TO_THE_TRAINEE = re.compile(r"\byour?\b", re.I)
_LEANS_BACK = re.compile(r"(?:He|She|They|His|Her|Their)\b")


@dataclass(frozen=True)
class Fact:
    text: str
    """As the judge reads it."""
    own: str
    """In the patient's own words. The brief has none."""
    vectors: Sequence[Array] = field(compare=False, repr=False)
    was_said: bool = False
    disclosure: int | None = None


@dataclass(frozen=True)
class Facts:
    given: Sequence[Fact]
    ledger: Sequence[Fact]
    guarded: Sequence[Fact]
    """These reach no prompt."""
    heard: Sequence[Fact]
    """The patient's last line, feelings and all."""

    @classmethod
    def of(cls, scenario: Scenario, turns: Sequence[Turn], mind: Mind) -> "Facts":
        """The ledger is read from the turns that stand, so a rewound or withheld turn leaves it."""
        case = scenario.case
        true_now = [i for i, d in enumerate(case.disclosures) if holds(d.while_, scenario, mind)]
        return cls(
            [*_given(case), *(secret(case, i, was_said=True) for i in true_now if i in mind.told)],
            [fact for turn in turns if not turn.withheld for fact in _entries(turn)],
            [secret(case, i) for i in true_now if i not in mind.told],
            [Fact(x, x, [_embed(x)]) for x in sentences(grounds.heard(scenario, turns[-3:]))],
        )


def secret(case: Case, index: int, *, was_said: bool = False) -> Fact:
    fact, line = case.disclosures[index].fact, case.disclosures[index].line
    return Fact(fact, line, [_embed(fact), _embed(line)], was_said, index)


def nearest(facts: Sequence[Fact], vector: Array, count: int, least: float = -1) -> list[Fact]:
    near = {fact: max(float(vector @ own) for own in fact.vectors) for fact in facts}
    return sorted((fact for fact in near if near[fact] >= least), key=lambda f: -near[f])[:count]


def stated(reply: str, plan: str) -> list[int]:
    """Return which sentences of a reply go in the ledger. Feelings and wishes may change."""
    if plan in ("scripted", "withhold", "refuse"):
        return []
    # The first sentence of an answer only gives a fact again, and a scrap means nothing alone.
    parts = list(enumerate(sentences(reply)))[plan == "answer" :]
    whole = {index: part for index, part in parts if len(part.split()) >= FEWEST_WORDS}
    verdicts = truth.judge([("", part) for part in whole.values()])
    return [i for i, v in zip(whole, verdicts, strict=True) if v.factual >= truth.LIKELY]


def _given(case: Case) -> Iterator[Fact]:
    about = sentences(case.persona.about)
    for before, sentence in zip(["", *about], about, strict=False):
        text = f"{before} {sentence}".strip() if _LEANS_BACK.match(sentence) else sentence
        yield Fact(text, first_person(text), [_embed(sentence)])
    yield from (Fact(text, first_person(text), [_embed(text)]) for text in case.persona.facts)
    for sentence in sentences(case.brief):
        if not _TO_THE_TRAINEE.search(sentence):
            yield Fact(sentence, "", [_embed(sentence)])


def _entries(turn: Turn) -> Iterator[Fact]:
    parts = sentences(turn.reply)
    if turn.plan == "improvise" and turn.source == "model" and turn.asked:
        # "By bus" is no fact without its question.
        question = excerpt(turn.said[slice(*turn.asked)], QUESTION_CHARACTERS)
        vectors = [encoder.unpack(turn.vector), *map(_embed, parts)]
        yield Fact(f"{question} {turn.reply}", turn.reply, vectors, was_said=True)
        return
    for index in turn.stated:
        yield Fact(parts[index], parts[index], [_embed(parts[index])], was_said=True)


def _embed(text: str) -> Array:
    return embed_sentence(normalise(text))
