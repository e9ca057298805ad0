"""The eight codes of an utterance, and how the finer propositions fall under them."""

from collections.abc import Collection

CODES = (
    "open_question",
    "closed_question",
    "reflection",
    "support",
    "information",
    "advice",
    "confrontation",
    "other",
)
QUESTIONS = ("open_question", "closed_question")
REFLECTIONS = ("simple_reflection", "complex_reflection")
SUPPORTS = ("affirmation", "empathy", "autonomy", "platitude")
CONFRONTATIONS = ("confronting", "persuading", "blaming", "dismissing", "pushing", "moralising")
UNHELPFUL = ("platitude", "changing_subject", "rushing", "secrecy", "colluding")
"""Well meant, and still no help to someone in distress."""
HARMS = (*CONFRONTATIONS, *UNHELPFUL)
_MEMBERS = {
    "confrontation": CONFRONTATIONS,
    "advice": ("advice", "options"),
    "reflection": (*REFLECTIONS, "summary"),
    "open_question": ("open_question",),
    "closed_question": ("closed_question",),
    "information": ("information", "teaching_model"),
    "support": SUPPORTS,
    "other": ("encourager",),
}


def code_of(moves: Collection[str]) -> str | None:
    """Return the code of one utterance that shows these propositions, if they settle it."""
    return next((code for code, members in _MEMBERS.items() if set(members) & set(moves)), None)
