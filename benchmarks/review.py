"""How well `practicum review` tells AnnoMI's high-quality sessions from its low-quality ones.

    python -m benchmarks.review DATA [--cache FILE]

The score's weights are cross-validated by dialogue. The counsellor classifier under them was fitted
on these same dialogues, so the figures flatter it; they are not a test on unseen dialogues.
"""

import argparse
import csv
import json
from itertools import groupby, product
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import RepeatedStratifiedKFold

from practicum.core.judges import classifier
from practicum.core.transcripts import coding, score
from practicum.core.transcripts.records import Utterance

LENGTHS = (12, 20, 30)
PENALTY = 0.02
"""Heavy, since there are few low-quality dialogues and the measures overlap."""

Dialogue = list[tuple[str, dict[str, float] | None]]


def read(data: Path, cache: Path | None) -> tuple[list[Dialogue], np.ndarray]:
    """Return each dialogue's turns, with the classifier's reading of the counsellor's."""
    known = json.loads(cache.read_text()) if cache and cache.exists() else {}
    with (data / "annomi" / "AnnoMI-simple.csv").open(encoding="utf-8", newline="") as file:
        grouped = [list(g) for _, g in groupby(csv.DictReader(file), lambda r: r["transcript_id"])]
    dialogues, roles = [], {"therapist": "counsellor", "client": "client"}
    for rows in grouped:
        said = [Utterance(r["interlocutor"], " ".join(r["utterance_text"].split())) for r in rows]
        dialogue: Dialogue = []
        for turn in coding.turns_of(said, roles):
            previous = dialogue[-1][0] if dialogue else ""
            key = f"{previous}\n{turn.text}"
            if turn.role == "counsellor" and key not in known:
                known[key] = classifier.load("counsellor").predict(turn.text, previous)
            dialogue.append((turn.text, known[key] if turn.role == "counsellor" else None))
        dialogues.append(dialogue)
    if cache:
        cache.write_text(json.dumps(known))
    return dialogues, np.array([rows[0]["mi_quality"] == "high" for rows in grouped])


def rates(dialogue: Dialogue) -> dict[str, float]:
    return score.rates([(text, scores) for text, scores in dialogue if scores])


def features(dialogues: list[Dialogue]) -> np.ndarray:
    return np.sqrt([list(rates(dialogue).values()) for dialogue in dialogues])


def fit(dialogues: list[Dialogue], is_high: np.ndarray) -> tuple[np.ndarray, float]:
    """Fit a logistic regression in which each weight keeps the sign that MI gives it."""
    x = np.vstack([features([d[:length] for d in dialogues]) for length in (*LENGTHS, None)])
    y = np.tile(is_high, len(LENGTHS) + 1)
    centre, spread = x.mean(axis=0), x.std(axis=0)
    balance = np.where(y, 0.5 / y.sum(), 0.5 / (~y).sum())

    def loss(w: np.ndarray) -> float:
        margins = np.where(y, 1, -1) * ((x - centre) / spread @ w[1:] + w[0])
        return float(balance @ np.logaddexp(0, -margins) + PENALTY * w[1:] @ w[1:])

    signs = [(0, None) if weight > 0 else (None, 0) for weight in score.WEIGHTS.values()]
    best = minimize(loss, np.zeros(len(signs) + 1), bounds=[(None, None), *signs]).x
    return best[1:] / spread, float(best[0] - centre @ (best[1:] / spread))


def interval(truth: np.ndarray, scores: np.ndarray) -> str:
    draws = np.random.default_rng(0).integers(len(truth), size=(1000, len(truth)))
    areas = [roc_auc_score(truth[d], scores[d]) for d in draws if 0 < truth[d].sum() < len(d)]
    return "{:.2f}-{:.2f}".format(*np.percentile(areas, [2.5, 97.5]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, help="keeps the classifier's readings between runs")
    options = parser.parse_args()
    dialogues, is_high = read(options.data, options.cache)
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=5, random_state=0).split(is_high, is_high)
    fits = [(test, fit([dialogues[i] for i in train], is_high[train])) for train, test in folds]
    print(f"{'turns':>10}  high  low  cross-validated AUC (95%)  shipped weights  length alone")
    for is_exact, length in [*product((True, False), LENGTHS), (False, None)]:
        cut = [dialogue[:length] for dialogue in dialogues]
        lengths = np.array([len(dialogue) for dialogue in cut])
        kept = (lengths == length) | (not is_exact)
        x, held_out, truth = features(cut), np.zeros(len(cut)), is_high[kept]
        for test, (weights, bias) in fits:
            held_out[test] += x[test] @ weights + bias
        shipped = np.array([score.score(rates(dialogue)) for dialogue in cut])
        areas = [roc_auc_score(truth, s[kept]) for s in (held_out, shipped, lengths)]
        name = f"{'exactly' if is_exact else 'up to'} {length}" if length else "all"
        print(
            f"{name:>10}  {truth.sum():4}  {(~truth).sum():3}  {areas[0]:.3f} "
            f"({interval(truth, held_out[kept])}){'':9} {areas[1]:.3f}{'':11} {areas[2]:.3f}"
        )
    print(f"Median score: high {np.median(shipped[is_high])}, low {np.median(shipped[~is_high])}")
    weights, bias = fit(dialogues, is_high)
    fitted = dict(zip(score.WEIGHTS, weights.round(2).tolist(), strict=True))
    print(f"Weights fitted on all: {fitted}, bias {bias:.2f}")


if __name__ == "__main__":
    main()
