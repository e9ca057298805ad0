"""Logging that can hold no message text and no token."""

import json
import logging
import os
import sys
import traceback
from datetime import UTC, datetime
from pathlib import Path

from practicum.core.errors import PracticumError


def describe(error: BaseException) -> str:
    """Say what went wrong and where. A foreign exception's own words may quote a person."""
    if isinstance(error, PracticumError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    path = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__} at {path}"


class JsonFormatter(logging.Formatter):
    """One object a line, for log collectors."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
        }
        if record.exc_info and record.exc_info[1]:
            line["error"] = describe(record.exc_info[1])
        return json.dumps(line, ensure_ascii=False)


def use_format(name: str) -> None:
    """Switch the handler that `configure` made. `.env` is read only after logging has begun."""
    timed = "%(asctime)s %(levelname)s %(message)s"
    plain = logging.Formatter("%(message)s" if sys.stderr.isatty() else timed)
    for handler in logging.getLogger().handlers:
        if handler.name == "practicum":
            handler.setFormatter(JsonFormatter() if name == "json" else plain)


def configure(level: int = logging.INFO) -> None:
    """Log our own lines only. Libraries' lines carry URLs with tokens, and request bodies."""
    handler = logging.StreamHandler(sys.stderr)
    handler.addFilter(logging.Filter("practicum"))
    handler.name = "practicum"
    logging.basicConfig(handlers=[handler], force=True)
    use_format(os.environ.get("PRACTICUM_LOG_FORMAT", "text"))
    logging.getLogger("practicum").setLevel(level)
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
