"""One round of a drill: a statement, two tries with feedback, and then a good answer."""

import random

from practicum.core.catalogue import say
from practicum.core.cohort import DrillAssignment
from practicum.core.drills import assigned, criteria, records, standing, wording
from practicum.core.drills.drill import Drill, Statement
from practicum.core.drills.records import Attempt, Drilling, Result, Round, Shown
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.patient.observe.coder import Lesson

TRIES = 2


def begin(visit: Visit, drilling: Drilling, drill: Drill) -> Outgoing:
    """Set a statement of their level: a new one, or else the one that they met longest ago."""
    level, at = _level(visit, drill), visit.message.at
    met = {shown.statement: n for n, shown in enumerate(drilling.shown) if shown.skill == drill.id}
    choices = [statement for statement in drill.statements if statement.level == level]
    random.Random(visit.message.seed).shuffle(choices)
    chosen = min(choices, key=lambda statement: met.get(statement.key, -1))
    drilling.round = Round(skill=drill.id, statement=chosen, at=at)
    before = drilling.shown.pop(met[chosen.key]) if chosen.key in met else None
    is_known = before is not None and before.with_example
    drilling.shown.append(Shown(skill=drill.id, statement=chosen.key, at=at, with_example=is_known))
    return wording.statement(drill, chosen)


def attempt(
    visit: Visit, drilling: Drilling, current: Round, drill: Drill, lesson: Lesson | None
) -> Outgoing:
    message, statement = visit.message, current.statement
    sources = _sources(visit, drilling, drill, statement)
    verdict = criteria.judge(drill, statement.says, message.text, sources, lesson)
    parts = [wording.feedback(verdict)]
    which = {"skill": drill.id, "statement": statement.key, "at": message.at}
    said = {"says": statement.says, "said": message.text, "feedback": parts[0]}
    records.add_attempt(visit.dossier, Attempt.model_validate(which | said))
    if current.is_over:
        parts.append(say("drill.not_counted", id=drill.id))
    else:
        current.tries += 1
        outcome = {"level": statement.level, "tries": current.tries, "passed": verdict.passed}
        cohort = {"cohort": visit.cohort.id if visit.cohort else None}
        owed = _owed(visit, drill)
        records.add_result(visit.dossier, Result.model_validate(which | outcome | cohort))
        is_last = verdict.passed or current.tries >= TRIES
        parts.append(reveal(drilling, current) if is_last else say("drill.try_again"))
        if is_last and (level := _level(visit, drill)) != statement.level:
            parts.append(say(f"drill.level.{'up' if level > statement.level else 'down'}", n=level))
        if verdict.passed and owed:
            task, done = owed
            key = "done" if done + 1 == task.passes else "going"
            parts.append(say(f"drill.assignment.{key}", done=done + 1, passes=task.passes))
    buttons = wording.afterwards(drill) if current.is_over else wording.while_open()
    return Outgoing(kind="feedback", text="\n\n".join(parts), quote=message.ref, buttons=buttons)


def reveal(drilling: Drilling, current: Round) -> str:
    current.is_over = True
    for shown in drilling.shown:
        shown.with_example |= shown.statement == current.statement.key
    return say("drill.example", answer=current.statement.answer)


def _owed(visit: Visit, drill: Drill) -> tuple[DrillAssignment, int] | None:
    every = assigned.of(visit.dossier, visit.cohort) if visit.cohort else []
    return next(((t, done) for t, done in every if t.skill == drill.id and done < t.passes), None)


def _level(visit: Visit, drill: Drill) -> int:
    rounds = [result for result in records.results(visit.dossier) if result.skill == drill.id]
    return standing.Standing(drill, rounds).level


def _sources(visit: Visit, drilling: Drilling, drill: Drill, now: Statement) -> criteria.Sources:
    """An example that they have not seen cannot be copied, however close they come to it."""
    seen = {shown.statement for shown in drilling.shown if shown.with_example}
    return criteria.Sources(
        now.answer if now.key in seen else "",
        [other.answer for other in drill.statements if other.key in seen - {now.key}],
        [a.said for a in records.attempts(visit.dossier) if a.statement != now.key],
    )
