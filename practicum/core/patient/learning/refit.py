"""Refitting the counsellor judge's last layer on supervisors' corrections, and testing the result."""

import secrets
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import yaml

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array
from practicum.core.language import words
from practicum.core.patient.cases.vocabulary import SCENARIOS
from practicum.core.patient.observe import coder
from practicum.core.patient.observe.coder import NEEDS_CONTEXT, OF_THE_WHOLE, Lesson
from practicum.core.patient.observe.codes import HARMS, code_of
from practicum.core.patient.observe.observation import moves_in
from practicum.core.patient.observe.splitting import Span

HELD_OUT_PERCENT = 30
FEWEST_TO_FIT, FEWEST_HELD_OUT = 10, 5
PENALTIES = (0.3, 3.0, 30.0)
"""The boldest of these that loses nothing on the fixed check is the one that is tested."""
_VITAL = (*HARMS, "asking_suicide", "asking_means", "asking_plan")


@dataclass(frozen=True)
class Corrected:
    text: str
    previous: str
    moves: frozenset[str]

    @property
    def is_held_out(self) -> bool:
        """The same words always fall on the same side, whoever typed them and whenever."""
        return zlib.crc32(" ".join(words(self.text)).encode()) % 100 < HELD_OUT_PERCENT


@dataclass(frozen=True)
class Trial:
    lesson: Lesson
    agreement: tuple[float, float]
    """With the supervisors on the held-out turns, before and after."""
    check: tuple[int, int]
    """How many lines of the fixed check were read rightly, before and after."""
    checked: int
    is_safe: bool

    @property
    def wins(self) -> bool:
        return self.is_safe and self.agreement[1] > self.agreement[0]


@dataclass(frozen=True)
class _Read:
    """A message after its one pass through the encoder, which no lesson changes."""

    turn: Corrected
    spans: list[Span]
    vectors: Array
    logits: Array

    @classmethod
    def of(cls, turn: Corrected) -> "_Read":
        spans, texts, contexts = coder.frames(turn.text, turn.previous)
        return cls(turn, spans, *classifier.load("counsellor").examine(texts, contexts))

    def moves(self, lesson: Lesson | None) -> set[str]:
        coding = coder.decode(self.turn.text, self.spans, self.vectors, self.logits, lesson)
        whole = moves_in({name: coding.whole[name] for name in OF_THE_WHOLE})
        return {*whole, *(name for utterance in coding.utterances for name in utterance.seen)}


def trial(fit: Sequence[Corrected], held_out: Sequence[Corrected], now: Lesson | None) -> Trial:
    """Learn afresh from the shipped judge, and compare the result with the one in use."""
    taught, tested = ([_Read.of(turn) for turn in part] for part in (fit, held_out))
    check = [_Read.of(turn) for turn in _fixed_check()]
    lines = (SCENARIOS / "background" / "counsellor.txt").read_text(encoding="utf-8").splitlines()
    anchors = classifier.load("counsellor").examine(lines[1:], [""] * len(lines[1:]))
    before = _right(check, now)
    vital = {i for i in before if check[i].turn.moves & set(_VITAL)}
    for penalty in PENALTIES:
        lesson = _fit(taught, anchors, penalty)
        after = _right(check, lesson)
        if is_safe := len(after) >= len(before) and vital <= after:
            break
    agreement = _agreement(tested, now), _agreement(tested, lesson)
    return Trial(lesson, agreement, (len(before), len(after)), len(check), is_safe)


def _fixed_check() -> Iterable[Corrected]:
    text = (SCENARIOS / "probes" / "learning.yaml").read_text(encoding="utf-8")
    for probe in yaml.safe_load(text):
        yield Corrected(probe["text"], "", frozenset([probe["shows"]]))


def _right(check: Sequence[_Read], lesson: Lesson | None) -> set[int]:
    return {i for i, read in enumerate(check) if read.turn.moves <= read.moves(lesson)}


def _agreement(reads: Sequence[_Read], lesson: Lesson | None) -> float:
    """Average, over turns, the share of labels that the observer and the supervisor both gave."""
    known = set(classifier.load("counsellor").labels)
    pairs = [(read.moves(lesson), read.turn.moves & known) for read in reads]
    return fmean(2 * len(a & b) / (len(a) + len(b)) if a or b else 1 for a, b in pairs)


def _targets(read: _Read, labels: Sequence[str]) -> Array:
    """Share a turn's labels out, each to the utterance that looks most like it.

    Where a correction settles nothing, the target is the judge's own opinion.
    """
    own = classifier.probabilities(labels, read.logits)
    wanted, parts = own.copy(), len(read.spans)
    given: list[set[str]] = [set() for _ in own]
    for name in read.turn.moves & set(labels):
        given[-1].add(name)
        if name not in (*OF_THE_WHOLE, *NEEDS_CONTEXT):
            given[int(own[:parts, labels.index(name)].argmax())].add(name)
    codes = classifier.groups(labels)["code"]
    for row, moves in enumerate(given):
        for column, name in enumerate(labels):
            if ":" not in name and name != "helpful" and (name in moves or name not in given[-1]):
                wanted[row, column] = name in moves
        if row < parts and (code := code_of(moves)):
            wanted[row, codes] = [labels[column] == f"code:{code}" for column in codes]
    return wanted


def _fit(reads: Sequence[_Read], anchors: tuple[Array, Array], penalty: float) -> Lesson:
    """Ordinary lines are held to their present reading, so that the change stays local."""
    import torch
    from torch.nn import functional

    labels = classifier.load("counsellor").labels
    vectors = np.concatenate([*(read.vectors for read in reads), anchors[0]])
    logits = torch.tensor(np.concatenate([*(read.logits for read in reads), anchors[1]]))
    held = classifier.probabilities(labels, anchors[1])
    targets = torch.tensor(np.concatenate([*(_targets(read, labels) for read in reads), held]))
    centre = anchors[0].mean(axis=0)
    scale = float(np.linalg.norm(anchors[0] - centre, axis=1).mean()) / 4
    inputs = torch.tensor((vectors - centre) / scale)
    weight = torch.zeros(len(centre), len(labels), requires_grad=True)
    optimiser = torch.optim.LBFGS([weight], max_iter=100, line_search_fn="strong_wolfe")

    def step() -> torch.Tensor:
        optimiser.zero_grad()
        moved = logits + inputs @ weight
        each = functional.binary_cross_entropy_with_logits(moved, targets, reduction="none")
        for members in classifier.groups(labels).values():
            each[:, members] = -targets[:, members] * moved[:, members].log_softmax(dim=1)
        loss = each.sum() + penalty * weight.square().sum()
        torch.autograd.backward(loss)
        return loss

    optimiser.step(step)
    learned = weight.detach().numpy() / scale
    return Lesson(secrets.token_hex(4), learned, -centre @ learned)
