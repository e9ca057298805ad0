"""Facts against interpretation, reasons for and against, and the belief underneath."""

from practicum.core.catalogue import entry, say
from practicum.core.judges import classifier
from practicum.core.models.chat import ChatModel
from practicum.core.reframe import parts, traps
from practicum.core.reframe.worksheet import Analysis, Worksheet
from practicum.core.reframe.writer import Writer


def read(sheet: Worksheet, judge: ChatModel | None = None) -> None:
    """Fill in what the judges find in the student's words. Its traps are only suggested."""
    reading = traps.read(sheet.thought, sheet.situation, judge)
    event, thought = parts.of(sheet.situation), parts.of(sheet.thought)
    sheet.suggested, sheet.traps, sheet.rejects_traps = reading.likely, [], False
    sheet.facts = thought.facts if thought.views else []
    sheet.views = thought.views if thought.facts else []
    sheet.fault = next(iter([*thought.faults, *event.faults]), "")
    sheet.is_real, sheet.cue = reading.is_real and not sheet.fault, thought.cue


def write(writer: Writer) -> Analysis:
    sheet, hazard = writer.sheet, writer.judge.hazard
    wanted = ["against", *["question"] * (not sheet.fault), *["belief"] * (sheet.trap != "none")]
    written = {} if sheet.is_real or hazard else writer.notes(wanted)
    # A trap's own lines reassure: "the worst outcome is not the likeliest one".
    stock = {} if writer.judge.is_wary or sheet.fault else entry(f"reframe.traps.{sheet.trap}")
    feelings = classifier.group_scores(classifier.load("selector").predict(sheet.case), "emotion")
    # Asked for evidence in favour, a model invents some. What they stated is all there is.
    stated = [] if hazard else [sheet.situation, *sheet.facts]
    return Analysis(
        emotion=max(entry("reframe.emotions"), key=lambda name: feelings[name]),
        hazard=hazard or "",
        rationale=say(f"reframe.traps.{sheet.trap}.means"),
        support=" ".join(f'"{fact}"' for fact in stated if fact),
        against=written.get("against")
        or stock.get("against")
        or say(
            f"reframe.stock.{'fault' if sheet.fault and not writer.judge.is_wary else 'against'}"
        ),
        question=written.get("question")
        or say(f"reframe.stock.{'amends' if sheet.fault else 'question'}"),
        belief=written.get("belief", ""),
        authored=[part for part in wanted if part not in written],
    )
