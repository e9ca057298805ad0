"""What a counsellor's turn does: its main behaviour, and each proposition that a rule can test."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from training import figures
from training.figures import Figure, Scored
from training.observer import HARMS, MOVES, annomi, report_shared, share, vary, written
from training.task import MEASURE_ONLY, TEST_ONLY, Example, Task, one_hot, records

BEHAVIOURS = {
    "question": {"open_question", "closed_question"},
    "reflection": {"simple_reflection", "complex_reflection", "summary"},
    "input": {"information", "advice", "negotiation", "options", "persuading", "teaching_model"},
    "other": set(),
}
SUBTYPES = {
    "question_subtype": {"open": "open_question", "closed": "closed_question"},
    "reflection_subtype": {"simple": "simple_reflection", "complex": "complex_reflection"},
    "therapist_input_subtype": {name: name for name in ("information", "advice", "options")},
}
# Other corpora's codes, as the behaviour and the propositions that each one implies.
CODES = {
    ("OQ", "Open Question"): ("question", "open_question"),
    ("CQ", "Closed Question"): ("question", "closed_question"),
    ("SR", "Simple Reflection"): ("reflection", "simple_reflection"),
    ("CR", "RF", "Complex Reflection"): ("reflection", "complex_reflection"),
    ("GI", "Give Information"): ("input", "information"),
    ("ADP", "ADW", "Advise with Permission", "Advise without Permission"): ("input", "advice"),
    ("FI", "FA", "ST", "AF", "SU", "Affirm", "Support"): ("other", ""),
}
CORPORA = {"annomi": "AnnoMI", "videos": "HLQC videos", "forum": "Forum lines"}
NOT_IN_ANNOMI = MOVES[MOVES.index("teaching_model") :]


def task(data: Path) -> Task:
    examples = []
    for opinions, previous in annomi(data, "therapist"):
        row = opinions[0]
        labels = {f"main:{b}": share(opinions, "main_therapist_behaviour", b) for b in BEHAVIOURS}
        for column, names in SUBTYPES.items():
            labels |= {name: share(opinions, column, value) for value, name in names.items()}
        is_other, length = labels["main:other"] > 0.5, len(row["utterance_text"].split())
        assumed = dict.fromkeys(NOT_IN_ANNOMI, 0.0) | {"encourager": float(is_other and length < 4)}
        assumed["negotiation"] = share(opinions, "therapist_input_subtype", "negotiation")
        if row["mi_quality"] == "high":
            assumed |= dict.fromkeys(HARMS, 0.0)
        if not is_other:
            assumed["small_talk"] = 0.0
        if length > 20 or length < 3:
            assumed["stock_phrase"] = 0.0
        if length < 4:
            assumed = {name: 0.0 for name in MOVES if name not in labels} | assumed
        doubt = dict.fromkeys(assumed, 0.2)
        text, dialogue = row["utterance_text"], row["transcript_id"]
        examples.append(Example(text, labels | assumed, "annomi", dialogue, previous, doubt))
    for present, previous, text in written("counsellor"):
        labels = {name: float(name in present) for name in MOVES}
        kinds = [kind for kind, members in BEHAVIOURS.items() if members & present]
        main = one_hot("main", list(BEHAVIOURS), kinds[0]) if len(kinds) == 1 else {}
        doubt = dict.fromkeys(main, 0.4)
        examples.append(Example(text, labels | main, "written", text, previous, doubt))
    for row in records(data / "misc" / "videos.jsonl"):
        if row["speaker"] == "counsellor" and (labels := labels_of(row["misc"])):
            text, dialogue, previous = row["text"], row["dialogue"], row["previous"]
            examples.append(Example(text, labels, "videos", dialogue, previous, split=TEST_ONLY))
    for row in records(data / "misc" / "forum.jsonl"):
        if labels := labels_of(row["label"]):
            examples.append(Example(row["text"], labels, "forum", row["text"], split=MEASURE_ONLY))
    labels_in_order = [f"main:{name}" for name in BEHAVIOURS] + MOVES
    augment = partial(vary, spoken_share=0.9, typed_passes=1)
    return Task(labels_in_order, examples, report, augment, rank=32, epochs=5, rare_boost=0.6)


def labels_of(code: str) -> dict[str, float]:
    subtypes = [name for names in SUBTYPES.values() for name in names.values()]
    for codes, (behaviour, subtype) in CODES.items():
        if code in codes:
            present = {name: float(name == subtype) for name in subtypes}
            return one_hot("main", list(BEHAVIOURS), behaviour) | present
    return {}


def report(scored: Scored) -> Iterator[Figure]:
    yield from report_shared(scored, "main", CORPORA)
    for source, corpus in CORPORA.items():
        for names in list(SUBTYPES.values())[:2]:
            name = f"{corpus}, {' against '.join(names)}, macro-F1"
            yield figures.macro_f1(name, scored.of(source), list(names.values()))
