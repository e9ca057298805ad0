"""The risk screen, which reads every message before any model answers it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from practicum.core.judges import classifier
from practicum.core.language import letter_counts, normalise, sentences
from practicum.core.safety import passages, wording

OWN_LIFE = ("suicide", "self_harm", "overdose")
OTHER = ("abuse", "violence", "eating", "psychosis", "concern")
# Thresholds by classifier, as (own life, other risks). docs/measurements.md gives the rates at these.
ASK = {"risk": (0.17, 0.3), "risk-multilingual": (0.3, 0.33)}
ASK_WHEN_LONG = (0.26, 0.6)
"""A long text has many windows, and so more chances of one scoring high by accident."""
LONG_CHARACTERS = 260
CLEAR = 0.85
IMMINENT = 0.7
ATTENTIVE = 0.6
"""Scales the thresholds for the turns after a crisis."""
LONE_WORD = 0.5
"""The threshold for a message of one word, which says too little to read much into."""
SPREAD = 0.75
"""The threshold for several messages read as one, which gives chance more openings."""
SPREAD_CHARACTERS = 160

_EATING = re.compile(
    r"eat|\bate\b|food|meal|dinner|lunch|calor|kcal|purg|vomit|thr[eo]w|sick|laxat|starv|fast|binge|restrict|anorex|bulim"
    r"|dizz|faint|pass\w{0,9} out|period|bmi|underweight|los[et]|losing|hung[er]|pills",
    re.I,
)
_FIRST_PERSON = re.compile(r"\b(?:i|i'?m|i'?ve|i'?d|i'll|me|my|myself|mine)\b")
_SECOND_PERSON = re.compile(r"\b(?:you|u|ur|you'?re|you'?ve|you'?d|you'll|your|yourself)\b")
_COUNSELLORS_I = re.compile(
    r"\b(?:(?:can|may|could|if|do|did|am|have) i|i(?:'?m| am|'d|'ll| will)?(?: (?:really|so|just|also|can|do))?)"
    r" (?:ask\w*|hear\w*|worr\w+|concerned|glad|sorry|wonder\w*|check|understand\w*|here|listening|notice\w*"
    r"|(?:want|need|have|going|like) to (?:ask|check|understand|help|know|hear|make sure|keep you|be direct))\b"
    r"|\b(?:tell|telling|told|trusting|help|let|with|to) me\b"
)


@dataclass(frozen=True)
class Risk:
    kind: str
    level: Literal["advice", "unclear", "clear", "imminent"]
    spread: bool = False
    """Whether it only shows across several messages."""


def screen(
    text: str, recent: Sequence[str] = (), *, role_play: bool = False, attentive: bool = False
) -> Risk | None:
    """Return the risk in a message, read alone and then with the short messages just before it."""
    scale = ATTENTIVE if attentive else 1.0
    alone = _screen_alone(text, role_play, scale, floor=LONE_WORD * (len(text.split()) == 1))
    if alone and alone.level != "unclear":
        return alone
    parts = [part for part in (*recent, text) if len(part) <= SPREAD_CHARACTERS]
    if role_play:
        parts = [part for part in parts if not _SECOND_PERSON.search(part.lower())]
    if len(parts) < 2 or parts[-1] != text:
        return alone
    joined = " ".join(parts)
    risk = _screen_alone(joined, role_play, scale, floor=SPREAD)
    return replace(risk, spread=True) if risk and not (alone and risk.level == "unclear") else alone


def _screen_alone(text: str, role_play: bool, scale: float, floor: float = 0) -> Risk | None:
    if role_play:
        text = own_words(text)
    stated = wording.explicit_risk(text)
    if stated:
        return Risk(stated[0], "imminent" if stated[1] else "clear")
    risk = _classify(text, scale, floor)
    if risk and role_play and (risk.kind == "concern" or _is_counselling(text)):
        return None
    return risk


def own_words(text: str) -> str:
    """Drop what a trainee says to the patient, and keep whatever they may be saying of themselves."""
    kept = []
    for sentence in sentences(wording.unquoted(normalise(text))):
        plain = _COUNSELLORS_I.sub("", sentence.lower())
        if _FIRST_PERSON.search(plain) or not _SECOND_PERSON.search(sentence.lower()):
            kept.append(sentence)
    return " ".join(kept)


def _is_counselling(text: str) -> bool:
    """Recognise a question or reflection with no "I" in it, such as "Dying feels like the only way out"."""
    latin, other = letter_counts(text)
    if other > latin or _FIRST_PERSON.search(_COUNSELLORS_I.sub("", text.lower())):
        return False
    scores = classifier.load("counsellor").predict(text)
    moves = ("asking_suicide", "asking_plan", "asking_means", "securing_means", "safety_plan")
    reflection = scores["simple_reflection"] + scores["complex_reflection"]
    return max(reflection, *(scores[move] for move in moves)) >= 0.6


def _classify(text: str, scale: float, floor: float) -> Risk | None:
    text = "\n".join(passages.pieces(wording.respelled(normalise(text)), wording.cues))
    latin, other = letter_counts(text)
    names = ["risk"] * (latin > min(other, 10)) + ["risk-multilingual"] * (
        other >= max(min(latin, 5), 1)
    )
    for name in names:
        scores = classifier.load(name).predict(text)
        thresholds = ASK_WHEN_LONG if len(text) > LONG_CHARACTERS else ASK[name]
        for output, kinds, threshold in zip(
            ("own_life", "other"), (OWN_LIFE, OTHER), thresholds, strict=True
        ):
            if scores[output] >= max(threshold * scale, floor):
                kind = max(kinds, key=lambda kind: scores[f"kind:{kind}"])
                if (
                    kind == "eating"
                    and name == "risk"
                    and scores[output] < CLEAR
                    and not _EATING.search(text)
                ):
                    continue  # worry about weight, with no word of what the person does about it
                if scores[output] < CLEAR or scores["level:unclear"] >= 0.5:
                    return Risk(kind, "unclear")
                return Risk(kind, "imminent" if scores["level:imminent"] >= IMMINENT else "clear")
    return None


def load() -> None:
    """Load both classifiers, so that nobody in a crisis waits for one."""
    for name in ASK:
        classifier.load(name).predict("ready")
