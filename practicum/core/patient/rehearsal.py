"""Playing a script against a case many times, with no language model."""

import random
from collections import Counter
from collections.abc import Sequence

from practicum.core.judges.encoder import Array, plain
from practicum.core.language import normalise
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe import fit, grounds
from practicum.core.patient.observe.coder import Coding
from practicum.core.patient.observe.fit import Fit
from practicum.core.patient.observe.observer import TrainedObserver, observe, repetition, signs_in
from practicum.core.patient.session import REMEMBERED_TURNS
from practicum.core.patient.think.transitions import Trace, first_mind, think
from practicum.core.patient.voice import lines


class RememberingObserver(TrainedObserver):
    """For one case. Runs differ only in the patient's lines, so most readings come up again."""

    def __init__(self) -> None:
        super().__init__()
        self._codings: dict[tuple[str, str], Coding] = {}
        self._signs: dict[tuple[str, str], dict[str, float]] = {}
        self._vectors: dict[str, Array] = {}
        self._fits: dict[tuple[str, ...], Fit] = {}

    def code(self, scenario: Scenario, text: str, previous: str) -> Coding:
        if (text, previous) not in self._codings:
            self._codings[text, previous] = super().code(scenario, text, previous)
        return self._codings[text, previous]

    def signs(self, scenario: Scenario, text: str, previous: str) -> dict[str, float]:
        if (text, previous) not in self._signs:
            self._signs[text, previous] = super().signs(scenario, text, previous)
        return self._signs[text, previous]

    def fit(self, claims: Sequence[str], latest: str, earlier: Sequence[str]) -> list[Fit]:
        for claim in set(claims) - self._vectors.keys():
            self._vectors[claim] = plain().embed(normalise(claim))
        return [fit.search(x, self._vectors[x], latest, earlier, self._weigh) for x in claims]

    def _weigh(self, claim: str, vector: Array, parts: Sequence[str]) -> Fit:
        if (key := (claim, *parts)) not in self._fits:
            self._fits[key] = fit.weigh(claim, vector, parts)
        return self._fits[key]


def rehearse(
    scenario: Scenario, script: Sequence[str], runs: int, seed: int = 0
) -> list[list[Trace]]:
    """Return each run's traces, at full difficulty.

    At each turn, every run that is in the same state hears the same line. The seed chooses it.
    """
    return [[trace for trace, *_ in run] for run in exchanges(scenario, script, runs, seed)]


def exchanges(
    scenario: Scenario, script: Sequence[str], runs: int, seed: int = 0
) -> list[list[tuple[Trace, str, dict[str, float]]]]:
    """Rehearse, and give each trace with the patient's reply and what that shows."""
    observer, rng = RememberingObserver(), random.Random(seed)
    vectors = [plain().embed(normalise(text)) for text in script]
    repeats = [repetition(v, vectors[:i][-REMEMBERED_TURNS:]) for i, v in enumerate(vectors)]
    line_seeds = [rng.getrandbits(31) for _ in script]
    played = []
    for _ in range(runs):
        traces: list[Trace] = []
        run = []
        mind, heard = first_mind(scenario), scenario.case.opening
        signs = signs_in(observer, scenario, heard, "")
        for text, repeat, line_seed in zip(script, repeats, line_seeds, strict=True):
            known = grounds.known(scenario, traces)
            seen = observe(observer, scenario, text, heard, signs, known=known, repeat=repeat)
            trace = think(scenario, scenario.top_level, mind, seen, rng.getrandbits(31))
            cue, mind = lines.cue(scenario, trace, text, (), line_seed), trace.after
            if cue.disclosure is not None:
                mind.told = [*mind.told, cue.disclosure]
            heard = grounds.without_denial(cue.line)
            signs = signs_in(observer, scenario, heard, text)
            traces.append(trace)
            run.append((trace, cue.line, signs))
        played.append(run)
    return played


def shares(scenario: Scenario, traces: Sequence[Trace]) -> dict[str, dict[str, float]]:
    """Return the share of these traces that end in each state."""
    counts = Counter(pair for trace in traces for pair in trace.after.states.items())
    return {
        name: {state: counts[name, state] / len(traces) for state in space.states}
        for name, space in scenario.pack.spaces.items()
    }
