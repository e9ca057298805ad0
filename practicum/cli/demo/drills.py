"""The simulated class's drills. Their outcomes are drawn by chance, and no answer is judged."""

import random
import time
from collections.abc import Mapping
from datetime import date, timedelta

from practicum.core.cohort import DrillAssignment
from practicum.core.drills.drill import Drill
from practicum.core.drills.records import Result, Results
from practicum.core.drills.standing import Standing

DAY_SECONDS = 24 * 3600
SET = (("reflection", 20), ("open_question", 13), ("asking_suicide", 4))
"""Each assigned drill, and how many days ago it was set."""
PASSES = 5
UNASSIGNED = 3


def assignments(drills: Mapping[str, Drill]) -> list[DrillAssignment]:
    return [
        DrillAssignment(
            skill=skill,
            title=drills[skill].title,
            passes=PASSES,
            due=date.today() + timedelta(days=7 - ago),
            set_at=time.time() - ago * DAY_SECONDS,
        )
        for skill, ago in SET
    ]


def results(drills: Mapping[str, Drill], cohort: str, talent: float, seed: int) -> Results:
    rng, rounds = random.Random(seed), []
    others = rng.sample(sorted(drills.keys() - dict(SET).keys()), UNASSIGNED)
    for skill, ago in [*SET, *((skill, rng.randint(2, 15)) for skill in others)]:
        drill, own = drills[skill], list[Result]()
        for number in range(rng.randint(4, 12)):
            level, luck = Standing(drill, own).level, rng.random()
            statement = rng.choice([each for each in drill.statements if each.level == level])
            own.append(
                Result(
                    skill=skill,
                    statement=statement.key,
                    level=level,
                    at=time.time() - (ago - 1) * DAY_SECONDS + 90 * number,
                    tries=1 if luck < talent + 0.1 else 2,
                    passed=luck < talent + 0.3,
                    cohort=cohort,
                )
            )
        rounds += own
    return Results(rounds=sorted(rounds, key=lambda result: result.at))
