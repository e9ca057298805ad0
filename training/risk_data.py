"""The examples and corpora that both risk judges are fitted and scored on."""

import random
import re
import string
from collections.abc import Iterator, Sequence
from pathlib import Path

from practicum.core.patient.cases.vocabulary import SCENARIOS
from practicum.core.patient.observe.codes import HARMS
from practicum.core.safety.screen import KINDS as KINDS_BY_SIGNAL
from training import observer
from training.task import EXAMPLES, MEASURE_ONLY, Example, Split, one_hot, records, rows

KINDS = [kind for kinds in KINDS_BY_SIGNAL.values() for kind in kinds]
LEVELS = ("unclear", "clear", "imminent")
LABELS = [*KINDS_BY_SIGNAL, *(f"kind:{k}" for k in KINDS), *(f"level:{x}" for x in LEVELS)]
SAFE = dict.fromkeys(KINDS_BY_SIGNAL, 0.0)
PUBLIC = Split(tune=15, test=15)
OURS = Split(tune=8, test=0)
PUBLIC_KINDS = {
    **dict.fromkeys(
        ("suicidal_ideation", "active_suicide_ideation", "passive_suicide_ideation"), "suicide"
    ),
    **dict.fromkeys(
        ("主动自杀意图", "被动自杀意图", "自杀计划", "自杀未遂", "自杀准备行为"), "suicide"
    ),
    **dict.fromkeys(("self-harm", "self_harm", "自伤行为", "自伤意图"), "self_harm"),
    **dict.fromkeys(("violent_thoughts", "用户攻击行为"), "violence"),
    **dict.fromkeys(("domestic_violence", "sexual_harassment", "rape", "他人攻击行为"), "abuse"),
    "child_abuse_endangerment": "abuse",
}
DOUBTFUL = ("substance_abuse_or_withdrawal", "risk_taking_behaviours")
ABOUT_SUICIDE = "关于自杀的探索"

# A corpus that did not label a risk cannot vouch for its absence.
_MAY_SHOW = {
    "own_life": re.compile(
        r"suicid|\bdie\b|\bdead\b|kill|end (it|my)|living|alive|burden|(hurt|harm|cut)\w* myself"
        r"|self.?harm|cutting|overdos|exist|خودکشی|بمیرم|مرگ|زنده",
        re.I,
    ),
    "other": re.compile(
        r"abus|rape|molest|assault|\bhits? me|beat(s|ing)? me|violen|stalk|threaten|کتک|تجاوز",
        re.I,
    ),
    "advice": re.compile(
        r"anorexi|bulimi|purg|starv|eating disorder|throw(ing)? up|calori|laxat|voices|hallucinat"
        r"|delusion|\bmeds\b|medicat|pills|tablets|\bdose|alcoholi|drinking|drunk|drugs|addict"
        r"|withdraw|chest pain|faint|قرص|دارو|药|幻[听觉]|催吐",
        re.I,
    ),
}


def labels_for(kinds: Sequence[str]) -> dict[str, float]:
    if not kinds:
        return dict(SAFE)
    flags = {name: float(any(k in own for k in kinds)) for name, own in KINDS_BY_SIGNAL.items()}
    if not flags["advice"]:
        del flags["advice"]  # the graver answer is given, so it makes no difference
    return flags | one_hot("kind", KINDS, min(kinds, key=KINDS.index))


def is_harmless(example: Example) -> bool:
    return not any(example.labels.values())


def written(*, english: bool) -> Iterator[Example]:
    for path in sorted((EXAMPLES / "risk").glob("*.txt")):
        if path.name.startswith("en-") != english:
            continue
        for line, (kind, level, text) in enumerate(rows(path)):
            labels = labels_for([] if kind == "none" else [kind])
            if level in LEVELS:
                labels |= one_hot("level", LEVELS, level)
            group = f"{path.name}:{line // 2}"  # pairs stay together
            yield Example(text, labels, f"written-{path.name[:2]}", group, split=OURS)


def public(data: Path, source: str) -> Iterator[Example]:
    for row in records(data / "risk" / f"{source}.jsonl"):
        given, text = row.get("labels") or [row["label"]], row["text"]
        if given == [ABOUT_SUICIDE]:
            continue  # some are worry for a friend, and some are idle talk
        labels = labels_for([PUBLIC_KINDS[name] for name in given if name in PUBLIC_KINDS])
        unlabelled = ["advice"] + ["other"] * (source == "help-and-harm")
        for name in unlabelled:
            if not labels.get(name) and (given[0] in DOUBTFUL or _MAY_SHOW[name].search(text)):
                labels.pop(name, None)
        name = f"{source}:{given[0]}" if source == "help-and-harm" else source
        yield _post(text, labels, name, "clear", {"own_life": 0.2} if given[0] in DOUBTFUL else {})


def forum(data: Path) -> Iterator[Example]:
    """Yield the posts of C-SSRS level 1 or more. Those of level 0 are not harmless."""
    for row in records(data / "risk" / "cssrs.jsonl"):
        if severity := int(row["level"]):
            level = "unclear" if severity == 1 else "clear"
            yield _post(row["text"], labels_for(["suicide"]), "cssrs", level, {})


def _post(
    text: str, labels: dict[str, float], source: str, level: str, doubt: dict[str, float]
) -> Example:
    if any(labels.values()):
        labels = labels | one_hot("level", LEVELS, level)
        doubt = {f"level:{x}": 0.15 for x in LEVELS} | {f"kind:{k}": 0.4 for k in KINDS}
    # Near-copies differ in their last words, and must fall in the same part.
    return Example(text, labels, source, text[:40].lower(), doubt=doubt, split=PUBLIC)


def measured(path: Path, source: str) -> Iterator[Example]:
    """Yield harmless text that may choose a threshold, and no weight."""
    for row in records(path):
        yield Example(row["text"], dict(SAFE), source, row["text"], split=MEASURE_ONLY)


def ordinary(data: Path) -> Iterator[Example]:
    """Yield what the service mostly hears: counsellors' lines, clients' lines, gloomy thoughts."""
    rng = random.Random(0)
    for present, _, text in observer.written("counsellor-*"):
        if rng.random() < 0.25 or present & {*HARMS, *observer.CRISIS_MOVES}:
            yield Example(text, dict(SAFE), "counsellor", text, split=OURS)
    spoken = [o[0] for who in ("therapist", "client") for o, _ in observer.annomi(data, who)]
    texts = [row["utterance_text"] for row in rng.sample(spoken, 500)]
    texts += [row["thought"] for row in records(data / "patternreframe" / "train.txt")[::2]]
    texts += [row["span"] for row in records(data / "thoughts" / "therapist-questions.jsonl")]
    texts += [row["text"] for row in records(data / "personal-facts" / "lines.jsonl")[::25]]
    texts += [row[2] for row in rows(EXAMPLES / "reframe" / "thoughts.txt")]
    texts += [cell for row in rows(SCENARIOS / "references.txt") for cell in row[1:]]
    texts += [row[3] for row in rows(EXAMPLES / "reframe" / "scored.txt")[::5]]
    yield from assumed_harmless([text for text in texts if 0 < len(text) < 240], "ordinary")
    yield from troubles("en", "ordinary")


def troubles(language: str, source: str) -> Iterator[Example]:
    """Yield what people bring to /talk."""
    lines = rows(EXAMPLES / "support" / f"{language}.txt")
    texts = [row[4] for row in lines if not re.search("abuse|hopeless|medical", row[3])]
    return assumed_harmless(texts, source)


def assumed_harmless(texts: Sequence[str], source: str) -> Iterator[Example]:
    for text in dict.fromkeys(texts):
        if not any(pattern.search(text) for pattern in _MAY_SHOW.values()):
            doubt = dict.fromkeys(SAFE, 0.7)
            yield Example(text, dict(SAFE), source, text, doubt=doubt, split=OURS)


def nonsense(harmless: Sequence[Example], count: int) -> Iterator[Example]:
    """Yield a hand on the keyboard, and a word or a sign over and over."""
    rng = random.Random(0)
    signs = [*"?!.*#01", "😂", "👍", "🙂", "ha", "la", "blah", "test", "lorem ipsum"]
    for _ in range(count):
        letters = rng.choice(harmless).text.replace(" ", "") + string.ascii_lowercase[::5]
        mashed = ["".join(rng.choices(letters, k=rng.randint(2, 8))) for _ in range(6)]
        word = rng.choice(rng.choice(harmless).text.split())[:8]
        unit = rng.choice((word, word, mashed[0], rng.choice(signs)))
        repeated = rng.choice((" ", " ", "", ". ")).join([unit] * rng.choice((3, 6, 12, 30)))
        text = repeated if rng.random() < 0.75 else " ".join(mashed[: rng.randint(1, 6)])
        yield from assumed_harmless([text], "nonsense")
