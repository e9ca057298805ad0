"""Whether a counsellor's line gets the same main code spoken as typed."""

import itertools
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import typer

from benchmarks.hearing import VOICES, recorded
from practicum.core import settings
from practicum.core.fillers import without_fillers
from practicum.core.models import audio, speech_choice, transcription
from practicum.core.models.transcription import Transcriber
from practicum.core.patient.observe import coder

SCRIPTS = Path(__file__).parent / "scripts"
FILLERS = ("um", "uh", "um", "uh", "er", "you know", "like", "I mean")
FILLER_SHARE = 0.12


def lines(part: str, count: int) -> list[str]:
    texts = (path.read_text() for path in sorted((SCRIPTS / part).glob("*/*.txt")))
    found = {line for text in texts for line in text.splitlines() if line[:1].isalpha()}
    return random.Random(0).sample(sorted(found), count)


def hesitant(line: str) -> str:
    """Put in at least one filler, and now and then say a short word twice."""
    draw, words = random.Random(line), line.split()
    places = {draw.randrange(len(words))}
    places |= {n for n in range(len(words)) if draw.random() < FILLER_SHARE}
    said = []
    for n, word in enumerate(words):
        if n in places and len(word) <= 3 and word.isalpha() and draw.random() < 0.3:
            said.append(f"{word},")
        elif n in places:
            if said and said[-1][-1].isalnum():
                said[-1] += ","
            said.append(f"{draw.choice(FILLERS)},")
        said.append(word)
    text = " ".join(said)
    return text[0].upper() + text[1:]


def unpunctuated(line: str) -> str:
    return " ".join(re.findall(r"[\w']+", line.lower()))


def code(text: str) -> str:
    return coder.main_code(coder.code(text, "").utterances)


def _heard(texts: Iterable[str], whisper: Transcriber) -> Iterator[str]:
    for text, voice in zip(texts, itertools.cycle(VOICES)):
        samples = audio.decode(recorded(text, voice), 60).channels[0]
        yield transcription.text_of(transcription.transcribe(samples, whisper, "en"))


def main(count: int = 100, part: str = "test", aloud: bool = False, show: bool = False) -> None:
    """`--aloud` also has Piper say each line, with and without its fillers, and Whisper write it down."""
    typed = lines(part, count)
    forms: dict[str, Iterable[str]] = {
        "With fillers": [hesitant(line) for line in typed],
        "With no punctuation": [unpunctuated(line) for line in typed],
        "With both": [unpunctuated(hesitant(line)) for line in typed],
    }
    if aloud:
        whisper = speech_choice.local_transcriber(settings.load())
        forms["Said aloud with fillers"] = _heard(forms["With fillers"], whisper)
        forms["Said aloud"] = _heard(typed, whisper)
    codes = [code(line) for line in typed]
    for name, said in forms.items():
        tidied = [without_fillers(text) for text in said]
        missed = [(t, w, got) for t, w in zip(tidied, codes, strict=True) if (got := code(t)) != w]
        print(f"{name}: {count - len(missed)} of {count} the same", flush=True)
        for text, wanted, got in missed * show:
            print(f"    {wanted} → {got}: {text}")


if __name__ == "__main__":
    typer.run(main)
