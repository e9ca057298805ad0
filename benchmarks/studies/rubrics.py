"""The papers' rubrics on any study's results: scored by a qualified judge, or on blinded sheets."""

import csv
import hashlib
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer

from benchmarks.studies import study
from benchmarks.studies.asking import Meter, entry, prompt
from benchmarks.studies.study import Row, Study
from practicum.cli import wiring
from practicum.core import settings
from practicum.core.errors import PracticumError
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import rate
from practicum.core.qualification.report import examine_judge

SOURCE = ("study", "model", "setup", "condition")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def main(
    out: Annotated[Path, typer.Option(exists=True, file_okay=False, help="A results folder.")],
    judge: Annotated[str, typer.Option(help="A model, named as in PRACTICUM_MODEL.")] = "",
    judge_url: Annotated[str, typer.Option(help="By default, PRACTICUM_LLM_URL.")] = "",
    sheets: Annotated[Path | None, typer.Option(help="A new folder for people's sheets.")] = None,
    size: Annotated[int, typer.Option(min=1, help="The most items from each condition.")] = 20,
    conditions: study.Conditions = "",
) -> None:
    """Name a judge, a folder for sheets, or both."""
    if not judge and not sheets:
        raise PracticumError("Name a judge with --judge, or a folder for sheets with --sheets.")
    outputs = gather(out, size, conditions)
    if sheets:
        write_sheets(list(outputs.values()), sheets, out / f"key-{sheets.resolve().name}.csv")
    if judge:
        chosen = settings.load()
        chosen = chosen.model_copy(update={"model": judge, "llm_url": judge_url or chosen.llm_url})
        run = Study("rubrics", out, Meter(wiring.chat_model(chosen)))
        admit(run)
        score(run, outputs)


def gather(out: Path, size: int, conditions: str) -> dict[str, Row]:
    groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for file in sorted(out.glob("*.jsonl")):
        for row in study.read_rows(file):
            if row.get("rate"):
                groups[file.stem, row["model"], row["setup"], row["condition"]].append(row)
    if not groups:
        raise PracticumError(f"{out}: holds nothing to rate. Run a study with this --out first.")
    wanted = study.pick(conditions, dict.fromkeys(source[-1] for source in groups))
    outputs = [
        dict(zip(SOURCE, source, strict=True)) | {"item": row["item"], "part": number} | rated
        for source, rows in groups.items()
        if source[-1] in wanted
        for row in sorted(rows, key=lambda row: row["item"])[:size]
        for number, rated in enumerate(row["rate"], 1)
    ]
    return {hashlib.sha256(repr(output).encode()).hexdigest()[:16]: output for output in outputs}


def admit(run: Study) -> None:
    """Refuse a judge that fails. Only a pass is kept, so a judge that failed may sit again."""

    def work(_condition: str, model: ChatModel) -> Row:
        results = {}
        for name, outcome in examine_judge(model):
            result = results[name] = outcome.result
            if not result.passed:
                values = {"name": name, "result": result, "mark": outcome.mark}
                raise PracticumError(prompt("rubrics.refused", model=model.name, **values))
        return {name: result.model_dump() for name, result in results.items()}

    run.run({"judge": run.model}, ["qualification"], work)


def score(run: Study, outputs: dict[str, Row]) -> None:
    def work(_condition: str, output: Row) -> Row:
        rubric = entry(f"rubrics.rubrics.{output['rubric']}")
        system = prompt("rubrics.judge", guide=guide(output["rubric"]))
        message = prompt("rubrics.message", context=output["context"] or "-", text=output["text"])
        ratings = rate(
            run.model, system, message, dict.fromkeys(rubric["criteria"], int(rubric["top"]))
        )
        # The scales start at 1, so a 0 is a criterion that the judge left out.
        return {"ratings": ratings if ratings and all(ratings.values()) else None}

    [done] = run.run(outputs, ["judged"], work).values()
    groups: dict[str, dict[tuple[str, ...], list[Row | None]]] = defaultdict(dict)
    for output, row in zip(outputs.values(), done, strict=True):
        source = tuple(output[key] for key in SOURCE)
        groups[output["rubric"]].setdefault(source, []).append(row["ratings"])
    summary, tables = [], []
    for name, sources in groups.items():
        rubric, rows = entry(f"rubrics.rubrics.{name}"), []
        for source, given in sources.items():
            read = [ratings for ratings in given if ratings]
            means = {c: float(mean(r[c] for r in read)) for c in rubric["criteria"] if read}
            counts = {"scored": len(read), "unreadable": len(given) - len(read)}
            rows.append(dict(zip(SOURCE, source, strict=True)) | counts | means)
        count = sum(map(len, sources.values()))
        summary.append({"Rubric": name, "Scale": f"1 to {rubric['top']}", "Outputs": count})
        tables += [f"### {name}", study.table(rows)]
    run.report(f"{len(outputs)} outputs", summary, prompt("rubrics.note"), *tables)


def guide(name: str) -> str:
    rubric = entry(f"rubrics.rubrics.{name}")
    listing = "\n".join(f"{criterion}: {asks}" for criterion, asks in rubric["criteria"].items())
    return prompt("rubrics.guide", what=rubric["what"], top=rubric["top"], listing=listing)


def write_sheets(outputs: list[Row], folder: Path, key: Path) -> None:
    """The key stays with the results, so that the folder can be handed over whole."""
    if folder.exists() or key.exists():
        taken = folder if folder.exists() else key
        raise PracticumError(f"{taken}: already exists, and ratings may rest on it. Name another.")
    folder.mkdir(parents=True)
    shuffled = dict(enumerate(random.SystemRandom().sample(outputs, len(outputs)), 1))
    for name in sorted({output["rubric"] for output in outputs}):
        criteria = list(entry(f"rubrics.rubrics.{name}.criteria"))
        rows = [
            [number, output["context"], output["text"], *[""] * len(criteria)]
            for number, output in shuffled.items()
            if output["rubric"] == name
        ]
        _write_csv(folder / f"{name}.csv", [["id", "context", "text", *criteria], *rows])
        (folder / f"{name}.txt").write_text(guide(name) + "\n", encoding="utf-8")
    columns = [*SOURCE, "item", "part"]
    rows = [[number, *(output[c] for c in columns)] for number, output in shuffled.items()]
    _write_csv(key, [["id", *columns], *rows])
    print(f"{len(outputs)} outputs are on the sheets in {folder}. Keep {key} from the raters.")


def _write_csv(file: Path, rows: list[list[object]]) -> None:
    with file.open("x", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
        writer.writerows([_as_text(str(cell)) for cell in row] for row in rows)


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell


if __name__ == "__main__":
    study.launch(main)
