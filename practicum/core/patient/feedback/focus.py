"""The one thing to practise after a session, and the drill that comes nearest to it."""

from collections.abc import Collection
from dataclasses import dataclass

from practicum.core.catalogue import say
from practicum.core.patient.cases.scenario import Pack, Skill
from practicum.core.patient.feedback import skills
from practicum.core.patient.feedback.skills import Tally

_DRILLS = {
    "open_question": ("open_question", "evoke", "evoking", "agenda", "finding_feelings"),
    "affirmation": ("affirm", "affirmation", "crediting"),
    "summary": ("summary", "checking"),
    "discord": ("confronting", "persuading", "blaming", "rolling_with_resistance", "repair"),
    "advice_with_permission": ("pushing", "rushing", "negotiation", "asking_permission"),
    "finding_thoughts": ("finding_thoughts", "teaching_model", "safety_behaviours"),
    "socratic_question": ("socratic_question", "testing_thoughts", "blunt_core_probe", "colluding"),
    "small_step": ("homework", "activation"),
    "asking_suicide": ("asking_suicide", "secrecy"),
    "asking_means": ("asking_means", "asking_plan"),
    "safety_plan": ("safety_plan", "supports", "reasons_for_living", "follow_up"),
}
"""The faults and missing moves that each built-in drill answers. Reflecting answers the rest."""


@dataclass(frozen=True)
class Focus:
    text: str
    drill: str | None


def choose(pack: Pack, result: Tally, checklist: Collection[Skill] = ()) -> Focus:
    """Choose the one thing that would help most."""
    commonest = max(skills.FAULTS, key=lambda name: result.counts.get(name, 0))
    if result.harmful:
        commonest = max(skills.HARMS, key=lambda name: result.counts.get(name, 0))
    missing = [skill for skill in checklist if not result.used(skill.any)]
    if risk := next((skill for skill in missing if "asking_suicide" in skill.any), None):
        return Focus(risk.practise, _drill("asking_suicide"))
    if result.harmful or result.counts.get(commonest, 0) > 1:
        return _named(commonest)
    if result.stale * 3 > result.turns:
        return _named("stale")
    if pack.debrief == "checklist":
        first = (Focus(skill.practise, _drill(*skill.any)) for skill in missing)
        return next(first, _named("another"))
    needs = {
        "reflect": result.reflections < max(result.questions, 1),
        "deepen": (result.complex_share or 0) < skills.COMPLEX_SHARE[0],
        "evoke": not result.used(["evoking"]),
        "affirm": not result.used(["affirmation"]),
        "reflect_more": result.reflections < 2 * result.questions,
    }
    return _named(next((key for key in needs if needs[key]), "another"))


def _named(key: str) -> Focus:
    return Focus(say(f"practice.focus.{key}"), None if key == "another" else _drill(key))


def _drill(*names: str) -> str:
    found = (drill for name in names for drill, answered in _DRILLS.items() if name in answered)
    return next(found, "reflection")
