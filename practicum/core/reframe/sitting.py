"""One message's work on a worksheet: moving between steps, and what is said on the way."""

from dataclasses import dataclass, field

from practicum.core.catalogue import button, say
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.models.chat import ChatModel
from practicum.core.reframe import agreed, questions
from practicum.core.reframe.loop import Loop, Method
from practicum.core.reframe.worksheet import Step, Worksheet

WORK = "/work"


@dataclass
class Sitting:
    visit: Visit
    sheet: Worksheet
    method: Method
    label_judge: ChatModel | None = None
    score_judge: ChatModel | None = None
    answers: list[Outgoing] = field(default_factory=list)

    def go(self, step: Step) -> None:
        self.sheet.step = step
        if step in ("analysing", "working"):
            self.answers.append(
                Outgoing(text=say(f"reframe.wait.{'refining' if self.sheet.refining else step}"))
            )
            self.visit.follow_up = WORK
        else:
            self.answers.append(questions.ask(self.sheet))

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
