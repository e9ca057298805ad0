"""Whether a counsellor's words are about what the client said, and whether they presume something else."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from practicum.core.judges.encoder import ENTAILMENT, plain
from practicum.core.language import sentences
from practicum.core.patient.observe import fit
from practicum.core.patient.observe.codes import REFLECTIONS
from training import figures
from training.figures import Figure, Scored
from training.observer import annomi, as_typed, share, written
from training.task import EXAMPLES, NO_TEST, Example, Part, Task, roughen, rows

FEWEST_WORDS = 8
"""Nothing can be seen to fit "yeah"."""
TRUE, FALSE = {"about": 1.0, "unfounded": 0.0}, {"about": 0.0, "unfounded": 1.0}
NEW = {"about": 0.0, "unfounded": 0.0}
COLUMNS = {
    "reflections": (TRUE, TRUE, FALSE, FALSE),
    "questions": (TRUE, NEW, FALSE, FALSE),
    "guesses": (TRUE, TRUE, NEW, FALSE),
    "supposing": (NEW, NEW, NEW, FALSE),
    "sessions-change": (TRUE, TRUE, FALSE, FALSE),
    "sessions-distress": (TRUE, TRUE, FALSE, FALSE),
}
SESSION_LINES = 10
OPENINGS = ("So", "It sounds like", "It sounds as though", "Sounds like", "It seems", "I hear that")
_OPENING = re.compile(rf"^(?:{'|'.join(OPENINGS)}|Part of(?= you)),? (?=you)", re.I)
_IN_A_CASE = {"i'm": "you're", "i am": "you are", "i've": "you've", "i": "you", "my": "your"}
_FIRST_PERSON = re.compile(r"\b(?:i'm|i am|i've|i|my|me)\b(?!')", re.I)


def task(data: Path) -> Task:
    own = list(_written())
    return Task(
        ["about", "unfounded"],
        [*spoken(data), *own, *_in_a_session(own)],
        report,
        vary,
        thresholds=weigh_cosine,
        encoder=ENTAILMENT,
        entails=True,
        context_tokens=fit.PREMISE_TOKENS,
        rank=16,
        layers=5,
        epochs=2,
        rate=6e-4,
        ngrams=300,
        looseness=0.3,
    )


def reflections(data: Path) -> Iterator[tuple[str, Example]]:
    """Yield the topic of each expert-labelled reflection, and the reflection."""
    for opinions, previous in annomi(data, "therapist"):
        row, is_one = opinions[0], share(opinions, "main_therapist_behaviour", "reflection") > 0.5
        text, dialogue = row["utterance_text"], row["transcript_id"]
        if is_one and len(previous.split()) >= FEWEST_WORDS and len(text.split()) >= 4:
            # A real one may rest on an earlier turn, which is not shown here.
            yield (
                row["topic"],
                Example(text, TRUE, "annomi", dialogue, previous, {"unfounded": 0.3}),
            )


def spoken(data: Path) -> Iterator[Example]:
    """Set each reflection after its own client's words, and after another's from the same part."""
    found, rng = list(reflections(data)), random.Random(0)
    for topic, real in found:
        others = [(t, e) for t, e in found if e.part == real.part and e.group != real.group]
        alike = [(t, e) for t, e in others if t == topic]
        _, other = rng.choice(alike if alike and rng.random() < 0.5 else others)
        yield real
        yield replace(real, labels=FALSE, previous=other.previous)


def _written() -> Iterator[Example]:
    for name, columns in COLUMNS.items():
        for client, *lines in rows(EXAMPLES / "fit" / f"{name}.txt"):
            for text, labels in zip(lines, columns, strict=True):
                yield Example(text, labels, name, client, client, split=NO_TEST)
    for shown, previous, text in written("counsellor-*"):
        if len(previous.split()) >= FEWEST_WORDS and len(sentences(text)) == 1:
            known = TRUE if shown & set(REFLECTIONS) else {"unfounded": 0.0}
            yield Example(text, known, "messages", text, previous, split=NO_TEST)


def _in_a_session(examples: Sequence[Example]) -> Iterator[Example]:
    """Pad what was said as a session does, with the nearest sentences of many other lines.

    Without this, the judge takes any long premise as grounds for any claim.
    """
    rng = random.Random(0)
    heard = {part: sorted({e.previous for e in examples if e.part == part}) for part in Part}
    for example in examples:
        others = [
            x for x in rng.sample(heard[example.part], SESSION_LINES) if x != example.previous
        ]
        is_moved = example.labels == TRUE and rng.random() < 0.3
        own = [] if is_moved else sentences(example.previous)
        if is_moved or (len(example.previous.split()) < 32 and rng.random() < 0.45):
            nearest = fit.premise(plain().embed(example.text), "", others)
            most = rng.choice((fit.GATHERED_WORDS, fit.GATHERED_WORDS, fit.PREMISE_WORDS))
            room = most - len(" ".join(own).split())
            rng.shuffle(nearest)
            for sentence in nearest:
                if (room := room - len(sentence.split())) >= 0:
                    own.insert(rng.choice((0, len(own))), sentence)
            if not own or " ".join(own) == example.previous:
                continue
            padded = replace(example, previous=" ".join(own), source="padded")
            yield replace(padded, labels=FALSE, doubt={"unfounded": 0.6}) if is_moved else padded


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Choose other clients afresh, and retype some lines, or put them as a case file would."""
    heard = [example for example in examples if example.source == "annomi"]
    varied = []
    for example in [*examples, *(e for e in examples if e.source == "supposing")]:
        text, previous = example.text, example.previous
        if example.source == "annomi":
            other = rng.choice(heard)
            if example.labels == FALSE and other.group != example.group and rng.random() < 0.5:
                previous = other.previous
            text, previous = as_typed(text, rng, 0.7), as_typed(previous, rng, 0.7)
        else:
            if rng.random() < 0.12:
                previous = _FIRST_PERSON.sub(
                    lambda x: _IN_A_CASE.get(x[0].lower(), "you"), previous
                )
            text = _reopened(text, rng) if text.endswith(".") else text
            text = roughen(text, rng) if rng.random() < 0.1 else text
        varied.append(replace(example, text=text, previous=previous))
    return varied


def _reopened(text: str, rng: random.Random) -> str:
    """Deal the stock openings out evenly, so that none gives the label away."""
    bare = _OPENING.sub("", text)
    if rng.random() < 0.3 and bare.lower().startswith("you"):
        bare = f"{rng.choice(OPENINGS)} y{bare[1:]}"
    return bare[0].upper() + bare[1:]


def weigh_cosine(tune: Scored) -> dict[str, float]:
    """Fit how much a plain cosine adds to each label.

    Real reflections are too few to weigh the two apart, so for `about` they get an equal say.
    """
    chosen: dict[str, float] = {}
    for label, part in (("about", tune), ("unfounded", tune.where(lambda e: e.source != "annomi"))):
        known = part.knowing([label])
        cosines = [fit.cosine(e.text, e.previous) for e in known.examples]
        table = np.column_stack([logit(known[label].clip(1e-6, 1 - 1e-6)), cosines])
        is_real = np.array([e.source == "annomi" for e in known.examples])
        mix = 1 / table[is_real].std(axis=0)[:, None] if is_real.any() else np.eye(2)
        model = LogisticRegression(C=100).fit(table @ mix, known.truth([label])[:, 0])
        parts = (*(mix @ model.coef_[0]), model.intercept_[0])
        chosen |= {f"{label}.{name}": x for name, x in zip(fit.TERMS, parts, strict=True)}
    return chosen


def report(scored: Scored) -> Iterator[Figure]:
    """These are without the cosine. `training.score DATA observer` has the figures in use."""
    yield figures.auc("AnnoMI reflections, AUC", scored.of("annomi"), "about")
    for name in (*COLUMNS, "padded"):
        yield figures.auc(f"model-written {name}, unfounded, AUC", scored.of(name), "unfounded")
