"""The long run of the fault suite."""

import tempfile
from pathlib import Path

import typer

from tests.kit.faults import Rig


def main(messages: int = 10_000, trainees: int = 200, gap: float = 5, seed: int = 1) -> None:
    """A fault comes about every GAP seconds."""
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder), seed) as rig:
        enrolled = rig.enrol(trainees)
        rig.run(enrolled, messages // trainees, gap, repeat=True)
        for has_sibling, by in ((True, "another worker"), (False, "its replacement")):
            seconds = rig.resume_seconds(enrolled[0], has_sibling=has_sibling)
            print(f"a killed worker's turn was answered by {by} after {seconds:.1f} s")
        for name, count in (rig.audit(enrolled) | rig.injected).items():
            print(f"{name}: {count}")


if __name__ == "__main__":
    typer.run(main)
