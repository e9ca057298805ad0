"""The commands for supervisors: the console, its sign-in, transcript review and the demo."""

import json as json_format
import sys
from typing import Annotated

import typer

from practicum.cli import review
from practicum.cli.cohorts import Json
from practicum.cli.supervisor import stop_signal
from practicum.core import settings as configuration
from practicum.core.cohort import SIGN_IN_MINUTES
from practicum.core.errors import PracticumError
from practicum.core.store import cohorts, staff
from practicum.core.store.connection import Store

app = typer.Typer()
supervisors = typer.Typer(help="Say who may use the console.", no_args_is_help=True)
app.add_typer(supervisors, name="supervisor")
app.command()(review.review)

FIRST_ADMIN = "Admin"


@app.command()
def console() -> None:
    """Serve the supervisors' web console."""
    stopping = stop_signal()
    from practicum.console.server import serving

    settings = configuration.load()
    with Store(settings) as store, serving(store, settings) as address:
        # The output may be a log, which is no place for a link that signs anyone in.
        print(f"Console: {address}\n`practicum sign-in` prints a link to it.", flush=True)
        stopping.wait()


@app.command()
def sign_in(
    name: Annotated[str | None, typer.Argument(help="A supervisor. Default: the admin.")] = None,
    json: Json = False,
) -> None:
    """Print a one-time link to the console. The first use makes an admin."""
    settings = configuration.load()
    with Store(settings) as store:
        address = staff.console_address(store, settings)
        if address is None:
            raise PracticumError(
                "Start the console first, with `practicum run` or `practicum console`."
            )
        admins = [supervisor for supervisor in staff.every(store) if supervisor.admin]
        if not admins and not (name and staff.every(store)):
            supervisor = staff.add(store, name or FIRST_ADMIN, admin=True)
        elif name or len(admins) == 1:
            supervisor = staff.named(store, name or admins[0].name)
        else:
            raise PracticumError(f"Say whose link it is: {', '.join(a.name for a in admins)}.")
        link = staff.offer_link(store, supervisor, address)
    if json:
        print(json_format.dumps({"link": link, "name": supervisor.name}, ensure_ascii=False))
    else:
        print(f"This signs {supervisor.name} in once, within {SIGN_IN_MINUTES} minutes:\n{link}")


@supervisors.command()
def add(
    name: str,
    cohort: Annotated[
        list[str] | None, typer.Option(help="A cohort of theirs; repeatable.")
    ] = None,
    admin: Annotated[bool, typer.Option("--admin", help="Reaches every cohort.")] = False,
) -> None:
    """Add a supervisor. Trainees see this name on comments."""
    with Store(configuration.load()) as store:
        own = [cohorts.named(store, each).id for each in cohort or []]
        supervisor = staff.add(store, name, admin)
        cohorts.entrust(store, supervisor.id, own)
    print(f'Added. `practicum sign-in "{supervisor.name}"` prints their link.')


@supervisors.command("list")
def list_() -> None:
    """List the supervisors and their cohorts."""
    with Store(configuration.load()) as store:
        classes = cohorts.every(store)
        for supervisor in staff.every(store):
            own = ", ".join(cohort.name for cohort in classes if supervisor.reaches(cohort))
            print(f"{supervisor.name}{' (admin)' * supervisor.admin}: {own or 'no cohorts'}")


@supervisors.command()
def remove(name: str) -> None:
    """Remove a supervisor, and sign them out everywhere."""
    with Store(configuration.load()) as store:
        staff.remove(store, staff.named(store, name))
    print("Removed.")


@app.command()
def demo(trainees: Annotated[int, typer.Option(min=1, max=60)] = 12) -> None:
    """Show the console with a simulated class, in a data folder that is deleted afterwards."""
    stopping = stop_signal()
    print("Loading the classifiers.", file=sys.stderr)
    from practicum.cli.demo import show

    show.run(trainees, stopping)
