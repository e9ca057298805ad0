"""Running the steps of a decision that need a mode. What is left is for the store."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from practicum.core import profile as profiles
from practicum.core.conversation.decision import Decision, HandToMode, SendExport
from practicum.core.conversation.export import export
from practicum.core.conversation.reading import State
from practicum.core.conversation.router import Router, forget_recent_words
from practicum.core.dossier import Dossier
from practicum.core.effects import (
    CancelWaiting,
    Effect,
    Enqueue,
    NoteWithdrawal,
    Outcome,
    PutOnRoll,
    RestartReply,
    Speak,
)
from practicum.core.messages import Mail, Outgoing, Task
from practicum.core.mode import Visit
from practicum.core.profile import Profile

Visitor = Callable[[Mail, Profile], Visit]


def carry_out(
    mail: Mail, decision: Decision, state: State, router: Router, dossier: Dossier, visit: Visitor
) -> Outcome:
    profile = decision.profile
    messages: list[Outgoing] = list(decision.messages)
    effects: list[Effect] = []
    dossier.put(profiles.KEY, profile)
    if CancelWaiting() in decision.effects:
        state = replace(state, waiting=())
    for step in decision.effects:
        if isinstance(step, SendExport):
            messages.append(export(profile, state, router, dossier))
        elif isinstance(step, HandToMode):
            served = visit(step.mail, profile)
            messages += router.respond(served)
            effects += aftermath(served)
            if withdrawal := _withdrawal(served):
                effects += [RestartReply(), Enqueue(withdrawal)] * bool(state.waiting)
            if served.confirm:
                profile = profile.model_copy(update={"confirming": served.confirm})
                dossier.put(profiles.KEY, profile)
        else:
            effects.append(step)
    if dossier.shredded:
        forget_recent_words(dossier)
    effects += spoken_replies(mail, profile, messages)
    return Outcome(mail, dossier, tuple(messages), tuple(effects))


def spoken_replies(mail: Mail, profile: Profile, messages: Sequence[Outgoing]) -> list[Speak]:
    return [
        Speak(Task(purpose="speak", id=m.id, address=mail.address, text=m.text, speech=m.speech))
        for m in messages
        if m.speech and profile.voice_on
    ]


def aftermath(visit: Visit) -> list[Effect]:
    """Return what a mode's answer asks of the store, in either lane."""
    effects: list[Effect] = []
    if visit.cohort and visit.message.command == "practice":
        effects.append(PutOnRoll(visit.cohort.id))
    if visit.follow_up:
        effects.append(Enqueue(Task.after(visit.message, "follow_up", visit.follow_up)))
    if withdrawal := _withdrawal(visit):
        effects += [NoteWithdrawal(withdrawal)] * (
            visit.task is None or visit.task.purpose != "withdraw"
        )
    return effects


def _withdrawal(visit: Visit) -> Task | None:
    if visit.task and visit.task.purpose in ("withdraw", "withhold"):
        return visit.task
    return Task.after(visit.message, "withdraw", visit.withdrawal) if visit.withdrawal else None
