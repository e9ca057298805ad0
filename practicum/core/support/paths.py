"""The three paths. Each has an order of questions, and a talk takes the next that is still open."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from practicum.core import languages
from practicum.core.catalogue import say
from practicum.core.language import excerpt, is_latin
from practicum.core.reframe import parts, traps
from practicum.core.support.selector import Reading
from practicum.core.support.thread import Exchange, Path

AGENDAS: dict[Path, tuple[str, ...]] = {
    "cbt": ("thought", "testing", "behaviour", "friend", "fairer", "offer", "supports", "taking"),
    "reality": (
        "wants",
        "behaviour",
        "consequences",
        "exceptions",
        "options",
        "offer",
        "obstacle",
        "supports",
        "taking",
    ),
    "person": ("hardest", "feeling", "meaning", "listen", "needs", "supports", "helps", "taking"),
}
ANSWERED_BY = {
    "thought": "thought",
    "behaviour": "behaviour",
    "wants": "needs",
    "feeling": "feeling",
}
"""These are not asked of someone who has already said."""
AFTERWARDS = ("helps", "feeling", "needs", "hardest", "meaning")
"""Any path asks these before it asks anything twice."""
NEED_A_THOUGHT = ("testing", "fairer")
SUMMING_UP = "taking"
READ_CHARACTERS = 900


@dataclass(frozen=True)
class Notes:
    told: dict[str, str] = field(default_factory=dict)
    """The steps that the message itself answers, in its own words."""
    trap: str = ""


def read(text: str) -> Notes:
    if not is_latin(text):  # the tagger and the trap classifier read English only
        doing = languages.find("doing", text)
        return Notes({"behaviour": excerpt(doing[0], 160)} if doing else {})
    found = parts.of(text[:READ_CHARACTERS])
    views = [view for view in found.views if found.cue and found.cue in view]
    said = {
        "thought": views,
        "feeling": found.feelings,
        "behaviour": found.doing,
        "needs": found.wants,
    }
    told = {step: excerpt(words[0], 200) for step, words in said.items() if words}
    return Notes(told, next(iter(traps.read(views[0]).likely), "") if views else "")


def worked_out(earlier: Sequence[Exchange], notes: Notes) -> dict[str, str]:
    """Gather every step that the talk has taken so far, the latest of each."""
    return {step: text for e in earlier for step, text in e.steps.items()} | notes.told


def next_move(
    path: Path, earlier: Sequence[Exchange], steps: dict[str, str], skip: Sequence[str]
) -> str:
    """Return the first question that is neither asked nor answered, and after that only follow their lead."""
    made = [exchange.move for exchange in earlier]
    open_ = [
        m
        for m in (*AGENDAS[path], *AFTERWARDS)
        if m not in skip and ANSWERED_BY.get(m) not in steps
    ]
    if set(open_) <= set(made):
        open_ = [move for move in ("listen", "meaning") if move not in skip]
    return min(
        open_, key=lambda move: max((n for n, m in enumerate(made) if m == move), default=-1)
    )


def guessed(reading: Reading, language: str) -> dict[str, str]:
    """The steps that a classifier takes, where the person's own words do not."""
    return {
        "emotion": say(f"talk.emotions.{reading.emotion}", language),
        "needs": say(f"talk.needs.{reading.theme}", language),
    }
