"""Look for text whose reading time grows faster than its length. Exits with 1 if there is any.

Four times the text should take four times as long, and a quadratic reader takes sixteen.
"""

import ctypes
import multiprocessing
import random
import signal
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest

import typer

from benchmarks import growth_readers as readers
from benchmarks.growth_inputs import GENERAL, Pump, pumps
from practicum.core.messages import MAX_CHARACTERS

MOST_RATIO = 8
MEASURABLE_SECONDS = 0.002
STUCK_SECONDS = 15
FILE_CHARACTERS = 200_000
SECONDS_EACH = {"pattern": 1.0, "function": 0.7, "file": 4.0, "turn": 20.0}
"""How long each kind of reader is given new inputs."""


@dataclass
class Subject:
    kind: str
    name: str
    read: readers.Read
    inputs: list[Pump]

    @property
    def length(self) -> int:
        return FILE_CHARACTERS if self.kind == "file" else MAX_CHARACTERS


class _Seen(ctypes.Structure):
    """Memory shared with the child, which still says how far it got after it is killed."""

    _fields_ = [("tried", ctypes.c_int), ("slowest", ctypes.c_double), ("ratio", ctypes.c_double)]


def main(seed: int = 0, only: str = "", effort: float = 1.0) -> None:
    """`--only` keeps the readers whose kind or name holds it. `--effort` scales the time for each."""
    counts, slowest, faults = Counter(), {}, 0
    for subject in _subjects(seed):
        if only in f"{subject.kind} {subject.name}":
            tried, seconds, fault = examine(subject, effort * SECONDS_EACH[subject.kind])
            slowest[subject.kind] = max(slowest.get(subject.kind, (0, "")), (seconds, subject.name))
            counts.update({subject.kind: 1, f"{subject.kind} inputs": tried})
            if fault:
                faults += 1
                print(f"{subject.name}\n    {subject.inputs[tried - 1]}: {fault}", flush=True)
    for kind, (seconds, name) in slowest.items():
        inputs = counts[f"{kind} inputs"]
        print(f"{kind}s: {counts[kind]}, with {inputs:,} inputs. Slowest: {seconds:.3f} s, {name}")
    print(f"faults: {faults}")
    raise typer.Exit(bool(faults))


def examine(subject: Subject, seconds: float) -> tuple[int, float, str | None]:
    """Return how many inputs were tried, the longest that one took, and what was wrong with the last."""
    context = multiprocessing.get_context("fork")
    seen = context.RawValue(_Seen)
    child = context.Process(target=_drive, args=(subject, seconds, seen), daemon=True)
    child.start()
    child.join()
    fault = f"{seen.ratio:.0f} times as long" if seen.ratio > MOST_RATIO else None
    if child.exitcode:
        fault = "killed" if child.exitcode == -signal.SIGPROF else "crashed"
    return seen.tried, seen.slowest, fault


def _drive(subject: Subject, seconds: float, seen: _Seen) -> None:
    def cost(length: int) -> float:
        text = pump.text(length)
        # The kernel ends this process when the timer runs out, even in the middle of C code.
        signal.setitimer(signal.ITIMER_PROF, STUCK_SECONDS if subject.kind != "pattern" else 3)
        began = time.thread_time()
        readers.attempt(subject.read, text)
        return time.thread_time() - began

    length, deadline = subject.length, time.thread_time() + seconds
    for pump in subject.inputs:  # noqa: B007
        seen.tried += 1
        long = cost(length)
        seen.slowest = max(seen.slowest, long)
        if long > MEASURABLE_SECONDS and long > 0.75 * MOST_RATIO * cost(length // 4):
            # At four times the size, noise and caches cannot pass for growth, nor overheads hide it.
            seen.ratio = min(cost(4 * length) for _ in range(2)) / min(long, cost(length))
        if seen.ratio > MOST_RATIO or time.thread_time() > deadline:
            return


def _subjects(seed: int) -> Iterator[Subject]:
    seen: readers.Uses = {}
    kinds = {"function": readers.functions(), "file": readers.files(), "turn": readers.turns()}
    for kind, named in kinds.items():
        for name, read in named.items():
            rng, uses = random.Random(f"{seed} {name}"), readers.watch(read)
            for pattern, ways in uses.items():
                seen.setdefault(pattern, set()).update(ways)
            own = [pump for pattern in uses for pump in pumps(pattern, rng)]
            mixed = chain(*zip_longest(GENERAL, rng.sample(own, len(own))))
            yield Subject(kind, name, read, [pump for pump in mixed if pump])
    for name, pattern, read in readers.patterns(seen):
        rng = random.Random(f"{seed} {pattern.pattern}")
        yield Subject("pattern", name, read, [*pumps(pattern, rng), *GENERAL])


if __name__ == "__main__":
    typer.run(main)
