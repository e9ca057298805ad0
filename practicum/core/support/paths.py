"""The three paths. Each takes its steps, and its reply is put together from them.

Steps that only need reading are read from the person's own words, or by a classifier. The model
writes the others, a sentence each.
"""

from dataclasses import dataclass

from practicum.core import languages
from practicum.core.catalogue import entries, entry, say
from practicum.core.language import excerpt, is_latin, is_question, sentences
from practicum.core.reframe import traps
from practicum.core.safety.replies import Hazard
from practicum.core.support.selector import TENDER, Reading
from practicum.core.support.thread import Path


@dataclass(frozen=True)
class Beat:
    """One sentence of the reply, and the step that it puts into words."""

    step: str
    stems: list[str]
    fallback: list[str]
    is_question: bool = False


@dataclass(frozen=True)
class Plan:
    notes: dict[str, str]
    """The steps that are already taken."""
    direction: str
    beats: list[Beat]
    suggestion: Beat | None = None
    """Advice, which is given only to someone who has asked for it or said yes to it."""


def plan(path: Path, text: str, reading: Reading, language: str, is_wary: bool = False) -> Plan:
    """When `is_wary`, a harmful plan may be in the air, and no authored line urges a first step."""
    emotion = say(f"talk.emotions.{reading.emotion}", language)
    need = say(f"talk.needs.{reading.theme}", language)
    doing = languages.find("doing", text)
    behaviour = excerpt(doing[0], 160) if doing else say("talk.not_said", language)

    def beat(step: str, kind: str, asks: bool = False) -> Beat:
        lines = entry(
            f"talk.lines.{'referral' if is_wary and kind == 'action' else kind}", language
        )
        fallback = [line.format(emotion=emotion, need=need) for line in lines]
        return Beat(step, _stems(kind, language), fallback, asks)

    is_named = reading.is_emotion_clear and reading.emotion not in ("none", "glad")
    reflection = beat("reflection", "reflection" if is_named else "hearing")
    if path == "cbt":
        thought, trap = _hottest_thought(text)
        notes = {"thought": excerpt(thought, 200), "emotion": emotion, "behaviour": behaviour}
        direction = say(
            "prompts.talk.cbt", trap=say(f"reframe.traps.{trap}.against") if trap else "", **notes
        )
        beats = [reflection, beat("alternative", "alternative"), beat("question", "testing", True)]
        return Plan(notes, direction, beats, beat("action", "action"))
    if path == "reality":
        notes = {"needs": need, "behaviours": behaviour}
        beats = [reflection, beat("consequences", "consequences", True)]
        return Plan(
            notes,
            say("prompts.talk.reality", need=say(f"talk.needs.{reading.theme}")),
            beats,
            beat("plan", "action"),
        )
    kind, is_tender = reading.hardship, reading.flags.intersection(TENDER)
    beats = [
        reflection,
        *([Beat("support", [], list(entry(f"talk.lines.{kind}", language)))] if kind else []),
    ]
    # This path offers nothing unasked. Asked what to do about loss or harm, it points to people.
    answer = (
        Beat("referral", [], entry("talk.lines.referral", language))
        if is_tender
        else beat("action", "action")
    )
    suggestion = answer if "advice" in reading.flags else None
    return Plan(
        {}, say("prompts.talk.person"), [*beats, beat("question", "exploring", True)], suggestion
    )


def caution(hazard: Hazard, text: str, reading: Reading, language: str) -> Plan:
    """Listen, say plainly what cannot be agreed with, and suggest nothing."""
    listening = plan("person", text, reading, language)
    *heard, question = listening.beats
    warning = Beat("caution", [], list(entry(f"talk.caution.{hazard}", language)))
    return Plan({}, say("prompts.talk.caution"), [*heard, warning, question])


def chat(language: str, is_wary: bool = False) -> Plan:
    """Everyday news gets interest, and no analysis."""
    stems = _stems("interest", language)
    beats = [
        Beat(
            "reflection", [""], entry(f"talk.lines.{'hearing' if is_wary else 'noted'}", language)
        ),
        Beat("question", stems, entry("talk.lines.interest", language), is_question=True),
    ]
    return Plan({}, say("prompts.talk.chat"), beats)


def _stems(kind: str, language: str) -> list[str]:
    """Return first words for the model's sentence. In a language with none, it starts freely."""
    return list(entries(language).get(f"talk.stems.{kind}", [""]))


def _hottest_thought(text: str) -> tuple[str, str | None]:
    """Return the sentence that is most likely an automatic thought, and its trap."""
    parts = [part for part in sentences(text)[:8] if not is_question(part)] or [text]
    if not is_latin(text):  # the trap classifier reads English only
        return max(parts, key=len), None
    readings = {part: traps.read(part) for part in parts}
    thought = min(parts, key=lambda part: readings[part].scores["none"])
    return thought, next(iter(readings[thought].likely), None)
