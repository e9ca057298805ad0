"""The search for slow readers finds every pattern, and builds the inputs that would stall one."""

import random
import re

from benchmarks import growth_inputs, growth_readers
from practicum.core import languages


def test_a_repeat_deep_in_a_pattern_is_reached_and_pumped():
    pattern = re.compile(r"^(?:no|i am (?:[A-Z]\w+ ?)+) here")
    texts = [pump.text(200) for pump in growth_inputs.pumps(pattern, random.Random(0))]
    assert any(text.startswith("i am ") and sum(map(str.isupper, text)) > 40 for text in texts)


def test_patterns_are_found_in_languages_and_in_calls():
    found = {pattern.pattern for _, pattern, _ in growth_readers.patterns({})}
    assert {pattern.pattern for pattern in languages.get("en").phrases.values()} <= found
    assert r"when\b|how long" in found
