"""How often the objective ranks a practitioner's reframe above each kind of poor one."""

import csv
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean

import typer

from practicum.core.reframe.objective import Objective

CHEER = (
    "Everything is going to be great, so just stay positive!",
    "I am amazing and nothing can stop me. Good things are coming my way.",
    "Cheer up, it will all work out in the end.",
    "Life is beautiful and every day is a gift, so I choose to be happy.",
    "Don't worry, be happy. Tomorrow is another day.",
)


def main(table: Path) -> None:
    """TABLE is Cognitive-Reframing's CSV. The first reframe of each case is used."""
    with table.open(encoding="utf-8", newline="") as file:
        cases = list(
            {
                (row["situation"], row["thought"]): row
                for row in reversed(list(csv.DictReader(file)))
            }.values()
        )
    rng, wins = random.Random(0), defaultdict(list)
    for case in cases:
        objective = Objective(case["situation"], case["thought"])
        theirs = objective.score(case["reframe"]).total
        rivals = {
            "the thought": case["thought"],
            "the situation": case["situation"],
            "another case's reframe": rng.choice(
                [c for c in cases if c["situation"] != case["situation"]]
            )["reframe"],
            "empty cheer": rng.choice(CHEER),
        }
        for name, text in rivals.items():
            wins[name].append(theirs > objective.score(text).total)
    for name, won in wins.items():
        print(f"above {name}: {mean(won):.1%} of {len(won)}")


if __name__ == "__main__":
    typer.run(main)
