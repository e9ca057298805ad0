"""What is true of a patient: the case's facts, its untold secrets, and the ledger of what was said."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.language import excerpt, normalise, words
from practicum.core.models.tidy import spoken_sentences
from practicum.core.patient.cases.scenario import Case, Scenario
from practicum.core.patient.observe import grounds
from practicum.core.patient.observe.fit import embed_sentence
from practicum.core.patient.session import Turn
from practicum.core.patient.think.transitions import Mind, holds
from practicum.core.patient.voice import truth
from practicum.core.patient.voice.person import first_person

QUESTION_CHARACTERS = 120
FEWEST_WORDS = 4
RESTATED = 0.65
"""The cosine with a fact of the case at which a sentence adds nothing to the ledger."""
_WORD = re.compile(r"[^\W_][\w'’-]*")
_TO_THE_TRAINEE = re.compile(r"\byour?\b", re.I)
_LEANS_BACK = re.compile(r"(?:He|She|They|His|Her|Their|It(?! is| was|'))\b")


@dataclass(frozen=True)
class Fact:
    text: str
    """As the judge reads it."""
    own: str
    """In the patient's own words. The brief has none."""
    vectors: Sequence[Array] = field(compare=False, repr=False)
    was_said: bool = False
    disclosure: int | None = None
    is_denial: bool = False
    """It names what is not so, and its words must not pass as grounds for that."""
    source: int | None = None
    """The earlier session in which it was said."""

    def cosine(self, vector: Array) -> float:
        return max(float(vector @ own) for own in self.vectors)


@dataclass(frozen=True)
class Facts:
    given: Sequence[Fact]
    ledger: Sequence[Fact]
    guarded: Sequence[Fact]
    """These reach no prompt."""
    heard: Sequence[Fact]
    """The patient's last line, feelings and all."""
    vocabulary: frozenset[str]
    """The words of the brief and the persona."""

    @classmethod
    def of(cls, scenario: Scenario, turns: Sequence[Turn], mind: Mind) -> "Facts":
        """The ledger is read from the turns that stand, so a rewound or withheld turn leaves it."""
        case = scenario.case
        true_now = [i for i, d in enumerate(case.disclosures) if holds(d.while_, scenario, mind)]
        return cls(
            [*_given(case), *(secret(case, i, was_said=True) for i in true_now if i in mind.told)],
            [fact for turn in turns if not turn.withheld for fact in entries(turn)],
            [secret(case, i) for i in true_now if i not in mind.told],
            [
                Fact(x, x, [_embed(x)])
                for x in spoken_sentences(grounds.heard(scenario, turns[-3:]))
            ],
            frozenset(words(" ".join([case.brief, case.persona.about, *case.persona.facts]))),
        )


def secret(case: Case, index: int, *, was_said: bool = False) -> Fact:
    fact, line = case.disclosures[index].fact, case.disclosures[index].line
    return Fact(fact, line, [_embed(fact), _embed(line)], was_said, index)


def nearest(facts: Sequence[Fact], vector: Array, count: int, least: float = -1) -> list[Fact]:
    near = {fact: fact.cosine(vector) for fact in facts}
    return sorted((fact for fact in near if near[fact] >= least), key=lambda f: -near[f])[:count]


def stated(reply: str, plan: str, facts: Facts) -> list[int]:
    """Return which sentences of a reply go in the ledger: new facts, and no feelings or wishes."""
    if plan in ("scripted", "withhold", "refuse", "recall"):
        return []
    # The first sentence of an answer only gives a fact again, and a scrap means nothing alone.
    new = {
        index: part
        for index, part in list(enumerate(spoken_sentences(reply)))[plan == "answer" :]
        if len(part.split()) >= FEWEST_WORDS and not nearest(facts.given, _embed(part), 1, RESTATED)
    }
    verdicts = truth.judge([("", part) for part in new.values()])
    return [i for i, v in zip(new, verdicts, strict=True) if v.factual >= truth.LIKELY]


def unfamiliar(text: str, known: Collection[str]) -> list[re.Match[str]]:
    """Find the words that carry meaning, and are not among those known."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

    found, common = [], (known, ENGLISH_STOP_WORDS, ("did", "does", "doing", "having"))
    for word in _WORD.finditer(text):
        stem, _, ending = normalise(word[0]).lower().partition("'")
        if len(stem) > 2 and ending != "t" and not any(stem in each for each in common):
            found.append(word)
    return found


def _given(case: Case) -> Iterator[Fact]:
    about = spoken_sentences(case.persona.about)
    for before, sentence in zip(["", *about], about, strict=False):
        text = f"{before} {sentence}".strip() if _LEANS_BACK.match(sentence) else sentence
        yield Fact(text, first_person(text), [_embed(sentence)])
    yield from (Fact(text, first_person(text), [_embed(text)]) for text in case.persona.facts)
    for sentence in spoken_sentences(case.brief):
        if not _TO_THE_TRAINEE.search(sentence):
            yield Fact(sentence, "", [_embed(sentence)])


def entries(turn: Turn) -> Iterator[Fact]:
    parts = spoken_sentences(turn.reply)
    if turn.plan == "improvise" and turn.source == "model" and turn.asked:
        # "By bus" is no fact without its question.
        question = excerpt(turn.said[slice(*turn.asked)], QUESTION_CHARACTERS)
        vectors = [encoder.unpack(turn.vector), *map(_embed, parts)]
        yield Fact(f"{question} {turn.reply}", turn.reply, vectors, was_said=True)
        return
    for index in turn.stated:
        part, is_denial = parts[index], turn.plan in ("correct", "deny", "misheard")
        yield Fact(part, part, [_embed(part)], was_said=True, is_denial=is_denial)


def _embed(text: str) -> Array:
    return embed_sentence(normalise(text))
