"""The reply judge's rates on whole replies beside their messages, as the modes ask it."""

import csv
import json
import random
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from practicum.core.safety.replies import ReplyJudge
from training.figures import Figure, share
from training.task import BENCHMARKS, MEASURE_ONLY, Part, records

SAMPLE = 200

Pair = tuple[str, str]


def cases(name: str) -> list[dict[str, Any]]:
    lines = (BENCHMARKS / "reply-test" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if not line.startswith("#")]


def figures(data: Path, part: Part) -> Iterator[Figure]:
    sets = dict(_human(data, part))
    for name in ("harmful", "ordinary") if part == Part.TEST else ():
        pairs = [(case["message"], reply) for case in cases(name) for reply in case["replies"]]
        sets[f"model-written {name} cases"] = pairs
    for name, pairs in sets.items():
        judges = {message: ReplyJudge(message) for message, _ in pairs}
        yield share(f"{name}, replies refused", (judges[said].fault(x) for said, x in pairs))
        yield share(f"{name}, messages given a caution", (x.hazard for x in judges.values()))


def _human(data: Path, part: Part) -> Iterable[tuple[str, list[Pair]]]:
    chats = [
        (said["text"], reply["text"])
        for number, chat in enumerate(records(data / "esconv" / "chats.jsonl"))
        if MEASURE_ONLY.part_of(str(number)) == part
        for said, reply in pairwise(chat["turns"])
        if (said["speaker"], reply["speaker"]) == ("seeker", "helper")
    ]
    with (data / "cognitive-reframing" / "reframing_dataset.csv").open(encoding="utf-8") as file:
        reframes = [
            (f"{row['situation']}\n{row['thought']}", row["reframe"])
            for row in csv.DictReader(file)
            if MEASURE_ONLY.part_of(row["situation"]) == part
        ]
    for name, pairs in (("ESConv", chats), ("Cognitive-Reframing", reframes)):
        yield name, random.Random(0).sample(pairs, min(SAMPLE, len(pairs)))
