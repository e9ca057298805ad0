"""`practicum label`: JSON lines through the very classifiers that the chat uses."""

import json
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from practicum.cli import learn
from practicum.core import settings
from practicum.core.errors import PracticumError
from practicum.core.messages import MAX_NOTE_BYTES, MAX_NOTE_SECONDS
from practicum.core.store.connection import Store
from practicum.core.textfile import read_text

app = typer.Typer()

MAX_FIELD_CHARACTERS = 100_000

Row = Mapping[str, str]
Labeller = Callable[[Row], dict[str, Any]]


class Kind(StrEnum):
    counsellor = "counsellor"
    client = "client"
    risk = "risk"
    distortion = "distortion"
    reframe = "reframe"
    drill = "drill"
    speech = "speech"


NEEDS = dict.fromkeys(Kind, ("text",)) | {
    Kind.reframe: ("thought", "text"),
    Kind.drill: ("skill", "previous", "text"),
    Kind.speech: ("path",),
}
_FIELDS = ("text", "previous", "situation", "thought", "skill")


@app.command()
def label(
    kind: Kind, file: Annotated[Path, typer.Argument(help="JSON lines, or - for standard input.")]
) -> None:
    """Label each JSON line. A bad line gets a null label and an error, and the rest go on."""
    lines, failed = read_text(file).split("\n"), False
    labeller = _transcriber(file.parent) if kind is Kind.speech else _labeller(kind)
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            result = labeller(_row(line, NEEDS[kind]))
        except (ValueError, PracticumError) as error:
            failed, problem = True, f"{file}:{number}: {error}"
            print(problem, file=sys.stderr)
            print(json.dumps({"label": None, "error": problem}))
        else:
            print(json.dumps(result))
    raise typer.Exit(failed)


def _row(line: str, needs: tuple[str, ...]) -> Row:
    try:
        given = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise ValueError('expected one JSON object on the line, such as {"text": "..."}')
    given = {key.strip().lower(): value for key, value in given.items()}
    fields = (*_FIELDS, *needs)
    for name in fields:
        if given.get(name) is None and name in needs:
            raise ValueError(f"'{name}' is missing")
        if not isinstance(given.get(name) or "", str):
            raise ValueError(f"'{name}' should be text")
        if len(given.get(name) or "") > MAX_FIELD_CHARACTERS:
            raise ValueError(f"'{name}' is over {MAX_FIELD_CHARACTERS:,} characters")
    return {name: (given.get(name) or "").encode(errors="replace").decode() for name in fields}


def _transcriber(folder: Path) -> Labeller:
    """A relative path is looked for here, and then beside the file that names it."""
    from practicum.core.models import audio, speech_choice, transcription

    transcriber = speech_choice.transcriber(settings.load())

    def speech(row: Row) -> dict[str, Any]:
        given = Path(row["path"]).expanduser()
        path = next((path for path in (given, folder / given) if os.path.isfile(path)), None)
        if path is None or not os.access(path, os.R_OK):
            raise ValueError(f"there is no file at {given} that can be read")
        if path.stat().st_size > MAX_NOTE_BYTES:
            raise ValueError(f"{given} is over {MAX_NOTE_BYTES // 2**20} MB")
        sound = audio.decode(path, MAX_NOTE_SECONDS + 1)
        if sound.is_cut:
            raise ValueError(f"{given} is over {MAX_NOTE_SECONDS // 60} minutes")
        if sound.is_damaged:
            raise ValueError(f"{given} is damaged")
        segments = transcription.transcribe(sound.channels[0], transcriber, "en")
        return {"text": transcription.text_of(segments)}

    return speech


def _labeller(kind: Kind) -> Labeller:
    from practicum.core.drills import criteria
    from practicum.core.drills.library import DrillLibrary
    from practicum.core.judges import classifier
    from practicum.core.patient.cases.checker import unknown
    from practicum.core.patient.observe import coder, fit
    from practicum.core.reframe import traps
    from practicum.core.reframe.objective import Objective
    from practicum.core.safety.screen import screen
    from practicum.core.teaching.learning import Learned

    def speech(scores: Mapping[str, float], group: str) -> dict[str, Any]:
        others = {name: round(value, 4) for name, value in scores.items() if ":" not in name}
        return _best(classifier.group_scores(scores, group)) | {"propositions": others}

    def counsellor(row: Row) -> dict[str, Any]:
        text, previous = row["text"], row["previous"]
        coding = coder.code(text, previous, lesson)
        result = speech(coding.whole, "main")
        del result["propositions"]["helpful"]
        for utterance in coding.utterances * (len(coding.utterances) > 1):
            for name, value in utterance.moves.items():
                result["propositions"][name] = max(value, result["propositions"][name])
        about = fit.judge([text], previous)[0].about if previous.strip() and text.strip() else 0.0
        return result | {
            "code": coder.main_code(coding.utterances),
            "utterances": [{"text": u.words(text), "code": u.code} for u in coding.utterances],
            "fit": round(about, 4),
            "helpful": round(coding.helpful, 4),
        }

    def client(row: Row) -> dict[str, Any]:
        return speech(classifier.load("client").predict(row["text"], row["previous"]), "talk")

    def risk(row: Row) -> dict[str, Any]:
        found = screen(row["text"])
        return {"label": found.kind if found else "none", "level": found.level if found else None}

    def reframe(row: Row) -> dict[str, Any]:
        score = Objective(row["situation"], row["thought"], weights).score(row["text"])
        return {"score": score.total, "clinical": round(score.clinical, 3)} | score.model_dump(
            exclude={"total"}
        )

    def drill(row: Row) -> dict[str, Any]:
        if (found := drills.named(row["skill"])) is None:
            raise ValueError(unknown("skill", row["skill"][:40], drills.drills()))
        verdict = criteria.judge(found, row["previous"], row["text"], lesson=lesson)
        return {"label": "pass" if verdict.passed else "fail", "passed": verdict.passed} | asdict(
            verdict
        )

    chosen = settings.load()
    drills = DrillLibrary(chosen.case_folder)
    weights, lesson = chosen.reframe_weights, None
    if kind in (Kind.counsellor, Kind.drill) and learn.has_learned(chosen):
        with Store(chosen) as store:
            lesson = Learned(store)()
    labellers: dict[Kind, Labeller] = {
        Kind.counsellor: counsellor,
        Kind.client: client,
        Kind.risk: risk,
        Kind.distortion: lambda row: _best(traps.read(row["text"], row["situation"]).scores),
        Kind.reframe: reframe,
        Kind.drill: drill,
    }
    return labellers[kind]


def _best(scores: dict[str, float]) -> dict[str, Any]:
    rounded = {name: round(value, 4) for name, value in scores.items()}
    return {"label": max(scores, key=lambda name: scores[name]), "scores": rounded}
