"""Whether an answer's words are lifted from the client, or from another answer."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from practicum.core.language import sentences, words

MOSTLY = 0.8
PARROTED = 0.75
"""An answer with this share of its words lifted from the client is theirs, whatever the rest."""
STEM_WORDS = 12
"""Room for "so what I hear you saying is that"."""
SENTENCE_WORDS = 7
NEW_WORDS = 4
MOST_WORDS = 400
_ONE_PERSON = {
    **dict.fromkeys(("i", "me", "we", "us", "u", "im", "ive", "youre", "youve", "ur"), "you"),
    **dict.fromkeys(("my", "mine", "our", "ours", "yours"), "your"),
    **dict.fromkeys(("myself", "ourselves"), "yourself"),
}
_CONTRACTED = frozenset({"am", "are", "is", "was", "were", "have", "will", "would"})
"""These come and go with the person and with an apostrophe, so they are not compared."""


@dataclass(frozen=True)
class Overlap:
    shared: int
    own: int
    source: int

    @property
    def is_whole(self) -> bool:
        """Say whether nearly all of the source is there."""
        return self.shared >= MOSTLY * self.source > 0

    @property
    def added(self) -> int:
        return self.own - self.shared


def overlap(text: str, source: str) -> Overlap:
    """Count the words that come in the same order, with "I" and "you" taken as one."""
    own, theirs = _plain(text), _plain(source)
    blocks = SequenceMatcher(None, own, theirs, autojunk=False).get_matching_blocks()
    return Overlap(sum(block.size for block in blocks if block.size > 1), len(own), len(theirs))


def is_parroted(text: str, statement: str) -> bool:
    whole = overlap(text, statement)
    if whole.shared >= PARROTED * whole.own > 0:
        return True
    if whole.is_whole and whole.added <= max(STEM_WORDS, whole.shared):
        return True
    parts = (overlap(text, sentence) for sentence in sentences(statement)[:MOST_WORDS])
    return any(p.is_whole and p.shared >= max(SENTENCE_WORDS, p.added) for p in parts)


def is_reused(text: str, earlier: str, statement: str) -> bool:
    """A good form of words may come again, if it is fitted to this client."""
    found = overlap(text, earlier)
    fitted = (set(_plain(text)) - set(_plain(earlier))) & set(_plain(statement))
    return found.is_whole and found.added < NEW_WORDS and all(len(w) <= 3 for w in fitted)


def _plain(text: str) -> list[str]:
    bare = (w.replace("'", "") if w.endswith("n't") else w.split("'")[0] for w in words(text))
    return [_ONE_PERSON.get(word, word) for word in bare if word not in _CONTRACTED][:MOST_WORDS]
