"""What a file's lines show of its habits, and so which of its labels really begin a turn."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from practicum.core.transcripts import cover, labels, speakers, times, wording
from practicum.core.transcripts.labels import Label
from practicum.core.transcripts.records import Line

_ABOVE = ("above", "bare")


class Layout:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.labels = [
            Label(line.speaker, line.text, "given") if line.speaker else labels.find(line.text)
            for line in lines
        ]
        self.style = labels.usual_style(self.labels)
        if self.style in labels.WITHOUT_COLON:
            pairs = zip(lines, self.labels, strict=True)
            self.labels = [
                old if x.speaker else labels.find(x.text, self.style) for x, old in pairs
            ]
        self.start, self.like_cover = (
            cover.extent(lines, self.labels, self.style) if self.style else (len(lines), [])
        )
        self.is_above = self.style in _ABOVE
        styles = _ABOVE if self.is_above else (self.style, "given")
        usual = [label for label in self.labels[self.start :] if label and label.style in styles]
        self._counts = Counter(label.key for label in usual)
        self._styles, self._labelled = styles, len(usual)
        self.is_chat = self.style == "chat" or 2 * sum(u.is_dated for u in usual) > len(usual)
        self.is_timed = not self.is_chat and 2 * sum(u.is_timed for u in usual) > len(usual)
        lower = (u for u in usual if self._counts[u.key] > 1 and u.rest[:1].islower())
        self._is_capitalised = len(usual) > 3 and 10 * len(list(lower)) < len(usual)
        self.is_mostly_labelled = 10 * len(usual) > 7 * (len(lines) - self.start)
        self.is_wrapped = any(
            not wording.is_finished(line.text) and (not label or label.style == "bare")
            for (line, _), (following, label) in pairwise(zip(lines, self.labels, strict=True))
            if following.text[:1].islower()
        )
        self._width = max((len(line.text) for line in lines), default=0)
        self._voices: Counter[str | None] = Counter()
        for label in usual:
            self._voices[speakers.named_role(label.name)] += wording.is_person(label.name)
        self.seen = {
            u.name.casefold() for u in usual if wording.is_name(u.name) and not self._is_note(u)
        }
        self.names = {
            form
            for label in usual
            if self._is_regular(label) and not self._is_note(label)
            for form in (label.key, label.name.casefold())
        }
        self.seen |= self.names
        self._speaking = {
            label.key
            for line, label in zip(lines, self.labels, strict=True)
            if label and label.key in self.names and not wording.is_furniture(line.text)
        }

    def opens_turn(self, index: int, is_mid_sentence: bool, awaited: str | None) -> bool:
        """`awaited` is the speaker whose label has been read, and none of whose words have."""
        label, line = self.labels[index], self.lines[index]
        if label is None or index < self.start:
            return False
        if label.style == "given":
            return line.kind == "cue" or not self._is_note(label)
        if self.style == "chat":
            return label.style == "chat" and line.kind != "heading"
        if self.is_above:
            return self._opens_above(index, label, awaited)
        if (line.kind != "cue" or line.start is None) and self._is_note(label):
            return False
        if label.style != self.style:
            return self._opens_oddly(label, line, is_mid_sentence or awaited is not None)
        if self._is_regular(label):
            return True
        if line.kind == "cue" and self.is_mostly_labelled and line.start is not None:
            return wording.could_be_name(label.name)
        # `Mum: come home.` is quoted, in a file whose own turns begin with a capital.
        is_quoted = self._is_capitalised and label.rest[:1].islower()
        is_run_on = (is_mid_sentence and self.is_wrapped) or awaited is not None or is_quoted
        is_plausible = wording.is_name(label.name) or (
            (label.is_timed or not self.is_wrapped)
            and wording.could_be_name(label.name)
            and not wording.is_also_name(label.name)
            and len(label.name.split()) <= 2
            and label.style == "colon"
        )
        return is_plausible and not is_run_on and bool(label.rest or label.style != "bracket")

    def is_page_header(self, index: int) -> bool:
        """Recognise `Reed: Verbatim 2, page 1 of 3`, unless Reed is someone who speaks."""
        label, text = self.labels[index], self.lines[index].text
        if label is None or label.style in ("given", "chat") or not wording.is_furniture(text):
            return False
        if not label.rest or label.style not in (self.style, "colon"):
            return not (label.rest and wording.could_be_said(label.rest))
        is_speaker = label.key in self._speaking or speakers.is_role(label.name)
        return not (is_speaker or wording.could_be_said(label.rest))

    def is_set_apart(self, index: int) -> bool:
        return self.lines[index].number > self.lines[index - 1].number + 1

    def opens_note(self, index: int) -> bool:
        """Recognise `Skill used: ...`, or a heading such as `Self-evaluation`."""
        label, line = self.labels[index], self.lines[index]
        if self.is_chat or line.kind == "cue":
            return False
        if label and label.style in ("given", "colon", self.style) and label.style not in _ABOVE:
            return self._is_note(label) and (label.style == "given" or not label.name[0].islower())
        title = line.text.strip("*_ ")
        if len(title) > 60 or not title[:1].isupper() or wording.is_finished(title):
            return line.text.startswith(("# ", "##"))
        parts = title.split()
        is_titled = len(parts) <= 3 or parts[-1][0].isupper() or wording.is_note(parts[-1])
        return is_titled and wording.is_note(title) and not self.text(index + 1)[:1].islower()

    def is_overflow(self, index: int) -> bool:
        """Say whether a line begins only because the one above was full."""
        line = self.lines[index]
        if line.kind == "cue":
            return line.start is None
        needed = len(self.text(index - 1)) + 1 + len(line.text.partition(" ")[0])
        is_next = line.number == self.lines[index - 1].number + 1
        return self.is_wrapped and is_next and needed > self._width

    def text(self, index: int) -> str:
        return self.lines[index].text if 0 <= index < len(self.lines) else ""

    def next_speaker(self, index: int) -> str | None:
        """Return the speaker whose label follows a line: None if speech does, and "" at the end."""
        index += 1 + times.is_time(self.text(index + 1))
        if index >= len(self.lines):
            return ""
        label = self.labels[index]
        is_usual = label and label.style in self._styles and label.key in self.names
        return label.name if label and is_usual else None

    def _opens_above(self, index: int, label: Label, awaited: str | None) -> bool:
        is_known = label.key in self.names
        if label.style not in _ABOVE:
            is_plain = label.style == "colon" and awaited is None and not self.is_chat
            return is_plain and is_known and not self._is_note(label)
        if self.is_chat:
            return label.is_dated or (label.style == "above" and is_known)
        if awaited is not None and (label.name, label.style) != (awaited, "above"):
            # The one line of a turn is speech, however much it looks like a name.
            return is_known and self.next_speaker(index) is None
        if self._is_note(label):
            return False
        if label.style == "above":
            return is_known or wording.is_name(label.name)
        is_by_time = times.is_time(self.text(index - 1)) or times.is_time(self.text(index + 1))
        if self.style == "above":
            return is_by_time and (is_known or self.text(index + 2).startswith(label.name))
        return is_known or (self.next_speaker(index) is None and not self.is_wrapped) or is_by_time

    def _opens_oddly(self, label: Label, line: Line, is_within_turn: bool) -> bool:
        """Take a label in another style than the file's only for someone who is known to speak."""
        is_role = wording.is_person(label.name) and len(label.name) > 2
        if label.style in ("colon", "tab", "chat"):
            return label.key in self.names or is_role or label.style == "chat"
        if is_within_turn or (label.style == "bare" and line.kind == "cue"):
            return False
        return label.key in self.names and (label.style != "dot" or is_role)

    def _is_regular(self, label: Label) -> bool:
        if label.style in ("given", "chat") or speakers.is_role(label.name):
            return True
        if wording.is_also_name(label.name) and 6 * self._counts[label.key] < self._labelled:
            return False
        return self._counts[label.key] > 1 and wording.could_be_name(label.name)

    def _is_note(self, label: Label) -> bool:
        if label.style == "chat" or self.is_chat:
            return False
        if wording.is_reaction(label.name):
            return 2 * self._voices[speakers.named_role(label.name)] >= self._counts[label.key]
        is_prompt = re.match(r"(?:What|Why|How)\b", label.name) and not wording.is_person(
            label.name
        )
        return wording.is_note(label.name) or bool(is_prompt and self._counts[label.key] > 1)
