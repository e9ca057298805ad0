"""What the desk says about a voice note, and `/voice`."""

from dataclasses import replace

from practicum.core import languages
from practicum.core.catalogue import button, say
from practicum.core.conversation import enrolment, responses
from practicum.core.conversation.decision import Decision, HandToMode, Rule
from practicum.core.conversation.reading import Reading, State
from practicum.core.effects import CountNote, Enqueue
from practicum.core.messages import Outgoing


def acknowledge(reading: Reading, state: State, decision: Decision) -> Decision:
    """Show what was heard, or say why nothing was. Any help that is due still comes first."""
    message, language = reading.message, decision.language
    if (note := message.note) is None:
        return decision
    helps = [m for m in decision.messages if m.kind == "crisis"]
    parts = []
    if note.fault:
        parts.append(say(f"voice.unheard.{note.fault}", language))
        if note.fault != "nothing" and not (
            helps and decision.profile.attention.stage == "helping"
        ):
            lines = responses.contacts(reading, state, decision)
            parts.append(say("voice.if_urgent", language, lines=lines))
    elif helps or enrolment.is_admitted(message.address, state, decision):
        parts.append(say("voice.heard", language, text=note.heard))
        if note.is_late and not helps:
            parts.append(say("voice.late", language))
        elif not {Enqueue, HandToMode}.isdisjoint(map(type, decision.effects)) and not helps:
            if not decision.profile.has_spoken:
                parts.append(say("voice.first", language))
            decision = decision.change(has_spoken=True)
    said = [Outgoing(text="\n\n".join(parts), quote=message.ref)] * bool(parts)
    others = [m for m in decision.messages if m.kind != "crisis"]
    decision = decision.do(CountNote(note.fault == "failed"))
    return replace(decision, messages=(*helps, *said, *others))


def _voice(reading: Reading, state: State, decision: Decision) -> Decision:
    argument, language = reading.message.argument, decision.language
    if languages.means(argument, "off"):
        return decision.change(voice_on=False).tell("voice.now_off")
    if not enrolment.is_admitted(reading.message.address, state, decision):
        return enrolment.turn_away(reading, state, decision)
    if not languages.means(argument, "on"):
        now, other = ("on", "off") if decision.profile.voice_on else ("off", "on")
        switch = button(f"voice_{other}", f"/voice {other}", language)
        return decision.send(Outgoing(text=say(f"voice.is_{now}", language), buttons=[switch]))
    if state.found.speaker is None:
        return decision.tell("voice.unavailable")
    parts = [say("voice.now_on", language)]
    parts += [say("voice.remote", language)] * (state.found.speaker == "remote")
    return decision.change(voice_on=True).send(Outgoing(text=" ".join(parts)))


COMMANDS: dict[str, Rule] = {"voice": _voice}
