"""`/reframe`: opening a worksheet, and routing each message to its step."""

from collections.abc import Callable

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.judging import Judging
from practicum.core.messages import Incoming, Outgoing
from practicum.core.mode import Effort, Visit
from practicum.core.reframe import agreed, journal, questions, worksheet
from practicum.core.reframe.loop import Method
from practicum.core.reframe.steps import Steps
from practicum.core.reframe.worksheet import KEY, Shelf, Worksheet

Background = Callable[[Dossier, str], list[str]]
"""Returns what memory holds that bears on a text, if the person lets reframing use it."""


class Reframe:
    name = "reframe"
    commands = frozenset({"reframe", "answer", "work", "journal", "back", "skip", "stop"})
    entering = frozenset({"reframe", "answer"})
    follow_ups = frozenset({"work"})
    export = staticmethod(journal.export)

    def __init__(self, method: Method, judging: Judging, background: Background) -> None:
        self._method, self._judging, self._background = method, judging, background

    def is_open(self, dossier: Dossier) -> bool:
        return worksheet.current(dossier) is not None

    def is_right(self, message: Incoming) -> bool:
        return message.command == "journal" and journal.action(message) != "share"

    def effort(self, visit: Visit) -> Effort:
        message, sheet = visit.message, worksheet.current(visit.dossier)
        if message.command == "journal":
            changes = journal.action(message) and not journal.only_asks(visit)
            return Effort.WRITE if changes else Effort.READ
        if message.command == "why":
            return Effort.READ
        judged = sheet is not None and sheet.step in ("before", "own", "choose", "action")
        if message.command == "work" or (judged and message.command in ("", "answer", "skip")):
            return Effort.MODEL
        return Effort.WRITE

    def respond(self, visit: Visit) -> list[Outgoing]:
        message, dossier = visit.message, visit.dossier
        sheet = worksheet.current(dossier)
        if message.command == "journal":
            return [journal.respond(visit)]
        if message.command == "why":
            latest = sheet or next(reversed(worksheet.sheets(dossier)), Worksheet())
            return [Outgoing(kind="feedback", text=questions.history(latest))]
        if message.command == "reframe":
            return self._begin(visit, sheet)
        step, _, answer = message.argument.partition(" ")
        if message.command == "answer" and step == agreed.OUTCOME:
            return [agreed.settle(dossier, answer)]
        if message.command == "answer" and step == agreed.PLAN and sheet is None:
            return self._plan(visit, agreed.find(dossier, answer))
        if sheet is None:
            return [] if message.command == "work" else [Outgoing(text=say("reframe.not_open"))]
        steps = self._steps(visit, sheet)
        if message.command == "work":
            if sheet.step == "analysing":
                sheet.background = self._background(dossier, sheet.case)
            steps.work()
        elif message.command == "end":
            steps.finish()
        elif message.command == "retry":
            steps.take("back")
        elif message.command != "answer":
            steps.take(message.command or message.text)
        elif step == sheet.step or answer == "stop" or (step, sheet.step) == ("choose", "working"):
            steps.take(answer)
        else:  # a button under an earlier question
            steps.go(sheet.step)
        _save(dossier, sheet)
        return steps.answers

    def withhold(self, dossier: Dossier, since: float) -> None:
        """A sheet is private until its owner shares it."""

    def expire(self, dossier: Dossier, before: float) -> None:
        dossier.delete(*(sheet.key for sheet in worksheet.sheets(dossier) if sheet.at < before))

    def _begin(self, visit: Visit, previous: Worksheet | None) -> list[Outgoing]:
        dossier = visit.dossier
        if previous:
            previous.step, previous.background = "done", []
            _save(dossier, previous)
        asked, shelf = agreed.ask_about(dossier), dossier.open(KEY, Shelf)
        shelf.current = shelf.sheets = shelf.sheets + 1
        dossier.put(KEY, shelf)
        steps = self._steps(visit, Worksheet(number=shelf.sheets))
        steps.go("situation")
        # A form arrives as "situation | thought".
        for field in visit.message.argument.split("|", 1) if visit.message.argument else []:
            step, steps.answers = steps.sheet.step, []
            steps.take(field.strip() or "skip")
            if steps.sheet.step in (step, "done"):
                break
        _save(dossier, steps.sheet)
        notice = [Outgoing(text=say("english_only", visit.language))] * (visit.language != "en")
        return [*notice, *asked, *steps.answers]

    def _plan(self, visit: Visit, sheet: Worksheet | None) -> list[Outgoing]:
        """Open a finished record again, for its one small step."""
        if sheet is None:
            return [Outgoing(text=say("reframe.not_open"))]
        shelf = visit.dossier.open(KEY, Shelf)
        shelf.current, steps = sheet.number, self._steps(visit, sheet)
        steps.go("action")
        visit.dossier.put(KEY, shelf)
        _save(visit.dossier, sheet)
        return steps.answers

    def _steps(self, visit: Visit, sheet: Worksheet) -> Steps:
        labeller, scorer = (
            self._judging.judge(job, visit.model) for job in ("distortion", "clinical")
        )
        sheet.was_advised |= visit.after_advice
        return Steps(visit, sheet, self._method, labeller, scorer)


def _save(dossier: Dossier, sheet: Worksheet) -> None:
    dossier.put(sheet.key, sheet)
    if sheet.step == "done":
        shelf = dossier.open(KEY, Shelf)
        shelf.current = None
        dossier.put(KEY, shelf)
        if not sheet.thought:
            dossier.delete(sheet.key)
