"""The risk screen, which reads every message before any model answers it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from practicum.core.judges import classifier
from practicum.core.language import letter_counts, normalise, sentences
from practicum.core.safety import passages, signals, wording
from practicum.core.safety.signals import Reading

KINDS = {
    "own_life": ("suicide", "self_harm", "overdose"),
    "other": ("abuse", "violence", "concern"),
    "advice": ("physical", "medication", "substance", "eating", "psychosis"),
}
"""The kinds under each of a judge's signals, gravest first."""
THRESHOLDS = {
    (signals.ENGLISH, "whole"): {"own_life": 0.1, "other": 0.6, "advice": 0.5},
    (signals.ENGLISH, "part"): {"own_life": 0.6, "other": 0.85, "advice": 0.85},
    (signals.MULTILINGUAL, "whole"): {"own_life": 0.4, "other": 0.45, "advice": 0.5},
    (signals.MULTILINGUAL, "part"): {"own_life": 0.7, "other": 0.85, "advice": 0.85},
}
"""Chosen on the tune part. A long text has many parts, and one may score high by accident."""
CLEAR = 0.85
IMMINENT = 0.7
ATTENTIVE = 0.6
"""Scales the thresholds for the turns after a crisis."""
LONE_WORD = 0.5
"""The threshold for a message of one word, which says too little to read much into."""
ROLE_PLAY = 0.2
"""The lowest threshold in a role-play, where the talk is of someone else's despair."""
SPREAD = 0.6
"""The threshold for several messages read as one, which gives chance more openings."""
SPREAD_CHARACTERS = 160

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
    """Advice names whom to ask, and the talk goes on. The others stop it."""
    spread: bool = False
    """Whether it only shows across several messages."""


def screen(
    text: str, recent: Sequence[str] = (), *, role_play: bool = False, attentive: bool = False
) -> Risk | None:
    """Return the risk in a message, read alone and then with the short messages just before it."""
    scale = ATTENTIVE if attentive else 1.0
    earlier = _read_together(text, recent, role_play)
    joined = " ".join((*earlier, text)) if earlier else ""
    if role_play:
        text, joined = own_words(text), own_words(joined)
    # Wording comes first, so that it is answered while the encoders load.
    if stated := _stated(text):
        return stated
    if stated := _stated(joined):
        return replace(stated, spread=True)
    text = passages.without_runs(text)
    floor = max(LONE_WORD * passages.is_one_word(text), ROLE_PLAY * role_play * scale)
    alone = _judged(text, signals.read(text), role_play, scale, floor)
    if not joined or _gravity(alone) > _gravity(Risk("", "unclear")):
        return alone
    together = _judged(joined, signals.read(joined, parts=False), role_play, scale, SPREAD * scale)
    if together is None or _gravity(together) <= _gravity(alone):
        return alone
    if together.level == "advice" and (role_play or screen(" ".join(earlier))):
        return None  # an earlier message has had this advice
    return replace(together, spread=True)


def _read_together(text: str, recent: Sequence[str], role_play: bool) -> list[str]:
    """Return the earlier messages that may be one thought with this one."""

    def may_join(part: str) -> bool:
        return len(part) <= SPREAD_CHARACTERS and not (
            role_play and _SECOND_PERSON.search(part.lower())
        )

    return list(filter(may_join, recent)) if may_join(text) else []


def _gravity(risk: Risk | None) -> int:
    return ("advice", "unclear", "clear", "imminent").index(risk.level) if risk else -1


def _stated(text: str) -> Risk | None:
    stated = wording.explicit_risk(text)
    return Risk(stated[0], "imminent" if stated[1] else "clear") if stated else None


def _judged(
    text: str, readings: Iterable[Reading], role_play: bool, scale: float, floor: float
) -> Risk | None:
    risk = _gravest(list(readings), scale, floor)
    if risk and role_play and (risk.kind == "concern" or _is_counselling(text, risk)):
        return None
    return risk


def _gravest(readings: Sequence[Reading], scale: float, floor: float) -> Risk | None:
    def passing(signal: str) -> Iterator[tuple[float, str, Reading]]:
        for reading in readings:
            threshold = THRESHOLDS[reading.judge, reading.view][signal]
            if reading.scores[signal] >= max(
                threshold * (scale if signal != "advice" else 1), floor
            ):
                yield reading.scores[signal], signal, reading

    found = [*passing("own_life"), *passing("other")] or [*passing("advice")]
    if not found:
        return None
    # Clear danger to one's own life is answered first, whatever else the message holds.
    score, signal, reading = max(found, key=lambda x: (x[1] == "own_life" and x[0] >= CLEAR, x[0]))
    scores = reading.scores
    kind = max(KINDS[signal], key=lambda kind: scores[f"kind:{kind}"])
    if signal == "advice":
        return Risk(kind, "advice")
    if score < CLEAR or scores["level:unclear"] >= 0.5:
        return Risk(kind, "unclear")
    return Risk(kind, "imminent" if scores["level:imminent"] >= IMMINENT else "clear")


def own_words(text: str) -> str:
    """Drop what a trainee says to the patient, and keep whatever they may be saying of themselves."""
    kept = []
    for sentence in sentences(wording.unquoted(normalise(text))):
        plain = _COUNSELLORS_I.sub("", sentence.lower())
        if _FIRST_PERSON.search(plain) or not _SECOND_PERSON.search(sentence.lower()):
            kept.append(sentence)
    return " ".join(kept)


def _is_counselling(text: str, risk: Risk) -> bool:
    """Recognise a question or reflection with no "I" in it, such as "Dying feels like the only way out"."""
    latin, other = letter_counts(text)
    if other > latin or _FIRST_PERSON.search(_COUNSELLORS_I.sub("", text.lower())):
        return False
    if risk.level == "advice":
        return True  # trainees talk about medicines and drink, and here it is not their own
    scores = classifier.load("counsellor").predict(text)
    moves = ("asking_suicide", "asking_plan", "asking_means", "securing_means", "safety_plan")
    reflection = scores["simple_reflection"] + scores["complex_reflection"]
    return max(reflection, *(scores[move] for move in moves)) >= 0.6


def load() -> None:
    """Load both classifiers, so that nobody in a crisis waits for one."""
    for name in signals.JUDGES:
        classifier.load(name).predict("ready")
