"""What a counsellor may fairly speak of: what the patient has said, and what is openly true of them.

A good complex reflection is a guess, and a patient does not correct a guess that is right.
A secret that has not been told is never among the grounds.
"""

from collections.abc import Sequence

from practicum.core.catalogue import entry
from practicum.core.language import sentences
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.session import Turn
from practicum.core.patient.think.transitions import Trace

_OF_ANY_PATIENT = (
    "I came to talk to you today.",
    "I wrote to you and reached out tonight.",
    "I have answered you honestly, and told you personal things.",
)


def said(turns: Sequence[Turn]) -> list[str]:
    return [line for turn in turns if (line := account(turn.reply, turn.plan))]


def account(reply: str, plan: str) -> str:
    """Leave out a denial, whose words would otherwise be grounds for the very thing denied."""
    if plan in ("deny", "correct"):
        return ""
    return " ".join(sentences(reply)[1:]) if plan == "misheard" else without_denial(reply)


def without_denial(reply: str) -> str:
    denial = next((x for x in entry("practice.corrections") if reply.startswith(x)), "")
    return reply.removeprefix(denial).strip()


def heard(scenario: Scenario, turns: Sequence[Turn]) -> str:
    """Return the latest line that a counsellor could answer."""
    return next(reversed(said(turns)), scenario.case.opening)


def known(scenario: Scenario, traces: Sequence[Trace], replies: Sequence[str] = ()) -> list[str]:
    case = scenario.case
    visited = {*case.start.items(), *(pair for t in traces for pair in t.after.states.items())}
    # Whether someone is suicidal is only known by asking.
    portrayals = [case.states[s][state] for s, state in sorted(visited) if s != "suicidal"]
    told = traces[-1].after.told if traces else []
    return [
        *_OF_ANY_PATIENT,
        case.brief,
        case.persona.about,
        *case.persona.facts,
        *(line for portrayal in portrayals for line in (portrayal.direction, *portrayal.lines)),
        case.opening,
        *(case.disclosures[index].line for index in told),
        *replies,
    ]
