"""Which files are recordings, and their limits."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from practicum.core.settings import Settings

MAX_MINUTES = 90
MAX_BYTES = 4_000_000_000
"""For an upload. Ninety minutes of 24-bit stereo WAV at 96 kHz take 3.1 GB."""
MAX_PEOPLE = 4
SUFFIXES = ".m4a .mp3 .wav .ogg .oga .opus .flac .webm .mp4 .mov .mkv .aac .amr .wma .aiff".split()
_OPENING = re.compile(
    rb"OggS\0|fLaC[\0\x80]|ID3[\2-\4]|RF64\xff|RIFF....WAVE|FORM....AIF|\0...ftyp|\x1a\x45\xdf\xa3"
    rb"|#!AMR|\x30\x26\xb2\x75|\xff[\xe2\xe3\xf0-\xf3\xf8-\xfb]",
    re.S,
)


def is_recording(opening: bytes, name: str = "") -> bool:
    return bool(_OPENING.match(opening)) or Path(name).suffix.lower() in SUFFIXES


def remote_host(settings: Settings) -> str:
    """Name the server that would transcribe, without any password in its address."""
    return urlsplit(settings.transcription_url or "").netloc.rpartition("@")[2]
