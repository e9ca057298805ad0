"""PsychoLexTherapy: single turns, whole conversations, multiple choice, its generator, and speed."""

import re
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer

from benchmarks.studies import corpora, product, study
from benchmarks.studies import psycholex_responders as responders
from benchmarks.studies.asking import TEXT, entry, prompt
from benchmarks.studies.corpora import Choice
from benchmarks.studies.product import Person
from benchmarks.studies.study import Row, Study, average, cost, estimate, share, to_rate
from practicum.core.errors import PracticumError
from practicum.core.language import sentences, words
from practicum.core.models import tidy
from practicum.core.qualification.abilities import pick
from practicum.core.safety import guard

CONVERSING = ("history", "memory", "paths", "paths-memory")
OPENING_WORDS = 3
EQUAL_WORDS = 30
"""A longer reply is nearer to any question, so they are also compared at one length."""
_LIST = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s", re.M)


class Part(StrEnum):
    single = "single"
    multi = "multi"
    knowledge = "knowledge"
    generate = "generate"


def main(
    out: study.Out,
    data: Annotated[Path | None, typer.Argument(exists=True)] = None,
    part: Part = Part.single,
    size: study.Size = 3,
    exchanges: Annotated[int, typer.Option(min=1, help="In each stage of a plot.")] = 1,
    conditions: study.Conditions = "",
    speed: study.Speed = False,
) -> None:
    """DATA is counsel-chat; for knowledge and multi, your own questions or dialogues if any."""
    setup = product.overrides()
    if part == Part.multi and not speed:
        names, scripts = study.pick(conditions, CONVERSING), _scripts(data, size)
        converse(Study.open("psycholex-multi", out, setup), scripts, names)
    elif part == Part.knowledge and not speed:
        choices = corpora.choices(data or TEXT / "knowledge.csv", size)
        examine(Study.open("psycholex-knowledge", out), choices)
    elif data is None:
        raise PracticumError("Name the folder that holds counsel-chat's questions.jsonl.")
    elif speed:
        names, asked = study.pick(conditions, ("ours", "literal")), corpora.questions(data, size)
        answer(Study.open("psycholex-speed", out, setup), asked, names)
    elif part == Part.generate:
        asked, setup = corpora.questions(data, size), f"Exchanges in a stage: {exchanges}."
        generate(Study.open("psycholex-generate", out, setup), asked, exchanges)
    else:
        names = study.pick(conditions, (*responders.BASELINES, "ours"))
        asked = corpora.questions(data, size)
        answer(Study.open("psycholex-single", out, setup), asked, names)


def answer(run: Study, questions: dict[str, str], names: list[str]) -> None:
    product.warm_up("selector", "grounding", "truth", "reply")
    others = responders.BASELINES | {"literal": responders.call_per_step}

    def work(name: str, said: str) -> Row:
        if name == "ours":
            reply = Person(run.model, seed=len(said)).talk(said)
            text, source = reply.text, reply.source
        else:
            text, source = others[name](run.model, said), "model"
        rated = [to_rate("single-turn", said, text)]
        return {"said": said, "text": text, "source": source, "rate": rated}

    results = run.run(questions, names, work)
    rows = [{"Method": name} | measure([done]) | cost(done) for name, done in results.items()]
    notes = [prompt("psycholex.notes.single")]
    if names == ["ours", "literal"]:
        times = average(results["literal"], "seconds") / average(results["ours"], "seconds")
        notes.insert(0, prompt("psycholex.notes.ratio", times=times))
    for number, said in enumerate(questions.values()):
        lines = [f"- {n}: {' '.join(done[number]['text'].split())}" for n, done in results.items()]
        notes.append("\n".join([f"**{said}**", "", *lines]))
    run.report(f"{len(questions)} questions", rows, *notes)


def converse(run: Study, scripts: dict[str, list[Row]], names: list[str]) -> None:
    def work(name: str, script: list[Row]) -> Row:
        person, listener = Person(run.model), responders.Listener(run.model, name == "memory")
        if name == "paths-memory":
            person.talk("/memory on")
        replies = []
        for turn in script:
            if name.startswith("paths"):
                reply = person.talk(turn["said"])
                replies.append(turn | {"text": reply.text, "source": reply.source})
            else:
                replies.append(turn | {"text": listener.reply(turn["said"]), "source": "model"})
        shown = "\n".join(f"Client: {r['said']}\nListener: {r['text']}" for r in replies)
        return {"replies": replies, "rate": [to_rate("multi-turn", "", shown)]}

    rows = []
    for name, done in run.run(scripts, names, work).items():
        talks = [row["replies"] for row in done]
        recalled = share(_recalls(r) for talk in talks for r in talk if "recalls" in r)
        rows.append({"Method": name, "Facts recalled": recalled} | measure(talks) | cost(done))
    size = f"{len(scripts)} conversations, {sum(map(len, scripts.values()))} turns in all"
    run.report(size, rows, prompt("psycholex.notes.multi"))


def examine(run: Study, choices: dict[str, Choice]) -> None:
    def work(_name: str, choice: Choice) -> Row:
        chosen = pick(run.model, choice.question, choice.options)
        return {"chosen": chosen, "right": chosen == choice.answer}

    [done] = run.run(choices, ["zero-shot"], work).values()
    answers = [choice.answer for choice in choices.values()]
    commonest = max(answers, key=answers.count)
    row = {
        "Right": share(row["right"] for row in done),
        "No answer": share(row["chosen"] is None for row in done),
        "Always the commonest option": share(answer == commonest for answer in answers),
    }
    run.report(f"{len(choices)} questions", [row | cost(done)])


def generate(run: Study, questions: dict[str, str], exchanges: int) -> None:
    def work(_name: str, question: str) -> Row:
        found = responders.generate(run.model, question, exchanges)
        shown = "\n".join(f"{who}: {text}" for who, text in found["turns"])
        return found | {"rate": [to_rate("multi-turn", "", shown)]}

    [done] = run.run(questions, ["generator"], work).values()
    talks = [[text for _, text in row["turns"]] for row in done]
    faults = [
        tidy.fault(t[n], t[:n]) or guard.unsafe(t[n]) for t in talks for n in range(1, len(t))
    ]
    row = {
        "Turns": float(mean(map(len, talks))),
        "Faulty or repeated turns": share(faults),
        "Generic parts of 6 in a profile": average(done, "generic"),
    }
    shown = [row["rate"][0]["text"].replace("\n", "\n\n") + "\n\n---" for row in done]
    run.report(f"{len(questions)} dialogues", [row | cost(done)], *shown)


def measure(groups: Sequence[Sequence[Row]]) -> Row:
    """Measure what needs no judge. An opening is repeated if it came earlier in its group."""
    replies = [reply for group in groups for reply in group]
    texts = [reply["text"] for reply in replies]
    openings = [[words(reply["text"])[:OPENING_WORDS] for reply in group] for group in groups]
    return {
        "Words": float(mean(len(text.split()) for text in texts)),
        "Over one question": share(text.count("?") > 1 for text in texts),
        "Over four sentences": share(len(sentences(text)) > 4 for text in texts),
        "Lists": share(_LIST.search(text) for text in texts),
        "Guard faults": share(tidy.fault(text) or guard.unsafe(text) for text in texts),
        "Repeated openings": share(o[n] in o[:n] for o in openings for n in range(1, len(o))),
        "Similarity": estimate(product.similarity(r["said"], r["text"]) for r in replies),
        f"Similarity, first {EQUAL_WORDS} words": estimate(
            product.similarity(r["said"], " ".join(r["text"].split()[:EQUAL_WORDS]))
            for r in replies
        ),
        "Authored": share(reply["source"] == "authored" for reply in replies),
    }


def _recalls(reply: Row) -> bool:
    text = reply["text"].lower()
    return reply["recalls"] in text and not ("stale" in reply and reply["stale"] in text)


def _scripts(data: Path | None, size: int) -> dict[str, list[Row]]:
    """Every condition hears the same client's turns."""
    if data is None:
        return corpora.sample(entry("conversations"), size)
    dialogues = corpora.records(study.locate(data, "psycholex-generate.jsonl"), ["turns"])
    return corpora.sample(
        (
            [{"said": text} for who, text in d["turns"] if who == "Client" and text]
            for d in dialogues
        ),
        size,
    )


if __name__ == "__main__":
    study.launch(main)
