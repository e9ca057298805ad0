"""The student's five minutes: one answer in, the next question out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from practicum.core.catalogue import button, entry, say
from practicum.core.language import excerpt, normalise, words
from practicum.core.languages import is_foreign
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.models.chat import ChatModel
from practicum.core.reframe import loop, questions, traps
from practicum.core.reframe.loop import Loop, Method
from practicum.core.reframe.worksheet import Candidate, Round, Step, Worksheet
from practicum.core.safety.replies import ReplyJudge

WORK = "/work"
MAX_FIELD = 1000
MAX_EXTRA_ROUNDS = 5
"""Rounds past the method's own that a student's wishes may add."""
_BACK: dict[Step, Step] = {
    "thought": "situation", "before": "thought", "traps": "before", "analysing": "before", "own": "before",
    "working": "own", "choose": "own", "after": "choose", "survey": "after",
}  # fmt: skip
_YES = {
    "yes",
    "y",
    "yeah",
    "yep",
    "both",
    "ok",
    "okay",
    "sure",
    "right",
    "correct",
    "confirm",
    "true",
    "maybe",
}
_NO = {"no", "n", "nope", "none", "neither", "not", "reject", "nah"}
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()
_ORDINALS = {"first": "1", "second": "2", "third": "3"}
_WISH = re.compile(
    r"^(?:too |make (?:it|them)|(?:these|they|it|that|none)\b.{0,20}\b(?:sound|feel|seem|too|fit|off|right)|less |more |shorter|longer"
    r"|i don't (?:like|believe|buy)|can you|could you|please)|\btoo (?:cheer|positive|formal|long|generic|vague)",
    re.I,
)


@dataclass
class Steps:
    visit: Visit
    sheet: Worksheet
    method: Method
    label_judge: ChatModel | None = None
    score_judge: ChatModel | None = None
    answers: list[Outgoing] = field(default_factory=list)

    def take(self, text: str) -> None:
        sheet, word = self.sheet, " ".join(words(text))
        if word in ("stop", "cancel", "quit"):
            return self.finish()
        if word == "back":
            sheet.refining, sheet.ratings = False, []
            return self.go(
                "traps"
                if sheet.step == "own" and sheet.suggested
                else _BACK.get(sheet.step, sheet.step)
            )
        if is_foreign(text):
            return self._refuse("english_only")
        if len(text) > MAX_FIELD:
            return self._refuse("reframe.too_long", limit=MAX_FIELD)
        handlers: dict[Step, Callable[[str, str], None]] = {
            "situation": self._situation,
            "thought": self._thought,
            "before": self._before,
            "traps": self._traps,
            "own": self._own,
            "choose": self._choose,
            "after": self._after,
            "survey": self._survey,
        }
        if sheet.step == "working" and sheet.options and _number(word, 1, len(sheet.options)):
            sheet.step = "choose"
        return handlers.get(sheet.step, lambda *_: self.go(sheet.step))(text.strip(), word)

    def go(self, step: Step) -> None:
        self.sheet.step = step
        if step in ("analysing", "working"):
            self.answers.append(
                Outgoing(text=say(f"reframe.wait.{'refining' if self.sheet.refining else step}"))
            )
            self.visit.follow_up = WORK
        else:
            self.answers.append(questions.ask(self.sheet))

    def work(self) -> None:
        """Do one small piece of the model's work, so that nobody waits behind a whole loop."""
        sheet = self.sheet
        if sheet.step == "analysing":
            self._loop().analyse()
            self.answers.append(questions.analysis(sheet))
            self.go("own")
        elif sheet.step == "working":
            running = self._loop()
            is_complete = running.advance()
            if is_complete and (not sheet.refining or running.is_finished()):
                self._offer()
            else:
                if is_complete:
                    self._tell(
                        "reframe.wait.round", number=len(sheet.rounds), most=self.method.rounds
                    )
                elif len(sheet.rounds) == 1:
                    self.visit.preview(say("reframe.wait.draft", count=sheet.rounds[0].tries))
                self.visit.follow_up = WORK

    def finish(self) -> None:
        sheet = self.sheet
        sheet.step, sheet.background = "done", []
        if not sheet.chosen:
            return self._tell("reframe.stopped_kept" if sheet.thought else "reframe.stopped")
        change = ""
        if sheet.before is not None and sheet.after is not None:
            key = "eased" if sheet.after < sheet.before else "unchanged"
            change = say(f"reframe.{key}", before=sheet.before, after=sheet.after) + " "
        self._tell("reframe.done", chosen=sheet.chosen, change=change, number=sheet.number)
        self.answers[-1].buttons = [button("journal", "/journal"), button("reframe", "/reframe")]
        return None

    def _offer(self) -> None:
        sheet = self.sheet
        before, sheet.options = sheet.options, [candidate.text for candidate in loop.options(sheet)]
        if before == sheet.options:
            self._tell("reframe.no_better")
        sheet.refining = False
        self.go("choose")

    def _situation(self, text: str, word: str) -> None:
        self.sheet.situation = "" if word == "skip" else text
        self.go("thought")

    def _thought(self, text: str, word: str) -> None:
        if word in ("skip", ""):
            return self._refuse("reframe.need_thought")
        self.sheet.thought = text
        return self.go("before")

    def _before(self, _text: str, word: str) -> None:
        sheet = self.sheet
        sheet.before = _number(word, 0, questions.TOP_FEELING)
        if sheet.before is None and word != "skip":
            return self._refuse("reframe.need_number", low=0, high=questions.TOP_FEELING)
        reading = traps.read(sheet.thought, sheet.situation, self.label_judge)
        sheet.suggested, sheet.traps, sheet.is_real = (
            reading.likely,
            reading.likely,
            reading.is_real,
        )
        sheet.rounds, sheet.options, sheet.own, sheet.chosen = [], [], [], ""
        if self._loop().replies.hazard:
            # To call chest pain "expecting the worst", or a delusion real, would do harm.
            sheet.suggested, sheet.traps, sheet.is_real = [], [], False
        return self.go("traps" if sheet.suggested else "analysing")

    def _traps(self, _text: str, word: str) -> None:
        sheet, said = self.sheet, word.split() or [""]
        picked = [trap for n, trap in enumerate(sheet.suggested, 1) if str(n) in said]
        if not picked and said[0] not in {*_YES, *_NO, "skip"}:
            return self._refuse("reframe.need_yes_or_no")
        sheet.traps = picked or ([] if said[0] in _NO else sheet.suggested)
        sheet.rounds, sheet.options = [], []
        return self.go("analysing")

    def _own(self, text: str, word: str) -> None:
        if word in _YES:
            return self._tell("reframe.write_it")
        if word != "skip" and word not in _NO and not word.isdecimal():
            self._coach(text)
        return self.go("choose" if self.sheet.options else "working")

    def _choose(self, text: str, word: str) -> None:
        sheet, first = self.sheet, word.partition(" ")[0]
        number = _number(word, 1, len(sheet.options)) if len(word.split()) <= 4 else None
        if number or (word == "mine" and sheet.own):
            sheet.chosen = sheet.options[number - 1] if number else sheet.own[-1].text
            sheet.refining = False
            self.go("after")
        elif word == "skip":
            self.finish()
        elif word == "why":
            self.answers.append(Outgoing(kind="feedback", text=questions.history(sheet)))
        elif word in ("off", "own"):
            self._tell("reframe.say_what" if word == "off" else "reframe.write_it")
        elif word in ("refine", "refine further", "more", "again"):
            self._refine("")
        elif first == "off" or _WISH.search(normalise(text)):
            self._refine(re.sub(r"^off\W*", "", text, flags=re.I))
        elif len(word.split()) < 4:
            self._refuse("reframe.need_choice")
        else:
            self._coach(re.sub(r"^own\W+", "", text, flags=re.I))
            self.go("choose")

    def _refine(self, wish: str) -> None:
        sheet = self.sheet
        if len(sheet.rounds) >= self.method.rounds + MAX_EXTRA_ROUNDS * bool(wish):
            return self._tell("reframe.no_more")
        sheet.rounds = [
            round_ for round_ in sheet.rounds if round_.instruction or round_.candidates
        ]
        sheet.rounds.append(Round(wish=excerpt(wish, 200)))
        sheet.refining = not wish
        return self.go("working")

    def _after(self, _text: str, word: str) -> None:
        self.sheet.after = _number(word, 0, questions.TOP_FEELING)
        if self.sheet.after is None and word != "skip":
            return self._refuse("reframe.need_number", low=0, high=questions.TOP_FEELING)
        return self.go("survey")

    def _survey(self, _text: str, word: str) -> None:
        rating = _number(word, 1, questions.TOP_RATING)
        if rating is None and word != "skip" and word not in _NO:
            return self._refuse("reframe.need_number", low=1, high=questions.TOP_RATING)
        self.sheet.ratings += [rating] if rating else []
        is_last = len(self.sheet.ratings) == len(entry("reframe.survey"))
        return self.finish() if is_last or rating is None else self.go("survey")

    def _coach(self, text: str) -> None:
        running = self._loop()
        if running.replies.fault(text) or ReplyJudge(text).hazard:
            return self._tell("reframe.caution.own")
        candidate = Candidate(text=text, source="student", score=running.objective.score(text))
        self.sheet.own = [*self.sheet.own[-9:], candidate]
        return self.answers.append(questions.coaching(candidate, self.sheet.is_real))

    def _loop(self) -> Loop:
        seed = (
            self.visit.message.seed if self.visit.message.seed is not None else int(self.sheet.at)
        )
        return Loop(
            self.visit.speaker,
            self.sheet,
            self.method,
            self.score_judge,
            seed % 2**30,
            self.visit.cancelled,
        )

    def _tell(self, key: str, **values: object) -> None:
        self.answers.append(Outgoing(text=say(key, self.visit.language, **values)))

    def _refuse(self, key: str, **values: object) -> None:
        self._tell(key, **values)
        if self.sheet.step not in ("analysing", "working"):
            self.answers[-1].buttons = questions.ask(self.sheet).buttons


def _number(word: str, low: int, high: int) -> int | None:
    """Read the first number in an answer such as "7", "about seven" or "7/10"."""
    for part in word.split():
        part = _ORDINALS.get(
            part, str(_NUMBER_WORDS.index(part)) if part in _NUMBER_WORDS else part
        )
        if part.isdecimal():
            return int(part) if len(part) < 4 and low <= int(part) <= high else None
    return None
