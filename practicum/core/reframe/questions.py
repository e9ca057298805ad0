"""What the student sees at each step. The thought stays in view."""

from practicum.core.catalogue import entry, say
from practicum.core.language import excerpt
from practicum.core.messages import Button, Outgoing
from practicum.core.reframe import traps
from practicum.core.reframe.worksheet import CRITERIA, Candidate, Worksheet

TOP_FEELING = 10
TOP_RATING = 4
MET = 0.6
"""The share of a criterion's points at which coaching counts it as met."""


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
                f"{n}. {say(f'reframe.traps.{trap}.name')}: {traps.rationale(trap, sheet.thought)}"
                for n, trap in zip(numbers, sheet.suggested, strict=True)
            )
            key += "_two" * (len(numbers) > 1)
            values = {"traps": "\n".join(listed)}
        case "own":
            key += "_real" * sheet.is_real
        case "choose":
            answers = [
                *(str(n + 1) for n in range(len(sheet.options))),
                "refine",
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
    answers += ["back"] * (step != "situation") + ["stop"]
    labels = entry("reframe.buttons")
    buttons = [Button(label=labels.get(a, a), command=f"/answer {step} {a}") for a in answers]
    if step != "choose":
        return Outgoing(text=text, buttons=buttons)
    by_model = any(c.source == "model" and c.text in sheet.options for c in sheet.ranked)
    return Outgoing(
        kind="reply", text=text, buttons=buttons, source="model" if by_model else "authored"
    )


def analysis(sheet: Worksheet) -> Outgoing:
    assert sheet.analysis
    if sheet.analysis.hazard:
        return Outgoing(text=say(f"reframe.caution.{sheet.analysis.hazard}"), source="authored")
    key = "real" if sheet.is_real else "trapped" if sheet.traps else "fair"
    fields = sheet.analysis.model_dump() | {
        "emotion": say(f"reframe.emotions.{sheet.analysis.emotion}")
    }
    fact = (
        say("reframe.analysis.fact", situation=excerpt(sheet.situation, 300)) + "\n"
        if sheet.situation
        else ""
    )
    text = say(f"reframe.analysis.{key}", fact=fact, thought=excerpt(sheet.thought, 300), **fields)
    return Outgoing(text=text, source="authored" if sheet.is_real else "model")


def coaching(candidate: Candidate, is_real: bool) -> Outgoing:
    score = candidate.score
    names = ["fairness", "flexibility"] if is_real else list(CRITERIA)
    shares = {name: score.criteria[name] / CRITERIA[name] for name in names}
    marks = [
        f"{'✓' if share >= MET else '○'} {say(f'reframe.criteria.{name}.name')}"
        for name, share in shares.items()
    ]
    weakest = min(shares, key=lambda name: shares[name])
    tip = say(
        "reframe.coaching.complete" if shares[weakest] >= MET else f"reframe.criteria.{weakest}.tip"
    )
    return Outgoing(
        kind="feedback", text=say("reframe.coaching.whole", marks="\n".join(marks), tip=tip)
    )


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
