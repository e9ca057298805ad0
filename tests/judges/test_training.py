import itertools
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file
from sklearn.metrics import f1_score, roc_auc_score

from practicum.core.judges.classifier import Classifier
from training import figures, fitting, score
from training.figures import Scored
from training.task import MEASURE_ONLY, Example, Part, Split, Task

PEOPLE = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo".split()
DOINGS = {"sang": 1, "won": 1, "smiled": 1, "danced": 1, "wept": 0, "lost": 0, "fell": 0, "hid": 0}


def report(scored):
    yield figures.auc("AUC", scored, "glad")


@pytest.fixture(scope="module")
def task():
    texts = itertools.product(PEOPLE, DOINGS, ("", " today"))
    examples = [
        Example(f"{who} {did}{when}", {"glad": DOINGS[did]}, "written", f"{who} {did}")
        for who, did, when in texts
    ]
    middle = lambda tune: {"glad": tune["glad"].mean()}  # noqa: E731
    return Task(["glad"], examples, report, thresholds=middle, epochs=2, layers=2, rank=4)


def test_a_new_judge_learns_and_its_test_part_sets_nothing(task, tmp_path):
    flipped = [
        replace(e, text="unseen", labels={"glad": 1 - e.labels["glad"]})
        if e.part == Part.TEST
        else e
        for e in task.examples
    ]
    fitting.train(task, tmp_path / "first", seed=1)
    fitting.train(replace(task, examples=flipped), tmp_path / "second", seed=1)
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()
    assert load_file(tmp_path / "first")["encoder.layer.5.output.dense.up"].any()
    judge = Classifier(tmp_path / "first")
    [figure] = task.report(score.read(task, judge, Part.TEST))
    assert figure.value > 0.95 and figure.count == len(task.part(Part.TEST)) > 10
    assert judge.predict("Max wept")["glad"] < judge.thresholds["glad"]
    assert judge.predict("Max smiled")["glad"] > judge.thresholds["glad"]


def test_the_parts_have_their_shares_and_a_measuring_corpus_is_never_fitted():
    groups = [f"dialogue {number}" for number in range(5000)]
    shares = {part: n / 5000 for part, n in Counter(map(Split().part_of, groups)).items()}
    assert shares == pytest.approx({Part.FIT: 0.7, Part.TUNE: 0.1, Part.TEST: 0.2}, abs=0.02)
    assert set(map(MEASURE_ONLY.part_of, groups)) == {Part.TUNE, Part.TEST}


def test_an_example_that_nearly_repeats_a_fitted_one_is_not_scored():
    fit, test = Split(tune=0, test=0), Split(tune=0, test=100)
    examples = [
        Example("I haven't been able to sleep since my father died.", {}, "", "a", split=fit),
        Example("i havent been able to slep since my father died", {}, "", "b", split=test),
        Example("I haven't been able to eat since the exams began.", {}, "", "c", split=test),
    ]
    assert Task([], examples, report).part(Part.TEST) == examples[2:]


def test_the_measures_agree_with_scikit_learn():
    rng, names = np.random.default_rng(0), ["kind:a", "kind:b", "kind:c"]
    truth = rng.integers(3, size=90)
    guess = (np.eye(3)[truth] + 2 * rng.random((90, 3))).round(1)
    examples = [
        Example("", dict(zip(names, np.eye(3)[right], strict=True)), "", str(row // 3))
        for row, right in enumerate(truth)
    ]
    scored = Scored(names, examples, guess)
    f1 = figures.macro_f1("", scored, names)
    assert f1.value == pytest.approx(f1_score(truth, guess.argmax(axis=1), average="macro"))
    assert f1.low < f1.value < f1.high
    area = figures.auc("", scored, "kind:a").value
    assert area == pytest.approx(roc_auc_score(truth == 0, guess[:, 0]))
    assert (
        str(figures.share("caught", [1] * 95 + [0] * 5)) == "caught: 95.0% (88.8% to 97.8%) of 100"
    )
