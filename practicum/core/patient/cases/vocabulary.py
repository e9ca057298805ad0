"""The propositions that the observer knows without being taught."""

from functools import cache
from pathlib import Path

from practicum.core.patient.cases import yamlfile
from practicum.core.patient.cases.scenario import Proposition, Scenario

SCENARIOS = Path(__file__).parents[3] / "scenarios"
TALK = ("change_talk", "neutral_talk", "sustain_talk")
DERIVED = (
    *("misheard", "unhelpful", "asking_again"),
    *("reviewing_plan", "forgetting_last_time", "old_rupture"),
)
"""These come from how a message stands to the session, and not from its words alone."""
NOT_RESERVED = (
    *DERIVED,
    *("socratic_question", "safety_behaviours", "finding_feelings", "agenda", "checking"),
    *("homework", "repair", "colluding", "changing_subject", "moralising", "rushing", "secrecy"),
    *("safety_behaviour", "distress"),
)
"""A trainer's file may give these names a meaning of its own, which then takes their place."""


@cache
def built_in() -> dict[str, Proposition]:
    data = yamlfile.read(SCENARIOS / "propositions.yaml").data
    return {
        name: Proposition(speaker=speaker, **fields)
        for speaker, members in data.items()
        for name, fields in members.items()
    }


def reserved() -> set[str]:
    return set(built_in()) - set(NOT_RESERVED)


def of(scenario: Scenario) -> dict[str, Proposition]:
    return built_in() | scenario.taught


def label(name: str, scenario: Scenario) -> str:
    known = of(scenario).get(name)
    return (known and known.name) or name.replace("_", " ")
