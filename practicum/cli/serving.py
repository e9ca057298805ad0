"""The commands that run the service, whole or a part at a time."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from enum import StrEnum
from functools import partial
from typing import Annotated, Any

import typer

from practicum.cli.supervisor import Supervisor, stop_signal, stop_with_supervisor
from practicum.core import settings as configuration
from practicum.core.settings import Settings
from practicum.core.store import keys, presence
from practicum.core.store.connection import Store
from practicum.core.store.purge import purge
from practicum.core.textfile import read_lines

log = logging.getLogger(__name__)

app = typer.Typer()
bots = typer.Typer(help="Run one chat front-end.", no_args_is_help=True)
app.add_typer(bots, name="bot")

LOCAL_USER = "me"


class Lanes(StrEnum):
    both = "both"
    desk = "desk"
    model = "model"
    voice = "voice"


@app.command()
def run() -> None:
    """Run the store, the workers, the console and every bot that has a token."""
    from practicum.cli import wiring

    settings = configuration.load()
    tokens = {"telegram": settings.telegram_bot_token, "discord": settings.discord_bot_token}
    front_ends = [f"bot {name}" for name, token in tokens.items() if token]
    with Store(settings) as store:
        wiring.fetch_models(settings)
        stopping = stop_signal()
        parts = [
            *front_ends,
            "worker --lane desk",
            "worker --lane model",
            "worker --lane voice",
            "console",
        ]
        supervisor = Supervisor(parts + ["metrics"] * (settings.metrics_port is not None), stopping)
        if front_ends or not (sys.stdin.isatty() and sys.stdout.isatty()):
            if not front_ends:
                log.info("No bot token is set. `practicum chat` talks to this service.")
            supervisor.run()
        else:
            _chat_beside(supervisor, stopping, store, settings)
        purge(store)
    raise typer.Exit(supervisor.failed)


def _chat_beside(
    supervisor: Supervisor, stopping: threading.Event, store: Store, settings: Settings
) -> None:
    from practicum.bots.terminal import screen
    from practicum.bots.terminal.chat import Chat

    thread = threading.Thread(target=supervisor.run)
    thread.start()
    try:
        _interrupt_on_signals()
        while not all(presence.alive(store, lane) for lane in keys.LANES):
            if stopping.wait(0.2):
                return
        screen.converse(Chat(store, settings, LOCAL_USER))
    except KeyboardInterrupt:
        pass
    finally:
        stopping.set()
        thread.join()


@app.command()
def worker(
    lane: Annotated[
        Lanes,
        typer.Option(
            help="The desk screens and answers commands; the model writes replies; voice hears and speaks. `both` is all of them."
        ),
    ] = Lanes.both,
) -> None:
    """Answer messages. Any number may run, on any machines that share the store and its key."""
    from practicum.cli.wiring import Workers

    settings = configuration.load()
    with Store(settings) as store, Workers(store, settings, watched=True) as workers:
        stopping = stop_signal()
        for name in keys.EVERY_LANE:
            part = name if name in keys.LANES else Lanes.voice
            if lane in (Lanes.both, part) and not stopping.is_set():
                workers.serve(name)
        log.info("Worker ready (%s).", lane)
        while not (stopping.wait(1) or workers.is_stuck):
            pass
    if not stopping.is_set():  # a stuck thread cannot be ended, so the process starts afresh
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


@bots.command()
def telegram() -> None:
    """Relay messages between Telegram and the store."""
    from practicum.bots.telegram.bot import TelegramBot

    settings = configuration.load()
    with Store(settings) as store:
        _run_until_stopped(TelegramBot(store, settings).run())


@bots.command()
def discord() -> None:
    """Relay messages between Discord and the store."""
    from practicum.bots.discord.bot import serve

    settings = configuration.load()
    with Store(settings) as store:
        _run_until_stopped(serve(store, settings))


@app.command()
def chat(
    json: Annotated[
        bool, typer.Option("--json", help="Read a message a line; print an event a line.")
    ] = False,
    user: Annotated[str, typer.Option(help="Each name has its own records.")] = LOCAL_USER,
    seed: Annotated[
        int | None, typer.Option(help="Makes the patient's draws and the model's repeatable.")
    ] = None,
) -> None:
    """Chat in the terminal. Starts whatever is not running, and needs no invite."""
    from practicum.bots.terminal.chat import Chat
    from practicum.cli.wiring import Workers

    settings = configuration.load()
    _interrupt_on_signals()
    with Store(settings) as store, Workers(store, settings) as workers:
        workers.serve_missing()
        hear = partial(workers.serve_missing, ["hearing"])
        conversation = Chat(store, settings, user, seed, workers.serve_missing, hear)
        with contextlib.suppress(KeyboardInterrupt):
            if json:
                from practicum.bots.terminal import events

                events.play(conversation, read_lines(sys.stdin.buffer), sys.stdout)
            else:
                from practicum.bots.terminal import screen

                screen.converse(
                    conversation, None if sys.stdin.isatty() else read_lines(sys.stdin.buffer)
                )
        purge(store)


def _interrupt_on_signals() -> None:
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)


def _run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    async def main() -> None:
        task = asyncio.ensure_future(work)
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        stop_with_supervisor()
        with contextlib.suppress(asyncio.CancelledError):
            await task

    asyncio.run(main())
