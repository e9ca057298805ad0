"""`practicum review`: coding the transcript of a real session."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from practicum.cli.cohorts import Json
from practicum.core import settings as configuration
from practicum.core.catalogue import say

if TYPE_CHECKING:
    from practicum.core.transcripts.coding import Report
    from practicum.core.transcripts.records import Transcript

Names = list[str] | None


def review(
    file: Annotated[
        Path, typer.Argument(help="Text, captions, a chat export, Word, Excel or CSV.")
    ],
    counsellor: Annotated[
        Names, typer.Option(help="The counsellor's name in the file; repeatable.")
    ] = None,
    client: Annotated[
        Names, typer.Option(help="The client's name in the file; repeatable.")
    ] = None,
    leave_out: Annotated[
        Names, typer.Option(help="Someone who is neither, such as a teacher; repeatable.")
    ] = None,
    turns: Annotated[
        bool, typer.Option("--turns", help="Also print each coded turn, and what was set aside.")
    ] = False,
    json: Json = False,
) -> None:
    """Code a real or classroom session, and score it from 0 to 100."""
    from practicum.core.transcripts import speakers, transcript

    configuration.load()
    name = str(file)
    with sys.stdin.buffer if name == "-" else file.open("rb") as source:
        said = transcript.read(source.read(transcript.MAX_BYTES + 1), name)
    told = {"counsellor": counsellor or [], "client": client or []}
    while True:
        try:
            roles = speakers.roles(said, name, told["counsellor"], told["client"], leave_out or ())
            break
        except speakers.UnclearSpeakersError as error:
            if name == "-" or not sys.stdin.isatty():
                raise
            question = f"Who is the {error.role}? ({'; '.join(error.speakers)})"
            told[error.role].append(typer.prompt(question, err=True))
    from practicum.core.transcripts import coding

    report = coding.code(said, name, roles, _show_progress)
    print(report.model_dump_json() if json else _in_words(report, said, turns))


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = say("review.progress", done=done, total=total) if done + 1 < total else ""
        print(f"\r{line:40}\r", end="", file=sys.stderr, flush=True)


def _in_words(report: "Report", said: "Transcript", is_full: bool) -> str:
    def named(wanted: str) -> str:
        return "; ".join(speaker for speaker, role in report.speakers.items() if role == wanted)

    parts = []
    if is_full:
        coded = (
            f"{t.role.capitalize()}: {t.text}\n    [{', '.join(t.labels)}]" for t in report.turns
        )
        parts.append("\n".join(coded))
    parts.append(
        say(
            "review.whole",
            score=report.score,
            counsellors=named("counsellor"),
            clients=named("client"),
            turns=f"{report.counts.turns:,} turn{'s' * (report.counts.turns != 1)}",
            share=report.talk_share,
            summary=report.summary,
        )
    )
    if report.next:
        parts.append(f"Practise next: {report.next}")
    if said.set_aside and is_full:
        lines = (
            f"    {said.places([x]) if x.number else 'margin'}: {x.text}" for x in said.set_aside
        )
        parts.append("\n".join([say("review.set_aside.listed"), *lines]))
    elif said.set_aside:
        count = len(said.set_aside)
        parts.append(say("review.set_aside.counted", pieces=f"{count:,} piece{'s' * (count != 1)}"))
    return "\n\n".join([*parts, *(f"Caution: {text}" for text in report.cautions)])
