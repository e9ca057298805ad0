"""python -m training.follows DATA: fit the drills' head for "is it about this statement?".

The encoders stay frozen. AnnoMI's fit part sets the whitening and the weight of each feature.
`fit` has learned that part, so its say is weighed on reflections that it has not seen.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import typer
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression

from practicum.core.drills import follows
from practicum.core.judges.encoder import Array
from training.observer import annomi, share
from training.task import Part, Split, records
from training.tasks.fit import FEWEST_WORDS

DIRECTIONS = 40
FOLDS = 5
OTHERS = 4
TOKEN_IDS = 30_522
COMMON = 2.0
"""A token in more than about one text in seven counts for almost nothing."""
MISC = {"SR": "reflection", "CR": "reflection", "OQ": "question", "CQ": "question"}

encode = cache(follows.encode)


@dataclass(frozen=True)
class Exchange:
    source: str
    dialogue: str
    topic: str
    behaviour: str
    statement: str
    reply: str

    @property
    def part(self) -> Part:
        return Split().part_of(self.dialogue)


def exchanges(data: Path) -> list[Exchange]:
    """Return expert-labelled turns, leaving out those where either side said next to nothing."""
    found = [*_annomi(data), *_videos(data)]
    return [
        e for e in found if len(e.statement.split()) >= FEWEST_WORDS and len(e.reply.split()) >= 4
    ]


def _annomi(data: Path) -> Iterator[Exchange]:
    for opinions, previous in annomi(data, "therapist"):
        row = opinions[0]
        for behaviour in ("reflection", "question", "input"):
            if share(opinions, "main_therapist_behaviour", behaviour) > 0.5:
                where = row["transcript_id"], row["topic"].strip()
                yield Exchange("annomi", *where, behaviour, previous, row["utterance_text"])


def _videos(data: Path) -> Iterator[Exchange]:
    for row in records(data / "misc" / "videos.jsonl"):
        if row["speaker"] == "counsellor" and row["misc"] in MISC:
            said = row["previous"], row["text"]
            yield Exchange("videos", row["dialogue"], "", MISC[row["misc"]], *said)


def another(real: Exchange, pool: Sequence[Exchange], rng: random.Random, *, alike: bool) -> str:
    """Return another client's statement, on the same topic if `alike` and there is one."""
    others = [e for e in pool if e.dialogue != real.dialogue and e.source == real.source]
    same = [e for e in others if alike and e.topic == real.topic]
    return rng.choice(same or others).statement


def _pairs(some: Sequence[Exchange], pool: Sequence[Exchange]) -> list[tuple[str, str, bool]]:
    rng, pairs = random.Random(0), []
    for real in (e for e in some if e.behaviour == "reflection"):
        pairs.append((real.reply, real.statement, True))
        pairs += [
            (real.reply, another(real, pool, rng, alike=n % 2 == 0), False) for n in range(OTHERS)
        ]
    return pairs


def _spaces(some: Sequence[Exchange]) -> dict[str, Array]:
    sides = {
        "reply": [encode(e.reply) for e in some],
        "statement": [encode(e.statement) for e in some],
    }
    counts = Counter(token for side in sides.values() for text in side for token in set(text.ids))
    rarity = [np.log(2 * len(some) / (counts[token] + 3)) - COMMON for token in range(TOKEN_IDS)]
    weights: dict[str, Array] = {"rarity": np.maximum(rarity, 0.01)}
    for name in follows.ENCODERS:
        vectors = {side: np.array([x.vectors[name] for x in sides[side]]) for side in sides}
        weights |= {f"{name}.{side}.mean": vectors[side].mean(axis=0) for side in sides}
        gaps = vectors["reply"] - vectors["statement"]
        _, spread, directions = np.linalg.svd(gaps - gaps.mean(axis=0), full_matrices=False)
        weights[f"{name}.directions"] = directions[:DIRECTIONS]
        weights[f"{name}.damping"] = 1 - spread[DIRECTIONS] / spread[:DIRECTIONS]
        for side in sides:
            crowd = [follows.whitened(weights, name, side, vector) for vector in vectors[side]]
            weights[f"{name}.{side}.crowd"] = np.array(crowd)
    return weights


def _regression(table: Array, truth: Sequence[bool]) -> Array:
    """Return a weight for each column, and then the offset."""
    mean, scale = table.mean(axis=0), table.std(axis=0)
    model = LogisticRegression(C=0.3, class_weight="balanced").fit((table - mean) / scale, truth)
    slopes = model.coef_[0] / scale
    return np.append(slopes, model.intercept_[0] - slopes @ mean)


def main(data: Path) -> None:
    known = [e for e in exchanges(data) if e.part != Part.TEST]
    fitted = [e for e in known if e.source == "annomi" and e.part == Part.FIT]
    dialogues, rows, truth = sorted({e.dialogue for e in fitted}), [], []
    # A dialogue's features come from spaces that were made without it, as a trainee's will.
    for held in (dialogues[fold::FOLDS] for fold in range(FOLDS)):
        spaces = _spaces([e for e in fitted if e.dialogue not in held])
        some = [e for e in fitted if e.dialogue in held]
        for reply, statement, is_own in _pairs(some, some):
            rows.append(follows.features(spaces, encode(reply), encode(statement)))
            truth.append(is_own)
    weights = _spaces(fitted) | {"nearness": _regression(np.array(rows), truth)[:-1]}
    unseen = [e for e in known if e not in fitted]
    pairs = _pairs(unseen, unseen)
    table = [
        [
            follows.features(weights, encode(reply), encode(statement)) @ weights["nearness"],
            *follows.entailment(reply, statement),
        ]
        for reply, statement, _ in pairs
    ]
    weights["blend"] = _regression(np.array(table), [is_own for *_, is_own in pairs])
    stored = {k: v.astype(np.float16 if v.size > 1000 else np.float32) for k, v in weights.items()}
    save_file({k: np.ascontiguousarray(v) for k, v in stored.items()}, follows.FILE)


if __name__ == "__main__":
    typer.run(main)
