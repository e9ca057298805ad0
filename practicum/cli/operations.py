"""The commands that keep a deployment healthy."""

import functools
import sys
import time
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from practicum.cli.cohorts import Json
from practicum.core import settings as configuration
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import Task
from practicum.core.settings import Settings
from practicum.core.store.connection import Store

app = typer.Typer()


class Part(StrEnum):
    store = "store"
    worker = "worker"
    desk = "desk"
    model = "model"
    voice = "voice"
    telegram = "telegram"
    discord = "discord"
    console = "console"
    metrics = "metrics"


@app.command()
def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A file or a folder. By default, a dated name here.")
    ] = None,
) -> None:
    """Copy the store to one encrypted file. The service may keep running."""
    from practicum.core.store import backup as backups
    from practicum.core.store import backup_file

    settings, file = configuration.load(), file or Path()
    if file.is_dir():
        file /= time.strftime("practicum-%Y%m%d-%H%M%S.backup", time.gmtime())
    if not settings.redis_url and not (settings.home / "store").is_dir():
        raise PracticumError(
            f"There is no store in {settings.home}. Set PRACTICUM_HOME or PRACTICUM_REDIS_URL."
        )
    is_other = file.exists() and (
        not file.is_file() or (file.stat().st_size and not backup_file.is_backup(file))
    )
    if is_other:
        raise PracticumError(f"{file} exists and is not a backup. Choose another name.")
    with Store(settings) as store:
        people = backups.save(store, file)
    print(
        f"Saved {_people(people)} to {file}. "
        f"It opens only with the master key {settings.key_file}: keep a copy of that elsewhere."
    )


@app.command()
def restore(
    file: Path,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Replace data without asking.")] = False,
    old_key: Annotated[
        Path | None, typer.Option(help="The backup's master key, if it has been rotated since.")
    ] = None,
) -> None:
    """Replace the store's contents with a backup's. What is known to be erased stays erased."""
    from practicum.core.store import backup_file, erasures, monitoring, vault
    from practicum.core.store import restore as restoring
    from practicum.core.store.purge import purge

    settings = configuration.load()
    masters = vault.read_masters(old_key or settings.key_file)
    found = backup_file.read(file, masters)
    taken = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(found.created))
    key_files = [settings.key_file, *filter(None, [old_key])]
    erased = any(map(erasures.read, key_files))
    with Store(settings) as store:
        restoring.check_not_in_use(store, found)
        if not yes and not restoring.is_empty(store):
            _confirm(_people(monitoring.people(store)), taken)
        is_blind = not erased and not store.vault.has_service_key(found.service_key)
        result = restoring.restore(store, found, masters, key_files, _redo(store, settings))
        purge(store)
    print(f"Restored {_people(result.people)}, as of {taken}.")
    if result.left_erased:
        print(f"Left out {_people(result.left_erased)} erased since then.")
    elif is_blind:
        print(
            f"No erasures are listed in {erasures.path_beside(settings.key_file)}. If anyone was "
            "erased or deleted anything after this backup, copy that file and its `.withdrawn` "
            "neighbour from the old machine, and restore again."
        )


def _redo(store: Store, settings: Settings) -> Callable[[Task, Dossier], None]:
    """The modes are loaded only if there is something to redo, since the bots' image lacks them."""

    @functools.cache
    def modes() -> Callable[[Task, Dossier], None]:
        try:
            from practicum.cli import wiring
        except ImportError:
            raise PracticumError(
                "Nothing was changed. People have deleted things since this backup, and only a full "
                "install can delete them again. Restore with a worker's image, such as `admin`."
            ) from None
        return wiring.router(store, settings).redo

    return lambda task, dossier: modes()(task, dossier)


def _confirm(people: str, taken: str) -> None:
    print(
        f"Replace this store ({people}) with the backup of {taken}? [y/N] ",
        end="",
        file=sys.stderr,
        flush=True,
    )
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise PracticumError("Nothing was changed. Answer yes, or pass --yes, to replace the data.")


def _people(count: int) -> str:
    return "1 person" if count == 1 else f"{count} people"


@app.command()
def doctor(
    json: Json = False,
    qualify: Annotated[
        bool, typer.Option("--qualify", help="Measure the model on each job instead.")
    ] = False,
) -> None:
    """Check the store, key, model, GPU, workers, tokens and permissions, and say how to fix each."""
    if qualify:
        from practicum.cli.doctor.qualify import qualify as measure

        settings = configuration.load()
        with Store(settings) as store:
            measure(store, settings, json)
        return
    from practicum.cli.doctor import checks

    raise typer.Exit(not checks.report(json))


@app.command()
def health(part: Annotated[Part, typer.Argument()] = Part.store) -> None:
    """Exit with 0 only if this part is working on this machine, or in this container."""
    from practicum.cli.doctor.health import check

    check(configuration.load(), part)
    print("ok")


@app.command()
def metrics() -> None:
    """Serve Prometheus metrics for the whole service."""
    from practicum.cli import metrics as exporter
    from practicum.cli.supervisor import stop_signal

    settings = configuration.load()
    with Store(settings) as store:
        exporter.serve(store, settings, stop_signal())
