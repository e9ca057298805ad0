"""A message with the tagger's spans, and what stands near each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from practicum.core import languages
from practicum.core.judges import tagger
from practicum.core.judges.tagger import Span as Span
from practicum.core.language import sentences

MOST_CHARACTERS = 4000
"""The rest of a longer message is searched later as a past turn, and gives no facts."""
REACH = 150
"""A quotation goes no further than this to either side of its fact."""
SURE = 0.7
"""A false fact costs more than a missed one, which a search of past turns may still find."""


class Marked:
    def __init__(self, text: str) -> None:
        self.text = text[:MOST_CHARACTERS]
        self._sentences = list(_places(self.text))
        self.spans: list[Span] = []
        for name, group in groupby(
            self._sentences, lambda at: _tagger(self.text[at.start : at.stop])
        ):
            places = list(group)
            start, end = places[0].start, places[-1].stop
            found = tagger.load(name).spans(self.text[start:end]) if name else []
            self.spans += [
                replace(s, start=s.start + start, end=s.end + start)
                for s in found
                if s.sureness >= SURE
            ]

    def sentence(self, span: Span) -> str:
        """Return exactly what was typed."""
        at = self._place(span)
        start, end = max(at.start, span.start - REACH), min(at.stop, span.end + REACH)
        return self.text[start : max(end, span.end)]

    def clause(self, spans: Sequence[Span]) -> str:
        at = self._place(spans[0])
        first, last = min(span.start for span in spans), max(span.end for span in spans)
        start, end = max(at.start, first - REACH), min(at.stop, last + REACH)
        for cut in _joints().finditer(self.text, start, end):
            if cut.end() <= first and first - cut.end() > 2:
                start = cut.end()
            elif cut.start() >= last:
                end = min(end, cut.start())
        return self.text[min(start, first) : max(end, last)].strip(" ,.!")

    def beside(self, span: Span, kinds: Sequence[str]) -> list[Span]:
        """Return the spans of these kinds in its sentence that no other of its kind is nearer to."""
        here = [other for other in self.spans if self._place(other) == self._place(span)]

        def distance(one: Span, other: Span) -> tuple[int, int]:
            start, end = min(one.end, other.end), max(one.start, other.start)
            return len(_joints().findall(self.text, start, end)), end - start

        rivals = [other for other in here if other.kind == span.kind]
        found = [
            other
            for other in here
            if other.kind in kinds and min(rivals, key=lambda x: distance(x, other)) == span
        ]
        return sorted(found, key=lambda other: distance(span, other))

    def owner(self, span: Span, kinds: Sequence[str]) -> Span | None:
        """Return the mention before it, unless only a later one shares its sentence."""
        mentions = [other for other in self.spans if other.kind in kinds]
        earlier = [other for other in mentions if other.start < span.start]
        later = [
            x for x in mentions if x.start > span.start and self._place(x) == self._place(span)
        ]
        is_in_sentence = earlier and self._place(earlier[-1]) == self._place(span)
        if later and not is_in_sentence and (span.kind == "name" or not earlier):
            return later[0]
        return earlier[-1] if earlier else None

    def _place(self, span: Span) -> range:
        return next(at for at in self._sentences if span.start < at.stop)


def _places(text: str) -> Iterator[range]:
    end = 0
    for sentence in sentences(text):
        start = text.index(sentence, end)
        end = start + len(sentence)
        yield range(start, end)


def _tagger(sentence: str) -> str | None:
    return (languages.by_script(sentence) or languages.get(languages.DEFAULT)).tagger


@cache
def _joints() -> re.Pattern[str]:
    joining = "|".join(word for language in languages.every() for word in language.joining)
    return re.compile(
        rf"[,;،؛]|(?<!\S)(?:{joining})(?= (?:i|i'm|im|my|it|the|now|[^\x00-\x7f]+)\b)", re.I
    )
