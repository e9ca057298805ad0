"""Evidence recall in the ten retrieved turns, on LoCoMo conversations."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from statistics import mean

import numpy as np
import typer

from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.memory import recall
from practicum.core.memory.recall import Episode, Index, Weights

RETRIEVED = 10
Question = tuple[str, Array, set[int]]


def conversation(path: Path) -> tuple[Index, list[Question]]:
    data = json.loads(path.read_text(encoding="utf-8"))
    episodes, places = [], {}
    for when, turn in _turns(data.get("conversation", data)):
        text = " ".join(filter(None, (turn["text"], turn.get("blip_caption"))))
        places[turn["dia_id"]] = len(episodes)
        episodes.append(
            Episode(
                text=text, at=when, vector=encoder.pack(recall.embed(text)), speaker=turn["speaker"]
            )
        )
    index, questions = Index(episodes), []
    for item in data["qa"]:
        evidence = {
            places[x] for x in re.findall(r"D\d+:\d+", " ".join(item["evidence"])) if x in places
        }
        if evidence and item["category"] != 5:  # the fifth kind has no answer in the conversation
            questions.append(
                (item["question"], recall.embed(index.in_first_person(item["question"])), evidence)
            )
    return index, questions


def recalls(index: Index, questions: list[Question]) -> list[float]:
    found = (
        set(np.argsort(-index.scores(text, vector))[:RETRIEVED].tolist())
        for text, vector, _ in questions
    )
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


def main(folder: Path) -> None:
    """Measure on each JSON file in FOLDER, then again with each signal left out."""
    loaded = {path.name: conversation(path) for path in sorted(folder.glob("*.json"))}
    for name, (index, questions) in loaded.items():
        print(f"{name}: {mean(recalls(index, questions)):.3f} on {len(questions)} questions")
    for left_out in (None, *vars(Weights())):
        scores = []
        for index, questions in loaded.values():
            index.weights = replace(Weights(), **{left_out: 0}) if left_out else Weights()
            scores += recalls(index, questions)
        print(f"{f'without {left_out}' if left_out else 'all'}: {mean(scores):.3f}")


if __name__ == "__main__":
    typer.run(main)
