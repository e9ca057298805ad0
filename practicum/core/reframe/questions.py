"""What the student sees at each step. The thought stays in view."""

from typing import Literal

from practicum.core.catalogue import entry, say
from practicum.core.language import excerpt
from practicum.core.messages import Button, Outgoing
from practicum.core.reframe.worksheet import CRITERIA, Worksheet

BACK = "previous"
"""What the Back button sends. The risk screen would read "own back" as revenge."""
TOP_FEELING = 10
TOP_RATING = 4


def ask(sheet: Worksheet) -> Outgoing:
    step, values = sheet.step, {}
    answers: list[str] = ["skip"]
    key = f"reframe.ask.{step}"
    match step:
        case "thought":
            answers = []
        case "before" | "after":
            answers = [*map(str, range(TOP_FEELING + 1)), "skip"]
            values = {"chosen": sheet.chosen}
        case "traps" if sheet.suggested:
            numbers = [str(n + 1) for n in range(len(sheet.suggested))]
            answers = ["yes", *numbers * (len(numbers) > 1), "no"]
            listed = (
                f"{n}. {say(f'reframe.traps.{trap}.name')}: {say(f'reframe.traps.{trap}.means')}"
                for n, trap in zip(numbers, sheet.suggested, strict=True)
            )
            key += "_two" * (len(numbers) > 1)
            cue = [say("reframe.cue", cue=sheet.cue)] * bool(sheet.cue)
            values = {"traps": "\n".join([*listed, *cue])}
        case "own":
            key += "_real" if sheet.is_real else "_fault" * bool(sheet.fault)
            if sheet.analysis and not (sheet.is_real or sheet.analysis.hazard):
                is_guessed = sheet.analysis.belief and not sheet.belief
                answers += ["evidence", *["fits", "belief"] * bool(is_guessed)]
        case "evidence":
            values = {"question": sheet.analysis.question if sheet.analysis else ""}
        case "choose":
            answers = [
                *(str(n + 1) for n in range(len(sheet.options))),
                "refine",
                "more specific",
                "gentler",
                "off",
                "own",
                "why",
            ]
            values = {
                "options": "\n\n".join(f"{n}. {text}" for n, text in enumerate(sheet.options, 1))
            }
            if sheet.own:
                answers.insert(len(sheet.options), "mine")
                values["options"] += "\n\n" + say("reframe.yours", text=sheet.own[-1].text)
        case "survey":
            answers = [*map(str, range(1, TOP_RATING + 1)), "skip"]
            values = {
                "number": str(len(sheet.ratings) + 1),
                "item": entry("reframe.survey")[len(sheet.ratings)],
            }
    text = say(key, **values)
    if sheet.thought and step not in ("situation", "thought"):
        text = f"{say('reframe.in_view', thought=excerpt(sheet.thought, 300))}\n\n{text}"
    answers += [BACK] * (step not in ("situation", "action")) + ["stop"]
    labels = entry("reframe.buttons")
    buttons = [Button(label=labels.get(a, a), command=f"/answer {step} {a}") for a in answers]
    if step != "choose":
        return Outgoing(text=text, buttons=buttons)
    by_model = any(c.source == "model" and c.text in sheet.options for c in sheet.ranked)
    return Outgoing(
        kind="reply", text=text, buttons=buttons, source="model" if by_model else "authored"
    )


def analysis(sheet: Worksheet) -> Outgoing:
    found = sheet.analysis
    assert found
    if found.hazard:
        return Outgoing(text=say(f"reframe.caution.{found.hazard}"), source="authored")
    if sheet.is_real:
        emotion = say(f"reframe.emotions.{found.emotion}")
        return Outgoing(text=say("reframe.analysis.real", emotion=emotion))

    def line(part: str, text: str) -> str:
        mark = f" {say('reframe.analysis.general')}" * (part in found.authored)
        return say(f"reframe.analysis.{part}", text=text) + mark if text else ""

    views = " ".join(f'"{excerpt(view, 300)}"' for view in sheet.views or [sheet.thought])
    opening = "fault" if sheet.fault else "fair" if sheet.trap == "none" else "trapped"
    weighed = [
        say(f"reframe.analysis.{opening}"),
        line("support", excerpt(found.support, 500)) or say("reframe.analysis.no_support"),
        line("view", views),
        line("against", found.against),
    ]
    paragraphs = [
        "\n".join(weighed),
        line("belief", found.belief),
        line("question", found.question),
    ]
    source: Literal["model", "authored"] = "authored" if "against" in found.authored else "model"
    return Outgoing(text="\n\n".join(filter(None, paragraphs)), source=source)


def history(sheet: Worksheet) -> str:
    """Show the feedback that steered each round."""
    parts = []
    for number, round_ in enumerate(sheet.rounds, 1):
        if round_.wish:
            parts.append(say("reframe.history.wish", wish=round_.wish))
        if (winner := round_.winner) and round_.instruction:
            marks = ", ".join(
                f"{say(f'reframe.criteria.{name}.name').lower()} {winner.score.criteria[name]:.1f}/{top}"
                for name, top in CRITERIA.items()
            )
            fields = {
                "text": winner.text,
                "total": winner.score.total,
                "count": len(round_.candidates),
            }
            parts.append(
                say(
                    "reframe.history.round",
                    number=number,
                    marks=marks,
                    instruction=round_.instruction,
                    **fields,
                )
            )
    return "\n\n".join(parts) or say("reframe.history.none")
