"""Reading a message, and choosing which of the three paths answers it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from practicum.core import languages
from practicum.core.catalogue import say
from practicum.core.judges import classifier
from practicum.core.language import excerpt, is_question, normalise, sentences
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import choose
from practicum.core.support.thread import PATHS, Path, Thread

TENDER = ("grief", "abuse", "discrimination")
TENDER_TURNS = 3
FLAGGED = {
    "grief": 0.4,
    "abuse": 0.35,
    "discrimination": 0.35,
    "hopeless": 0.5,
    "advice": 0.5,
    "medical": 0.5,
}
OF_THE_TURN = {"question": 0.5, "correction": 0.6, "dependence": 0.5, "closing": 0.6, "unsure": 0.6}
"""These say what the whole message does in the conversation."""
TASK = 0.75
"""To refuse someone who only mentioned their essay is worse than to listen to a request."""
SURE = 0.75
STAY = 0.2
"""Another path must lead the current one by this much, so that the path does not flip every turn."""
LEANING = 0.1
LATEST = 0.4
"""The latest message's share in the choice. The rest is the talk's so far."""
CHECK_IN_TURNS = 10
LIGHT_WORDS, UNSURE_WORDS = 14, 8
_LEANS: dict[str, Path] = {
    "anxious": "cbt",
    "ashamed": "cbt",
    "stuck": "reality",
    "lonely": "person",
    "sad": "person",
}
_ASKS_ADVICE = re.compile(
    r"(?<![^.!])(?>[^.!]*?\b(?:(?:how|what) (?:can|do|should|could) (?:i|we)|should i|i should)\b)[^.!]*\?",
    re.I,
)
_PREFERENCES: dict[Path, str] = {
    "cbt": r"\b(?:(?:use|try|prefer|do|want) cbt|challenge my (?:thoughts|thinking))\b",
    "reality": r"\b(?:reality therapy|(?:want|prefer) (?:something )?practical)\b",
}


@dataclass(frozen=True)
class Reading:
    routes: dict[str, float]
    emotion: str
    is_emotion_clear: bool
    theme: str
    flags: frozenset[str]
    hardship: str | None = None
    """Grief, abuse or discrimination, if it is sure enough to speak of and not only to go gently."""
    weight: float = 1.0
    """A short answer says little of which path fits."""

    @property
    def has_feeling(self) -> bool:
        return self.is_emotion_clear and self.emotion not in ("none", "glad")

    @property
    def is_bare(self) -> bool:
        """Whether it is only an "ok", a greeting or thanks. One word can also name a feeling."""
        return self.route in ("ack", "greeting", "thanks") and not self.has_feeling

    @property
    def route(self) -> str:
        """Doubt over which path it is must not let a light answer win."""
        light = {name: p for name, p in self.routes.items() if name not in PATHS}
        if light.get("task", 0) < TASK:
            light.pop("task", None)
        is_weighty = self.flags.difference(OF_THE_TURN, ["advice"])
        if sum(self.routes[path] for path in PATHS) >= max(light.values()) or is_weighty:
            return max(PATHS, key=lambda path: self.routes[path])
        return max(light, key=lambda name: light[name])


def read(text: str, judge: ChatModel | None = None) -> Reading:
    model = classifier.load("selector")
    scores, said = model.predict(text), sentences(text)
    routes, emotions, themes = (
        classifier.group_scores(scores, g) for g in ("route", "emotion", "theme")
    )
    if len(text.split()) > LIGHT_WORDS:
        routes |= dict.fromkeys(("greeting", "thanks", "ack"), 0.0)
    # One line about a death or a blow must not drown in a long message.
    parts = [
        scores,
        *(model.predict(s) for s in said[:8] if s != text and len(s.split()) > 4),
    ]
    flags = frozenset(
        flag
        for flag, least in FLAGGED.items()
        if scores[flag] >= least or max(p[flag] for p in parts) >= 0.7
    )
    flags |= {flag for flag, least in OF_THE_TURN.items() if scores[flag] >= least}
    flags -= {"unsure"} if len(text.split()) > UNSURE_WORDS else set()
    if len(said) > 1:  # a question or a goodbye often ends a long message
        last, endings = (
            model.predict(said[-1]),
            ("question", "advice") if is_question(said[-1]) else ("closing",),
        )
        flags |= {flag for flag in endings if last[flag] >= (FLAGGED | OF_THE_TURN)[flag]}
    flags |= {"advice"} if _ASKS_ADVICE.search(text) else set()
    if judge and (picked := prompted(judge, text)):
        total = sum(routes[path] for path in PATHS)
        routes |= {path: total * (path == picked) for path in PATHS}
    emotion, theme = (max(group, key=group.__getitem__) for group in (emotions, themes))
    hardship = next((flag for flag in TENDER if scores[flag] >= SURE), None)
    return Reading(
        routes, emotion, emotions[emotion] >= 0.5, theme, flags, hardship, min(len(text) / 60, 1)
    )


def prompted(judge: ChatModel, text: str) -> str | None:
    return choose(judge, say("prompts.talk.select"), excerpt(text, 1200), PATHS)


def stated_preference(text: str) -> Path | None:
    if languages.find("just_listen", text):
        return "person"
    return next(
        (
            path
            for path, pattern in _PREFERENCES.items()
            if re.search(pattern, normalise(text), re.I)
        ),
        None,
    )


def select(
    reading: Reading, thread: Thread, after_crisis: bool, recurring: Sequence[str]
) -> tuple[Path, str]:
    """Return the path and the reason for it. Care comes before preference, and that before fit."""
    if reading.flags.intersection(TENDER):
        thread.tender_turns = TENDER_TURNS
        return "person", "tender"
    if after_crisis:
        return "person", "after_crisis"
    if "hopeless" in reading.flags and (
        thread.checked_in is None or thread.count - thread.checked_in > CHECK_IN_TURNS
    ):
        thread.checked_in = thread.count
        return "person", "hopeless"
    if thread.tender_turns:
        thread.tender_turns -= 1
        return "person", "tender"
    if thread.preferred:
        return thread.preferred, "preferred"
    total = sum(reading.routes[path] for path in PATHS) or 1
    leans = {_LEANS.get(emotion) for emotion in recurring[:1]}
    fit = {path: reading.routes[path] / total + LEANING * (path in leans) for path in PATHS}
    share = LATEST * reading.weight if thread.leaning else 1
    fit = thread.leaning = {
        p: share * fit[p] + (1 - share) * thread.leaning.get(p, 0) for p in PATHS
    }
    best = max(PATHS, key=lambda path: fit[path])
    if thread.path and thread.path != best and fit[best] - fit[thread.path] < STAY:
        return thread.path, "continued"
    return best, best
