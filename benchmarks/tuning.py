"""What quantization, batch size and threads each give a patient's turn, in one run."""

import time
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from practicum.core.models import local
from practicum.core.models.local import LocalModel
from practicum.core.patient.cases.library import Library

CACHED, READ, WRITTEN = 400, 90, 24
"""The tokens of a usual turn: those in the cache, those that are new, and the reply's."""


def turn(model: LocalModel, runs: int) -> tuple[float, float]:
    """Return the seconds that reading and writing take."""
    cases = Library().cases().values()
    text = " ".join(f"{each.case.persona.about} {each.case.opening}" for each in cases)
    llama, tokens, times = model.llama, model.llama.tokenize(text.encode()), []
    llama.eval(tokens[:CACHED])
    for _ in range(runs):
        llama.n_tokens, began = CACHED, time.perf_counter()
        llama.eval(tokens[CACHED : CACHED + READ])
        read = time.perf_counter()
        for token in tokens[CACHED + READ :][:WRITTEN]:
            llama.eval([token])
        times.append((read - began, time.perf_counter() - read))
    return median(t[0] for t in times), median(t[1] for t in times)


def main(
    files: Annotated[list[Path], typer.Argument(exists=True, help="GGUF files of one model.")],
    threads: Annotated[list[int], typer.Option()] = [1, 4],  # noqa: B006
    batch: Annotated[list[int], typer.Option()] = [16, 64],  # noqa: B006
    runs: int = 3,
) -> None:
    """The first file is the baseline, and the only one whose settings are varied."""
    local.silence()
    trials: list[tuple[Path, dict[str, int]]] = [(file, {}) for file in files]
    trials += [(files[0], {"threads": count, "batch_threads": count}) for count in threads]
    trials += [(files[0], {"batch_size": size}) for size in batch]
    baseline = 0.0
    print("| File | Setting | Read, tokens/s | Written, tokens/s | A turn | Against the first |")
    for file, options in trials:
        read, written = turn(LocalModel(file, 4096, 0, **options), runs)
        baseline = baseline or read + written
        print(
            f"| {file.stem} | {options or 'default'} | {READ / read:.0f} | {WRITTEN / written:.1f} "
            f"| {read + written:.2f} s | {(read + written) / baseline:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
