"""A turn's trace, put into a supervisor's words by the model."""

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.models import tidy
from practicum.core.models.chat import Line, Request
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback import commentary, hints
from practicum.core.patient.session import Turn
from practicum.core.safety import guard

SENTENCES = 3
TOKENS = 90


def explain(visit: Visit, scenario: Scenario, turn: Turn) -> Outgoing:
    """The model sees the trace alone: no persona, no secrets and no other turn."""
    name = commentary.leading_rule(scenario, turn.trace)
    rule = scenario.rules[name] if name else None
    facts = {
        "did": " and ".join(vocabulary.label(move, scenario) for move in turn.moves[:2])
        or say("practice.feedback.no_move"),
        "why": (rule and rule.why) or say("practice.feedback.no_rule"),
        "states": commentary.state_line(turn.trace),
        "hint": (rule and rule.instead) or turn.hint or hints.after(scenario, [turn]).say,
    }
    lines: list[Line] = [
        {"role": "system", "content": say("prompts.explain.system")},
        {
            "role": "user",
            "content": say("prompts.explain.turn", said=excerpt(turn.said, 300), **facts),
        },
    ]
    for attempt in range(2):
        request = Request(
            lines,
            TOKENS,
            temperature=0.3 + 0.3 * attempt,
            seed=turn.trace.seed + attempt,
            begin=say("prompts.explain.begin", **facts),
            enough=lambda text: tidy.has_finished(text, SENTENCES),
            cancelled=visit.cancelled,
        )
        text = tidy.tidy(visit.speaker.complete(request), SENTENCES)
        if not tidy.fault(text) and not guard.unsafe(text):
            return Outgoing(text=text, source="model", reply_to=turn.reply_id)
    return Outgoing(text=say("practice.why.plain", **facts), reply_to=turn.reply_id)
