"""Marked examples, such as `I'm a [job:vet].`, and the labels that they give each word."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from practicum.core.judges.tagger import NONE, WORD, Tagger
from training.task import NO_TEST, Example, Split

SIGNS = {"@": "theirs", "-": "ended", "~": "unsure", "?": "asked"}
CUTS = [f"cut:{letters}" for letters in range(5)]
_MARK = re.compile(r"\[([a-z]+)([@~?-]*):([^\]]+)\]")


@dataclass(frozen=True)
class Mark:
    kind: str
    signs: str
    start: int
    end: int


@dataclass(frozen=True)
class Marked(Example):
    marks: Sequence[Mark] = ()
    starred: range = range(0)


def parse(line: str, source: str, split: Split = NO_TEST) -> Marked:
    text, marks, starred = "", [], range(0)
    parts = _MARK.split(line)
    for before, kind, signs, words in zip(*(parts[n::4] for n in range(4)), strict=False):
        text += before
        if words.count("*") == 2 and not starred:
            starred = range(len(text) + words.index("*"), len(text) + words.rindex("*") - 1)
        marks.append(Mark(kind, signs, len(text), len(text := text + words.replace("*", ""))))
    text += parts[-1]
    return Marked(text, {}, source, text, split=split, marks=marks, starred=starred)


def labels_of(kinds: Sequence[str], signs: Sequence[str]) -> list[str]:
    return [NONE, *(f"kind:{kind}" for kind in kinds), *CUTS, "begins", *signs]


def by_word(example: Marked, labels: Sequence[str]) -> list[Example]:
    """Return an example for each word. Outside a mark, only its kind is known."""
    found, nothing = [], {label: 0.0 for label in labels if label.startswith("kind:")}
    for word in WORD.finditer(example.text):
        mark = next(
            (m for m in example.marks if m.start < word.end() and word.start() < m.end), None
        )
        if mark is None:
            given = nothing | {NONE: 1.0}
        else:
            ending = min(max(word.end() - mark.end, 0), len(CUTS) - 1)
            given = dict.fromkeys(labels, 0.0) | {SIGNS[sign]: 1.0 for sign in mark.signs}
            given |= {f"kind:{mark.kind}": 1.0, CUTS[ending]: 1.0}
            given["begins"] = float(word.start() <= mark.start)
            given["starred"] = float(word.start() in example.starred)
        found.append(Example(word[0], given, example.source, example.group))
    return found


def retyped(example: Marked, rng: random.Random) -> Marked:
    """Vary capitals and stops, so that they say nothing of the source. No word moves."""
    text, chance = example.text, rng.random()
    if text.islower() and chance < 0.4:
        text = re.sub(r"(?:^|(?<=[.!?] ))[a-z]|\bi\b", lambda found: found[0].upper(), text)
    elif chance < 0.3 and text.isascii():
        text = text.lower()
    if rng.random() < 0.2:
        text = re.sub(r"[.,!،](?=\s|$)", " ", text)
    return replace(example, text=text)


def shifted(marks: Sequence[Mark], by: int) -> list[Mark]:
    return [replace(mark, start=mark.start + by, end=mark.end + by) for mark in marks]


def joined(first: Marked, second: Marked) -> Marked:
    lead = first.text if first.text.rstrip()[-1:] in ".!?؟" else f"{first.text}."
    moved = shifted(second.marks, len(lead) + 1)
    return replace(first, text=f"{lead} {second.text}", marks=[*first.marks, *moved])


def agreement(tagger: Tagger, examples: Sequence[Example]) -> str:
    """Count the marks for which it has a span of the same kind, on more than half of the same words."""
    counts: Counter[tuple[str, str]] = Counter()
    for example in examples:
        assert isinstance(example, Marked)
        spans, source = tagger.spans(example.text), example.source
        counts[source, "marked"] += len(example.marks)
        counts[source, "spans"] += len(spans)
        counts[source, "agreed"] += sum(
            span.kind == mark.kind
            and 2 * (min(span.end, mark.end) - max(span.start, mark.start))
            > max(span.end - span.start, mark.end - mark.start)
            for span in spans
            for mark in example.marks
        )
    return "\n".join(
        f"{source}: {counts[source, 'agreed']} of {counts[source, 'marked']} marks found, "
        f"among {counts[source, 'spans']} spans"
        for source in sorted({source for source, _ in counts})
    )
