"""Scores of held-out predictions."""

import numpy as np
from sklearn.metrics import f1_score

from benchmarks.train.task import Task
from practicum.core.judges.encoder import Array


def table(task: Task, predicted: Array, source: str, labels: list[str]) -> tuple[Array, Array]:
    """Return the true and predicted values of the source's examples that have all these labels."""
    kept = [
        i
        for i, example in enumerate(task.examples)
        if example.source == source and all(example.weight_of(label) for label in labels)
    ]
    truth = np.array([[task.examples[i].labels[label] for label in labels] for i in kept])
    return truth, predicted[kept][:, [task.labels.index(label) for label in labels]]


def macro_f1(task: Task, predicted: Array, source: str, labels: list[str]) -> float:
    """Score a choice among `labels`, on the examples where one of them is right."""
    truth, guess = table(task, predicted, source, labels)
    some = truth.sum(axis=1) > 0.5
    return float(f1_score(truth[some].argmax(axis=1), guess[some].argmax(axis=1), average="macro"))


def calibration_error(truth: Array, guess: Array) -> float:
    """Return the mean gap between a probability and how often it comes true, over ten bins."""
    bins = np.minimum(guess * 10, 9).astype(int)
    return float(sum(abs((truth - guess)[bins == b].sum()) for b in range(10)) / len(guess))
