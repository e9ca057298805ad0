"""Word error and speed on synthetic voice notes of about 15 seconds, for each Whisper library.

Every library gets the same weights in eight bits, greedy decoding, two threads, and the language to
detect. whisper.cpp is left out unless `pywhispercpp` is installed.
"""

import hashlib
import importlib.util
import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import typer
from huggingface_hub import snapshot_download

from practicum.core import settings
from practicum.core.messages import Speech
from practicum.core.models import audio, speech_choice, transcription, whisper
from practicum.core.models.audio import Samples
from practicum.core.models.decoder import RATE
from practicum.core.models.piper import Piper

TEXTS = Path(__file__).parent / "observer-test" / "messages.txt"
VOICES = list(speech_choice.PIPER_VOICES)
WORDS = 42
THREADS = 2

Read = Callable[[Samples], str]


def recorded(text: str, voice: str) -> bytes:
    """Piper never says a line the same way twice, so each recording is kept."""
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:16]
    path = settings.load().cache / "benchmark-speech" / f"{name}.ogg"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        said = Piper(speech_choice.PIPER_VOICES).say(text, Speech(voice=voice))
        path.write_bytes(audio.as_opus(audio.decode(said, 60).channels[0]))
    return path.read_bytes()


def passages(count: int) -> list[str]:
    found = [""]
    for row in TEXTS.read_text().splitlines()[1:]:
        line = row.partition("|")[2].strip()
        if len(found[-1].split()) >= WORDS - 6:
            found.append("")
        if len(f"{found[-1]} {line}".split()) <= WORDS + 8:
            found[-1] = f"{found[-1]} {line}".strip()
    return found[:count]


def errors(wanted: list[str], got: list[str]) -> int:
    row = list(range(len(got) + 1))
    for i, word in enumerate(wanted, 1):
        before, row = row, [i]
        for j, other in enumerate(got, 1):
            row.append(min(before[j] + 1, row[-1] + 1, before[j - 1] + (word != other)))
    return row[-1]


def faster_whisper(name: str) -> Read:
    whisper.MAX_THREADS = THREADS
    model = whisper.Whisper(name, settings.load().cache)
    return lambda samples: transcription.text_of(model.read(samples, "en"))


def whisper_cpp(name: str) -> Read:
    from pywhispercpp.model import Model

    from benchmarks.whisper_ggml import convert

    path = settings.load().cache / "benchmark-speech" / f"{name.replace('/', '--')}.ggml"
    if not path.exists():
        convert(Path(snapshot_download(name)), path)
    model = Model(
        str(path),
        n_threads=THREADS,
        language="auto",
        print_progress=False,
        redirect_whispercpp_logs_to=None,
    )
    return lambda samples: " ".join(segment.text for segment in model.transcribe(samples))


def transformers(name: str) -> Read:
    import torch
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    torch.set_num_threads(THREADS)
    processor = WhisperProcessor.from_pretrained(name)
    whole = WhisperForConditionalGeneration.from_pretrained(name)
    model = torch.ao.quantization.quantize_dynamic(whole, {torch.nn.Linear})

    def read(samples: Samples) -> str:
        features = processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
        return processor.batch_decode(model.generate(features), skip_special_tokens=True)[0]

    return read


def main(notes: int = 4, model: str = "", compare: bool = True) -> None:
    """The time covers decoding, speech detection and transcription. Libraries take turns."""
    from transformers import WhisperTokenizer

    name, texts = model or settings.load().whisper_model, passages(notes)
    files = [recorded(text, VOICES[n % len(VOICES)]) for n, text in enumerate(texts)]
    makers = [faster_whisper, *[transformers] * compare]
    makers += [whisper_cpp] * (compare and importlib.util.find_spec("pywhispercpp") is not None)
    readers = {make.__name__: make(name) for make in makers}
    plain = WhisperTokenizer.from_pretrained(name).normalize
    first = audio.decode(files[0], 2).channels[0]
    transcription.windows_of(first)
    for read in readers.values():
        read(first)
    rows: dict[str, list[tuple[float, ...]]] = {library: [] for library in readers}
    for text, file in zip(texts, files, strict=True):
        for library, read in readers.items():
            wall, cpu = time.perf_counter(), _cpu()
            sound = audio.decode(file, 180)
            spans = transcription.windows_of(samples := sound.channels[0])
            heard = " ".join(read(samples[int(a * RATE) : int(b * RATE)]) for a, b in spans)
            wall, cpu, wanted = time.perf_counter() - wall, _cpu() - cpu, plain(text).split()
            wrong = errors(wanted, plain(heard).split())
            rows[library].append((sound.seconds, wall, cpu, wrong, len(wanted)))
    for library, row in rows.items():
        seconds, wall, cpu, wrong, words = zip(*row, strict=True)
        print(
            f"{library}: {sum(wrong) / sum(words):.1%} of {sum(words)} words wrong. A median note of "
            f"{median(seconds):.1f} s took {median(wall):.1f} s, and {median(cpu):.1f} s of CPU."
        )


def _cpu() -> float:
    return sum(os.times()[:4])


if __name__ == "__main__":
    typer.run(main)
