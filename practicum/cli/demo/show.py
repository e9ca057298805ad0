"""`practicum demo`: the console, over a simulated class in a throwaway folder."""

import sys
import tempfile
import threading
from pathlib import Path

from rich.console import Console
from rich.progress import track

from practicum.cli.demo.cohort import DemoClass
from practicum.console.server import serving
from practicum.core import settings as configuration
from practicum.core.store import staff
from practicum.core.store.connection import Store


def run(trainees: int, stopping: threading.Event) -> None:
    with tempfile.TemporaryDirectory(prefix="practicum-demo-") as folder:
        own = {"home": Path(folder) / "data", "key_file": Path(folder) / "key"}
        # Nothing of a real installation may be reached: not its store, cases or address.
        unset = dict.fromkeys(("redis_url", "cases", "console_url"))
        settings = configuration.load().model_copy(update=own | unset | {"console_port": 0})
        with Store(settings) as store:
            course = DemoClass(store, settings)
            for number in track(
                range(trainees), "Simulating a class", console=Console(file=sys.stderr)
            ):
                if stopping.is_set():
                    return
                course.enrol(number + 1)
            with serving(store, settings) as address:
                link = staff.offer_link(store, course.supervisor, address)
                print(
                    f"A simulated class is ready. Ctrl-C deletes it. Sign in:\n{link}", flush=True
                )
                stopping.wait()
