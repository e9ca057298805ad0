"""The `practicum` command. Each command imports what it needs, so that a bot loads no model code."""

import atexit
import contextlib
import errno
import logging
import os
import sys

import typer

from practicum.cli import (
    cases,
    cohorts,
    label,
    learn,
    operations,
    reframing,
    serving,
    teaching,
    upkeep,
)
from practicum.core import logs
from practicum.core.errors import PracticumError

app = typer.Typer(
    help="Practicum: a self-hosted chat service for counselling education.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(serving.app)
app.add_typer(cohorts.app, name="cohort")
app.add_typer(cases.app, name="case")
app.add_typer(label.app)
app.add_typer(learn.app)
app.add_typer(reframing.app)
app.add_typer(teaching.app)
app.add_typer(upkeep.app)
app.add_typer(operations.app)


def main() -> None:
    try:
        _run()
    except SystemExit as end:
        if "torch" in sys.modules and isinstance(end.code, int):
            atexit.register(_leave, end.code)
        raise


def _leave(status: int) -> None:
    """Skip Python's teardown, which aborts the process if a background thread is inside PyTorch."""
    with contextlib.suppress(OSError, ValueError):
        sys.stdout.flush()
    os._exit(status)


def _run() -> None:
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    logs.configure()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="practicum")
    except PracticumError as error:
        _report(str(error))
        sys.exit(1)
    except OSError as error:
        remedy = (
            "Free some space."
            if error.errno == errno.ENOSPC
            else "Check the path and its permissions."
        )
        _report(f"{error.filename or 'A file'}: {error.strerror}. {remedy}")
        sys.exit(1)
    except Exception as error:
        logging.getLogger(__name__).error(
            "Practicum failed: %s. Please report this.", logs.describe(error)
        )
        sys.exit(70)


def _report(fault: str) -> None:
    if os.environ.get("PRACTICUM_LOG_FORMAT", "").lower() == "json":
        logging.getLogger(__name__).error("%s", fault)
    else:
        print(fault, file=sys.stderr)
