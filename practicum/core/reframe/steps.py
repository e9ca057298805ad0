"""The student's five minutes: one answer in, the next question out."""

from collections.abc import Callable

from practicum.core.catalogue import entry
from practicum.core.language import excerpt, words
from practicum.core.languages import is_foreign
from practicum.core.messages import Outgoing
from practicum.core.reframe import analysis, questions
from practicum.core.reframe.rounds import Rounds
from practicum.core.reframe.typed import LABELLED, NO, UNDECIDED, YES, number_in
from practicum.core.reframe.worksheet import Step

MAX_FIELD = 1000
_BACK: dict[Step, Step] = {
    "thought": "situation", "before": "thought", "traps": "before", "analysing": "before", "own": "before",
    "working": "own", "choose": "own", "after": "choose",
    "evidence": "own", "belief": "own", "survey": "after",
}  # fmt: skip


class Steps(Rounds):
    def take(self, text: str) -> None:
        sheet, word = self.sheet, " ".join(words(text))
        if word in ("stop", "cancel", "quit"):
            return self.finish()
        if word in ("back", questions.BACK):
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
            "evidence": self._evidence,
            "belief": self._belief,
            "action": self._action,
            "choose": self._choose,
            "after": self._after,
            "survey": self._survey,
        }
        if (
            sheet.step == "working"
            and len(word.split()) <= 4
            and number_in(word, 1, len(sheet.options))
        ):
            sheet.step = "choose"
        return handlers.get(sheet.step, lambda *_: self.go(sheet.step))(text.strip(), word)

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
        sheet.before = number_in(word, 0, questions.TOP_FEELING)
        if sheet.before is None and word != "skip":
            return self._refuse("reframe.need_number", low=0, high=questions.TOP_FEELING)
        analysis.read(sheet, self.label_judge)
        sheet.rounds, sheet.options, sheet.own, sheet.chosen = [], [], [], ""
        sheet.evidence, sheet.belief = [], ""
        if self._loop().replies.hazard:
            # To call chest pain "expecting the worst", or a delusion real, would do harm.
            sheet.suggested, sheet.is_real = [], False
        return self.go("traps" if sheet.suggested else "analysing")

    def _traps(self, _text: str, word: str) -> None:
        sheet, said = self.sheet, word.split() or [""]
        picked = [trap for n, trap in enumerate(sheet.suggested, 1) if str(n) in said]
        if not picked and said[0] not in {*YES, *NO, *UNDECIDED}:
            return self._refuse("reframe.need_yes_or_no")
        sheet.traps = picked or (sheet.suggested if said[0] in YES else [])
        sheet.rejects_traps = said[0] in NO and not picked
        sheet.rounds, sheet.options = [], []
        return self.go("analysing")

    def _own(self, text: str, word: str) -> None:
        sheet, labelled = self.sheet, LABELLED.fullmatch(text)
        if word in ("evidence", "belief"):
            return self.go("evidence" if word == "evidence" else "belief")
        if word in ("fits", "that fits") and sheet.analysis and sheet.analysis.belief:
            return self._belief(sheet.analysis.belief, "")
        if labelled and labelled["label"]:
            add = self._evidence if labelled["label"].lower() == "fact" else self._belief
            return add(labelled["rest"], "")
        if word in YES:
            return self._tell("reframe.write_it")
        if word != "skip" and word not in NO and not word.isdecimal():
            self._coach(text)
        return self.go("choose" if self.sheet.options else "working")

    def _evidence(self, text: str, word: str) -> None:
        if word != "skip" and word not in NO:
            # A bare "yes" is a fact only beside its question.
            asked = self.sheet.analysis.question if self.sheet.analysis and word in YES else ""
            self._add_evidence(f"{asked} {text}".strip())
            self._tell("reframe.noted.evidence")
            self.sheet.rounds, self.sheet.options = [], []
        self.go("own")

    def _belief(self, text: str, word: str) -> None:
        if word != "skip" and word not in NO:
            self.sheet.belief = excerpt(text, 200)
            self._tell("reframe.noted.belief", belief=self.sheet.belief)
        self.go("own")

    def _action(self, text: str, word: str) -> None:
        if word != "skip" and word not in NO:
            if self._loop().is_unsafe(text):
                return self._refuse("reframe.caution.action")
            self.sheet.action, self.sheet.outcome = excerpt(text, 200), ""
        return self.finish()

    def _choose(self, text: str, word: str) -> None:
        sheet = self.sheet
        number = number_in(word, 1, len(sheet.options)) if len(word.split()) <= 4 else None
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
        else:
            self._hear(text)

    def _after(self, _text: str, word: str) -> None:
        self.sheet.after = number_in(word, 0, questions.TOP_FEELING)
        if self.sheet.after is None and word != "skip":
            return self._refuse("reframe.need_number", low=0, high=questions.TOP_FEELING)
        return self.go("survey")

    def _survey(self, _text: str, word: str) -> None:
        rating = number_in(word, 1, questions.TOP_RATING)
        if rating is None and word != "skip" and word not in NO:
            return self._refuse("reframe.need_number", low=1, high=questions.TOP_RATING)
        self.sheet.ratings += [rating] if rating else []
        is_last = len(self.sheet.ratings) == len(entry("reframe.survey"))
        return self.finish() if is_last or rating is None else self.go("survey")
