"""Whisper on this machine, through faster-whisper."""

import logging
import os
import shutil
import threading
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from practicum.core import languages, logs
from practicum.core.errors import ModelError
from practicum.core.models import hub
from practicum.core.models.audio import Samples
from practicum.core.models.decoder import RATE
from practicum.core.models.transcription import Segment

log = logging.getLogger(__name__)

MAX_THREADS = 4
PLAUSIBLE = 0.1
"""The expected language is taken once Whisper gives it this chance. A word or two is easily
taken for another language."""
ENGLISH_STYLE = (
    "Um, so, you know, that sounds, uh, like, really hard. I mean, er, what do you, um, make of it?"
)
"""Whisper copies the style of what came before. After this it keeps its punctuation, and sets
fillers apart instead of making words of them."""
_READY = "model.bin"
_BESIDE = ("tokenizer.json", "preprocessor_config.json")


class Whisper:
    """Loads its model on first use, or at `load`."""

    def __init__(self, name: str, cache: Path, by_word: bool = False) -> None:
        self._name, self._cache, self._by_word = name, cache, by_word
        self._model: Any = None
        self._loading = threading.Lock()

    def load(self) -> Any:
        with self._loading:
            if self._model is None:
                self._model = _open(model_folder(self._name, self._cache))
        return self._model

    def read(self, window: Samples, language: str | None) -> list[Segment]:
        model = self.load()
        found = _read(model, window, None, self._by_word)
        text = " ".join(segment.text for segment in found)
        if language and not languages.could_be(text, language):
            chances = dict(model.detect_language(window)[2])
            if chances.get(language, 0) >= PLAUSIBLE:
                return _read(model, window, language, self._by_word)
        return found


def _read(
    model: Any, window: Samples, language: str | None, by_word: bool = False
) -> list[Segment]:
    # `multilingual` detects the language from the pass that it makes anyway, and replaces "en".
    segments, _ = model.transcribe(
        window,
        language=language or "en",
        multilingual=language is None,
        beam_size=1,
        best_of=1,
        temperature=(0, 0.4),
        condition_on_previous_text=False,
        word_timestamps=by_word,
    )
    if by_word:
        return _whole_words([word for segment in segments for word in segment.words])
    return [Segment(float(s.start), float(s.end), s.text) for s in segments]


def _whole_words(parts: list[Any]) -> list[Segment]:
    """Whisper times "Mm" and "-hmm" apart. A new word begins with a space."""
    words: list[Segment] = []
    for part in parts:
        first = words.pop() if words and not part.word.startswith(" ") else None
        start, before = (first.start, first.text) if first else (float(part.start), "")
        words.append(Segment(start, float(part.end), before + part.word))
    return words


def _open(folder: Path) -> Any:
    import ctranslate2
    import faster_whisper

    class WhisperModel(faster_whisper.WhisperModel):  # type: ignore[misc]
        def get_prompt(self, tokenizer: Any, previous_tokens: list[int], **options: Any) -> Any:
            """The library's own prompt comes before the language is known, and would translate."""
            if tokenizer.language_code == "en":
                previous_tokens = tokenizer.encode(f" {ENGLISH_STYLE}")
            return super().get_prompt(tokenizer, previous_tokens, **options)

    if ctranslate2.get_cuda_device_count():
        try:
            model = WhisperModel(str(folder), device="cuda", compute_type="auto")
            _read(model, np.zeros(RATE, np.float32), "en")  # CUDA's libraries load only now
            log.info("Speech is transcribed on the GPU.")
            return model
        except (RuntimeError, ValueError):
            log.warning(
                "Whisper cannot use the GPU, and runs on the processor. "
                "It needs free GPU memory, and cuBLAS for CUDA 12 on the library path."
            )
    threads = min(os.cpu_count() or 1, MAX_THREADS)
    try:
        return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)
    except (RuntimeError, ValueError):
        raise ModelError(
            f"The speech model in {folder} does not load. Remove it, and run `practicum setup`."
        ) from None


def downloaded(name: str, cache: Path) -> Path | None:
    """Return the model's folder, if that takes no download."""
    folders = (Path(name).expanduser(), _kept(name, cache))
    return next((folder for folder in folders if (folder / _READY).is_file()), None)


def model_folder(name: str, cache: Path) -> Path:
    """Return a folder in CTranslate2's format. Once it is ready, this needs no network."""
    if found := downloaded(name, cache):
        return found
    ready = _kept(name, cache)
    ready.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{ready}.lock"):
        if not downloaded(name, cache):
            draft = Path(f"{ready}.part")
            try:
                _convert(_source(name), draft)
                shutil.rmtree(ready, ignore_errors=True)
                draft.rename(ready)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return ready


def _kept(name: str, cache: Path) -> Path:
    return cache / "whisper" / name.strip("/.~").replace("/", "--")


def _source(name: str) -> Path:
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    try:
        wanted = [
            file
            for file in hub.listing(name)
            if "/" not in file
            and (file.endswith((".json", ".txt")) or file in (_READY, "model.safetensors"))
        ]
        return hub.fetch_folder(name, wanted or ["config.json"])
    except hub.RefusedError:
        raise ModelError(
            f"The model hub will not serve {name}. Check the name in PRACTICUM_WHISPER_MODEL."
        ) from None


def _convert(source: Path, target: Path) -> None:
    if (source / _READY).is_file():
        shutil.copytree(source, target, dirs_exist_ok=True)
        return
    from ctranslate2.converters import TransformersConverter

    log.info("Converting the speech model. This happens once.")
    try:
        converter = TransformersConverter(str(source), copy_files=list(_BESIDE))
        converter.convert(str(target), quantization="int8", force=True)
    except Exception as error:
        raise ModelError(
            f"The speech model could not be converted ({logs.describe(error)}). Check that "
            "PRACTICUM_WHISPER_MODEL names a Whisper model, and that the disk has room."
        ) from None
