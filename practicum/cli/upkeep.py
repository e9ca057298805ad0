"""An operator's commands: set-up, keys and counts."""

import typer

from practicum.core import settings as configuration
from practicum.core.store import counts
from practicum.core.store.connection import Store
from practicum.core.store.purge import purge

app = typer.Typer()


@app.command()
def setup() -> None:
    """Fetch the store and the models now, instead of on first use."""
    from practicum.cli import wiring

    settings = configuration.load()
    with Store(settings):
        wiring.fetch_models(settings, insist=True)


@app.command()
def rotate_key() -> None:
    """Replace the master key. The service may keep running."""
    settings = configuration.load()
    with Store(settings) as store:
        people = store.vault.rotate()
        purge(store)
    print(
        f"Rewrapped {people} keys. Copy {settings.key_file} to every other machine, and take a new backup: "
        "an earlier one opens only with a copy of the old key (`restore --old-key`)."
    )


@app.command()
def referrals() -> None:
    """Count the offers of crisis help, by month and kind."""
    with Store(configuration.load()) as store:
        found = counts.referrals(store)
    print(
        "\n".join(f"{month}  {kind:14} {n}" for (month, kind), n in found.items())
        or "No referrals yet."
    )
