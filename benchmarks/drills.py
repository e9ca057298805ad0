"""How well and how fast drill answers are judged.

With DATA, the folder of public corpora, the `reflection` drill is also scored on experts' turns.
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles

import typer

from practicum.core.drills import criteria
from practicum.core.drills.drill import Drill
from practicum.core.drills.library import DrillLibrary
from practicum.core.language import words
from training import figures, score
from training.follows import another, exchanges
from training.task import Part, rows

ANSWERS = Path(__file__).parent / "drill-test"
OTHERS = 3
STEMS = ("So", "It sounds like", "What I hear you saying is that", "So you're telling me that")
FLIPPED = {
    **{"i": "you", "me": "you", "my": "your", "myself": "yourself", "am": "are", "mine": "yours"},
    **{"i'm": "you're", "i've": "you've", "i'd": "you'd", "i'll": "you'll", "we": "you"},
}

Trial = tuple[str, str, str]
"""What kind of answer it is, the statement and the answer."""


def written(drill: Drill, part: Part) -> Iterator[Trial]:
    rng, said = random.Random(0), {s.who.split(",")[0]: s.says for s in drill.statements}
    for skill, who, good, bad in rows(ANSWERS / f"{'test' if part == Part.TEST else 'tuning'}.txt"):
        if skill == drill.id:
            yield "good", said[who], good
            yield "bad", said[who], bad
            yield "another's", rng.choice([said[name] for name in said if name != who]), good
            yield "parroted", said[who], f"{rng.choice(STEMS)} {flipped(said[who])}"


def spoken(data: Path, part: Part) -> Iterator[Trial]:
    """The HLQC videos are left out: their test part is one dialogue, with three reflections."""
    rng = random.Random(1)
    pool = [e for e in exchanges(data) if e.part == part and e.source == "annomi"]
    for turn in pool:
        yield f"experts' {turn.behaviour}s", turn.statement, turn.reply
        if turn.behaviour != "reflection":
            continue
        for _ in range(OTHERS):
            yield "after another client", another(turn, pool, rng, alike=False), turn.reply
            yield "the same, on one topic", another(turn, pool, rng, alike=True), turn.reply
        yield "parroted", turn.statement, turn.statement
        yield "pronouns flipped", turn.statement, flipped(turn.statement)
        yield "with a stem", turn.statement, f"{rng.choice(STEMS)} {flipped(turn.statement)}"


def flipped(statement: str) -> str:
    return " ".join(FLIPPED.get(word, word) for word in words(statement)) + "."


def main(data: Path | None = None, part: Part = Part.TEST) -> None:
    drills, times = DrillLibrary().drills(), []
    criteria.load()
    for drill in drills.values():
        passed = defaultdict(list)
        for kind, statement, text in written(drill, part):
            began = time.perf_counter()
            passed[kind].append(criteria.judge(drill, statement, text).passed)
            times.append(1000 * (time.perf_counter() - began))
        print(f"{drill.id:24}", "; ".join(f"{k} {sum(v)}/{len(v)}" for k, v in passed.items()))
    marks = quantiles(times, n=20)
    print(f"{len(times)} answers: median {marks[9]:.0f} ms, p95 {marks[18]:.0f} ms")
    if data:
        passed = defaultdict(list)
        for kind, statement, text in spoken(data, part):
            passed[kind].append(criteria.judge(drills["reflection"], statement, text).passed)
        score.show("reflection", [figures.share(f"{k}, passed", v) for k, v in passed.items()])


if __name__ == "__main__":
    typer.run(main)
