"""python -m training.gaps: learn where one utterance ends in a message with no full stops.

It joins our own single sentences, as a hurried typist would, and fits a logistic regression.
"""

import random
import re

import numpy as np
from safetensors.numpy import save_file
from scipy.sparse import csr_matrix
from sklearn.linear_model import SGDClassifier

from practicum.core.language import sentences
from practicum.core.patient.observe import splitting
from training.task import EXAMPLES, rows

MESSAGES = 40_000
COLUMNS = {
    "utterances/*.txt": 1,
    "observer/counsellor-*.txt": 1,
    "helpful/*.txt": 2,
    "fit/*.txt": 4,
}
"""How many of each file's last columns are a counsellor's words."""


def _lines() -> list[str]:
    cells = [
        cell
        for pattern, count in COLUMNS.items()
        for path in sorted(EXAMPLES.glob(pattern))
        for row in rows(path)
        for cell in row[-count:]
    ]
    return [line for cell in cells for line in sentences(cell) if len(line.split()) >= 2]


def _message(lines: list[str], rng: random.Random) -> tuple[list[str], set[int]]:
    """Return its words, and the position of each that starts an utterance."""
    has_commas = rng.random() < 0.5
    parts = rng.sample(lines, rng.choice((1, 1, 1, 1, 2, 2, 3) if has_commas else (1, 1, 2, 2, 3)))
    words: list[str] = []
    starts = set()
    for part in parts:
        starts.add(len(words))
        if not has_commas:
            part = re.sub(r"[,;:.!?]", "", part)
        elif len(starts) < len(parts):
            part = part.rstrip(".?!") + ","
        words += part.split()
    return words, starts


def main() -> None:
    lines, rng = _lines(), random.Random(1)
    slots: list[list[int]] = []
    truth: list[bool] = []
    for _ in range(MESSAGES):
        words, starts = _message(lines, rng)
        slots += splitting.features(words)
        truth += [i in starts for i in range(1, len(words))]
    columns = np.array(slots)
    offsets = np.arange(len(columns) + 1) * columns.shape[1]
    table = csr_matrix(
        (np.ones(columns.size), columns.ravel(), offsets), (len(columns), splitting.SLOTS)
    )
    model = SGDClassifier("log_loss", alpha=5e-6, fit_intercept=False, average=True, random_state=1)
    save_file({"weight": model.fit(table, truth).coef_[0].astype(np.float16)}, splitting.FILE)


if __name__ == "__main__":
    main()
