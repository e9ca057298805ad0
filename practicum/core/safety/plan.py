"""A safety plan: five short answers in the person's own words."""

from collections.abc import Mapping

from practicum.core import languages
from practicum.core.catalogue import button, command_buttons, say
from practicum.core.language import excerpt
from practicum.core.messages import Outgoing

STEPS = ("signs", "coping", "people", "surroundings", "reason")
ANSWER_CHARACTERS = 600


def answered(plan: Mapping[str, str], step: int, text: str) -> dict[str, str]:
    is_skipped = languages.means(text, "skip")
    return dict(plan) if is_skipped else {**plan, STEPS[step]: excerpt(text, ANSWER_CHARACTERS)}


def question(step: int, language: str, *before: str) -> Outgoing:
    text = "\n\n".join([*before, say(f"plan.ask.{STEPS[step]}", language)])
    buttons = [button("skip", "skip", language), *command_buttons(language, "resume")]
    return Outgoing(kind="crisis", text=text, buttons=buttons)


def shown(plan: Mapping[str, str], lines: str, language: str) -> Outgoing:
    text = say("plan.whole", language, steps=written(plan, language), lines=lines)
    return Outgoing(kind="crisis", text=text, buttons=command_buttons(language, "ground", "resume"))


def written(plan: Mapping[str, str], language: str) -> str:
    return "\n".join(
        f"{say(f'plan.heading.{step}', language)}: {plan[step]}" for step in STEPS if step in plan
    )
