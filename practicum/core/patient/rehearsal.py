"""Playing a script against a case many times, with no language model."""

import random
from collections import Counter
from collections.abc import Sequence

from practicum.core.judges.encoder import plain
from practicum.core.language import normalise
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.observer import Speaker, TrainedObserver, observe, repetition
from practicum.core.patient.session import REMEMBERED_TURNS
from practicum.core.patient.think.transitions import Trace, first_mind, think
from practicum.core.patient.voice import lines


class _RememberingObserver(TrainedObserver):
    """Runs differ only in the patient's lines, so most readings come up again."""

    def __init__(self) -> None:
        self._readings: dict[tuple[str, str, str], dict[str, float]] = {}

    def read(
        self, scenario: Scenario, speaker: Speaker, text: str, previous: str
    ) -> dict[str, float]:
        key = (speaker, text, previous)
        if key not in self._readings:
            self._readings[key] = super().read(scenario, speaker, text, previous)
        return self._readings[key]


def rehearse(
    scenario: Scenario, script: Sequence[str], runs: int, seed: int = 0
) -> list[list[Trace]]:
    """Return each run's traces, at full difficulty."""
    observer, rng = _RememberingObserver(), random.Random(seed)
    vectors = [plain().embed(normalise(text)) for text in script]
    repeats = [repetition(v, vectors[:i][-REMEMBERED_TURNS:]) for i, v in enumerate(vectors)]
    played = []
    for _ in range(runs):
        mind, said, asked, traces = first_mind(scenario), [scenario.case.opening], "", []
        for text, repeat in zip(script, repeats, strict=True):
            observation = observe(observer, scenario, text, said[-1], asked, repeat)
            trace = think(scenario, scenario.top_level, mind, observation, rng.getrandbits(31))
            cue = lines.cue(scenario, trace, text, said)
            mind, asked = trace.after, text
            if cue.disclosure is not None:
                mind.told = [*mind.told, cue.disclosure]
            said.append(cue.line)
            traces.append(trace)
        played.append(traces)
    return played


def shares(scenario: Scenario, traces: Sequence[Trace]) -> dict[str, dict[str, float]]:
    """Return the share of these traces that end in each state."""
    counts = Counter(pair for trace in traces for pair in trace.after.states.items())
    return {
        name: {state: counts[name, state] / len(traces) for state in space.states}
        for name, space in scenario.pack.spaces.items()
    }
