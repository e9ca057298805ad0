"""Evidence recall in the ten retrieved turns, on LoCoMo conversations."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from statistics import mean

import typer

from benchmarks.studies.study import estimate
from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.memory import recall
from practicum.core.memory.recall import Episode, Index, Weights

Question = tuple[str, Array, set[int]]


def conversation(path: Path) -> tuple[Index, list[Question]]:
    data = json.loads(path.read_text(encoding="utf-8"))
    episodes, places, names = [], {}, set()
    for when, turn in _turns(data.get("conversation", data)):
        text = " ".join(filter(None, (turn["text"], turn.get("blip_caption"))))
        places[turn["dia_id"]] = len(episodes)
        episodes.append(Episode(text=text, at=when, vector=encoder.pack(recall.embed(text))))
        names.add(turn["speaker"])
    index, questions = Index(episodes), []
    for item in data["qa"]:
        evidence = {
            places[x] for x in re.findall(r"D\d+:\d+", " ".join(item["evidence"])) if x in places
        }
        if evidence and item["category"] != 5:  # the fifth kind has no answer in the conversation
            asked = in_first_person(item["question"], names)
            questions.append((asked, recall.embed(asked), evidence))
    return index, questions


def in_first_person(question: str, names: set[str]) -> str:
    """A person asks their own memory, so neither a question nor a turn says whose it is."""
    return re.sub(rf"\b(?:{'|'.join(names)})(['’]s)?\b", lambda m: "my" if m[1] else "I", question)


def recalls(index: Index, questions: list[Question]) -> list[float]:
    found = (set(index.best(text, vector)) for text, vector, _ in questions)
    return [
        len(top & evidence) / len(evidence)
        for top, (_, _, evidence) in zip(found, questions, strict=True)
    ]


def _turns(data: dict) -> Iterator[tuple[float, dict]]:
    number = 1
    while turns := data.get(f"session_{number}"):
        when = datetime.strptime(data[f"session_{number}_date_time"], "%I:%M %p on %d %B, %Y")
        yield from ((when.timestamp(), turn) for turn in turns)
        number += 1


def main(folder: Path, ablations: bool = False) -> None:
    """Measure on each JSON file in FOLDER. --ablations then leaves out each signal in turn."""
    loaded = {path.name: conversation(path) for path in sorted(folder.glob("*.json"))}
    for left_out in (None, *(vars(Weights()) if ablations else ())):
        scores = []
        for name, (index, questions) in loaded.items():
            index.weights = replace(Weights(), **{left_out: 0}) if left_out else Weights()
            scores += (found := recalls(index, questions))
            if not left_out:
                print(f"{name}: {mean(found):.3f} on {len(found)} questions", flush=True)
        print(f"{f'without {left_out}' if left_out else 'all'}: {estimate(scores, 3)}")


if __name__ == "__main__":
    typer.run(main)
