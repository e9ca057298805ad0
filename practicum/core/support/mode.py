"""`/talk`, and the commands around it."""

from collections.abc import Callable

from practicum.core.catalogue import button, say
from practicum.core.dossier import Dossier
from practicum.core.judging import Judging
from practicum.core.memory import commands
from practicum.core.memory.bank import BUFFER_TURNS, Bank
from practicum.core.messages import Button, Incoming, Outgoing
from practicum.core.mode import Effort, Visit
from practicum.core.support import paths
from practicum.core.support.thread import KEY, PATHS, STEPS, Exchange, Thread
from practicum.core.support.turn import Turn

CONSOLIDATE = "/consolidate"
LEFT_SECONDS = 12 * 3600


class Talk:
    name = "talk"
    commands = frozenset({"talk", "memory", "forget", "path", "consolidate"})
    entering = frozenset({"talk"})
    follow_ups = frozenset({"consolidate"})

    def __init__(self, judging: Judging) -> None:
        self._judging = judging

    def is_open(self, dossier: Dossier) -> bool:
        return dossier.open(KEY, Thread).open

    def is_right(self, message: Incoming) -> bool:
        return commands.is_right(message)

    def effort(self, visit: Visit) -> Effort:
        command, argument = visit.message.command, visit.message.argument
        if command in ("why", "retry") or (command == "memory" and not argument):
            return Effort.READ
        if command == "forget" and commands.only_asks(visit):
            return Effort.READ
        return (
            Effort.MODEL
            if command in ("", "consolidate") or (command == "talk" and argument)
            else Effort.WRITE
        )

    def respond(self, visit: Visit) -> list[Outgoing]:
        message, language = visit.message, visit.language
        thread, bank = visit.dossier.open(KEY, Thread), Bank(visit.dossier)

        def scrub(is_trace: Callable[[str], bool]) -> None:
            thread.exchanges = [
                e
                for e in thread.exchanges
                if not any(
                    map(
                        is_trace, (e.said, *e.steps.values(), e.reply, *(f.called for f in e.facts))
                    )
                )
            ]
            thread.offer, thread.styles = "", {}
            thread.step = "" if is_trace(thread.step) else thread.step

        match message.command:
            case "why":
                return [_why(thread, language)]
            case "retry":
                return [Outgoing(text=say("talk.nothing_to_retry", language))]
            case "memory":
                return [commands.show(visit, bank)]
            case "consolidate":
                bank.consolidate(message.at, self._judging.judge("memory", visit.model))
                return []
            case "forget":
                answers = [commands.forget(visit, bank, scrub)]
            case "path":
                answers = [_prefer(thread, message.argument.lower(), language)]
            case "end":
                thread = Thread(
                    preferred=thread.preferred, step=thread.step, step_at=thread.step_at
                )
                visit.follow_up = CONSOLIDATE if bank.memory.buffer else None
                kept = "_kept" if bank.memory.on else "_with_step" if thread.step else ""
                answers = [Outgoing(text=say(f"talk.ended{kept}", language))]
            case "talk" if not message.argument:
                answers = _ask_about_step(thread, message.at, language) or [
                    _welcome(bank, language)
                ]
                thread.open = True
            case _:
                is_due = _is_due(thread, message.at)
                step, thread.step = (thread.step, "") if is_due else ("", thread.step)
                thread.open = True
                visit.message = message.model_copy(
                    update={"text": message.argument or message.text}
                )
                answers = Turn(visit, thread, bank, self._judging).take()
                answers += [Outgoing(text=say("talk.step_later", language, step=step))] * is_due
                visit.message = message
                visit.follow_up = CONSOLIDATE if len(bank.memory.buffer) >= BUFFER_TURNS else None
        if self.effort(visit) is not Effort.READ:
            visit.dossier.put(KEY, thread)
        return answers

    def withhold(self, dossier: Dossier, since: float) -> None:
        """Supervisors never see any of this."""

    def export(self, dossier: Dossier) -> str:
        thread = dossier.open(KEY, Thread)
        turns = [say("talk.export", said=e.said, reply=e.reply) for e in thread.exchanges]
        turns += [say("talk.export_step", step=thread.step)] * bool(thread.step)
        return "\n\n".join(
            filter(
                None,
                [
                    *[say("talk.export_heading")] * bool(turns),
                    *turns,
                    commands.export(Bank(dossier)),
                ],
            )
        )

    def expire(self, dossier: Dossier, before: float) -> None:
        Bank(dossier).expire(before)
        if thread := dossier.get(KEY, Thread):
            thread.exchanges = [exchange for exchange in thread.exchanges if exchange.at >= before]
            thread.step = thread.step if thread.step_at >= before else ""
            dossier.put(KEY, thread)


def _is_due(thread: Thread, now: float) -> bool:
    """Say whether an agreed step belongs to an earlier talk, ended or simply left."""
    is_left = not thread.exchanges or now - thread.exchanges[-1].at > LEFT_SECONDS
    return bool(thread.step) and is_left


def _ask_about_step(thread: Thread, now: float, language: str) -> list[Outgoing]:
    if not _is_due(thread, now):
        return []
    asked = say("talk.step_back", language, step=thread.step)
    thread.exchanges = [
        *thread.exchanges,
        Exchange(at=now, said="", reply=asked, path="reality"),
    ]
    thread.step, thread.path, thread.count = "", "reality", thread.count + 1
    return [Outgoing(text=asked)]


def _welcome(bank: Bank, language: str) -> Outgoing:
    if not bank.memory.on:
        return Outgoing(
            text=say("talk.welcome", language), buttons=[button("remember", "/memory on", language)]
        )
    name = next((f.value for f in bank.believed() if f.topic == "name" and not f.about), "")
    return Outgoing(
        text=say("talk.welcome_back" if name else "talk.welcome_remembering", language, name=name)
    )


def _prefer(thread: Thread, choice: str, language: str) -> Outgoing:
    path = next((path for path in PATHS if choice.startswith(path)), None)
    if path or choice == "auto":
        thread.preferred = path
        return Outgoing(text=say(f"talk.path_set.{path or 'auto'}", language))
    buttons = [
        Button(label=say(f"talk.paths.{name}", language), command=f"/path {name}")
        for name in (*PATHS, "auto")
    ]
    return Outgoing(text=say("talk.choose_path", language), buttons=buttons)


def _why(thread: Thread, language: str) -> Outgoing:
    last = thread.exchanges[-1] if thread.exchanges else None
    if last is None or last.path is None:
        return Outgoing(text=say("talk.why_light" if last else "talk.why_nothing", language))
    taken = last.guesses | paths.worked_out(thread.exchanges, paths.Notes())
    taken |= {"emotion": last.steps["feeling"]} if "feeling" in last.steps else {}
    steps = [
        f"{n}. {say(f'talk.steps.{step}', language)}: {taken.get(step) or say('talk.not_yet', language)}"
        for n, step in enumerate(STEPS[last.path], 1)
    ]
    reason = say(f"talk.reasons.{last.reason}", language)
    return Outgoing(
        text=say(
            "talk.why",
            language,
            path=say(f"talk.paths.{last.path}", language),
            reason=reason,
            steps="\n".join(steps),
        )
    )
