"""The propositions that the observer knows without being taught."""

from functools import cache
from pathlib import Path

from practicum.core.patient.cases import yamlfile
from practicum.core.patient.cases.scenario import Proposition, Scenario

SCENARIOS = Path(__file__).parents[3] / "scenarios"
TALK = ("change_talk", "neutral_talk", "sustain_talk")


@cache
def built_in() -> dict[str, Proposition]:
    data = yamlfile.read(SCENARIOS / "propositions.yaml").data
    return {
        name: Proposition(speaker=speaker, **fields)
        for speaker, members in data.items()
        for name, fields in members.items()
    }


def of(scenario: Scenario) -> dict[str, Proposition]:
    return built_in() | scenario.taught


def label(name: str, scenario: Scenario) -> str:
    known = of(scenario).get(name)
    return (known and known.name) or name.replace("_", " ")
