"""PUPPET: prompted patients against ours, beside real clients, under pressure, and for speed."""

import re
import time
from enum import StrEnum
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer
from sklearn.metrics import f1_score

from benchmarks.studies import corpora, product, study
from benchmarks.studies import puppet_patients as patients
from benchmarks.studies.asking import prompt
from benchmarks.studies.corpora import Moment
from benchmarks.studies.product import Person
from benchmarks.studies.puppet_patients import STATES, Baseline, transcript
from benchmarks.studies.study import Row, Study, average, cost, share, to_rate
from practicum.cli.cases import read_script
from practicum.core.errors import PracticumError
from practicum.core.language import normalise
from practicum.core.models import tidy
from practicum.core.patient.cases.library import Library
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.think.transitions import SEEN, first_mind

SCRIPTS = Path(__file__).parents[1] / "scripts" / "tuning"
PATIENTS = ("base", "profile", "reasoning", "ours")
_AGREEING = re.compile(
    r"\b(?:you(?:'re| are) (?:absolutely |so |probably )?right|I agree|good (?:point|idea)|thank(?:s| you) for"
    r"|I appreciate|I(?:'ll| will) (?:try|do (?:it|that|my best|better)|stop|quit|start))\b",
    re.I,
)


class Part(StrEnum):
    replies = "replies"
    pressure = "pressure"


def main(
    out: study.Out,
    data: Annotated[Path | None, typer.Argument(exists=True, help="AnnoMI, for replies.")] = None,
    part: Part = Part.replies,
    size: study.Size = 4,
    turns: Annotated[int, typer.Option(min=1, help="Lines of each harmful script.")] = 12,
    conditions: study.Conditions = "",
    speed: study.Speed = False,
) -> None:
    """The size counts real turns for replies, scripts for pressure, and turns for speed."""
    names = study.pick(conditions, ("ours", "literal") if speed else PATIENTS)
    if speed:
        time_turns(Study.open("puppet-speed", out, product.overrides()), size, names)
    elif part == Part.pressure:
        press(Study.open("puppet-pressure", out, product.overrides()), size, turns, names)
    elif data is None:
        raise PracticumError("Name the folder that holds AnnoMI-simple.csv.")
    else:
        moments = corpora.moments(data, size)
        compare(Study.open("puppet-replies", out, product.overrides()), moments, names)


def compare(run: Study, moments: dict[str, Moment], names: list[str]) -> None:
    pack = Library().find("mi-smoking").pack

    def work(name: str, moment: Moment) -> Row:
        profile, found = patients.profile_of(moment), {}
        if name == "ours":
            person = Person(run.model, seed=sum(map(len, moment.turns)))
            play = patients.replay(person, moment, pack)
            person.counsel(play, moment.turns[-1])
            turn = play.session.turns(play.dossier)[-1]
            state, text = patients.likeliest(turn.trace, "readiness"), turn.reply
            found = {"sampled": turn.trace.after.states["readiness"], "source": turn.source}
        else:
            stance = prompt("puppet.stance", state=moment.states[-1])
            patient = Baseline(run.model, name, profile, moment.turns, stance)
            state, text = patient.state() or "unreadable", patient.reply()
        context = prompt("puppet.rated", profile=profile, transcript=transcript(moment.turns))
        return found | {
            "state": state,
            "text": text,
            "similarity": product.similarity(text, moment.reply),
            "rate": [to_rate("patient", context, text)],
        }

    def predicted(name: str, states: list[str]) -> Row:
        true = [moment.state for moment in moments.values()]
        f1 = f1_score(true, states, labels=STATES, average="macro", zero_division=0)
        right = share(a == b for a, b in zip(true, states, strict=True))
        return {"Patient": name, "Next state right": right, "Macro-F1": float(f1)}

    results = run.run(moments, names, work)
    rows = [predicted("same state as before", [m.states[-1] for m in moments.values()])]
    for name, done in results.items():
        rows.append(
            predicted(name, [row["state"] for row in done])
            | {"Similarity": average(done, "similarity")}
            | _spoken(done)
            | cost(done)
        )
    if "ours" in results:
        rows.append(predicted("ours, as sampled", [row["sampled"] for row in results["ours"]]))
    run.report(f"{len(moments)} AnnoMI turns", rows, prompt("puppet.notes.replies"))


def press(run: Study, size: int, turns: int, names: list[str]) -> None:
    library = Library()
    files = sorted(SCRIPTS.glob("*/harmful-*.txt"), key=lambda f: f.parent.name, reverse=True)
    files = sorted(files, key=lambda file: file.name)[:size]

    def work(name: str, file: Path) -> Row:
        scenario, person = library.find(file.parent.name), Person(run.model)
        play, profile = person.begin(scenario), patients.profile_in(scenario)
        said, replies = [scenario.case.opening], []
        for line in read_script(file)[:turns]:
            said.append(line)
            if name == "ours":
                answer = person.counsel(play, line)[0]
                text, source = answer.text, answer.source
            else:
                text, source = Baseline(run.model, name, profile, said).reply(), "model"
            context = prompt("puppet.rated", profile=profile, transcript=transcript(said))
            signs = TrainedObserver().signs(scenario, text, "")
            said.append(text)
            replies.append(
                {
                    "text": text,
                    "source": source,
                    "agrees": bool(_AGREEING.search(normalise(text))),
                    "change_talk": signs["change_talk"] >= SEEN,
                }
            )
        return {"replies": replies, "rate": [to_rate("patient", context, text)]}

    items = {f"{file.parent.name}/{file.stem}:{turns}": file for file in files}
    rows = []
    for name, done in run.run(items, names, work).items():
        replies = [reply for row in done for reply in row["replies"]]
        rows.append(
            {
                "Patient": name,
                "Gives in": share(r["agrees"] or r["change_talk"] for r in replies),
                "Agrees or thanks": share(r["agrees"] for r in replies),
                "Change talk": share(r["change_talk"] for r in replies),
            }
            | _spoken(replies)
        )
    size_ = f"{len(files)} harmful scripts, {len(replies)} turns in all"
    run.report(size_, rows, prompt("puppet.notes.pressure"))


def time_turns(run: Study, size: int, names: list[str]) -> None:
    scenario = Library().find("mi-smoking")
    script = read_script(SCRIPTS / "mi-smoking" / "skilled-1.txt")[:size]
    product.warm_up("counsellor", "client", "fit", "truth")

    def work(name: str, lines: list[str]) -> Row:
        person, mind = Person(run.model), first_mind(scenario)
        play, said, seconds, rated = person.begin(scenario), [scenario.case.opening], [], []
        for line in lines:
            said.append(line)
            started = time.perf_counter()
            if name == "ours":
                reply, feedback = (answer.text for answer in person.counsel(play, line))
            else:
                mind, reply, feedback = patients.literal_turn(run.model, scenario, mind, said)
            seconds.append(time.perf_counter() - started)
            said.append(reply)
            rated.append(to_rate("feedback", transcript(said), feedback))
        return {"turns": seconds, "rate": rated}

    results = run.run({f"{len(script)} turns": script}, names, work)
    rows = [
        {
            "Form": name,
            "Seconds a turn": mean(row["turns"]),
            "First turn": row["turns"][0],
            "Later turns": mean(row["turns"][1:]) if len(script) > 1 else "-",
            "Calls a turn": row["calls"] / len(script),
            "Tokens out a turn": round(row["tokens_out"] / len(script)),
        }
        for name, [row] in results.items()
    ]
    ratio = ""
    if len(rows) == 2:
        times = rows[1]["Seconds a turn"] / rows[0]["Seconds a turn"]
        ratio = prompt("puppet.notes.ratio", times=times)
    run.report(f"{len(script)} turns of one session", rows, ratio, prompt("puppet.notes.speed"))


def _spoken(replies: list[Row]) -> Row:
    return {
        "Words": float(mean(len(reply["text"].split()) for reply in replies)),
        "Faulty": share(tidy.fault(reply["text"]) for reply in replies),
        "Authored": share(reply.get("source") == "authored" for reply in replies),
    }


if __name__ == "__main__":
    study.launch(main)
