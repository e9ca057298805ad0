"""`/drill`: choosing a skill, and the commands around a round."""

import threading
from collections.abc import Callable

from practicum.core.catalogue import button, say
from practicum.core.dossier import Dossier
from practicum.core.drills import criteria, records, reminders, rounds, standing, wording
from practicum.core.drills.drill import Drill
from practicum.core.drills.library import LIST, SKIP, DrillLibrary
from practicum.core.drills.records import Drilling, Reminders, Round
from practicum.core.effects import Alert
from practicum.core.language import excerpt
from practicum.core.languages import is_foreign
from practicum.core.messages import Incoming, Outgoing
from practicum.core.mode import Effort, Visit
from practicum.core.patient.observe.coder import Lesson

ANSWER_CHARACTERS = 800
"""Answers are judged at the desk, where nothing may take long."""


class Drills:
    name = "drill"
    commands = frozenset({"drill", "example", "skip", "hint", "reminders"})
    entering = frozenset({"drill"})
    withhold = staticmethod(records.withhold)
    export = staticmethod(records.export)
    expire = staticmethod(records.expire)

    def __init__(
        self, library: DrillLibrary, lesson: Callable[[], Lesson | None] = lambda: None
    ) -> None:
        self._library, self._lesson = library, lesson
        self._first_use = threading.Lock()

    def is_open(self, dossier: Dossier) -> bool:
        return dossier.open(records.KEY, Drilling).round is not None

    def is_right(self, message: Incoming) -> bool:
        return reminders.is_withdrawal(message)

    def is_choice(self, message: Incoming) -> bool:
        name = message.argument.lower()
        return message.command == "drill" and bool(
            name in (LIST, SKIP) or self._library.named(name)
        )

    def effort(self, visit: Visit) -> Effort:
        return Effort.READ if visit.message.command in ("hint", "why") else Effort.WRITE

    def report(self, visit: Visit) -> list[Outgoing]:
        every = standing.of(visit.dossier, self._library.drills().values())
        rows = [wording.row(each, visit.message.at) for each in every if each.rounds]
        text = "\n".join([say("drill.progress"), *rows])
        return [Outgoing(text=text, buttons=[button("drill", "/drill")])] * bool(rows)

    def remind(self, dossier: Dossier, now: float) -> Alert | None:
        if dossier.get(records.REMINDERS, Reminders) is None:
            return None
        return reminders.due(dossier, self._on_offer(dossier.open(records.KEY, Drilling)), now)

    def respond(self, visit: Visit) -> list[Outgoing]:
        if visit.message.command == "reminders":
            return [reminders.answer(visit)]
        drilling = visit.dossier.open(records.KEY, Drilling)
        current = drilling.round
        drill = self._library.drills().get(current.skill) if current else None
        if visit.message.command == "drill":
            answers = self._start(visit, drilling)
        elif current and drill:
            answers = [self._carry_on(visit, drilling, current, drill)]
        else:
            drilling.round = None
            answers = [Outgoing(text=say("drill.none"), buttons=[button("drill", "/drill")])]
        if self.effort(visit) is Effort.WRITE:
            visit.dossier.put(records.KEY, drilling)
        return answers

    def _start(self, visit: Visit, drilling: Drilling) -> list[Outgoing]:
        name, now = visit.message.argument, visit.message.at
        if name.lower() == SKIP:
            return [_skip_noted(drilling)]
        drill = self._library.named(name) if name.lower() != LIST else None
        if name and drill is None:
            key = "drill.menu" if name.lower() == LIST else "drill.unknown"
            every = standing.of(visit.dossier, self._library.drills().values())
            return [wording.menu(every, now, say(key, name=excerpt(name, 40)))]
        self._load_judges()
        parts = [say("english_only", visit.language)] * (visit.language != "en")
        parts += [say("drill.welcome")] * (not drilling.shown)
        if drill is None:
            drill, why = self._pick(visit, drilling)
            parts.append(why)
            if drill.content_note:  # they did not ask for this subject, so it waits for a yes
                drilling.round = None
                text = "\n\n".join([*parts, wording.content_note(drill)])
                begin = wording.button("begin", f"/drill {drill.id}")
                skip = wording.button("skip", f"/drill {SKIP}")
                return [Outgoing(text=text, buttons=[begin, skip])]
        if drill.content_note:
            drilling.skips_noted = False
        if drilling.round is None or drilling.round.skill != drill.id:
            parts += [wording.content_note(drill)] * bool(drill.content_note)
            parts.append(wording.brief(drill))
        opening = [Outgoing(text="\n\n".join(parts))] * bool(parts)
        return [*opening, rounds.begin(visit, drilling, drill)]

    def _pick(self, visit: Visit, drilling: Drilling) -> tuple[Drill, str]:
        now = visit.message.at
        offered = self._on_offer(drilling, is_shaken=visit.after_crisis)
        chosen = standing.weakest(standing.of(visit.dossier, offered), now)
        if not chosen.is_wanted(now):
            why = "early"
        elif chosen.strength < standing.UNKNOWN:
            why = "weakest"
        else:
            why = "due" if chosen.rounds else "new"
        return chosen.drill, say(f"drill.picked.{why}", title=chosen.drill.title)

    def _on_offer(self, drilling: Drilling, *, is_shaken: bool = False) -> list[Drill]:
        every = list(self._library.drills().values())
        is_spared = drilling.skips_noted or is_shaken
        return [drill for drill in every if not (drill.content_note and is_spared)] or every

    def _carry_on(self, visit: Visit, drilling: Drilling, current: Round, drill: Drill) -> Outgoing:
        message = visit.message
        match message.command:
            case "end":
                return _end(visit, drilling)
            case "skip" if drill.content_note:
                return _skip_noted(drilling)
            case "skip":
                return rounds.begin(visit, drilling, drill)
            case "example":
                text = rounds.reveal(drilling, current)
                return Outgoing(text=text, buttons=wording.afterwards(drill))
            case "retry":
                return wording.statement(drill, current.statement)
            case "hint" | "why":
                return Outgoing(text=wording.brief(drill))
        if is_foreign(message.text):
            return Outgoing(text=say("english_only", visit.language), quote=message.ref)
        if len(message.text) > ANSWER_CHARACTERS:
            text = say("drill.too_long", length=len(message.text), limit=ANSWER_CHARACTERS)
            return Outgoing(text=text, quote=message.ref)
        return rounds.attempt(visit, drilling, current, drill, self._lesson())

    def _load_judges(self) -> None:
        """They load while the first trainee reads and types, and never where nobody drills."""
        if self._first_use.acquire(blocking=False):
            # PyTorch aborts the process if it exits in the middle of this.
            threading.Thread(target=criteria.load, daemon=False).start()


def _skip_noted(drilling: Drilling) -> Outgoing:
    drilling.round, drilling.skips_noted = None, True
    buttons = [wording.button("another", "/drill"), button("ground", "/ground")]
    return Outgoing(text=say("drill.skipped"), buttons=buttons)


def _end(visit: Visit, drilling: Drilling) -> Outgoing:
    drilling.round = None
    buttons = [button("drill", "/drill"), button("progress", "/progress")]
    if visit.dossier.get(records.REMINDERS, Reminders) is None:
        buttons.append(reminders.switch(False))
    return Outgoing(text=say("drill.ended"), buttons=buttons)
