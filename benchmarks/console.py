"""How long the console's pages take for one large cohort, over HTTP from a separate process.

    python -m benchmarks.console [--trainees 300] [--sessions 10000]

Sessions are copies of the demo's, with every turn stored. Before each request, a few trainees'
records change, as they would while a class practises.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import defaultdict
from pathlib import Path

import numpy as np

from practicum.cli.demo.cohort import DAY_SECONDS, DemoClass
from practicum.core import profile as profiles
from practicum.core.dossier import Dossier
from practicum.core.messages import Address
from practicum.core.patient import records
from practicum.core.patient.feedback import notes, progress, summary
from practicum.core.patient.feedback.notes import Correction, Notes
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.session import Session
from practicum.core.profile import Profile
from practicum.core.settings import Settings
from practicum.core.store import keys, people, staff
from practicum.core.store.connection import Store

MODELS = 6
CHANGES_PER_REQUEST = 3
CORRECTED_SHARE = 0.02
TERM_DAYS = 100


def fill(store: Store, course: DemoClass, trainees: int, sessions: int) -> list[str]:
    rng, nobody = random.Random(0), Address(platform="terminal", user="", chat="")
    models = [course.records(number + 1, nobody) for number in range(MODELS)]
    played = [(m, s, s.every_attempt(m)[0].id) for m in models for s in records.sessions(m)]
    found = []
    for index in range(trainees):
        dossier, model = Dossier(), models[index % MODELS]
        dossier.changes |= {
            n: text
            for n, text in model.changes.items()
            if n.startswith(("case:", "sheet:", "reframing"))
        }
        count = len(range(index, sessions, trainees))
        for number in range(1, count + 1):
            source, original, first_turn = rng.choice(played)
            at = time.time() - TERM_DAYS * DAY_SECONDS * (1 - number / count)
            copy = original.model_copy(update={"number": number, "started": at, "touched": at})
            dossier.put(copy.key, copy)
            dossier.changes[summary.key(copy)] = source.changes[summary.key(original)]
            for attempt in range(1, copy.attempts + 1):
                dossier.changes[copy.turn_key(attempt)] = source.changes[original.turn_key(attempt)]
            if rng.random() < CORRECTED_SHARE:
                correction = Correction(by="Benchmark", turn=first_turn, moves=["affirmation"])
                dossier.put(notes.key(copy), Notes(corrections=[correction]))
        checks = model.open(progress.KEY, Progress).checks
        dossier.put(progress.KEY, Progress(sessions=count, checks=checks))
        dossier.put(profiles.KEY, Profile(cohort=course.cohort.id))
        transaction = store.transaction()
        person = people.find_or_create(
            store, transaction, nobody.model_copy(update={"user": str(index)})
        )
        transaction.do("SADD", keys.members(course.cohort.id), person.id)
        transaction.commit()
        transaction = store.transaction()
        person.save(transaction, dossier)
        transaction.commit()
        found.append(person.id)
    return found


def touch(store: Store, person_id: str) -> None:
    person, transaction = people.load(store, person_id), store.transaction()
    assert person
    dossier = person.dossier()
    [session] = dossier.get_all(["session:1"], Session)
    dossier.put(session.key, session.model_copy(update={"touched": time.time()}))
    person.save(transaction, dossier)
    transaction.commit()


def measure(
    store: Store, course: DemoClass, address: str, everyone: list[str], sessions: int, rounds: int
) -> None:
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    browser.open(staff.offer_link(store, course.supervisor, address), b"").read()
    rng, home = random.Random(0), f"/cohorts/{course.cohort.id}"

    def timed(path: str) -> float:
        began = time.perf_counter()
        browser.open(address + path).read()
        return 1000 * (time.perf_counter() - began)

    print(f"The first cohort page after a start: {timed(home):.0f} ms")
    times = defaultdict(list)
    for _ in range(rounds):
        trainee = f"{home}/trainees/{rng.choice(everyone)}"
        pages = {
            "cohorts": "/",
            "overview": home,
            "assignment": f"{home}/assignments/{rng.choice(course.cohort.assignments).id}",
            "queue": f"{home}/queue",
            "queue, filtered": f"{home}/queue?reason=rupture&page=3",
            "trends": f"{home}/trends",
            "trainee": trainee,
            "session": f"{trainee}/sessions/{rng.randint(1, sessions // len(everyone))}",
            "reframing": f"{home}/reframing",
            "case editor": f"{home}/cases/cbt-depression",
            "status": "/admin/status",
            "view log": "/admin/views",
        }
        for name, path in pages.items():
            for person in rng.sample(everyone, min(CHANGES_PER_REQUEST, len(everyone))):
                touch(store, person)
            times[name].append(timed(path))
    times["all pages"] = [value for values in times.values() for value in values]
    for name in ("gradebook.csv", "gradebook.xlsx"):
        times[name] = [timed(f"{home}/{name}") for _ in range(3)]
    print(f"{'ms':24} {'p50':>5} {'p95':>5}")
    for name, values in times.items():
        print(f"{name:24} {np.median(values):5.0f} {np.percentile(values, 95):5.0f}")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trainees", type=int, default=300)
    parser.add_argument("--sessions", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=40)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        own = {"HOME": f"{folder}/data", "KEY_FILE": f"{folder}/key", "CONSOLE_PORT": "0"}
        for name in [name for name in os.environ if name.startswith("PRACTICUM_")]:
            del os.environ[name]
        os.environ |= {f"PRACTICUM_{name}": value for name, value in own.items()}
        settings = Settings()
        with Store(settings) as store:
            course = DemoClass(store, settings)
            everyone = fill(store, course, options.trainees, options.sessions)
            size = store.redis.info("memory")["used_memory"] / 2**20
            print(f"{len(everyone)} trainees, {options.sessions} sessions, {size:.0f} MB stored")
            command = [sys.executable, "-m", "practicum", "console"]
            with subprocess.Popen(
                command, cwd=Path(folder), stdout=subprocess.PIPE, text=True
            ) as console:
                try:
                    assert console.stdout
                    address = console.stdout.readline().split()[-1]
                    measure(store, course, address, everyone, options.sessions, options.rounds)
                finally:
                    console.terminate()


if __name__ == "__main__":
    main()
