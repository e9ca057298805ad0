"""The observer as the chat and `practicum label` use it: split, coded, and held against what was said."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from practicum.core.patient.observe import coder, fit
from practicum.core.patient.observe.codes import QUESTIONS
from practicum.core.patient.observe.observer import MISHEARD
from training import figures as measures
from training.figures import Figure, Scored
from training.task import BENCHMARKS, MEASURE_ONLY, Example, Part, records, rows
from training.tasks import fit as fit_task

TESTS = BENCHMARKS / "observer-test"
FORUM = {
    "open_question": ("Open Question",),
    "closed_question": ("Closed Question",),
    "reflection": ("Simple Reflection", "Complex Reflection"),
    "support": ("Affirm", "Support", "Emphasize Autonomy"),
    "information": ("Give Information",),
    "advice": ("Advise with Permission", "Advise without Permission", "Direct"),
    "confrontation": ("Confront", "Warn"),
    "other": ("Self-Disclose", "Other"),
}
CHAT = {
    "Question": "question",
    "Restatement or Paraphrasing": "reflection",
    "Reflection of feelings": "reflection",
    "Affirmation and Reassurance": "support",
    "Information": "information",
    "Providing Suggestions": "advice",
    "Self-disclosure": "other",
    "Others": "other",
}
MOST_CHAT_LINES = 900

Line = tuple[str, str, str]
"""A human's code, the turn before, and the text."""


def figures(data: Path, part: Part) -> Iterator[Figure]:
    yield from _codes("forum lines", forum(data, part))
    yield from _codes("chat messages", chat(data, part))
    yield from _real_reflections(data, part)
    if part is Part.TEST:
        yield from _written_tests()


def forum(data: Path, part: Part) -> list[Line]:
    codes = {label: code for code, labels in FORUM.items() for label in labels}
    found = records(data / "misc" / "forum.jsonl")
    return [
        (codes[x["label"]], "", x["text"]) for x in found if MEASURE_ONLY.part_of(x["text"]) == part
    ]


def chat(data: Path, part: Part) -> list[Line]:
    found = []
    for dialogue in records(data / "esconv" / "chats.jsonl"):
        if MEASURE_ONLY.part_of(dialogue["situation"]) == part:
            heard = ""
            for turn in dialogue["turns"]:
                if turn["strategy"]:
                    found.append((CHAT[turn["strategy"]], heard, turn["text"]))
                else:
                    heard = turn["text"]
    return random.Random(0).sample(found, min(len(found), MOST_CHAT_LINES))


def _codes(name: str, lines: Sequence[Line]) -> Iterator[Figure]:
    """Questions are one code here, as the chats' helpers did not tell them apart."""
    truth = np.array(["question" if code in QUESTIONS else code for code, _, _ in lines])
    read = [coder.code(text, previous).utterances for _, previous, text in lines]
    guess = np.array(["question" if c in QUESTIONS else c for c in map(coder.main_code, read)])
    is_single = np.array([len(utterances) == 1 for utterances in read])
    is_unsure = np.array([bool(utterances[0].rival) for utterances in read])
    right = truth == guess
    yield measures.share(f"{name}, main code right", right)
    yield measures.share(f"{name}, advice found", right[truth == "advice"])
    yield measures.share(f"{name} of one utterance, unsure", is_unsure[is_single])
    yield measures.share(f"{name} of one utterance, right when sure", right[is_single & ~is_unsure])
    yield measures.share(
        f"{name} of one utterance, right when unsure", right[is_single & is_unsure]
    )


def _real_reflections(data: Path, part: Part) -> Iterator[Figure]:
    pairs = [example for example in fit_task.spoken(data) if example.part == part]
    yield _auc("fit, AnnoMI", pairs, [fit.judge([e.text], e.previous)[0].about for e in pairs])
    yield _auc("a plain cosine, AnnoMI", pairs, [fit.cosine(e.text, e.previous) for e in pairs])


def _auc(name: str, pairs: list[Example], scores: Sequence[float]) -> Figure:
    scored = Scored(["about"], pairs, np.array(scores, np.float32)[:, None])
    return measures.auc(f"{name}, AUC", scored, "about")


def _written_tests() -> Iterator[Figure]:
    judged = [fit.judge(lines, client) for client, *lines in rows(TESTS / "fit.txt")]
    for column, kind in enumerate(("plain", "in new words", "one fact changed", "invented")):
        flagged = (row[column].unfounded >= MISHEARD for row in judged)
        yield measures.share(f"model-written reflections, {kind}, called unsaid", flagged)
    pairs = rows(TESTS / "helpful.txt")
    helps = np.array(
        [[coder.code(reply, caller).helpful for reply in two] for caller, *two in pairs]
    )
    yield measures.share(
        "model-written crisis pairs, the helpful one preferred", helps[:, 0] > helps[:, 1]
    )
    yield measures.share("model-written helpful replies, under a half", helps[:, 0] < 0.5)
    yield measures.share("model-written unhelpful replies, under a half", helps[:, 1] < 0.5)
    messages = [
        (codes.replace(" ", "").split(","), [u.code for u in coder.code(text, "").utterances])
        for codes, text in rows(TESTS / "messages.txt")
    ]
    yield measures.share(
        "model-written messages, cut into the right number", (len(a) == len(b) for a, b in messages)
    )
    hidden = ((name in b) for a, b in messages for name in ("advice", "confrontation") if name in a)
    yield measures.share("model-written messages, advice or confrontation found", hidden)
