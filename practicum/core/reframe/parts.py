"""Telling what happened from what a person made of it, in their own words."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from statistics import mean

from practicum.core import languages
from practicum.core.judges import tagger
from practicum.core.judges.tagger import Span

SURE_FACT = 0.85
"""To quote a verdict back as a fact would teach the wrong thing."""
FAINT = 0.3
"""Words are highlighted only if they are at least this likely to show the trap."""


@dataclass(frozen=True)
class Parts:
    facts: list[str]
    faults: list[str]
    """Those of the facts in which the writer really did wrong."""
    views: list[str]
    feelings: list[str]
    doing: list[str]
    wants: list[str]
    cue: str
    """The words that best show a thinking trap, if there is one."""


def of(text: str) -> Parts:
    spans, found = tagger.load("thought").spans(text), defaultdict(list)
    for span in spans:
        if span.kind in ("fact", "fault") and not _is_surely_fact(span):
            continue
        if len(span.words) > 1 or span.kind == "feeling":
            found[span.kind].append(_bare(span.text))
            found["fact"] += found["fault"][-1:] * (span.kind == "fault")
    kinds = ("fact", "fault", "view", "feeling", "doing", "want")
    facts, faults, views, feelings, doing, wants = (found[kind] for kind in kinds)
    return Parts(facts, faults, views, feelings, doing, wants, _cue(text, spans))


def _is_surely_fact(span: Span) -> bool:
    return mean(w.scores["kind:fact"] + w.scores["kind:fault"] for w in span.words) >= SURE_FACT


def _cue(text: str, spans: list[Span]) -> str:
    runs = [
        list(run)
        for span in spans
        if span.kind == "view"
        for is_starred, run in groupby(span.words, lambda word: word.scores["starred"] >= FAINT)
        if is_starred
    ]
    best = max(runs, key=lambda run: sum(word.scores["starred"] for word in run), default=None)
    return text[best[0].start : best[-1].end].strip(" .,!") if best else ""


def _bare(clause: str) -> str:
    *rest, last = clause.rstrip(".!").split() or [""]
    return " ".join(rest if rest and last in languages.get("en").joining else [*rest, last])
