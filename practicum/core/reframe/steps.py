"""The student's five minutes: one answer in, the next question out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from practicum.core.catalogue import button, entry, say
from practicum.core.language import excerpt, words
from practicum.core.languages import is_foreign
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.models.chat import ChatModel
from practicum.core.reframe import agreed, analysis, coaching, options, parts, questions, wishes
from practicum.core.reframe.loop import Loop, Method
from practicum.core.reframe.worksheet import Candidate, Round, Step, Worksheet
from practicum.core.safety.replies import ReplyJudge

WORK = "/work"
MAX_FIELD = 1000
MAX_EXTRA_ROUNDS = 5
"""Rounds past the method's own that a student's wishes may add."""
_BACK: dict[Step, Step] = {
    "thought": "situation", "before": "thought", "traps": "before", "analysing": "before", "own": "before",
    "working": "own", "choose": "own", "after": "choose",
    "evidence": "own", "belief": "own", "survey": "after",
}  # fmt: skip
_YES = set("yes y yeah yep both ok okay sure right correct confirm true".split())
_UNDECIDED = {"skip", "maybe", "perhaps"}
_NO = {"no", "n", "nope", "none", "neither", "not", "reject", "nah"}
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()
_ORDINALS = {"first": "1", "second": "2", "third": "3"}
_LABELLED = re.compile(
    r"(?:(?P<label>fact|belief)\s*:|(?P<lead>off|own)\b\W*)\s*(?P<rest>.+)", re.I | re.S
)
MOST_EVIDENCE = 4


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
            and _number(word, 1, len(sheet.options))
        ):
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
            good: list[str] = []

            def show_first(candidate: Candidate) -> None:
                if not (sheet.options or good):
                    good.append(candidate.text)
                    self.visit.preview(say("reframe.wait.first", text=candidate.text))

            running.found = show_first
            is_complete = running.advance()
            if is_complete and (not sheet.refining or running.is_finished()):
                return self._offer()
            if is_complete:
                self._tell("reframe.wait.round", number=len(sheet.rounds), most=self.method.rounds)
            elif good:
                sheet.options = good
                self.answers.append(
                    Outgoing(text=say("reframe.wait.first", text=good[0]), source="model")
                )
            self.visit.follow_up = WORK
        return None

    def finish(self) -> None:
        sheet, was_planning = self.sheet, self.sheet.step == "action"
        sheet.step, sheet.background = "done", []
        if was_planning:
            return self._tell(
                "reframe.step.kept" if sheet.action else "reframe.stopped", action=sheet.action
            )
        if not sheet.chosen:
            return self._tell("reframe.stopped_kept" if sheet.thought else "reframe.stopped")
        buttons = [
            agreed.offer(sheet),
            button("journal", "/journal"),
            button("reframe", "/reframe"),
        ]
        change = ""
        if sheet.before is not None and sheet.after is not None:
            key = "eased" if sheet.after < sheet.before or not sheet.after else "unchanged"
            change = say(f"reframe.{key}", before=sheet.before, after=sheet.after) + " "
        self._tell("reframe.done", chosen=sheet.chosen, change=change, number=sheet.number)
        self.answers[-1].buttons = buttons
        return None

    def _offer(self) -> None:
        sheet = self.sheet
        before, sheet.options = (
            sheet.options,
            [candidate.text for candidate in options.choose(sheet)],
        )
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
        if not picked and said[0] not in {*_YES, *_NO, *_UNDECIDED}:
            return self._refuse("reframe.need_yes_or_no")
        sheet.traps = picked or (sheet.suggested if said[0] in _YES else [])
        sheet.rejects_traps = said[0] in _NO and not picked
        sheet.rounds, sheet.options = [], []
        return self.go("analysing")

    def _own(self, text: str, word: str) -> None:
        sheet, labelled = self.sheet, _LABELLED.fullmatch(text)
        if word in ("evidence", "belief"):
            return self.go("evidence" if word == "evidence" else "belief")
        if word in ("fits", "that fits") and sheet.analysis and sheet.analysis.belief:
            return self._belief(sheet.analysis.belief, "")
        if labelled and labelled["label"]:
            add = self._evidence if labelled["label"].lower() == "fact" else self._belief
            return add(labelled["rest"], "")
        if word in _YES:
            return self._tell("reframe.write_it")
        if word != "skip" and word not in _NO and not word.isdecimal():
            self._coach(text)
        return self.go("choose" if self.sheet.options else "working")

    def _evidence(self, text: str, word: str) -> None:
        if word != "skip" and word not in _NO:
            # A bare "yes" is a fact only beside its question.
            asked = self.sheet.analysis.question if self.sheet.analysis and word in _YES else ""
            self._add_evidence(f"{asked} {text}".strip())
            self._tell("reframe.noted.evidence")
            self.sheet.rounds, self.sheet.options = [], []
        self.go("own")

    def _belief(self, text: str, word: str) -> None:
        if word != "skip" and word not in _NO:
            self.sheet.belief = excerpt(text, 200)
            self._tell("reframe.noted.belief", belief=self.sheet.belief)
        self.go("own")

    def _action(self, text: str, word: str) -> None:
        if word != "skip" and word not in _NO:
            if self._loop().replies.fault(text) or ReplyJudge(text).hazard:
                return self._refuse("reframe.caution.action")
            self.sheet.action, self.sheet.outcome = excerpt(text, 200), ""
        return self.finish()

    def _add_evidence(self, text: str) -> None:
        self.sheet.evidence = [*self.sheet.evidence, excerpt(text, 300)][-MOST_EVIDENCE:]

    def _choose(self, text: str, word: str) -> None:
        sheet = self.sheet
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
        else:
            self._hear(text)

    def _hear(self, text: str) -> None:
        """Take a wish for other reframes, or one of the student's own."""
        labelled, lead = _LABELLED.fullmatch(text), ""
        if labelled:
            text, lead = labelled["rest"], (labelled["lead"] or labelled["label"]).lower()
        kind = {"own": wishes.OWN, "fact": wishes.UNTRUE}.get(lead) or wishes.read(text, bool(lead))
        if kind == wishes.UNCLEAR or (kind == wishes.OWN and len(text.split()) < 4):
            self._refuse("reframe.need_choice")
        elif kind == wishes.OWN:
            self._coach(text)
            self.go("choose")
        else:
            self._refine(text, kind)

    def _refine(self, wish: str, kind: str = "") -> None:
        sheet = self.sheet
        if len(sheet.rounds) >= self.method.rounds + MAX_EXTRA_ROUNDS * bool(wish):
            return self._tell("reframe.no_more")
        sheet.rounds = [
            round_ for round_ in sheet.rounds if round_.instruction or round_.candidates
        ]
        sheet.rounds.append(Round(wish=excerpt(wish, 200), wish_kind=kind))
        if kind == wishes.UNTRUE:
            self._add_evidence(" ".join(f"{fact}." for fact in parts.of(wish).facts) or wish)
            self._loop().withdraw_unfounded()
            for candidate in sheet.ranked:
                candidate.is_withdrawn = candidate.text in sheet.options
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
        return self.answers.append(
            coaching.coach(candidate, self.sheet, running.writer.is_unfounded(text))
        )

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
