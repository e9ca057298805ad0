"""Telling a marker's notes and a page's headers from the speech that they stand among.

A line inside a turn is speech unless more than an everyday word shows otherwise.
"""

import re
from collections import Counter
from collections.abc import Collection

from practicum.core.transcripts import times, wording
from practicum.core.transcripts.layout import Layout

_MOVEMENT = re.compile(r"(.{1,60}) (?:joined|left) the meeting", re.I)
_DATE = re.compile(times.DATE, re.I)


class Notes:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        body = range(layout.start, len(layout.lines))
        self._titles = {index: self._title(index) for index in body if layout.opens_note(index)}
        self._counts = Counter(title.casefold() for title in self._titles.values())
        self._analyses = sum(map(wording.is_analysis, self._titles.values()))
        turns = [index for index in body if layout.next_speaker(index - 1)]
        self._turns, self._last_turn = len(turns), max(turns, default=0)
        self._numbers = {x.text.lstrip("0") for x in layout.lines if x.text.isdecimal()}

    def resembles(self, index: int) -> bool:
        return index in self._titles

    def is_certain(self, index: int) -> bool:
        """Recognise a note with a row or a heading of its own, or in a template's own words."""
        label, text = self._layout.labels[index], self._layout.text(index)
        title = self._titles[index]
        if (label and label.style == "given") or text.startswith("#"):
            return True
        if wording.is_analysis(title):
            return wording.is_template(title) or self._analyses > 1 or not wording.is_personal(text)
        return False

    def is_likely(self, index: int) -> bool:
        """Recognise a note that follows turn after turn, or the title of an afterword."""
        layout, title = self._layout, self._titles[index]
        count = self._counts[title.casefold()]
        if count > 2 and 4 * count >= self._turns:
            return True
        is_bare = layout.text(index).strip("*_: ") == title
        is_title = is_bare or layout.is_set_apart(index)
        return index > self._last_turn and is_title and wording.is_afterword(title)

    def is_furniture(self, index: int, is_mid_sentence: bool, titles: Collection[str]) -> bool:
        """Say whether a line that is worded like a header or a notice, or is a number, is one."""
        layout, text = self._layout, self._layout.text(index)
        if moved := _MOVEMENT.fullmatch(text):
            return moved[1].casefold() in layout.names
        if not (text.isdecimal() or _DATE.fullmatch(text)):
            return not wording.could_be_said(text)
        beside = (layout.text(index - 1), layout.text(index + 1))
        if any(x in titles or wording.is_furniture(x) for x in beside) or text in titles:
            return True
        if not text.isdecimal():
            return layout.is_chat or (layout.is_set_apart(index) and not is_mid_sentence)
        if len(text) > 4:
            return False
        is_last = index + 1 == len(layout.lines) and layout.is_set_apart(index)
        return is_last or not self._numbers.isdisjoint((str(int(text) - 1), str(int(text) + 1)))

    def _title(self, index: int) -> str:
        label = self._layout.labels[index]
        is_labelled = label and label.style in ("given", "colon", self._layout.style)
        return label.name if label and is_labelled else self._layout.text(index).strip("*_: ")
