"""Running every probe, and making a report card of the outcomes."""

import time
from collections.abc import Iterator, Mapping

from practicum.core.judging import JOBS, Card, Result
from practicum.core.models.chat import ChatModel
from practicum.core.qualification import abilities, jobs, probes
from practicum.core.qualification.trial import PATIENCE_SECONDS, Outcome, contest, examination

PASS_MARKS = {"role": 0.8, "facts": 0.8, "persian": 0.8, "knowledge": 0.75}
JUDGE_MARK = 0.85
"""The share of reframe pairs that a judge of rubrics must put in order. A coin gets half."""
USABLE_TOKENS_PER_SECOND = 5.0
_ABILITIES = {
    "role": abilities.role,
    "facts": abilities.facts,
    "persian": abilities.persian,
    "knowledge": abilities.knowledge,
}


def examine(model: ChatModel, patience: float = PATIENCE_SECONDS) -> Iterator[tuple[str, Outcome]]:
    """Yield each outcome as it is known."""
    speed = round(abilities.tokens_per_second(model), 1)
    result = Result(prompted=speed, probes=1, passed=speed >= USABLE_TOKENS_PER_SECOND)
    yield "speed", Outcome(result, 1, USABLE_TOKENS_PER_SECOND)
    for job in JOBS:
        yield job, compare(job, model, patience)
    for name in _ABILITIES:
        yield name, assess(name, model, patience)


def compare(job: str, model: ChatModel, patience: float = PATIENCE_SECONDS) -> Outcome:
    marker, asked = jobs.MARKERS[job], probes.load(job)
    trained = [marker(probe, None) for probe in asked]
    return contest((marker(probe, model) for probe in asked), trained, patience)


def assess(ability: str, model: ChatModel, patience: float = PATIENCE_SECONDS) -> Outcome:
    asked = probes.load(ability)
    return examination(_ABILITIES[ability](asked, model), len(asked), PASS_MARKS[ability], patience)


def examine_judge(model: ChatModel) -> Iterator[tuple[str, Outcome]]:
    """A judge of rubrics replaces no classifier, so it has marks to reach and no rival to beat."""
    pairs = probes.load("clinical")
    answers = (jobs.clinical(pair, model) for pair in pairs)
    yield "clinical", examination(answers, len(pairs), JUDGE_MARK, patience=0)
    yield "knowledge", assess("knowledge", model, patience=0)


def card(model: ChatModel, outcomes: Mapping[str, Outcome]) -> Card:
    return Card(
        model=model.name,
        at=time.time(),
        results={name: outcome.result for name, outcome in outcomes.items()},
        tokens_per_second=outcomes["speed"].result.prompted,
    )
