"""`practicum learn`: teach the observer from supervisors' corrections."""

import sys
from typing import Annotated

import typer

from practicum.core import settings as configuration
from practicum.core.settings import Settings
from practicum.core.store.connection import Store

app = typer.Typer()


@app.command()
def learn(
    rollback: Annotated[
        bool, typer.Option("--rollback", help="Go back to the observer before the last lesson.")
    ] = False,
) -> None:
    """Refit the observer on supervisors' corrections, and adopt the result only if it is better."""
    from practicum.core.teaching import learning

    settings = configuration.load()
    with Store(settings) as store:
        if rollback:
            print(f"Lesson {learning.roll_back(store).id} is rolled back, from the next turn on.")
            return
        print("Learning. On a processor this takes a few minutes…", file=sys.stderr, flush=True)
        run = learning.learn(store)
    print(
        f"Learned from {run.fitted} corrected turns, and tested on {run.held_out} others.\n"
        f"Agreement with supervisors: {run.agreement[0]:.0%} before, {run.agreement[1]:.0%} after.\n"
        f"Fixed check: {run.check[0]} of {run.checked} right before, {run.check[1]} after."
    )
    if run.adopted:
        settings.home.mkdir(parents=True, exist_ok=True)
        (settings.home / MARKER).touch()
        print(f"Adopted as lesson {run.id}, from the next turn on. --rollback undoes it.")
    elif run.agreement[1] <= run.agreement[0]:
        print("Not adopted, because it agrees no better. The observer is unchanged.")
    else:
        print("Not adopted, because it lost lines of the fixed check. The observer is unchanged.")


MARKER = "learned"


def has_learned(settings: Settings) -> bool:
    """Say so without the store, which `label` otherwise has no need to start."""
    return (settings.home / MARKER).exists()
