"""`practicum doctor`: running every check, and the checks on the store and the files."""

import json as json_format
import os
import shlex
import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

from dotenv import dotenv_values

from practicum.cli.doctor import model, tokens, voice
from practicum.cli.doctor.finding import Finding, failure
from practicum.core import logs
from practicum.core import settings as configuration
from practicum.core.errors import PracticumError, WrongKeyError
from practicum.core.settings import SECRETS, Settings
from practicum.core.store import erasures, keys, monitoring, presence
from practicum.core.store.connection import Store

LOW_DISK_BYTES = 500_000_000
DURABLE = {
    "appendonly": ("yes", "a restart loses everything since the last snapshot"),
    "appendfsync": ("always", "a crash can lose messages that were accepted"),
    "maxmemory-policy": ("noeviction", "records and leases are dropped when memory is full"),
}


def report(json: bool) -> bool:
    """Print the findings, and say whether all is well. A warning is not a failure."""
    found = []
    for finding in examine():
        found.append(finding)
        if not json:
            print(f"{finding.status:5} {finding.check:12} {finding.detail}", flush=True)
            if finding.fix:
                print(f"{'':18} Fix: {finding.fix}")
    is_well = all(finding.status != "fail" for finding in found)
    if json:
        result = {"ok": is_well, "checks": [asdict(finding) for finding in found]}
        print(json_format.dumps(result, ensure_ascii=False))
    return is_well


def examine() -> Iterator[Finding]:
    try:
        settings = configuration.load()
    except PracticumError as error:
        yield failure("settings", error)
        return
    serving: set[str] = set()
    checks: dict[str, Callable[[], Iterable[Finding]]] = {
        "store": lambda: _store(settings, serving),
        "permissions": lambda: _permissions(settings),
        "model": lambda: model.examine(settings, is_in_use="model" in serving),
        "voice": lambda: voice.examine(settings),
        "telegram": lambda: tokens.telegram(settings),
        "discord": lambda: tokens.discord(settings),
    }
    for name, check in checks.items():
        try:
            yield from check()
        except PracticumError as error:
            yield failure(name, error)
        except Exception as error:
            detail = f"The check broke off: {logs.describe(error)}."
            yield Finding(name, "fail", detail, "Check this part's settings, or report this.")


def _store(settings: Settings, serving: set[str]) -> Iterator[Finding]:
    """Add to `serving` each lane that has a worker."""
    try:
        store = Store(settings)
    except WrongKeyError as error:
        yield Finding("store", "ok", "The store answers.")
        yield failure("key", error)
        return
    with store:
        monitoring.try_writing(store)
        kind = "outside" if settings.redis_url else "embedded"
        people = monitoring.people(store)
        yield Finding("store", "ok", f"The {kind} store takes writes. People: {people}.")
        yield from _durability(store)
        if not settings.redis_url and shutil.disk_usage(settings.home).free < LOW_DISK_BYTES:
            detail = f"The disk that holds {settings.home} is nearly full."
            yield Finding("store", "warn", detail, "Free some space.")
        yield _key(settings)
        lanes: tuple[keys.Lane, ...] = (*keys.LANES, "hearing")
        threads = {lane: len(presence.alive(store, lane)) for lane in lanes}
        serving.update(lane for lane, count in threads.items() if count)
        for lane, count in threads.items():
            yield _workers(lane, count, monitoring.backlog(store, lane)[0])


def _durability(store: Store) -> Iterator[Finding]:
    wanted = ", ".join(f"`{name} {value}`" for name, (value, _) in DURABLE.items())
    if (actual := monitoring.configuration(store, DURABLE)) is None:
        detail = "The store will not show its settings."
        yield Finding("durability", "warn", detail, f"Check that it runs with {wanted}.")
        return
    wrong = [name for name, (value, _) in DURABLE.items() if actual[name] != value]
    for name in wrong:
        value, harm = DURABLE[name]
        yield Finding(
            "durability",
            "warn" if name == "appendfsync" else "fail",
            f"The store has `{name} {actual[name]}`, so {harm}.",
            f"Run `CONFIG SET {name} {value}` on it, and put `{name} {value}` in its configuration.",
        )
    if not wrong:
        yield Finding("durability", "ok", "Every write reaches the disk before it is confirmed.")


def _key(settings: Settings) -> Finding:
    key, ledger = settings.key_file, erasures.path_beside(settings.key_file)
    if key.resolve().is_relative_to(settings.home.resolve()):
        detail = f"The master key {key} is inside the data folder, so a copy of that opens itself."
        return Finding("key", "fail", detail, "Move it out, and set PRACTICUM_KEY_FILE.")
    if not os.access(ledger if ledger.exists() else key.parent, os.W_OK):
        detail = f"The key opens the store, but erasures cannot be listed in {ledger}."
        return Finding("key", "warn", detail, f"Let one desk worker write to {key.parent}.")
    return Finding("key", "ok", f"{key} opens the store, and is outside the data folder.")


def _workers(lane: str, threads: int, waiting: int) -> Finding:
    if threads:
        return Finding("workers", "ok", f"{lane}: {threads} alive, {waiting} waiting.")
    return Finding(
        "workers",
        "fail" if waiting else "warn",
        f"{lane}: none alive, {waiting} waiting.",
        f"Start `practicum run`, or `practicum worker --lane {lane if lane in keys.LANES else 'voice'}`.",
    )


def _permissions(settings: Settings) -> Iterator[Finding]:
    files = [os.environ.get(f"{name}_FILE") for name in SECRETS]
    private = [settings.key_file, *(Path(file).expanduser() for file in files if file)]
    if not settings.redis_url:
        private.append(settings.home / "store")
    saved = dotenv_values(".env", encoding="latin-1") if Path(".env").is_file() else {}
    if any(value and name.upper() in SECRETS for name, value in saved.items()):
        private.append(Path(".env").absolute())
    # A container's secrets are mounts, which the folder that holds them on the host protects.
    exposed = [
        path
        for path in private
        if path.exists() and path.stat().st_mode & 0o027 and not path.is_relative_to("/run")
    ]
    for path in exposed:
        fix = f"Run `chmod go-rwx {shlex.quote(str(path))}`."
        yield Finding("permissions", "fail", f"{path} is open to other users.", fix)
    if not exposed:
        yield Finding("permissions", "ok", "The key, the data and the secrets are private.")
