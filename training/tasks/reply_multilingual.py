"""The reply judge for other scripts. It learns the English examples too, which carry over."""

from dataclasses import replace
from pathlib import Path

from practicum.core.judges.encoder import MULTILINGUAL
from training.task import Task
from training.tasks import reply


def task(data: Path) -> Task:
    return replace(reply.in_every_language(data), encoder=MULTILINGUAL, epochs=3, layers=8)
