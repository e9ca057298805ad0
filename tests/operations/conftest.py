import io
import sys
from dataclasses import dataclass

import pytest

from practicum.cli.main import app
from practicum.core.errors import PracticumError
from practicum.core.settings import Settings
from practicum.core.store.connection import Store
from tests.operations.outside import outside_store


@dataclass
class Outcome:
    status: int
    out: str
    error: str = ""


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run a command in this process, which is much quicker than starting one."""

    def run(*arguments, stdin="", **environment):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO(stdin))
            for name, value in environment.items():
                patch.setenv(name, str(value))
            try:
                status = app([str(x) for x in arguments], standalone_mode=False)
            except PracticumError as error:
                return Outcome(1, capsys.readouterr().out, str(error))
            return Outcome(int(status or 0), capsys.readouterr().out)

    return run


@pytest.fixture
def store():
    with Store(Settings()) as opened:
        yield opened


@pytest.fixture
def outside_url(tmp_path):
    with outside_store(tmp_path / "outside") as url:
        yield url
