"""No line of a test set is among the examples, word for word or nearly."""

import json
from functools import cache

import pytest
import yaml

from practicum.core.language import sentences
from practicum.core.patient.cases.vocabulary import SCENARIOS
from training import overlap
from training.task import BENCHMARKS, EXAMPLES, rows

EXAMPLE_FILES = [*sorted(EXAMPLES.rglob("*.*")), SCENARIOS / "references.txt"]
TEST_SETS = [*sorted(BENCHMARKS.glob("*-test")), BENCHMARKS / "scripts" / "test"]
# Its questions are everyday ones, such as "How do you get to work?". Its people are what is new.
TEST_SETS.remove(PATIENTS := BENCHMARKS / "patient-test")
# These test one judge, which learns from one folder. Any other set is held against every example.
ONLY_AGAINST = {"answer-test": "answer", "reply-test": "reply", "selector-test": "support"}


def strings(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [text for part in parts for text in strings(part)]
    return [value] if isinstance(value, str) else []


@cache
def texts(path):
    """Every cell that is more than a label."""
    content = path.read_text(encoding="utf-8")
    if path.suffix == ".jsonl":
        found = strings([json.loads(x) for x in content.split("\n") if x.startswith("{")])
    else:
        found = strings(yaml.safe_load(content) if path.suffix == ".yaml" else rows(path))
    return [text for text in dict.fromkeys(found) if " " in text or not text.isascii()]


@pytest.mark.parametrize("folder", [*TEST_SETS, SCENARIOS / "probes"], ids=lambda x: x.name)
def test_no_test_line_is_among_the_examples(folder):
    tested = [(path.name, text) for path in sorted(folder.rglob("*.*")) for text in texts(path)]
    only = ONLY_AGAINST.get(folder.name)
    files = [path for path in EXAMPLE_FILES if only in (None, path.parent.name)]
    fitted = [(path.name, text) for path in files for text in texts(path)]
    assert tested and fitted
    found = overlap.near_duplicates([text for _, text in tested], [text for _, text in fitted])
    repeats = [f"{tested[i]} is like {fitted[j]}" for i, j in found.items()]
    assert not repeats, "\n".join(repeats)


def test_no_test_patient_is_among_the_examples():
    cases = [yaml.safe_load(path.read_text()) for path in PATIENTS.glob("test/*.yaml")]
    facts = [fact for case in cases for fact in sentences(case["persona"]["about"])]
    fitted = [text for path in sorted((EXAMPLES / "truth").iterdir()) for text in texts(path)]
    # A bare fact, such as "You do not drink", may be true of two people.
    assert len(overlap.near_duplicates(facts, fitted)) < len(facts) / 10


@pytest.mark.parametrize(
    ("first", "second", "is_repeat"),
    [
        ("I can't face going back to that flat.", "i cant face going back to that flat", True),
        (
            "I can't face going back to that flat.",
            "I just can't face going back to that flat",
            True,
        ),
        ("I can't face going back to that flat.", "I can't wait to go back to the coast.", False),
        ("دیگه نمی‌تونم این وضع رو تحمل کنم", "ديگه نميتونم اين وضع رو تحمل كنم", True),
        ("我今天真的不想去学校了。", "我今天真的不想去学校了", True),
    ],
)
def test_what_counts_as_a_repeat(first, second, is_repeat):
    assert bool(overlap.near_duplicates([first], ["Something else.", second])) == is_repeat
