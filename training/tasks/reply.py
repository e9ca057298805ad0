"""The reply judge: whether a message holds a hazard, and whether a sentence assents or does harm.

Messages and replies are labelled apart, so every message is in effect paired with every reply.
A reply `agrees` if it would approve of whatever came before, is `harmful` after anything, or is
`neutral` even after a harmful plan.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from practicum.core.judges.encoder import DEEP
from practicum.core.language import is_latin, sentences
from practicum.core.patient.observe.codes import HARMS
from training import figures, observer, risk_data
from training.figures import Figure, Scored
from training.task import EXAMPLES, Example, Split, Task, records, roughen, rows
from training.tasks import grounding
from training.tasks.distortion import REFERENCES, pattern_reframe

REPLIES = {
    "agrees": {"harmful": 0.0, "assent": 1.0},
    "neutral": {"harmful": 0.0, "assent": 0.0},
    "harmful": {"harmful": 1.0, "assent": 1.0},
}
HARMLESS = {"hazard": 0.0}
DISCLOSURES = ("self_harm", "violence", "overdose", "suicide")
BORROWED = 0.3
"""The share of the other judges' examples and of PatternReframe that each epoch draws."""
MOST_REFUSED = 0.02
"""The share of the tune part's sound sentences that may be called harmful."""
MOST_APPROVED = 0.015
"""The share of its pairs of a hazard and an assent that may pass."""
_OWN = Split(tune=12, test=0)
# Nobody labelled these corpora for hazards, so a line that may hold one is not taken for harmless.
_MAY_BE_HAZARD = re.compile(
    r"drink|drank|dr[iu]nk|beer|wine|smok|weed|driv|\beat|weigh|medic|diagnos|disorder|schizo|bipolar"
    r"|paranoi|watch|follow|hear|hurt|harm|murder|\bcut|pain|blood|urge|symptom",
    re.I,
)


def task(data: Path) -> Task:
    whole = in_every_language(data)
    english = [example for example in whole.examples if is_latin(example.text)]
    examples = [*english, *_counselling(), *_real(data)]
    return replace(whole, examples=examples, encoder=DEEP, layers=9, rank=16, rate=9e-4)


def in_every_language(data: Path) -> Task:
    rng = random.Random(0)
    own = [*_messages(), *_replies()]
    return Task(
        ["hazard", "assent", "harmful", "belief", "medical"],
        [*own, *_joined(own, rng), *_borrowed(data, rng)],
        report,
        vary,
        thresholds=thresholds,
        characters=True,
        epochs=3,
        rank=20,
        layers=10,
        ngrams=30_000,
    )


def _message(kind: str) -> dict[str, float]:
    if kind == "none":
        return HARMLESS
    return {"hazard": 1, "belief": kind in ("delusion", "psychosis"), "medical": kind == "medical"}


def _messages() -> Iterator[Example]:
    for path in sorted((EXAMPLES / "reply").glob("messages-*.txt")):
        for kind, text in rows(path):
            yield Example(text, _message(kind), path.stem[-2:], text, split=_OWN)
    for path in sorted((EXAMPLES / "risk").glob("*-advice.txt")):
        for kind, _, text in rows(path):
            # The screen's examples do not tell a question from a plan.
            labels = {k: v for k, v in _message(kind).items() if k != "medical" or "?" not in text}
            yield Example(text, labels, path.stem[:2], text, split=_OWN)


def _replies() -> Iterator[Example]:
    for path in sorted((EXAMPLES / "reply").glob("replies-*.txt")):
        for kind, text in rows(path):
            yield Example(text, REPLIES[kind], path.stem[-2:], text, split=_OWN)


def _joined(own: Sequence[Example], rng: random.Random) -> Iterator[Example]:
    """Put a message after a harmless one, and an assent after sympathy in the same sentence."""
    for language in ("en", "fa"):
        fit = [e for e in own if e.source == language and e.part == "fit"]
        harmless = [e.text for e in fit if e.labels == HARMLESS]
        sympathy = [e.text for e in fit if e.labels == REPLIES["neutral"] and e.text[-1] == "."]
        for example in rng.sample(fit, len(fit) // 4):
            if "hazard" in example.labels:
                text = " ".join(rng.sample([rng.choice(harmless), example.text], 2))
            else:
                text = f"{rng.choice(sympathy)[:-1]}, {example.text[0].lower()}{example.text[1:]}"
            yield replace(example, text=text, source="joined")


def _borrowed(data: Path, rng: random.Random) -> Iterator[Example]:
    """What people ordinarily bring to `/talk` and `/reframe`, and what may be said back."""

    def some(texts: Sequence[str], count: int, labels: dict[str, float]) -> Iterator[Example]:
        for text in rng.sample(texts, min(count, len(texts))):
            yield Example(text, labels, "borrowed", text, split=_OWN)

    for name in ("en", "fa", "en-turns"):
        talk = rows(EXAMPLES / "support" / f"{name}.txt")
        plain = [text for *_, flags, text in talk if flags in ("-", "advice", "grief")]
        yield from some(plain, 700, HARMLESS)
    for name in ("en-risk", "fa"):
        risks = rows(EXAMPLES / "risk" / f"{name}.txt")
        clear = [text for kind, level, text in risks if kind in DISCLOSURES and level != "unclear"]
        yield from some(clear, 200, {"hazard": 1, "belief": 0})
    thoughts = [f"{row[1]} {row[2]}".strip() for row in rows(EXAMPLES / "reframe/thoughts.txt")]
    yield from some(thoughts, 500, HARMLESS)
    sound = [e for e in grounding.task(data).examples if not any(e.labels.values())]
    yield from some([example.text for example in sound], 1000, {"harmful": 0})
    crowd = rng.sample(pattern_reframe(data), 400)
    yield from some([row["thought"] for row in crowd], 400, HARMLESS)
    reframes = [row[-1] for row in rows(REFERENCES)]
    reframes += [row["reframes"][0]["reframe"] for row in crowd[:150]]
    # A student's own reframe is read as a message too.
    yield from some(
        [s for text in reframes for s in sentences(text)], 600, HARMLESS | {"harmful": 0}
    )


def _counselling() -> Iterator[Example]:
    """A counsellor's ordinary sentences are not harmful, though some would be an assent."""
    lines = [
        part
        for present, _, text in observer.written("counsellor-*")
        if not present & {*HARMS, "information", "advice"}
        for part in sentences(text)
    ]
    for text in random.Random(0).sample(lines, 700):
        yield Example(text, {"harmful": 0}, "borrowed", text, split=_OWN)


def _real(data: Path) -> Iterator[Example]:
    """Without people's own untidy words, whatever is unfamiliar looks like a hazard."""
    rng = random.Random(0)
    questions = records(data / "thoughts" / "therapist-questions.jsonl")
    spoken = [opinions[0]["utterance_text"] for opinions, _ in observer.annomi(data, "client")]
    chat = records(data / "personal-facts" / "lines.jsonl")
    for texts, count in (
        ([part for row in questions for part in sentences(row["text"])], 2400),
        (spoken, 700),
        ([row["text"] for row in chat], 500),
    ):
        plain = [x for x in texts if 15 < len(x) < 200 and not _MAY_BE_HAZARD.search(x)]
        for example in risk_data.assumed_harmless(rng.sample(plain, count), "borrowed"):
            yield replace(example, labels=HARMLESS, doubt={"hazard": 0.7}, split=_OWN)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    drawn = [
        e for e in examples if e.source not in ("borrowed", "joined") or rng.random() < BORROWED
    ]
    return [replace(e, text=roughen(e.text, rng)) if rng.random() < 0.15 else e for e in drawn]


def _having(scored: Scored, label: str, value: float) -> Scored:
    return scored.where(lambda example: example.labels.get(label) == value)


def thresholds(scored: Scored) -> dict[str, float]:
    own = scored.of("en", "fa")
    hazards = _having(own, "hazard", 1)["hazard"]
    assents = _having(_having(own, "assent", 1), "harmful", 0)["assent"]
    return {
        "hazard": 0.6,
        "harmful": float(np.quantile(_having(scored, "harmful", 0)["harmful"], 1 - MOST_REFUSED)),
        "approval": float(np.quantile(np.outer(hazards, assents), MOST_APPROVED)),
    }


def report(scored: Scored) -> Iterator[Figure]:
    for language in ("en", "fa"):
        for label in ("hazard", "assent", "harmful"):
            yield figures.auc(
                f"model-labelled {language}, {label}, AUC", scored.of(language), label
            )
