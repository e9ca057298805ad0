"""Taking one step through the crisis table: naming the event, and doing what its row says."""

from dataclasses import replace

from practicum.core.conversation import responses
from practicum.core.conversation.decision import Decision, HandToMode
from practicum.core.conversation.reading import AS_COUNSELLOR, SUPERVISED, Errand, Reading, State
from practicum.core.conversation.routing import refusal
from practicum.core.effects import CancelWaiting
from practicum.core.messages import MAX_CHARACTERS, Incoming, Task
from practicum.core.mode import Effort
from practicum.core.profile import RECENT_SECONDS, Attention, Recent
from practicum.core.safety import crisis, plan
from practicum.core.safety.crisis import Event, Response, Stage
from practicum.core.safety.screen import SPREAD_CHARACTERS, Risk, own_words

ATTENTIVE_MESSAGES = 6
RECENT_MESSAGES = 3
COMMANDS = {
    "crisis": Event.CRISIS,
    "ground": Event.GROUND,
    "plan": Event.WRITE_PLAN,
    "pause": Event.PAUSE,
    "resume": Event.RESUME,
    "continue": Event.RESUME,
}
_RISKS = {"imminent": Event.IMMINENT_RISK, "clear": Event.CLEAR_RISK, "unclear": Event.UNCLEAR_RISK}
_ALARMS = {*_RISKS.values(), Event.SAME_RISK, Event.RISK_IN_PLAN}
_ANSWERS = {"no": Event.NO, "safe": Event.SAFE, "other": Event.WORDS}
_NEVER_LIMITED = {*_ALARMS, Event.CRISIS, Event.PAUSE}
_STORED = {
    Stage.OPEN: "none",
    Stage.ASKED: "asked",
    Stage.ASKED_IN_PAUSE: "asked",
    Stage.HELPING: "helping",
    Stage.PLANNING: "planning",
    Stage.PAUSED: "paused",
}


def step(
    reading: Reading, state: State, decision: Decision, is_allowed: bool
) -> tuple[Decision, Reading | None]:
    """Return the decision so far, and whatever is now to be dealt with as usual."""
    stage, risk = stage_of(state), reading.risk
    event = _event(reading, state, stage)
    is_asked = state.profile.attention.stage == "asked"
    if risk and risk.level == "advice":
        decision = responses.advise(reading, risk, decision)
    if not (is_allowed or is_asked or event in _NEVER_LIMITED):
        return decision, reading
    row = crisis.row_for(stage, event)
    if risk and event in _ALARMS:
        decision = _take_note(reading, risk, state, decision)
    if event in _ALARMS or event is Event.PAUSE:
        decision = _interrupt(reading, state, decision, row)
    if row.then:
        decision = decision.attend(
            stage=_STORED[row.then], was_paused=row.then is Stage.ASKED_IN_PAUSE
        )
    is_denied = event in (Event.NO, Event.SAFE)
    if decision.profile.attention.stage == "helping" or (is_asked and row.then and not is_denied):
        decision = decision.attend(held="")  # it may be the disclosure itself
    for response in row.responses:
        decision = responses.give(response, reading, state, decision)
    if Response.MISREAD in row.responses:
        return _release_held(reading, state, decision)
    if Response.PASS not in row.responses:
        return decision, None
    if risk and _is_for_supervisors(reading, state):
        return _keep_from_patient(reading, decision), None
    return _remember(reading, decision), reading


def stage_of(state: State) -> Stage:
    attention = state.profile.attention
    match attention.stage:
        case "asked":
            return Stage.ASKED_IN_PAUSE if attention.was_paused else Stage.ASKED
        case "helping":
            # Helplines after every message would drive someone away. The screen stays strict.
            is_private = state.next_mode not in (None, *AS_COUNSELLOR)
            return Stage.SETTLING if attention.stays and is_private else Stage.HELPING
        case "planning":
            return Stage.PLANNING if attention.step < len(plan.STEPS) - 1 else Stage.LAST_QUESTION
    return Stage.PAUSED if attention.stage == "paused" else Stage.OPEN


def _event(reading: Reading, state: State, stage: Stage) -> Event:
    attention, risk = state.profile.attention, reading.risk
    is_denial = reading.answer == "safe" or (reading.answer == "no" and attention.stage == "asked")
    if risk and risk.level != "advice" and not is_denial:
        return _alarm(reading, risk, attention)
    if reading.command == "plan" and attention.plan and reading.message.argument.lower() != "new":
        return Event.SEE_PLAN
    if reading.command in COMMANDS:
        return COMMANDS[reading.command]
    if state.profile.confirming and not reading.command:
        # This answers the later question. During a check-in, it might be meant for either.
        return Event.WORDS if attention.stage == "asked" else Event.SERVICE
    if refusal(reading):
        return Event.UNREADABLE
    if reading.command == "resend":
        return Event.MOVE if stage in (Stage.OPEN, Stage.PAUSED) else Event.MODE_COMMAND
    if not reading.command:
        return _ANSWERS[reading.answer]
    return _command_event(reading)


def _alarm(reading: Reading, risk: Risk, attention: Attention) -> Event:
    if risk.level != "imminent":
        is_plain = not (reading.command or refusal(reading))
        if attention.stage == "planning" and is_plain:
            return Event.RISK_IN_PLAN
        if attention.stage == "helping" and attention.kind == risk.kind:
            return Event.SAME_RISK
    return _RISKS[risk.level]


def _command_event(reading: Reading) -> Event:
    errand = reading.errand
    if errand is None or errand.is_right:
        return Event.SERVICE
    if errand.enters or reading.command == "end":
        return Event.MOVE
    has_words = errand.effort is Effort.MODEL or any(map(str.isalpha, reading.message.argument))
    return Event.FOR_PRACTICE if errand.mode == SUPERVISED and has_words else Event.MODE_COMMAND


def _take_note(reading: Reading, risk: Risk, state: State, decision: Decision) -> Decision:
    """Be stricter for a while, and take the earlier pieces of a disclosure out of any transcript."""
    decision = decision.change(recent=[])
    decision = decision.attend(kind=risk.kind, messages_left=ATTENTIVE_MESSAGES, stays=0)
    recent = [r for r in state.profile.recent if reading.message.at - r.at < RECENT_SECONDS]
    # The last piece may be enough by itself, and the earlier ones are still part of it.
    if recent and (risk.spread or _is_unfinished(recent[-1].text)):
        since = Task(purpose="withhold", address=reading.message.address, at=recent[0].at)
        return decision.do(HandToMode(since))
    return decision


def _is_unfinished(text: str) -> bool:
    return bool(own_words(text)) and not text.rstrip().endswith((".", "?", "!", "؟", "。", "？"))


def _interrupt(reading: Reading, state: State, decision: Decision, row: crisis.Row) -> Decision:
    """Stop what is on its way to a mode. The person's rights are carried out, never cancelled."""
    if state.waiting:
        due = [errand.mail for errand in state.waiting if _is_owed(errand)]
        decision = decision.do(CancelWaiting(), *map(HandToMode, due))
    stopped = [e.mail for e in state.waiting if isinstance(e.mail, Incoming) and not _is_owed(e)]
    if row.then is Stage.ASKED and reading.errand and not refusal(reading):
        stopped += [] if reading.errand.is_right else [reading.message]
    is_command = bool(stopped) and stopped[-1] is reading.message and bool(reading.command)
    kept = stopped[-1:] if is_command else [message for message in stopped if not message.command]
    if kept:
        decision = decision.attend(held="\n".join(message.text for message in kept))
    return decision.tell("pause.dropped") if len(kept) < len(stopped) else decision


def _is_owed(errand: Errand) -> bool:
    is_repeat = isinstance(errand.mail, Task) and errand.mail.purpose in ("withdraw", "withhold")
    return errand.is_right or is_repeat


def _release_held(
    reading: Reading, state: State, decision: Decision
) -> tuple[Decision, Reading | None]:
    """A misread message goes straight on, unless it would enter a transcript."""
    held = state.held
    if held and held.mode in AS_COUNSELLOR:
        return decision.tell("pause.held", "resend"), None
    decision = decision.attend(held="")
    if held is None or held.mode is None:
        return decision, None
    return decision, replace(reading, errand=held)


def _is_for_supervisors(reading: Reading, state: State) -> bool:
    if reading.errand is None or refusal(reading):
        return False
    return (reading.errand.mode if reading.command else state.next_mode) in AS_COUNSELLOR


def _keep_from_patient(reading: Reading, decision: Decision) -> Decision:
    held = reading.message.text[:MAX_CHARACTERS]
    return decision.attend(held=held).tell("crisis.kept_from_patient", "resend")


def _remember(reading: Reading, decision: Decision) -> Decision:
    """Keep the last few short messages, for a disclosure that is spread over several."""
    profile, message = decision.profile, reading.message
    is_own = bool(message.text) and not (reading.command or reading.is_case_notes)
    if not is_own or profile.attention.stage != "none":
        return decision
    recent = [r for r in profile.recent if message.at - r.at < RECENT_SECONDS]
    recent.append(Recent(text=message.text, at=message.at))
    kept = recent[-RECENT_MESSAGES:] if len(message.text) <= SPREAD_CHARACTERS else []
    left = max(profile.attention.messages_left - 1, 0)
    return decision.change(recent=kept).attend(messages_left=left)
