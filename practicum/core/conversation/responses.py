"""The crisis table's responses, put into authored words."""

from practicum.core import languages
from practicum.core.catalogue import button, command_buttons, entry, say
from practicum.core.conversation.decision import Decision
from practicum.core.conversation.reading import AS_COUNSELLOR, Reading, State
from practicum.core.effects import Alert, CountReferral
from practicum.core.messages import Address, Outgoing
from practicum.core.safety import helplines, plan
from practicum.core.safety.crisis import Response
from practicum.core.safety.screen import Risk

ALERT_SECONDS = 3600
ALERTS = "on_call_alert"
_NOTICES = {
    Response.PAUSED: ("pause.paused", "resume", "crisis"),
    Response.STILL_PAUSED: ("pause.still", "resume"),
    Response.BACK_TO_PAUSE: ("pause.misread_in_pause", "resume"),
    Response.STILL_HERE: ("crisis.still_here",),
}


def give(response: Response, reading: Reading, state: State, decision: Decision) -> Decision:
    attention, language = decision.profile.attention, decision.language
    if response is Response.PASS:
        return decision
    if response in _NOTICES:
        return decision.tell(*_NOTICES[response])
    lines = contacts(reading, state, decision)
    match response:
        case Response.ASK:
            return _first_answer(_question(reading, decision, lines), reading, state, decision)
        case Response.HELP:
            return _help(reading, state, decision, lines)
        case Response.OFFER:
            offer = helplines.offer("asked_for", False, lines, language)
            return decision.send(offer).do(CountReferral("asked_for"))
        case Response.LINES:
            text = f"{say('crisis.just_in_case', language)}\n\n{lines}"
            return _urgent(decision, text).do(CountReferral(attention.kind))
        case Response.STAY:
            options = entry("crisis.stay", language)
            opening = options[(attention.step + 1) % len(options)]
            text = say("crisis.stay_with_lines", language, opening=opening, lines=lines)
            stays = attention.stays + (reading.risk is None)
            decision = decision.attend(step=attention.step + 1, stays=stays)
            return _urgent(decision, text, "ground", "plan", "resume")
        case Response.GROUND:
            return _urgent(decision, say("crisis.ground", language), "plan", "resume")
        case Response.MISREAD:
            return decision.attend(messages_left=0).tell("pause.misread")
        case Response.RESUMED_GENTLY:
            return decision.attend(held="").tell("pause.resumed_gently")
        case Response.RESUMED:
            decision = decision.tell("pause.resumed")
            is_offered = state.held and state.held.mode
            return decision.tell("pause.held", "resend") if is_offered else decision
    return _plan(response, reading, decision, lines)


def advise(reading: Reading, risk: Risk, decision: Decision) -> Decision:
    """Say whom to ask about a danger to health, and how soon."""
    text = say(f"crisis.advice.{risk.kind}", decision.language)
    advice = Outgoing(kind="crisis", text=text, quote=reading.message.ref)
    decision = decision.attend(advised_at=reading.message.at)
    return decision.send(advice).do(CountReferral(risk.kind))


def contacts(reading: Reading, state: State, decision: Decision) -> str:
    profile, locale = decision.profile, reading.message.locale
    return helplines.contacts(
        state.settings, profile.language, profile.country, locale, reading.language
    )


def _question(reading: Reading, decision: Decision, lines: str) -> Outgoing:
    """Someone who may not be able to read the question gets the helplines with it."""
    language = decision.language
    text = say(f"crisis.ask.{decision.profile.attention.kind}", language)
    if reading.language not in (None, *languages.codes()):
        text += f"\n\n{lines}"
    buttons = [button(name, name, language) for name in ("yes", "no")]
    return Outgoing(kind="crisis", text=text, buttons=buttons)


def _help(reading: Reading, state: State, decision: Decision, lines: str) -> Decision:
    kind, profile = decision.profile.attention.kind, decision.profile
    is_imminent = reading.risk is not None and reading.risk.level == "imminent"
    contact = state.settings.on_call
    # Nobody is named to anyone unless the notice that they agreed to said so.
    alerted = bool(is_imminent and contact and profile.consent and profile.consent.terms.on_call)
    if contact and alerted and reading.message.at - profile.attention.alerted > ALERT_SECONDS:
        platform, user = contact.split(":")
        who = reading.message.address.model_dump()
        alert = Outgoing(kind="crisis", text=say("crisis.alert", name=profile.name or "?", **who))
        decision = decision.attend(alerted=reading.message.at).do(
            Alert(Address(platform=platform, user=user, chat=user), alert), CountReferral(ALERTS)
        )
    offer = helplines.offer(kind, is_imminent, lines, decision.language, alerted)
    return _first_answer(offer, reading, state, decision.do(CountReferral(kind)))


def _first_answer(answer: Outgoing, reading: Reading, state: State, decision: Decision) -> Decision:
    text = answer.text
    if state.open_mode in AS_COUNSELLOR and state.profile.attention.stage == "none":
        text += "\n\n" + say("crisis.role_play_paused", decision.language)
    first = answer.model_copy(update={"text": text, "quote": reading.message.ref})
    return Decision(decision.profile, (first, *decision.messages), decision.effects)


def _plan(response: Response, reading: Reading, decision: Decision, lines: str) -> Decision:
    attention, language = decision.profile.attention, decision.language
    if response is Response.BEGIN_PLAN:
        return decision.attend(step=0).send(plan.question(0, language, say("plan.intro", language)))
    if response is Response.SHOW_PLAN:
        return decision.send(plan.shown(attention.plan, lines, language))
    answers, step = (
        plan.answered(attention.plan, attention.step, reading.message.text),
        attention.step + 1,
    )
    decision = decision.attend(plan=answers, step=step)
    if response is Response.FINISH_PLAN:
        return decision.send(plan.shown(answers, lines, language))
    before = [say("plan.if_now", language), lines] * (response is Response.NEXT_STEP_WITH_LINES)
    return decision.send(plan.question(step, language, *before))


def _urgent(decision: Decision, text: str, *commands: str) -> Decision:
    buttons = command_buttons(decision.language, *commands)
    return decision.send(Outgoing(kind="crisis", text=text, buttons=buttons))
