"""Real processes under seeded faults: what `benchmarks.faults` runs long, and a test runs short."""

import contextlib
import json
import random
import re
import signal
import socket
import threading
import time
from collections import Counter
from dataclasses import dataclass, field

import redis

from practicum.core.messages import Address
from practicum.core.patient import records
from practicum.core.settings import Settings
from practicum.core.store import cohorts, counts, people, presence
from practicum.core.store.connection import Store
from practicum.core.store.embedded import server_program
from tests.kit.discord_server import TOKEN as DISCORD_TOKEN
from tests.kit.discord_server import DiscordServer
from tests.kit.loopback import wait_for
from tests.kit.model_server import ModelServer
from tests.kit.service import command, environment, spawn
from tests.kit.telegram_server import TOKEN, TelegramServer

FAULTS = (
    "kill telegram", "kill discord", "kill desk", "kill model-1", "kill store", "freeze model-2", "cut connections",
    "telegram answers badly", "discord answers badly", "model answers badly",
)  # fmt: skip
POISON = "gremlin"
FROZEN_SECONDS = 12
PATIENCE_SECONDS = 240
_TOO_MANY = {
    "ok": False,
    "description": "Too Many Requests",
    "parameters": {"retry_after": 1},
    "retry_after": 0.2,
}


@dataclass
class Trainee:
    """Writes numbered lines in bursts, and waits for each burst's answer as a person would."""

    platform: str
    user: int
    server: object
    written: list = field(default_factory=list)
    apologised_for: list = field(default_factory=list)
    stuck: bool = False

    def answer_to(self, message):
        quoting = (
            m["text"] for m in self.server.sent[self.user][-8:] if str(m["quotes"]) == str(message)
        )
        return next(quoting, None)

    def practise(self, count, rng):
        try:
            while len(self.written) < count:
                is_poison, began = (
                    rng.random() < 0.01 or (len(self.written) == 1 and self.user % 10 == 0),
                    time.monotonic(),
                )
                for _ in range(size := 1 if is_poison else rng.choice((1, 1, 2, 3))):
                    self.written.append(len(self.written) + 1)
                    last = self.server.write(
                        self.user,
                        f"How did your delivery #{self.written[-1]} go{f' {POISON}' * is_poison}?",
                    )
                while "could not finish" in wait_for(
                    lambda last=last: self.answer_to(last), PATIENCE_SECONDS
                ):
                    if is_poison:
                        self.apologised_for.append(self.written[-1])
                        break
                    time.sleep(1)
                    last = self.server.write(self.user, "/retry")
                time.sleep(max(began + size * 1.1 - time.monotonic(), 0))  # under the flood limit
        except AssertionError:
            self.stuck = True


class Rig:
    def __init__(self, folder, seed):
        self.folder, self.rng, self.stack = folder, random.Random(seed), contextlib.ExitStack()
        self.processes, self.injected, self.bad_answers = (
            {},
            Counter(),
            {"telegram": [], "discord": [], "model": []},
        )

    def __enter__(self):
        enter = self.stack.enter_context
        self.telegram, self.discord, self.model = (
            enter(TelegramServer(limits=False)),
            enter(DiscordServer()),
            enter(ModelServer()),
        )
        self.telegram.fault = lambda method: method != "getMe" and self._bad_answer("telegram")
        self.discord.fault = lambda route: "messages" in str(route) and self._bad_answer("discord")
        self.model.fault = self._model_fault
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = str(probe.getsockname()[1])
        url = f"redis://127.0.0.1:{port}"
        self.env = environment(
            self.folder, PRACTICUM_REDIS_URL=url, PRACTICUM_LLM_URL=f"{self.model.url}/v1", PRACTICUM_SEND_LIMIT="false",
            TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=self.telegram.url, DISCORD_BOT_TOKEN=DISCORD_TOKEN,
        )  # fmt: skip
        durable = [
            "--appendonly",
            "yes",
            "--appendfsync",
            "always",
            "--save",
            "",
            "--dir",
            str(self.folder),
        ]
        self.commands = {
            "store": [
                server_program(Settings().cache),
                "--port",
                port,
                "--bind",
                "127.0.0.1",
                *durable,
            ],
            "telegram": command("bot", "telegram"),
            "discord": self.discord.command(),
            "desk": command("worker", "--lane", "desk"),
            "model-1": command("worker", "--lane", "model"),
            "model-2": command("worker", "--lane", "model"),
        }
        self.stack.callback(lambda: [process.kill() for process in self.processes.values()])
        self.start("store")
        self.plain = redis.Redis.from_url(url)
        wait_for(self._store_answers)
        self.store = Store(
            Settings(redis_url=url, key_file=self.folder / "key", home=self.folder / "home")
        )
        self.revive()
        return self

    def __exit__(self, *_):
        self.stack.close()

    def start(self, name):
        self.processes[name] = spawn(self.commands[name], self.env, self.folder / f"{name}.log")

    def revive(self):
        for name in self.commands:
            if name not in self.processes or self.processes[name].poll() is not None:
                self.start(name)

    def enrol(self, count):
        invite = cohorts.create(self.store, "Faults").invite
        trainees = [
            Trainee(
                *(
                    ("discord", 5000 + n, self.discord)
                    if n % 3 == 2
                    else ("telegram", 1000 + n, self.telegram)
                )
            )
            for n in range(count)
        ]
        self.telegram.blocked.add(999)
        wait_for(lambda: self.discord.sessions, 300)
        for text in (f"/start {invite}", "/agree", "/practice mi-smoking"):
            for trainee in [*trainees, Trainee("telegram", 999, self.telegram)]:
                trainee.server.write(trainee.user, text)
        wait_for(lambda: all(len(t.server.sent[t.user]) >= 4 for t in trainees), 600)
        return trainees

    def inject(self, fault):
        self.injected[fault] += 1
        verb, _, target = fault.partition(" ")
        if verb == "kill":
            self.processes[target].kill()
            self.processes[target].wait()
        elif verb == "freeze":
            self.processes[target].send_signal(signal.SIGSTOP)
            threading.Timer(
                FROZEN_SECONDS, self.processes[target].send_signal, [signal.SIGCONT]
            ).start()
        elif verb == "cut":
            wait_for(self._store_answers)
            for kind in ("normal", "pubsub"):
                self.plain.client_kill_filter(_type=kind)
        else:
            self.bad_answers[verb] += [
                (429, _TOO_MANY),
                (500, {}),
                (502, b"<html>"),
                (200, b"\x00garbage"),
                "silence",
            ]

    def run(self, trainees, each, gap, repeat):
        """Inject every kind of fault in turn, in a seeded order, until everyone has finished."""
        threads = [
            threading.Thread(
                target=t.practise, args=(each, random.Random(self.rng.random())), daemon=True
            )
            for t in trainees
        ]
        for thread in threads:
            thread.start()
        pending = []
        while any(thread.is_alive() for thread in threads):
            time.sleep(self.rng.uniform(0.5, 1.5) * gap)
            self.revive()
            if sum(len(t.written) for t in trainees) < each * len(trainees) and (
                pending or repeat or not self.injected
            ):
                pending = pending or self.rng.sample(FAULTS, len(FAULTS))
                self.telegram.write(999, "Hello?")
                self.inject(pending.pop())
                time.sleep(0.3)
                self.revive()
        for waiting in self.bad_answers.values():
            waiting.clear()
        wait_for(self._store_answers)

    def resume_seconds(self, trainee, *, has_sibling):
        """Kill a model worker in the middle of a turn, start it again, and time the reply."""
        threads = Settings().llm_requests
        self.revive()
        wait_for(lambda: len(presence.alive(self.store, "model")) == 2 * threads, PATIENCE_SECONDS)
        self.processes["model-2"].kill()
        wait_for(lambda: len(presence.alive(self.store, "model")) == threads, PATIENCE_SECONDS)
        self.model.open.clear()
        self.model.requests.clear()
        trainee.written.append(len(trainee.written) + 1)
        message = trainee.server.write(
            trainee.user, f"How did your delivery #{trainee.written[-1]} go?"
        )
        wait_for(
            lambda: any(f"#{trainee.written[-1]} " in prompt for prompt in self.model.prompts())
        )
        if has_sibling:
            self.start("model-2")
            wait_for(lambda: len(presence.alive(self.store, "model")) == 2 * threads)
        began = time.monotonic()
        self.processes["model-1"].kill()
        self.start("model-1")
        self.model.open.set()
        wait_for(lambda: trainee.answer_to(message), PATIENCE_SECONDS)
        return time.monotonic() - began

    def audit(self, trainees):
        found = Counter(
            dict.fromkeys(
                (
                    "lost",
                    "applied twice",
                    "out of order",
                    "replies not delivered",
                    "duplicate sends",
                ),
                0,
            )
        )
        for trainee in trainees:
            dossier = people.find(
                self.store, Address(platform=trainee.platform, user=str(trainee.user), chat="")
            ).dossier()
            turns = records.sessions(dossier)[0].every_attempt(dossier)
            applied = [int(n) for turn in turns for n in re.findall(r"#(\d+)", turn.said)]
            sent = Counter(
                m["quotes"] and str(m["quotes"]) + m["text"]
                for m in trainee.server.sent[trainee.user]
            )
            quoted = {str(m["quotes"]) for m in trainee.server.sent[trainee.user]}
            found["messages"] += len(trainee.written)
            found["set aside with an apology"] += len(trainee.apologised_for)
            found["lost"] += (
                len(set(trainee.written) - set(applied) - set(trainee.apologised_for))
                + trainee.stuck
            )
            found["applied twice"] += len(applied) - len(set(applied))
            found["out of order"] += applied != sorted(applied)
            found["replies not delivered"] += sum(
                turn.ref.split("/")[-1] not in quoted for turn in turns
            )
            found["duplicate sends"] += sum(times - 1 for key, times in sent.items() if key)
        found["sends that the service flagged as possible duplicates"] = int(
            counts.totals(self.store).get("possible_duplicates", 0)
        )
        return dict(found) | {"faults": self.injected.total()}

    def _bad_answer(self, server):
        with contextlib.suppress(IndexError):
            if (answer := self.bad_answers[server].pop()) != "silence":
                return answer
            time.sleep(16)  # past the bot's own time limit, and then it is served after all
        return None

    def _model_fault(self):
        is_poisoned = POISON in json.dumps(self.model.current.request["messages"][-1])
        return (500, {}) if is_poisoned else self._bad_answer("model")

    def _store_answers(self):
        with contextlib.suppress(redis.RedisError):
            return self.plain.ping()
