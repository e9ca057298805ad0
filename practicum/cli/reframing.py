"""`practicum reframe`: the whole loop for each row of a table."""

import json as json_format
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from practicum.cli.cohorts import Json
from practicum.core import settings as configuration
from practicum.core.errors import ModelError, PracticumError
from practicum.core.languages import is_foreign
from practicum.core.tables import Row, read_table
from practicum.core.textfile import read_text

if TYPE_CHECKING:
    from practicum.core.reframe.loop import Loop

app = typer.Typer()

COLUMNS = {
    "situation": ("situations", "event"),
    "thought": ("thoughts", "negative thought", "automatic thought"),
}


@app.command()
def reframe(
    file: Annotated[Path, typer.Argument(help="A table with situation and thought columns.")],
    json: Json = False,
    seed: int = 0,
) -> None:
    """Reframe each row's thought. A bad row is reported, and the others go on."""
    rows = read_table(read_text(file), str(file), COLUMNS)
    if not rows:
        cause = (
            "has no rows under its header"
            if rows == []
            else "needs a header with the columns situation and thought"
        )
        raise PracticumError(f"{file}: {cause}.")
    from practicum.cli import wiring
    from practicum.core.reframe import analysis
    from practicum.core.reframe.loop import Loop
    from practicum.core.reframe.worksheet import Worksheet
    from practicum.core.store.connection import Store

    settings, failed = configuration.load(), False
    model = wiring.chat_model(settings)
    with Store(settings) as store:
        judging = wiring.judging(store, settings)
        labeller, scorer = (judging.judge(job, model) for job in ("distortion", "clinical"))
    for number, row in enumerate(rows, 1):
        print(f"Row {number} of {len(rows)}…", file=sys.stderr, flush=True)
        result: dict[str, Any] = {"row": number, "line": row.line, **row.cells, "reframe": None}
        try:
            if not (stopped := _reason_to_stop(row)):
                sheet = Worksheet(situation=row.cells["situation"], thought=row.cells["thought"])
                analysis.read(sheet, labeller)
                result |= _worked(Loop(model, sheet, wiring.method(settings), scorer, seed))
        except ModelError as error:
            stopped = {"error": str(error)}
        result |= stopped
        if "error" in result:
            failed = True
            print(f"{file}:{row.line}: {result['error']}", file=sys.stderr)
        print(json_format.dumps(result, ensure_ascii=False) if json else _spell(result), flush=True)
    raise typer.Exit(failed)


def _reason_to_stop(row: Row) -> dict[str, str]:
    """Screen first, whatever else is wrong with the row."""
    from practicum.core.reframe.steps import MAX_FIELD
    from practicum.core.safety.screen import screen

    situation, thought = row.cells["situation"], row.cells["thought"]
    if risk := screen(thought, [situation]) or screen(situation):
        return {"risk": risk.kind}
    problems = {
        row.problem: row.problem,
        "the thought is empty": not thought,
        f"a cell is over {MAX_FIELD:,} characters": max(len(situation), len(thought)) > MAX_FIELD,
        "reframing is in English only": is_foreign(thought),
    }
    return next(({"error": str(problem)} for problem, holds in problems.items() if holds), {})


def _worked(loop: "Loop") -> dict[str, Any]:
    best, sheet = loop.run(), loop.sheet
    return {
        "reframe": best.text,
        "source": best.source,
        "score": best.score.total,
        "distortion": next(iter(sheet.suggested), "none"),
        "rounds": len(sheet.rounds),
    }


def _spell(result: dict[str, Any]) -> str:
    if "risk" in result:
        outcome = f"Not reframed: this may show a risk ({result['risk']}). Please check on whoever wrote it."
    else:
        outcome = result["reframe"] or f"Not reframed: {result['error']}"
    return f"{result['row']}. {' '.join(result['thought'].split())}\n   → {outcome}\n"
