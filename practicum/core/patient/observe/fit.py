"""Whether what a counsellor says rests on what the patient said."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array, plain
from practicum.core.language import normalise, sentences

PREMISE_TOKENS = 80
PREMISE_WORDS = 52
GATHERED_WORDS = 28
"""Of sentences gathered from a whole session. More would blur them, but a long summary gets more."""
SECOND_LOOK = 0.4
MOST_SENTENCES = 150
LATEST_BONUS = 0.12
"""Added to the cosine of a sentence in the patient's last line, which most replies are about."""
TERMS = ("slope", "cosine", "offset")


@dataclass(frozen=True)
class Fit:
    about: float
    """The probability that it is about what was said, and true to it."""
    unfounded: float
    """The probability that it states or presumes something unsaid or contradicted.

    A greeting or a fair new question is low on both.
    """


def judge(claims: Sequence[str], latest: str, earlier: Sequence[str] = ()) -> list[Fit]:
    vectors = plain().embed_many([normalise(claim) for claim in claims])
    pairs = zip(claims, vectors, strict=True)
    return [search(claim, vector, latest, earlier, weigh) for claim, vector in pairs]


def search(
    claim: str,
    vector: Array,
    latest: str,
    earlier: Sequence[str],
    weigh: Callable[[str, Array, Sequence[str]], Fit],
) -> Fit:
    """Hold a claim against the session's nearest sentences and, in doubt, against the last line."""
    last = premise(vector, latest, ())
    if not earlier:
        return weigh(claim, vector, last)
    words = min(max(GATHERED_WORDS, 2 * len(claim.split())), PREMISE_WORDS)
    found = weigh(claim, vector, premise(vector, latest, earlier, words))
    if found.unfounded < SECOND_LOOK:
        return found
    return min(found, weigh(claim, vector, last), key=lambda fit: fit.unfounded)


def weigh(claim: str, vector: Array, parts: Sequence[str]) -> Fit:
    model = classifier.load("fit")
    scores, near = model.predict(claim, " ".join(parts)), _nearness(vector, parts)
    return Fit(*(_blend(model, name, scores[name], near) for name in model.labels))


def cosine(claim: str, said: str) -> float:
    return _nearness(plain().embed(normalise(claim)), sentences(normalise(said)))


def _nearness(vector: Array, parts: Sequence[str]) -> float:
    """Average the cosines with the nearest sentence and with the sentences' sum."""
    if not parts:
        return 0.0
    cosines = [float(vector @ embed_sentence(part)) for part in parts]
    total = sum((embed_sentence(part) for part in parts[1:]), embed_sentence(parts[0]))
    return (max(cosines) + sum(cosines) / math.sqrt(float(total @ total))) / 2


def _blend(model: classifier.Classifier, label: str, probability: float, near: float) -> float:
    slope, weight, offset = (model.thresholds[f"{label}.{term}"] for term in TERMS)
    odds = max(probability, 1e-6) / max(1 - probability, 1e-6)
    return 1 / (1 + math.exp(-slope * math.log(odds) - weight * near - offset))


def premise(
    vector: Array, latest: str, earlier: Sequence[str], most: int = PREMISE_WORDS
) -> list[str]:
    last = _sentences(latest)[-MOST_SENTENCES:]
    older = [part for line in earlier for part in _sentences(line) if part not in last]
    parts = list(dict.fromkeys([*older, *last]))
    nearness = {x: float(vector @ embed_sentence(x)) + LATEST_BONUS * (x in last) for x in parts}
    chosen: set[str] = set()
    words = 0
    for part in sorted(parts, key=lambda x: -nearness[x]):
        words += len(part.split())
        if chosen and words > most:
            break
        chosen.add(part)
    return [part for part in parts if part in chosen]


@lru_cache(maxsize=4096)
def _sentences(line: str) -> list[str]:
    return sentences(normalise(line))


@lru_cache(maxsize=8192)
def embed_sentence(sentence: str) -> Array:
    """From a chat, only a patient's sentences and an agreed plan come here. Each is needed every turn."""
    return plain().embed(sentence)
