"""One module for each judge, named as its weight file is, with a function `task(data)`."""

import importlib
import pkgutil
from pathlib import Path

import typer

from training.task import Task

NAMES = [module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__)]


def load(name: str, data: Path) -> Task:
    if name not in NAMES:
        raise typer.BadParameter(f"There is no judge called {name}. There are: {', '.join(NAMES)}.")
    module = importlib.import_module(f"{__name__}.{name.replace('-', '_')}")
    try:
        task: Task = module.task(data)
    except FileNotFoundError as error:
        raise typer.BadParameter(
            f"{error.filename} is missing. docs/classifiers.md says where each corpus comes from."
        ) from None
    return task
