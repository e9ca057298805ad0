"""Logging that can hold no message text and no token."""

import logging
import sys
import traceback
from pathlib import Path

from practicum.core.errors import PracticumError


def describe(error: BaseException) -> str:
    """Say what went wrong and where. A foreign exception's own words may quote a person."""
    if isinstance(error, PracticumError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    path = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__} at {path}"


def configure(level: int = logging.INFO) -> None:
    """Log our own lines only. Libraries' lines carry URLs with tokens, and request bodies."""
    handler = logging.StreamHandler(sys.stderr)
    handler.addFilter(logging.Filter("practicum"))
    timed = "%(asctime)s %(levelname)s %(message)s"
    handler.setFormatter(logging.Formatter("%(message)s" if sys.stderr.isatty() else timed))
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("practicum").setLevel(level)
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
