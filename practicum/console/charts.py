"""The geometry of the charts. `templates/charts.html` draws them as SVG."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from practicum.core.patient.cases.scenario import Scenario

WIDTH = 420
ROW = 32
NODE_GAP = 130
TONES = 4
"""Colours from a space's worst state to its best."""


@dataclass(frozen=True)
class Plot:
    height: int
    left: int
    points: list[tuple[float, float]]
    rows: list[tuple[float, str]]
    ticks: list[tuple[float, str]]
    values: list[str]
    """What is written above each point, if its row does not already say it."""
    width: int = WIDTH


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    rules: list[str]
    curve: str
    rises: bool


def tone(states: Sequence[str], state: str) -> int:
    return round(states.index(state) * (TONES - 1) / (len(states) - 1))


def ladder(states: Sequence[str], visited: Sequence[str]) -> Plot:
    """Plot a state at each turn, with the best state on top."""
    heights = {state: 12 + ROW * row for row, state in enumerate(reversed(states))}
    xs = _spread(len(visited), 92)
    return Plot(
        height=ROW * len(states) + 10,
        left=84,
        points=[(x, heights[state]) for x, state in zip(xs, visited, strict=True)],
        rows=[(y, state) for state, y in heights.items()],
        ticks=[(x, str(turn)) for turn, x in enumerate(xs)][:: len(xs) // 15 + 1],
        values=[],
    )


def line(series: Sequence[tuple[str, float]], top: float, unit: str = "") -> Plot:
    xs, parts = _spread(len(series), 62), 4 if top % 3 else 3

    def height(value: float) -> float:
        return round(144 - 120 * value / top, 1)

    return Plot(
        height=168,
        left=42,
        points=[(x, height(value)) for x, (_, value) in zip(xs, series, strict=True)],
        rows=[(height(top * n / parts), f"{top * n / parts:g}{unit}") for n in range(parts + 1)],
        ticks=[(x, name) for x, (name, _) in zip(xs, series, strict=True)][:: len(xs) // 7 + 1],
        values=[f"{value:.{0 if unit else 1}f}{unit * (len(xs) < 10)}" for _, value in series],
    )


def arrows(scenario: Scenario, space: str) -> list[Arrow]:
    """Join states that stand in a row: moves to a better one arch above, and setbacks below."""
    order, backers = scenario.pack.spaces[space].states, defaultdict(list)
    for name, rule in scenario.rules.items():
        for where, source, target in rule.edges:
            if where == space and source != target:
                backers[order.index(source), order.index(target)].append(name)
    found = []
    for (first, second), rules in sorted(backers.items()):
        side, reach = (-1 if second > first else 1), abs(second - first)
        inset = side * max(36 - 14 * reach, 0)
        start, end = NODE_GAP * (first + 0.5) - inset, NODE_GAP * (second + 0.5) + inset
        bend = side * (18 + 110 * reach / max(len(order) - 1, 2))
        curve = f"M{start} {side * 16} Q{(start + end) / 2} {bend:.0f} {end} {side * 19}"
        found.append(Arrow(order[first], order[second], rules, curve, second > first))
    return found


def _spread(count: int, left: int) -> list[float]:
    span = WIDTH - left - 22
    return [round(left + span * (i / (count - 1) if count > 1 else 0.5), 1) for i in range(count)]
