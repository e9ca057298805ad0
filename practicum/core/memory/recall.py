"""Ranking past turns for a message: by words, by meaning, by their neighbours and by date."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from practicum.core.judges import encoder, reranker
from practicum.core.judges.encoder import Array
from practicum.core.language import is_latin, normalise, words
from practicum.core.memory.facts import Fact
from practicum.core.memory.terms import terms
from practicum.core.record import Record

RETRIEVED, SHORTLIST = 10, 30
SITTING_SECONDS = 3600
"""Turns closer together than this belong to one sitting, and lend each other relevance."""
_MONTHS = (
    "january february march april may june july august september october november december".split()
)


@dataclass(frozen=True)
class Weights:
    """Word matching has weight 1. `benchmarks.recall` measures what each of the others adds."""

    meaning: float = 1.0
    before: float = 0.4
    after: float = 0.25
    further: float = 0.2
    sitting: float = 0.6
    date: float = 3.0
    length: float = 0.5
    timed: float = 1.0
    answering: float = 1.0


class Episode(Record):
    text: str
    at: float
    vector: str
    facts: list[Fact] | None = None
    """What it says, until that is merged into the profile. Format 1 kept none here."""


def embed(text: str) -> Array:
    """Vectors of Latin and of other scripts come from different encoders, and do not compare."""
    return encoder.plain(encoder.ENGLISH if is_latin(text) else encoder.MULTILINGUAL).embed(
        normalise(text)
    )


class Index:
    def __init__(self, episodes: Sequence[Episode], weights: Weights = Weights()) -> None:
        self.episodes, self.weights = episodes, weights
        self._counts = [Counter(terms(episode.text)) for episode in episodes]
        self._lengths = np.array([counts.total() for counts in self._counts], np.float32)
        self._vectors = np.stack([encoder.unpack(episode.vector) for episode in episodes])
        self._latin = np.array([is_latin(episode.text) for episode in episodes])
        times = np.array([episode.at for episode in episodes])
        self._sittings = np.cumsum(np.diff(times, prepend=times[0]) > SITTING_SECONDS)

    def closeness(self, query: str, vector: Array) -> Array:
        result: Array = np.where(self._latin == is_latin(query), self._vectors @ vector, 0)
        return result

    def best(self, query: str, vector: Array, less: Array | float = 0) -> list[int]:
        """Shortlist the turns by every signal, and then read each beside an English query."""
        scores = self.scores(query, vector) - less
        shortlist = np.argsort(-scores)[:SHORTLIST]
        scores = scores[shortlist]
        if self.weights.answering and is_latin(query):
            read = reranker.scores(query, [self.episodes[i].text for i in shortlist])
            scores += self.weights.answering * read
        return list(shortlist[np.argsort(-scores)[:RETRIEVED]].tolist())

    def scores(self, query: str, vector: Array) -> Array:
        weights = self.weights
        wanted = set(terms(query))
        matches = np.array(
            [[counts[term] for term in wanted] for counts in self._counts], np.float32
        )
        own = _standard(_bm25(matches, self._lengths)) + weights.meaning * _standard(
            self.closeness(query, vector)
        )
        total = own + weights.length * _standard(np.log1p(self._lengths))
        for distance, weight in (
            (1, weights.before),
            (-1, weights.after),
            (2, weights.further),
            (-2, weights.further),
        ):
            total += (
                weight
                * np.roll(np.maximum(own, 0), distance)
                * (np.roll(self._sittings, distance) == self._sittings)
            )
        member = np.equal.outer(np.arange(self._sittings[-1] + 1), self._sittings).astype(
            np.float32
        )
        total += (
            weights.sitting
            * _standard(_bm25(member @ matches, member @ self._lengths))[self._sittings]
        )
        if re.match(r"when\b|how long", query, re.I):
            total += weights.timed * np.array(
                [bool(_TIMED.search(episode.text)) for episode in self.episodes]
            )
        result: Array = total + weights.date * self._on_date(query)
        return result

    def _on_date(self, query: str) -> Array:
        """Favour turns from the date that the query names, or from just after: news comes late."""
        said = words(query)
        months = [
            _MONTHS.index(w) + 1 for w in said if w in _MONTHS and (w != "may" or "May" in query)
        ]
        years = [int(word) for word in said if re.fullmatch(r"20\d\d", word)]
        day = next(
            (
                int(m[1])
                for word in said
                if (m := re.fullmatch(r"([1-9]|[12]\d|3[01]|0\d)(?:st|nd|rd|th)?", word))
            ),
            None,
        )
        found = np.zeros(len(self.episodes), np.float32)
        for position, episode in enumerate(self.episodes if months or years else []):
            then = date.fromtimestamp(episode.at)
            if not months:
                found[position] = 0.4 * (then.year in years)
            elif not years or then.year in years:
                late = (then - date(then.year, months[0], 1)).days - (day or 1) + 1
                found[position] = (
                    1.5 * (-1 <= late <= 8) + 0.4 * (then.month == months[0])
                    if day
                    else -1 <= late <= 36
                )
        return found


_TIMED = re.compile(
    r"\b(?:yesterday|ago|last \w+|next \w+|recently|tomorrow|this (?:week|month|year)\w*|since|years?|just)\b",
    re.I,
)


def _bm25(matches: Array, lengths: Array) -> Array:
    holding = (matches > 0).sum(axis=0)
    rarity = np.log(1 + (len(matches) - holding + 0.5) / (holding + 0.5))
    damping = 1.0 * (0.6 + 0.4 * lengths / (lengths.mean() or 1))
    result: Array = (matches / (matches + damping[:, None])) @ rarity
    return result


def _standard(values: Array) -> Array:
    result: Array = (values - values.mean()) / (values.std() or 1)
    return result
