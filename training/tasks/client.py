"""What a client's turn shows: change, neutral or sustain talk, and the signs that rules test."""

from functools import partial
from pathlib import Path

from training.observer import SIGNS, TALK, annomi, report_shared, share, vary, written
from training.task import TEST_ONLY, Example, Task, one_hot, records

CORPORA = {"annomi": "AnnoMI", "videos": "HLQC videos"}


def task(data: Path) -> Task:
    examples = []
    for opinions, previous in annomi(data, "client"):
        labels = {f"talk:{kind}": share(opinions, "client_talk_type", kind) for kind in TALK}
        assumed = {name: 0.0 for name in SIGNS if name not in ("ambivalence", "defensiveness")}
        text, dialogue = opinions[0]["utterance_text"], opinions[0]["transcript_id"]
        if len(text.split()) < 4:
            assumed = dict.fromkeys(SIGNS, 0.0)
        doubt = dict.fromkeys(assumed, 0.1)
        examples.append(Example(text, labels | assumed, "annomi", dialogue, previous, doubt))
    for present, previous, text in written("client"):
        labels = {name: float(name in present) for name in SIGNS}
        if kinds := [kind for kind in TALK if f"{kind}_talk" in present]:
            labels |= {f"talk:{kind}": (kind in kinds) / len(kinds) for kind in TALK}
        examples.append(Example(text, labels, "written", text, previous))
    for row in records(data / "misc" / "videos.jsonl"):
        if row["speaker"] == "client":
            kind = {"+": "change", "-": "sustain"}.get(row["misc"][-1], "neutral")
            labels, text, previous = one_hot("talk", TALK, kind), row["text"], row["previous"]
            examples.append(
                Example(text, labels, "videos", row["dialogue"], previous, split=TEST_ONLY)
            )
    names = [f"talk:{kind}" for kind in TALK] + SIGNS
    augment = partial(vary, spoken_share=0.5, typed_passes=2)
    return Task(
        names,
        examples,
        partial(report_shared, group="talk", corpora=CORPORA),
        augment,
        lean_to_rare_talk,
        looseness=4,
        rare_boost=0.7,
        epochs=4,
        rank=16,
    )


def lean_to_rare_talk(example: Example) -> float:
    """Calibrate for a role-play, where far fewer turns are a neutral "yeah" than in speech."""
    if example.source != "annomi":
        return 1.0
    weights = {"change": 1.3, "neutral": 0.7, "sustain": 1.8}
    return sum(weights[kind] * example.labels[f"talk:{kind}"] for kind in TALK)
