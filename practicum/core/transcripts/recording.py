"""From a recording to a transcript: decoding, finding speech, telling speakers apart, writing down."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from practicum.core.catalogue import say
from practicum.core.fillers import without_fillers
from practicum.core.models import speech_detection, transcription
from practicum.core.models.decoder import RATE
from practicum.core.models.transcription import Segment
from practicum.core.settings import Settings
from practicum.core.transcripts import attribution, channels, sound_track, timing, voices
from practicum.core.transcripts.attribution import Labels
from practicum.core.transcripts.channels import TICK, Flags
from practicum.core.transcripts.dictation import Dictation
from practicum.core.transcripts.records import Transcript, Utterance
from practicum.core.transcripts.sound_track import Pcm, Source

Progress = Callable[[str, float], None]
"""Told what is being done, and how much of that, from 0 to 1. It may raise to stop the work."""

BLOCK_SECONDS = 300
SAMPLE_SECONDS = 10
_STEPS = ("decoding", "finding", "telling", "writing")


@dataclass
class Separation:
    labels: Labels
    method: str
    cautions: list[str] = field(default_factory=list)


@dataclass
class Recording:
    """Its speakers are told apart, and its words not yet written down. It holds the sound."""

    source: Source
    dictation: Dictation
    separations: dict[int, Separation]
    """For each number of people that there could be."""
    people: int

    def samples(self) -> Transcript:
        """Write down a little of each speaker, so that roles can be settled before the long wait."""
        separation, found = self.separations[self.people], {}
        turns = timing.joined(attribution.stretches(separation.labels))
        for turn in sorted(turns, key=lambda turn: -min(turn.end - turn.start, 3)):
            if turn.speaker not in found:
                end = min(turn.end, turn.start + SAMPLE_SECONDS)
                text = transcription.text_of(self.dictation.read((turn.start, end)))
                found[turn.speaker] = Utterance(turn.speaker, text, turn.start, end)
        said = [found[name] for name in sorted(found)]
        return Transcript(said, method=separation.method, cautions=separation.cautions)

    def transcripts(self, progress: Progress) -> dict[int, Transcript]:
        """Return one for each number of people, so that it can be corrected without the sound."""
        said = attribution.stretches(self.separations[self.people].labels)
        words = self.dictation.all_words(said, partial(_report, progress, "writing"))
        found = {n: _transcript(words, each) for n, each in self.separations.items()}
        if len(found[self.people].speakers) < 2:
            raise self.source.refusal("one_voice" if words else "silent")
        return {n: each for n, each in found.items() if len(each.speakers) > 1}


def listen(source: Source, settings: Settings, people: int | None, progress: Progress) -> Recording:
    """Close the file as soon as it is decoded. Any refusal comes from here, before the long wait."""
    with source.file:
        stereo, cautions = sound_track.decode(source, partial(_report, progress, "decoding"))
    if len(stereo) < RATE:
        raise source.refusal("too_little")
    levels, samples = channels.levels_and_mix(stereo)
    del stereo
    is_speech = _speech(samples, partial(_report, progress, "finding"))
    if not is_speech.any():
        raise source.refusal("silent")
    if len(voices.pieces_of(is_speech)) < 2 * voices.LEAST_PIECES:
        raise source.refusal("too_little")
    dictation, telling = (
        Dictation.with_settings(samples, settings),
        partial(_report, progress, "telling"),
    )
    spans = [(a * TICK, b * TICK) for a, b, speaks in attribution.runs(is_speech) if speaks]
    if dictation.is_foreign(spans, lambda: telling(0)):
        raise source.refusal("foreign")
    heard = voices.Voices(samples, is_speech, lambda share: telling(0.8 * share))
    sides = channels.evidence(levels, is_speech)
    separations = _separations(heard, sides, is_speech, lambda share: telling(0.8 + share / 5))
    count = people or (heard.count() if sides is None else 2)
    if count not in separations:
        raise source.refusal("fewer_voices" if people else "one_voice", people=people)
    for separation in separations.values():
        separation.cautions += cautions
    return Recording(source, dictation, separations, count)


def _report(progress: Progress, step: str, share: float) -> None:
    doing = say(f"review.steps.{step}")
    progress(say("review.step", step=_STEPS.index(step) + 1, steps=len(_STEPS), doing=doing), share)


def _speech(samples: Pcm, progress: Callable[[float], None]) -> Flags:
    is_speech = np.zeros(len(samples) // channels.TICK_SAMPLES, bool)
    for at in range(0, len(samples), BLOCK_SECONDS * RATE):
        progress(at / len(samples))
        block = samples[at : at + BLOCK_SECONDS * RATE].astype(np.float32)
        block /= 32768
        for span in speech_detection.speech_in(block, pause=0.1, margin=0.03):
            start, end = (round((at / RATE + seconds) / TICK) for seconds in span)
            is_speech[start:end] = True
    return is_speech


def _separations(
    heard: voices.Voices,
    sides: channels.Floats | None,
    is_speech: Flags,
    progress: Callable[[float], None],
) -> dict[int, Separation]:
    found: dict[int, Separation] = {}
    count = heard.count()
    for people in sorted({*heard.groupings, *[2] * (sides is not None)}):
        progress(len(found) / 3)
        by_channel = sides if people == 2 else None
        evidence = heard.evidence(people) if by_channel is None else by_channel
        labels = attribution.in_order(attribution.speakers_by_tick(evidence, is_speech))
        likeness = heard.likeness(people) if by_channel is None else 0
        doubts = {
            "same": likeness >= voices.SAME,
            "alike": voices.ALIKE <= likeness < voices.SAME,
            "more": count > people,
        }
        if labels.max() + 1 == people:
            found[people] = Separation(
                labels,
                say(f"review.recording.by_{'voice' if by_channel is None else 'channel'}"),
                [say(f"review.recording.{k}", count=count) for k, holds in doubts.items() if holds],
            )
    return found


def _transcript(words: list[Segment], separation: Separation) -> Transcript:
    utterances = [
        Utterance(name, without_fillers(transcription.text_of(own)), own[0].start, own[-1].end)
        for name, own in attribution.turns(words, separation.labels)
    ]
    return Transcript(
        utterances,
        stretches=attribution.stretches(separation.labels),
        method=separation.method,
        cautions=separation.cautions,
    )
