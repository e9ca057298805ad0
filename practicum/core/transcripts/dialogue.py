"""Sorting a file's lines into speakers' turns and what nobody said. No line with words is lost."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from practicum.core.transcripts import labels, times, wording
from practicum.core.transcripts.layout import Layout
from practicum.core.transcripts.notes import Notes
from practicum.core.transcripts.records import Doubt, Line

_DIRECTION = re.compile(r"[*_]{0,2}(?:\[[^\[\]]{1,400}\]|\([^()]{1,400}\))[*_.]{0,2}")
_SAID_TIME = re.compile(r"\d{1,2}:\d\d(?: ?[ap]m)?", re.I)
_CUE_NAME = re.compile(r"\d{1,6}|[\da-f-]{30,40}(?:/[\d-]{1,12})?")
_EXPORTED_EXTRAS = ("{Attachments}", "{Reactions}", "{Embed}", "{Stickers}")
_OVERLAP = re.compile(r"(?<!:)// ?([^:/]{1,40}): ?((?:[^/]|/(?!/)){0,2000}?) ?//")
_LATER_LABEL = re.compile(r"(?<=[.?!…] )([A-Z][\w'’ ]{0,40}): ")


@dataclass
class Turn:
    label: str
    lines: list[Line]
    """The first is the label's own, which may hold no words."""


class Dialogue:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.turns: list[Turn] = []
        self.set_aside = [line for line in lines if line.kind == "aside"]
        self.doubts: dict[Doubt, list[Line]] = {}
        self.layout = Layout([line for line in lines if line.kind != "aside"])
        self._notes = Notes(self.layout)
        self._turn: Turn | None = None
        self._titles: set[str] = set()
        self._paragraphs: list[Line] = []
        for index, line in enumerate(self.layout.lines):
            self._read(index, line)
        self._weigh_paragraphs()
        self.turns = [part for turn in self.turns for part in self._overlaps(turn)]

    def _read(self, index: int, line: Line) -> None:
        layout, label = self.layout, self.layout.labels[index]
        said = self._turn.lines[-1].text if self._turn else ""
        awaited = self._turn.label if self._turn and not said else None
        is_mid_sentence = bool(said) and not wording.is_finished(said)
        is_run_on = is_mid_sentence and layout.is_wrapped
        is_inline = not (layout.is_above or layout.is_chat or awaited or is_run_on)
        if not awaited and self._is_avatar(index, line):
            return
        if label and layout.opens_turn(index, is_mid_sentence, awaited):
            if layout.is_page_header(index):
                self.set_aside.append(line)
            else:
                if index in layout.like_cover:
                    self._doubt("mistyped", line)
                self._open(label.name, replace(line, text=label.rest))
        elif (
            is_inline
            and index >= layout.start
            and (slip := labels.mistyped(line.text, layout.seen))
        ):
            self._doubt("mistyped", line)
            self._open(slip.name, replace(line, text=slip.rest))
        elif self._is_mark(index, line, awaited, is_run_on):
            return
        elif self._turn is None or self._ends_turn(index, line, bool(awaited) or is_run_on):
            self._put_aside(line)
        else:
            resembles = self._looks_passing(index, line, awaited, is_run_on)
            if resembles and self._is_passing(index, line, is_mid_sentence):
                self.set_aside.append(line)
                return
            if resembles or (self._notes.resembles(index) and not (awaited or is_run_on)):
                self._doubt("unlabelled", line)
            elif not (awaited or layout.is_chat) and self._is_paragraph(index, is_mid_sentence):
                self._paragraphs.append(line)
            self._add(line, layout.is_timed)

    def _open(self, name: str, line: Line) -> None:
        """Begin a turn, and any others that a copy has run into the same line."""
        names, start = self.layout.names, 0
        is_split = self.layout.style == "colon" and line.kind != "cue"
        for later in _LATER_LABEL.finditer(line.text) if is_split else ():
            if later[1].casefold() in names and line.text.count('"', start, later.start()) % 2 == 0:
                self._begin(name, replace(line, text=line.text[start : later.start()].strip()))
                self._doubt("run_together", line)
                name, start = later[1], later.end()
            elif later[1].casefold() in names:
                break
        self._begin(name, replace(line, text=line.text[start:]))

    def _begin(self, name: str, line: Line) -> None:
        self._turn = Turn(name, [replace(line, text="")])
        self.turns.append(self._turn)
        if self.layout.is_chat and wording.is_chat_notice(line.text):
            self.set_aside.append(line)
            self._turn = None
        else:
            self._add(line)

    def _add(self, line: Line, is_timed: bool = False) -> None:
        assert self._turn
        text = line.text if self.layout.is_chat else times.without_times(line.text, is_timed)
        if text:
            self._turn.lines.append(replace(line, text=text))

    def _put_aside(self, line: Line) -> None:
        if line.speaker:
            line = replace(line, text=f"{line.speaker}: {line.text}")
        if not self.turns:
            self._titles.add(line.text)
            if line.kind == "cue" and not _DIRECTION.fullmatch(line.text):
                self._doubt("unowned", line)
        self.set_aside.append(line)
        self._turn = None

    def _is_mark(self, index: int, line: Line, awaited: str | None, is_run_on: bool) -> bool:
        """Recognise a time or a cue's number, which hold no words to show."""
        layout, following = self.layout, self.layout.text(index + 1)
        if line.speaker or layout.style == "chat":
            return False
        if times.is_time(line.text):
            is_answer = awaited and layout.next_speaker(index) not in (None, awaited)
            is_said = is_answer or is_run_on or layout.is_chat or line.kind == "cue"
            return not (is_said and _SAID_TIME.fullmatch(line.text))
        return bool(_CUE_NAME.fullmatch(line.text)) and "-->" in following and not awaited

    def _is_avatar(self, index: int, line: Line) -> bool:
        """A copy of a page holds the initials that stand in for someone's picture."""
        if not (self.layout.is_above and 1 < len(line.text) < 4 and line.text.isupper()):
            return False
        name = wording.unbracketed(self.layout.text(index + 1)[:80])
        initials = "".join(word[0] for word in wording.words(name)).upper()
        is_label = self.layout.next_speaker(index) or times.is_time(self.layout.text(index + 2))
        return bool(is_label) and line.text in (
            initials,
            initials[:1] + initials[-1:],
            initials[::-1],
        )

    def _ends_turn(self, index: int, line: Line, must_be_speech: bool) -> bool:
        if line.kind == "heading" or line.speaker or line.text in _EXPORTED_EXTRAS:
            return True
        if self.layout.style == "chat":
            return labels.begins_with_date(line.text)
        if must_be_speech or not self._notes.resembles(index):
            return False
        if self._notes.is_certain(index):
            return True
        if is_likely := self._notes.is_likely(index):
            self._doubt("unowned", line)
        return is_likely

    def _is_passing(self, index: int, line: Line, is_mid_sentence: bool) -> bool:
        """Say whether more than its wording shows that nobody said a line."""
        if _DIRECTION.fullmatch(line.text) and not wording.is_furniture(line.text):
            return self.layout.is_chat or not wording.is_personal(line.text)
        if line.text in self._titles or wording.is_chat_notice(line.text):
            return True
        return self._notes.is_furniture(index, is_mid_sentence, self._titles)

    def _looks_passing(self, index: int, line: Line, awaited: str | None, is_run_on: bool) -> bool:
        """Recognise a page's header, a tool's notice or a stage direction, after which speech goes on."""
        layout = self.layout
        if layout.is_chat and wording.is_chat_notice(line.text):
            return True
        if layout.style == "chat" or (awaited and layout.next_speaker(index) is not None):
            return False
        if wording.is_furniture(line.text) or (line.text in self._titles and len(line.text) > 12):
            return True
        if layout.is_chat or is_run_on or (layout.is_overflow(index) and not line.text.isdecimal()):
            return False
        is_page = line.text.isdecimal() and not awaited and line.kind != "cue"
        return is_page or bool(_DIRECTION.fullmatch(line.text))

    def _is_paragraph(self, index: int, is_mid_sentence: bool) -> bool:
        """Say whether an unlabelled line begins afresh, and so could be someone else's."""
        layout = self.layout
        is_cue = layout.lines[index].kind == "cue"
        is_run_on = not layout.is_mostly_labelled if is_cue else layout.is_wrapped
        return not (layout.is_overflow(index) or (is_mid_sentence and is_run_on))

    def _weigh_paragraphs(self) -> None:
        """A paragraph with no name is taken as more of the turn above, which may be wrong."""
        longer = [turn for turn in self.turns if len(turn.lines) > 2]
        if self._paragraphs and longer == self.turns[-1:] and len(self.turns) > 3:
            last = self.turns[-1].lines
            usual = last[0].number - self.turns[-2].lines[-1].number
            is_apart = last[2].number - last[1].number > max(usual, 1)
            if is_apart and not self._follows_time(last[2]):
                # No other turn has a second paragraph, so this is likelier to be an afterword.
                self.set_aside += last[2:]
                self.doubts.setdefault("unowned", []).extend(last[2:])
                del last[2:]
                return
        is_habit = 2 * len(longer) > len(self.turns) > 3
        layout = self.layout
        if not is_habit or not (layout.is_wrapped or layout.is_timed or layout.is_above):
            for line in self._paragraphs:
                self._doubt("unlabelled", line)

    def _follows_time(self, line: Line) -> bool:
        above = [each for each in self.layout.lines if each.number <= line.number][-2:]
        return line.kind == "cue" or any(times.without_times(x.text) != x.text for x in above)

    def _overlaps(self, turn: Turn) -> Iterator[Turn]:
        """Put noScribe's `//S01: words//` after the turn that it cuts across, which stays whole."""
        yield turn
        for line in turn.lines:
            for name, words in _OVERLAP.findall(line.text):
                if wording.is_name(name):
                    yield Turn(name, [replace(line, text=words)])
            line.text = _OVERLAP.sub(lambda m: "" if wording.is_name(m[1]) else m[0], line.text)

    def _doubt(self, kind: Doubt, line: Line) -> None:
        lines = self.doubts.setdefault(kind, [])
        if not lines or lines[-1] is not line:
            lines.append(line)
