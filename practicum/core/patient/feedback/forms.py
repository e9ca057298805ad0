"""A session in the form that its field knows: MITI-style counts, or a checklist with evidence."""

from collections.abc import Collection

from practicum.core.catalogue import say
from practicum.core.patient.cases.scenario import Goal, Skill
from practicum.core.patient.feedback import skills
from practicum.core.patient.feedback.evidence import Evidence, positions
from practicum.core.patient.feedback.skills import Tally
from practicum.core.patient.observe.codes import CONFRONTATIONS, QUESTIONS

MITI_ITEMS = {
    "questions": QUESTIONS,
    "simple": ("simple_reflection",),
    "complex": ("complex_reflection",),
    "adherent": skills.ADHERENT,
    "non_adherent": CONFRONTATIONS,
}


def form(evidence: Evidence) -> str:
    pack = evidence.scenario.pack
    faults: dict[str, Collection[str]]
    if pack.debrief == "miti":
        rows = [say("practice.debrief.miti"), *ratios(evidence.tally)]
        rows += [_count(evidence, item, names) for item, names in MITI_ITEMS.items()]
        faults = {"advice": ("advice",), "misheard": ("misheard",)}
    else:
        rows = [say("practice.debrief.checklist", title=pack.checklist_title)]
        rows += [_item(evidence, skill) for skill in expected(evidence)]
        faults = {"harmful": skills.HARMS, "platitude": ("platitude",), "misheard": ("misheard",)}
    rows += [
        _count(evidence, item, names) for item, names in faults.items() if evidence.showing(names)
    ]
    skilled = [moment for moment in evidence.moments if skills.is_skilled(moment.seen, pack)]
    share, total = evidence.tally.skilled_share or 0, evidence.tally.turns
    rows.append(say("practice.debrief.skilled", share=share, total=total, turns=positions(skilled)))
    return "\n".join(rows)


def ratios(result: Tally) -> list[str]:
    ratio, share = result.reflections_per_question, result.complex_share
    grades = (
        skills.grade(ratio, skills.REFLECTIONS_PER_QUESTION),
        skills.grade(share, skills.COMPLEX_SHARE),
    )
    return say(
        "practice.debrief.ratios",
        ratio="–" if ratio is None else f"{ratio:.1f}",
        ratio_grade=say(f"practice.debrief.grades.{grades[0]}"),
        share="–" if share is None else f"{share:.0%}",
        share_grade=say(f"practice.debrief.grades.{grades[1]}"),
        complex=result.counts.get("complex_reflection", 0),
        **result.model_dump(),
    ).split("\n")


def counts(result: Tally) -> str:
    """Give the MITI-style figures alone, for a transcript."""
    totals = say("practice.debrief.totals", **result.model_dump())
    return "\n".join([say("practice.debrief.miti"), *ratios(result), totals])


def expected(evidence: Evidence) -> list[Skill]:
    """Leave out what this session gave no cause for."""
    return [
        skill
        for skill in evidence.scenario.pack.checklist
        if evidence.showing(skill.any) or evidence.meeting(skill.when)
    ]


def goals(evidence: Evidence) -> str:
    return "\n".join(_goal(evidence, goal) for goal in evidence.scenario.case.aims)


def _goal(evidence: Evidence, goal: Goal) -> str:
    if not goal.steps and not goal.never:
        return say("practice.debrief.goal.unchecked", goal=goal.say)
    quotes = [evidence.quote_for(step) for step in goal.steps]
    found = list(dict.fromkeys(filter(None, quotes)))
    against = evidence.quote_for(goal.never) if goal.never else None
    key = "met" if all(quotes) and not against else "partly" if found else "unmet"
    rows = [say(f"practice.debrief.goal.{key}", goal=goal.say), *found[:2]]
    rows += [say("practice.debrief.goal.against", quote=against)] * bool(against)
    return "\n   ".join(rows)


def _item(evidence: Evidence, skill: Skill) -> str:
    found = evidence.showing(skill.any)
    best = min(found, key=lambda moment: bool(moment.moves & set(skills.FAULTS)), default=None)
    return f"✓ {skill.name}, {best.quote(skill.any, 55)}" if best else f"✗ {skill.name}"


def _count(evidence: Evidence, item: str, names: Collection[str]) -> str:
    found = evidence.showing(names)
    row = f"{say(f'practice.debrief.items.{item}')}: {len(found)}"
    return f"{row} ({positions(found)})\n   {found[0].quote(names, 55)}" if found else row
