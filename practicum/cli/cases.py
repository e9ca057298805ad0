"""`practicum case`: listing, drafting, checking and trying cases."""

import json as json_format
import re
import sys
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from practicum.cli.cohorts import Json
from practicum.core import settings
from practicum.core.errors import PracticumError
from practicum.core.messages import MAX_CHARACTERS
from practicum.core.textfile import read_text

if TYPE_CHECKING:
    from practicum.core.patient.cases.library import Library
    from practicum.core.patient.cases.yamlfile import Document

app = typer.Typer(help="List, draft, check and try cases.", no_args_is_help=True)

MAX_SCRIPT_LINES = 200
MAX_RUNS = 10_000
_NUMBERING = re.compile(
    r"^(?:\d{1,3}[.)]|[-•*])\s+|^(?:counsell?or|therapist|trainee)\s*:\s*", re.I
)


class PackName(StrEnum):
    mi = "mi"
    cbt = "cbt"
    crisis = "crisis"


def _library() -> "Library":
    from practicum.core.patient.cases.library import Library

    return Library(settings.load().case_folder)


@app.command("list")
def list_(json: Json = False) -> None:
    """List the built-in cases and those in your folder."""
    for name, scenario in sorted(_library().cases().items()):
        row = {"id": name, "pack": scenario.pack.id, "title": scenario.case.title}
        print(
            json_format.dumps(row, ensure_ascii=False)
            if json
            else "{id:22} {pack:8} {title}".format(**row)
        )


@app.command()
def draft(
    description: Annotated[str, typer.Argument(help="The client, in a sentence or two.")],
    pack: PackName = PackName.mi,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, the case's id with .yaml.")
    ] = None,
    seed: int = 0,
) -> None:
    """Have the language model draft a case for you to edit. No file is ever overwritten."""
    from practicum.cli import wiring
    from practicum.core.patient.cases import draft as drafting
    from practicum.core.patient.cases.draft_writer import ClientWriter

    description = drafting.read_description(description)
    if output and output.exists():
        raise PracticumError(f"{output}: already exists. Name another file with --output.")
    if output and not output.parent.is_dir():
        raise PracticumError(f"{output.parent}: is not a folder. Create it, or name another.")
    library, model = _library(), wiring.chat_model(settings.load())
    print("Drafting. On a processor this takes a minute or two…", file=sys.stderr, flush=True)
    writer = ClientWriter(model, description, drafting.is_at_risk(pack), seed)
    made = drafting.draft(
        writer, pack.value, lambda name: name in library.cases() or Path(f"{name}.yaml").exists()
    )
    output = output or Path(f"{made.id}.yaml")
    library.check_text(made.text, str(output))
    with output.open("x", encoding="utf-8") as file:
        file.write(made.text)
    if writer.failure:
        print(f"{writer.failure} The rest of the draft is generic.", file=sys.stderr)
    print(
        f"{output}: ok, case {made.id}. The model wrote {len(writer.written)} sentences, and "
        f"{made.generic_lines} lines are marked GENERIC. Read it, edit it, and copy it to "
        f"{settings.load().case_folder} to offer it."
    )


@app.command()
def check(files: Annotated[list[Path], typer.Argument(metavar="FILE")]) -> None:
    """Check cases, rule packs or drills, naming the line and the cause of each fault."""
    from practicum.core.patient.cases import cuts, yamlfile
    from practicum.core.patient.cases.library import is_drill

    library, problems = _library(), []
    for file in files:
        try:
            document = yamlfile.read(file)
            for cut in cuts.warnings(document):
                print(f"{file}:{cut.line}: warning: {cut.cause}", file=sys.stderr)
            if is_drill(document):
                _check_drill(document)
            else:
                print(f"{file}: ok, {len(library.check_document(document).rules)} rules")
        except PracticumError as error:
            problems.append(str(error))
    if problems:
        raise PracticumError("\n".join(problems))


def _check_drill(document: "Document") -> None:
    """The judges can be wrong, so a good answer that they fail is a warning and no fault."""
    from practicum.core.drills import criteria, library

    drill, passes = library.check(document), 0
    for number, statement in enumerate(drill.statements):
        verdict = criteria.judge(drill, statement.says, statement.answer)
        passes += verdict.passed
        for missed in (finding for finding in verdict.criteria if not finding.met):
            cause = f"warning: this answer would miss '{missed.name}'. {missed.change}"
            print(document.problem(("statements", number, "answer"), cause), file=sys.stderr)
    print(f"{document.name}: ok, {len(drill.statements)} statements, {passes} good answers pass")


@app.command("try")
def try_(
    case: Annotated[str, typer.Argument(help="A case's id, or its file.")],
    script: Annotated[Path, typer.Argument(help="Counsellor lines, one a line.")],
    runs: Annotated[int, typer.Option(min=1, max=MAX_RUNS)] = 200,
    seed: int = 0,
    json: Json = False,
) -> None:
    """Play a script against a case many times, at full difficulty and with no language model."""
    from practicum.core.patient.rehearsal import rehearse, shares

    scenario, lines = _library().find(case), read_script(script)
    turns = list(zip(*rehearse(scenario, lines, runs, seed), strict=True))
    report = []
    for text, traces in zip(lines, turns, strict=True):
        fired = Counter(name for trace in traces for name in trace.fired)
        rules = {name: times / runs for name, times in fired.most_common()}
        report.append({"text": text, "rules": rules, "states": shares(scenario, traces)})
    final = shares(scenario, turns[-1])
    if json:
        result = {"case": scenario.case.id, "runs": runs, "final": final, "turns": report}
        print(json_format.dumps(result, ensure_ascii=False))
        return
    for number, (text, traces) in enumerate(zip(lines, turns, strict=True), 1):
        fired = Counter(name for trace in traces for name in trace.fired)
        print(f"{number:2}. {text}")
        print(
            f"    rules: {', '.join(f'{n.upper()} {t / runs:.0%}' for n, t in fired.most_common(5)) or 'none'}"
        )
        print(f"    {_spell(shares(scenario, traces))}")
    print(f"\nAfter {runs} runs: {_spell(final)}")


def read_script(path: Path) -> list[str]:
    """Blank lines, `#` comments, numbering and a "Counsellor:" prefix are left out."""
    lines = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if len(line) > MAX_CHARACTERS:
            raise PracticumError(
                f"{path}:{number}: is over {MAX_CHARACTERS:,} characters. Shorten it."
            )
        if line.strip() and not line.lstrip().startswith("#"):
            lines.append(" ".join(_NUMBERING.sub("", line.strip()).split()))
    if not 0 < len(lines) <= MAX_SCRIPT_LINES:
        raise PracticumError(
            f"{path}: needs 1 to {MAX_SCRIPT_LINES} counsellor lines, and has {len(lines)}."
        )
    return lines


def _spell(final: dict[str, dict[str, float]]) -> str:
    return "; ".join(
        f"{space}: " + ", ".join(f"{state} {share:.0%}" for state, share in states.items() if share)
        for space, states in final.items()
    )
