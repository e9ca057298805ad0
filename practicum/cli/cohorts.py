"""`practicum cohort`: classes and their invite codes."""

import json as json_format
from typing import Annotated, Any

import typer

from practicum.core import settings
from practicum.core.cohort import Cohort
from practicum.core.store import cohorts, members
from practicum.core.store.connection import Store
from practicum.core.store.people import new_code

app = typer.Typer(help="Make classes, and invite people to them.", no_args_is_help=True)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def create(name: str, json: Json = False) -> None:
    """Make a cohort and print its invite code."""
    with Store(settings.load()) as store:
        _show(store, cohorts.create(store, name), json)


@app.command("list")
def list_(json: Json = False) -> None:
    """List the cohorts, with their invite codes and sizes."""
    with Store(settings.load()) as store:
        for cohort in cohorts.every(store):
            _show(store, cohort, json)


@app.command("set")
def set_(
    name: str,
    level: Annotated[
        int | None, typer.Option(min=0, max=9, help="Fix the rule level; 0 lets it be earned.")
    ] = None,
    assessed: Annotated[
        bool | None, typer.Option("--assessed/--practice", help="Hold feedback to the end.")
    ] = None,
    invite: Annotated[
        bool | None, typer.Option("--new-invite/--revoke-invite", help="Members stay.")
    ] = None,
    json: Json = False,
) -> None:
    """Change a cohort's level, its feedback or its invite code."""
    with Store(settings.load()) as store:
        cohort = cohorts.named(store, name)
        if level is not None:
            cohort.level = level or None
        if assessed is not None:
            cohort.assessed = assessed
        if invite is not None:
            cohort.invite = new_code() if invite else None
        cohorts.save(store, cohort)
        _show(store, cohort, json)


def _show(store: Store, cohort: Cohort, json: bool) -> None:
    link, size = cohorts.invite_link(store, cohort), members.count(store, cohort.id)
    if json:
        fields: dict[str, Any] = cohort.model_dump(
            include={"id", "name", "invite", "level", "assessed"}
        )
        print(json_format.dumps(fields | {"link": link, "members": size}, ensure_ascii=False))
        return
    level = f"level {cohort.level}" if cohort.level else "earned levels"
    mode = "assessed" if cohort.assessed else "practice"
    print(f"{cohort.name}: {size} member{'s' * (size != 1)}, {level}, {mode}")
    print(
        f"  To join, send the bot: /start {cohort.invite}"
        if cohort.invite
        else "  No invite is open."
    )
    if link:
        print(f"  Or open: {link}")
