"""`practicum review`: coding the transcript of a real session."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from practicum.cli.cohorts import Json
from practicum.core import settings as configuration
from practicum.core.catalogue import say
from practicum.core.errors import PracticumError
from practicum.core.transcripts import recording_files

if TYPE_CHECKING:
    from practicum.core.transcripts.coding import Report
    from practicum.core.transcripts.records import Role, Transcript

Names = list[str] | None


def review(
    file: Annotated[
        Path, typer.Argument(help="A recording, text, captions, a chat export, Word, Excel or CSV.")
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
    people: Annotated[
        int | None,
        typer.Option(min=2, max=recording_files.MAX_PEOPLE, help="How many speak in a recording."),
    ] = None,
) -> None:
    """Code a real or classroom session, and score it from 0 to 100."""
    from practicum.core.transcripts import speakers, transcript

    settings, name = configuration.load(), str(file)
    told = {"counsellor": counsellor or [], "client": client or []}

    def settle(said: "Transcript") -> "dict[str, Role]":
        while True:
            try:
                return speakers.roles(
                    said, name, told["counsellor"], told["client"], leave_out or ()
                )
            except speakers.UnclearSpeakersError as error:
                if name == "-" or not sys.stdin.isatty():
                    raise
                question = f"Who is the {error.role}? ({'; '.join(error.speakers)})"
                told[error.role].append(_chosen(question, error.speakers, bool(said.method)))

    with sys.stdin.buffer if name == "-" else file.open("rb") as source:
        data = source.read(transcript.MAX_BYTES + 1)
        if recording_files.is_recording(data, name):
            from practicum.cli import review_recording

            said, roles = review_recording.read(source, data, name, settings, people, settle)
        elif people:
            raise PracticumError(f"{name}: is not a recording, so --people does not apply.")
        else:
            said = transcript.read(data, name)
            roles = settle(said)
    from practicum.core.transcripts import coding

    report = coding.code(said, name, roles, _show_progress)
    print(report.model_dump_json() if json else _in_words(report, said, turns))


def _chosen(question: str, names: Sequence[str], is_recording: bool) -> str:
    """After minutes of listening, a slip of the finger should not end the command."""
    known = {form: name for name in names for form in (name.casefold(), name.split()[-1])}
    while True:
        answer: str = typer.prompt(question, err=True)
        if not is_recording:
            return answer
        if name := known.get(" ".join(answer.casefold().split())):
            return name


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = say("review.progress", done=done, total=total) if done + 1 < total else ""
        print(f"\r{line:40}\r", end="", file=sys.stderr, flush=True)


def _in_words(report: "Report", said: "Transcript", is_full: bool) -> str:
    from practicum.core.transcripts import timing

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
    if report.timing:
        parts.append("\n".join(timing.in_words(report.timing)))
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
    if report.method:
        parts.append(report.method)
    return "\n\n".join([*parts, *(f"Caution: {text}" for text in report.cautions)])
