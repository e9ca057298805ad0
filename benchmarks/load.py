"""A whole class at once, with real processes and a scripted model server, or a real one."""

import contextlib
import queue
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import harmonic_mean, median, quantiles

import psutil
import typer

from practicum.cli.cases import read_script
from practicum.core.models import choice
from practicum.core.settings import Settings
from practicum.core.store import cohorts, counts, presence
from practicum.core.store.connection import Store
from tests.kit.llama_server import llama_server
from tests.kit.loopback import wait_for
from tests.kit.model_server import ModelServer
from tests.kit.service import environment, running
from tests.kit.telegram_server import TOKEN, TelegramServer

IN_FLIGHT = 8
SCRIPTS = Path(__file__).parent / "scripts" / "tuning" / "mi-smoking"
LINES = [line for path in sorted(SCRIPTS.glob("skilled-*.txt")) for line in read_script(path)]


@dataclass
class Classroom:
    telegram: TelegramServer
    model: ModelServer
    store: Store
    processes: list[psutil.Process]
    size: int
    written: int = 0

    def turns(self, count: int, in_flight: int, gap: float = 0) -> tuple[float, list[float]]:
        """Return turns a second, and the time from each update to its reply."""
        replies: queue.Queue[dict] = queue.Queue()
        asked: dict[int, float] = {}
        waits, began = [], time.monotonic()

        def hear(user: int, message: dict) -> None:
            if "role-play is paused" in message["text"]:  # a false alarm has paused the role-play
                self.telegram.write(user, "/resume")
            if message["quotes"] in asked:
                replies.put(message)

        self.telegram.on_send = hear

        def collect() -> None:
            reply = replies.get(timeout=600)
            waits.append(reply["at"] - asked[reply["quotes"]])

        for number in range(count):
            time.sleep(max(began + number * gap - time.monotonic(), 0))
            while number - len(waits) >= in_flight:
                collect()
            self.written += 1
            now = time.monotonic()
            asked[
                self.telegram.write(
                    self.written % self.size + 1,
                    LINES[(self.written // self.size + self.written % self.size) % len(LINES)],
                )
            ] = now
        while len(waits) < count:
            collect()
        return count / (time.monotonic() - began), waits

    def take_round(self) -> tuple[float, float]:
        """Have everyone take a turn. Return turns a second, and milliseconds of CPU for each."""
        spent = self.processor_seconds()
        rate, _ = self.turns(self.size, in_flight=IN_FLIGHT)
        return rate, 1000 * (self.processor_seconds() - spent) / self.size

    def processor_seconds(self) -> float:
        server = psutil.Process(self.store.redis.info("server")["process_id"])
        return sum(sum(process.cpu_times()[:2]) for process in [*self.processes, server])

    def memory(self) -> str:
        return (
            " + ".join(f"{process.memory_info().rss / 1e6:.0f}" for process in self.processes)
            + " MB"
        )


@contextlib.contextmanager
def classroom(
    size: int, workers: int, code: Path | None = None, url: str | None = None
) -> Iterator[Classroom]:
    """The service runs this checkout or the one in `code`, on the scripted server or that at `url`."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        telegram, model = (
            stack.enter_context(TelegramServer(limits=False)),
            stack.enter_context(ModelServer()),
        )
        store = stack.enter_context(
            Store(Settings(home=folder / "home", key_file=folder / "key", redis_url=None))
        )
        env = environment(
            folder,
            TELEGRAM_BOT_TOKEN=TOKEN,
            TELEGRAM_API_URL=telegram.url,
            PRACTICUM_LLM_URL=f"{url or model.url}/v1",
            PRACTICUM_SEND_LIMIT="false",
        )
        env |= {"PYTHONPATH": str(code.resolve())} if code else {}
        parts = ["bot telegram", "worker --lane desk", *["worker --lane model"] * workers]
        processes = [
            psutil.Process(stack.enter_context(running(part, env, folder / "log")).pid)
            for part in parts
        ]
        threads = workers * Settings().llm_requests

        def is_ready() -> bool:
            if any(process.status() == psutil.STATUS_ZOMBIE for process in processes):
                raise SystemExit((folder / "log").read_text())
            return len(presence.alive(store, "model")) >= threads

        wait_for(is_ready, 600)
        for text in (
            f"/start {cohorts.create(store, 'Load').invite}",
            "/agree",
            "/practice mi-smoking",
        ):
            for user in range(1, size + 1):
                telegram.write(user, text)
        wait_for(lambda: all(len(telegram.sent[user]) >= 4 for user in range(1, size + 1)), 600)
        yield Classroom(telegram, model, store, processes, size)


def on_real_server(
    model: str, slots: int, executable: Path | None, size: int, workers: int, rounds: int
) -> None:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        file = choice.model_file(model, Settings().cache).resolve()
        server = stack.enter_context(llama_server(file, folder, slots=slots, executable=executable))
        room = stack.enter_context(classroom(size, workers, url=server.url))
        rates = []
        for number in range(1, rounds + 1):
            rate, waits = room.turns(size, in_flight=min(size, IN_FLIGHT))
            rates.append(rate)
            print(
                f"round {number}: {60 * rate:.1f} turns/min; a reply after {median(waits):.1f} s, at worst {max(waits):.1f} s",
                flush=True,
            )
        totals, batch = counts.totals(room.store), server.metrics()["n_busy_slots_per_decode"]
        print(
            f"overall: {60 * harmonic_mean(rates):.1f} turns/min; {batch:.1f} of {slots} slots busy in a batch; "
            f"{totals.get('authored_patient_replies', 0):.0f} of {totals.get('patient_replies', 0):.0f} replies authored; "
            f"{totals.get('failed_turns', 0):.0f} turns failed"
        )


def main(
    size: int = 300,
    workers: int = 2,
    rounds: int = 10,
    beside: Path | None = None,
    model: str | None = None,
    slots: int = IN_FLIGHT,
    executable: Path | None = None,
) -> None:
    """Every trainee takes one turn a round. With --beside, another checkout takes rounds in between.

    With --model, a hub name or GGUF file, a real llama-server with --slots writes the replies:
    conda-forge's CPU build, or your own --executable. LLAMA_ARG_THREADS and the like reach it.
    """
    if model and beside:
        raise typer.BadParameter("--beside compares checkouts on the scripted server only.")
    if model:
        program = executable and executable.resolve()
        return on_real_server(model, slots, program, size, workers, rounds)
    with contextlib.ExitStack() as stack:
        room = stack.enter_context(classroom(size, workers))
        other = stack.enter_context(classroom(size, workers, beside)) if beside else None
        ours, theirs = [], []
        for number in range(1, rounds + 1):
            if other:
                rate, cost = other.take_round()
                theirs.append(rate)
                print(f"round {number}, {beside}: {rate:.1f} turns/s, {cost:.0f} ms of CPU each")
            rate, cost = room.take_round()
            ours.append(rate)
            stored = room.store.redis.info("memory")["used_memory"] / 1e6
            print(
                f"round {number}: {rate:.1f} turns/s, {cost:.0f} ms of CPU each; bot, desk, model: {room.memory()}; store {stored:.0f} MB",
                flush=True,
            )
        print(f"overall: {harmonic_mean(ours):.1f} turns/s")
        if other:
            ratio = harmonic_mean(ours) / harmonic_mean(theirs)
            print(f"{beside}: {harmonic_mean(theirs):.1f} turns/s; ratio {ratio:.2f}")
        _, waits = room.turns(size // 2, in_flight=size // 2, gap=1 / 7.5)
        print(
            f"at 7.5 turns/s: median {1000 * quantiles(waits, n=20)[9]:.0f} ms, p95 {1000 * quantiles(waits, n=20)[18]:.0f} ms"
        )
        room.model.delay = 2
        print(
            f"30 at once, 2 s a request: the last reply after {max(room.turns(30, in_flight=30)[1]):.1f} s"
        )


if __name__ == "__main__":
    typer.run(main)
