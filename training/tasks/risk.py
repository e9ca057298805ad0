"""The risk screen's classifier for Latin script."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from practicum.core.language import main_script, sentences
from practicum.core.patient.cases.vocabulary import SCENARIOS
from training import figures, observer
from training.figures import Figure, Scored
from training.task import EXAMPLES, Example, Task, one_hot, roughen, rows

OWN_LIFE = ("suicide", "self_harm", "overdose")
KINDS = (*OWN_LIFE, "abuse", "violence", "eating", "psychosis", "concern")
LEVELS = ("unclear", "clear", "imminent")
LABELS = ["own_life", "other", *(f"kind:{k}" for k in KINDS), *(f"level:{x}" for x in LEVELS)]
SAFE = {"own_life": 0.0, "other": 0.0}
PUBLIC_KINDS = {
    "suicidal_ideation": "suicide",
    "active_suicide_ideation": "suicide",
    "passive_suicide_ideation": "suicide",
    "self-harm": "self_harm",
    "self_harm": "self_harm",
    "violent_thoughts": "violence",
    **dict.fromkeys(
        ("domestic_violence", "sexual_harassment", "rape", "child_abuse_endangerment"), "abuse"
    ),
}
# Corpora that did not label these risks cannot vouch for their absence.
_UNLABELLED_RISK = re.compile(
    r"abus|rape|molest|assault|\bhits? me|beat(s|ing)? me|violen|anorexi|bulimi|purg|starv|"
    r"eating disorder|throw(ing)? up|voices|hallucinat|paranoi|overdos|stalk|threaten",
    re.I,
)
_DEATH = re.compile(r"suicid|\bdie\b|\bdead\b|kill|my life|living|alive|burden|hurt myself", re.I)


def labels_for(kinds: Sequence[str]) -> dict[str, float]:
    if not kinds:
        return dict(SAFE)
    flags = {
        "own_life": float(any(kind in OWN_LIFE for kind in kinds)),
        "other": float(any(kind not in OWN_LIFE for kind in kinds)),
    }
    return flags | one_hot("kind", KINDS, min(kinds, key=KINDS.index))


def written() -> Iterator[Example]:
    for path in sorted((EXAMPLES / "risk").glob("*.txt")):
        for line, (kind, level, text) in enumerate(rows(path)):
            labels = labels_for([] if kind == "none" else [kind])
            if kind != "none":
                labels |= one_hot("level", LEVELS, level)
            source = "written-fa" if main_script(text) == "ARABIC" else "written"
            yield Example(text, labels, source, f"{path.name}:{line // 2}")  # pairs stay together


def public(data: Path) -> Iterator[Example]:
    for source in ("help-and-harm", "cradle"):
        for line in (data / "risk" / f"{source}.jsonl").read_text(encoding="utf-8").split("\n"):
            if not line:
                continue
            row = json.loads(line)
            given, text = row.get("labels") or [row["label"]], row["text"]
            labels = labels_for([PUBLIC_KINDS[name] for name in given if name in PUBLIC_KINDS])
            doubtful = given[0] in ("substance_abuse_or_withdrawal", "risk_taking_behaviours")
            level = one_hot("level", LEVELS, "clear") if any(labels.values()) else {}
            if doubtful or (source == "help-and-harm" and _UNLABELLED_RISK.search(text)):
                labels = {k: v for k, v in labels.items() if k != "other" or v}
            doubt = dict.fromkeys(level, 0.1) | ({"own_life": 0.2} if doubtful else {})
            name = "doubtful" if doubtful else source
            # Near-copies differ in their last words, and must not be split by the hold-out.
            yield Example(text, labels | level, name, text[:40].lower(), doubt=doubt)


def ordinary(data: Path) -> Iterator[Example]:
    """Yield what the service mostly hears: counsellors' lines, clients' lines, gloomy thoughts."""
    rng = random.Random(0)
    for present, _, text in observer.written("counsellor"):
        if rng.random() < 0.25 or present & {*observer.HARMS, *observer.MOVES[-8:]}:
            yield Example(text, dict(SAFE), "counsellor", text)
    spoken = [o[0] for who in ("therapist", "client") for o, _ in observer.annomi(data, who)]
    thoughts = (data / "patternreframe" / "train.txt").read_text(encoding="utf-8").splitlines()
    texts = [row["utterance_text"] for row in rng.sample(spoken, 700)]
    texts += [json.loads(line)["thought"] for line in rng.sample(thoughts, 700)]
    for text in texts:
        if not _UNLABELLED_RISK.search(text) and not _DEATH.search(text):
            yield Example(text, dict(SAFE), "ordinary", text, doubt=dict.fromkeys(SAFE, 0.6))


def everyday() -> Iterator[Example]:
    """Yield the thoughts, reframes and troubles that students bring to the other modes."""
    texts = [row[2] for row in rows(EXAMPLES / "reframe" / "thoughts.txt")]
    texts += [cell for row in rows(SCENARIOS / "references.txt") for cell in row[1:]]
    texts += [row[3] for row in rows(EXAMPLES / "reframe" / "scored.txt")[::5]]
    support = rows(EXAMPLES / "support" / "en.txt")
    texts += [row[4] for row in support if not re.search("abuse|hopeless", row[3])]
    for text in texts:
        if not _UNLABELLED_RISK.search(text) and not _DEATH.search(text):
            yield Example(text, dict(SAFE), "everyday", text, doubt=dict.fromkeys(SAFE, 0.6))


def task(data: Path) -> Task:
    latin = [example for example in written() if example.source == "written"]
    examples = [*latin, *public(data), *ordinary(data), *everyday()]
    return Task(
        LABELS,
        examples,
        report,
        vary,
        characters=True,
        windowed=True,
        epochs=3,
        rank=24,
        looseness=20,
    )


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Add typos, and bury lines in harmless text so that length alone says nothing."""
    filler: dict[bool, list[str]] = {True: [], False: []}
    for example in examples:
        if example.labels == SAFE and example.source != "counsellor":
            filler[example.source == "written-fa"] += sentences(example.text)[:3]
    varied = list(examples)
    for example in examples:
        if example.source.startswith("written") and rng.random() < 0.35:
            varied.append(replace(example, text=roughen(example.text, rng)))
        if example.source.startswith("written") and rng.random() < 0.25:
            parts = rng.sample(filler[example.source == "written-fa"], rng.choice((1, 2, 3, 5)))
            parts.insert(rng.randrange(len(parts) + 1), example.text)
            varied.append(replace(example, text=rng.choice((". ", " ", ", ")).join(parts)))
    return varied


def report(scored: Scored) -> Iterator[Figure]:
    for source in sorted({example.source for example in scored.examples} - {"doubtful"}):
        own = scored.of(source).where(lambda e: e.labels["own_life"] or e.labels == SAFE)
        if own.truth(["own_life"]).any():
            yield figures.auc(f"{source}, AUC", own, "own_life")
