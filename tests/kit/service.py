"""A running service: a real store and real RQ workers, in this process or in child processes."""

import contextlib
import os
import subprocess
import sys

from practicum.cli import wiring
from practicum.core.messages import Address, Incoming, new_id
from practicum.core.store import cohorts, inbox, outbox, people
from practicum.core.store.connection import Store
from practicum.workers.context import Context
from practicum.workers.pool import WorkerPool
from tests.kit.loopback import wait_for

PREFIXES = ("PRACTICUM_", "TELEGRAM_", "DISCORD_", "OPENAI_")


class Service:
    def __init__(self, settings):
        self.settings = settings
        self.store = Store(settings)
        self.router = wiring.router(self.store, settings)
        self._pools = {}

    def start(self, *lanes, model=None, threads=4, attend=None):
        for lane in lanes or ("desk", "model"):
            context = Context(lane, self.store, self.settings, self.router, attend=attend)
            if lane == "model":
                context.model = model or wiring.chat_model(self.settings)
            self._pools[lane] = WorkerPool(context, threads)
            self._pools[lane].start()
        return self

    def stop(self, *lanes):
        for lane in lanes or list(self._pools):
            self._pools.pop(lane).stop()

    def user(self, name="ada", platform="terminal", **fields):
        return User(self.store, Address(platform=platform, user=name, chat=name), fields)

    def member(self, name="ada", cohort="Class A", platform="telegram"):
        """Return someone who has joined a cohort and agreed."""
        found = next((c for c in cohorts.every(self.store) if c.name == cohort), None)
        user = self.user(name, platform)
        user.say(f"/start {(found or cohorts.create(self.store, cohort)).invite}")
        user.say("/agree")
        return user

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self.store.close()


class User:
    """Stands where a front-end would. Its clock steps, so that a quick test is no flood."""

    def __init__(self, store, address, fields):
        self.store, self.address, self.fields = (
            store,
            address,
            {"seed": 1, "name": address.user} | fields,
        )
        self.ahead = 0

    @property
    def person(self):
        return people.find(self.store, self.address)

    def post(self, text, **fields):
        message = Incoming(
            id=new_id(), address=self.address, text=text, ref=new_id(), **self.fields | fields
        )
        if "at" not in fields:
            self.ahead += 1
            message.at += self.ahead
        inbox.accept(self.store, message)
        return message

    def read(self):
        found, account = [], self.store.account(self.address)
        while delivery := outbox.next_delivery(self.store, self.address.platform, account):
            found.append(delivery.message)
            delivery.acknowledge()
        return found

    def settle(self):
        wait_for(lambda: inbox.is_idle(self.store, self.person))
        return self.read()

    def say(self, text, **fields):
        self.post(text, **fields)
        return self.settle()

    def hear(self, *texts, **fields):
        """Say each text, and return the words of the answers to the last."""
        answers = [self.say(text, **fields) for text in texts]
        return "\n".join(message.text for message in answers[-1])


def environment(folder, **more):
    """Point every client at nothing but what the caller names."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(PREFIXES)}
    own = {
        "PRACTICUM_HOME": folder / "home",
        "PRACTICUM_KEY_FILE": folder / "key",
        "PRACTICUM_CONSOLE_PORT": 0,
    }
    return kept | {name: str(value) for name, value in (own | more).items()}


def command(*arguments):
    return [sys.executable, "-m", "practicum", *map(str, arguments)]


def spawn(program, env, log):
    """Start a child process, with its output in the file `log`."""
    with log.open("ab") as output:
        return subprocess.Popen(
            program, env=env, cwd=log.parent, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )


@contextlib.contextmanager
def running(arguments, env, log):
    """Run a part, named as on the command line, or any program that is given as a list."""
    process = spawn(
        command(*arguments.split()) if isinstance(arguments, str) else arguments, env, log
    )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(60)
        finally:
            process.kill()
