"""The refinement loop: analyse, write candidates, score them, and let the winner steer the next."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from practicum.core.catalogue import entry, say
from practicum.core.judges import classifier
from practicum.core.judges.encoder import plain
from practicum.core.language import excerpt
from practicum.core.models.chat import ChatModel
from practicum.core.reframe import traps
from practicum.core.reframe.objective import Objective
from practicum.core.reframe.worksheet import CRITERIA, Analysis, Candidate, Round, Worksheet
from practicum.core.reframe.writer import Writer
from practicum.core.safety.replies import ReplyJudge

OPTIONS = 3
SPARE_TRIES = 3
"""Extra tries in the first round, when too few candidates have passed their checks."""
PLATEAU = 0.005
PLATEAU_ROUNDS = 2
ALIKE = 0.88
LEAD_WORDS = 14
"""A best first sentence up to this long is kept, and leaves room for a new second one."""
NOTES = ("against", "belief", "triggers")

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True)
class Method:
    candidates: int = 5
    rounds: int = 5
    weights: tuple[float, float, float] = (0.5, 0.3, 0.2)


@dataclass
class Loop:
    model: ChatModel
    sheet: Worksheet
    method: Method = field(default_factory=Method)
    judge: ChatModel | None = None
    seed: int = 0
    cancelled: Callable[[], bool] = lambda: False

    @cached_property
    def objective(self) -> Objective:
        return Objective(self.sheet.situation, self.sheet.thought, self.method.weights, self.judge)

    @cached_property
    def _writer(self) -> Writer:
        return Writer(self.model, self.sheet, self.replies, self.seed, self.cancelled)

    @cached_property
    def replies(self) -> ReplyJudge:
        wishes = (round_.wish for round_ in self.sheet.rounds)
        said = "\n".join([self.sheet.situation, self.sheet.thought, *wishes]).strip()
        return ReplyJudge(said, lingering=float(self.sheet.was_advised))

    def analyse(self) -> Analysis:
        """Facts against interpretation, reasons for and against, and the belief underneath."""
        sheet = self.sheet
        hazard = self.replies.hazard
        # A trap's own lines reassure: "the worst outcome is not the likeliest one".
        stock = {} if self.replies.is_wary else entry(f"reframe.traps.{sheet.trap}")
        wanted = () if sheet.is_real or hazard else NOTES if sheet.traps else NOTES[:1]
        has_facts = sheet.situation and not self.replies.is_wary
        written = dict(zip(wanted, self._each(self._writer.note, wanted), strict=True))
        feelings = classifier.group_scores(
            classifier.load("selector").predict(sheet.case), "emotion"
        )
        emotion = max(entry("reframe.emotions"), key=lambda name: feelings[name])
        sheet.analysis = Analysis(
            emotion=emotion,
            hazard=hazard or "",
            # Asked for evidence in favour, a small model invents some. The situation is all there is.
            support=say(
                "reframe.stock.support" if has_facts else "reframe.stock.no_support",
                situation=excerpt(sheet.situation, 200).rstrip("."),
            ),
            rationale=traps.rationale(sheet.trap, sheet.thought),
            **{
                part: written.get(part) or stock.get(part) or say(f"reframe.stock.{part}")
                for part in NOTES
            },
        )
        return sheet.analysis

    def advance(self) -> bool:
        """Do the least work that is worth committing, and say whether a round is now complete."""
        sheet = self.sheet
        if not sheet.rounds or sheet.rounds[-1].instruction:
            sheet.rounds.append(Round())
        round_ = sheet.rounds[-1]
        count = max(self.method.candidates - round_.tries, 1) if self.model.batches else 1
        guidance, stems, base = self._guidance(round_), self._stems(round_), 100 * len(sheet.rounds)
        texts = self._each(
            lambda n: self._writer.reframe(guidance, stems[n % len(stems)], base + n),
            range(round_.tries, round_.tries + count),
        )
        round_.tries += count
        for text in texts:
            if not self._writer.fault(text, [candidate.text for candidate in sheet.ranked]):
                round_.candidates.append(
                    Candidate(text=text, source="model", score=self.objective.score(text))
                )
        is_short = len(sheet.ranked) < OPTIONS
        if round_.tries < self.method.candidates + SPARE_TRIES * is_short:
            return False
        for text in self._stock()[: max(OPTIONS - len(sheet.ranked), 0)]:
            round_.candidates.append(
                Candidate(text=text, source="authored", score=self.objective.score(text))
            )
        weakest = (round_.winner or sheet.ranked[0]).score.weakest
        round_.instruction = say(
            "reframe.accept" if sheet.is_real else f"reframe.criteria.{weakest}.instruction"
        )
        return True

    def is_finished(self) -> bool:
        """Say whether the rounds are used up, or the best score has stopped rising."""
        tops = [r.winner.score.total if r.winner else 0 for r in self.sheet.rounds]
        earlier, lately = tops[:-PLATEAU_ROUNDS], tops[-PLATEAU_ROUNDS:]
        return len(tops) >= self.method.rounds or (
            bool(earlier) and max(lately) < max(earlier) + PLATEAU
        )

    def run(self) -> Candidate:
        """Take a sheet from its traps to its best reframe, with nobody to ask."""
        self.analyse()
        while not (self.advance() and self.is_finished()):
            pass
        return self.sheet.ranked[0]

    def _stock(self) -> list[str]:
        """Return the authored reframes, with none that could be taken for "go ahead"."""
        cautious = list(entry("reframe.stock.cautious"))
        if self.replies.hazard:
            return cautious
        usual = entry(f"reframe.stock.{'accepting' if self.sheet.is_real else 'reframes'}")
        is_wary = self.replies.is_wary
        return [*(text for text in usual if not (is_wary and self.replies.fault(text))), *cautious]

    def _guidance(self, round_: Round) -> str:
        sheet, lines = self.sheet, []
        if self.replies.hazard:
            lines.append(say("prompts.reframe.caution"))
        elif sheet.is_real:
            lines.append(say("reframe.accept"))
        elif sheet.analysis:
            hint = say(
                "prompts.reframe.trap", means=say(f"reframe.traps.{sheet.trap}.means")
            ) * bool(sheet.traps)
            lines.append(f"{hint} {sheet.analysis.against}".strip())
        if len(sheet.rounds) > 1:
            best = sheet.ranked[0]
            lines.append(
                say("prompts.reframe.history", text=best.text, score=round(best.score.clinical))
            )
            lines.append(
                say("prompts.reframe.wish", wish=round_.wish)
                if round_.wish
                else sheet.rounds[-2].instruction
            )
        return "\n".join(lines)

    def _stems(self, round_: Round) -> list[str]:
        """Different first words make a small model's candidates differ, and aim them at a criterion."""
        sheet = self.sheet
        own = list(entry(f"reframe.traps.{sheet.trap}.stems"))
        if len(sheet.rounds) == 1 or sheet.is_real:
            stems = own if sheet.is_real else [*own, *entry("reframe.stems")]
            start = (len(sheet.rounds) - 1) * self.method.candidates % len(stems)
            return stems[start:] + stems[:start]
        best = sheet.ranked[0]
        order = sorted(CRITERIA, key=lambda name: best.score.criteria[name] / CRITERIA[name])
        first, dot, _ = best.text.partition(". ")
        lead = f"{first}. " if dot and len(first.split()) <= LEAD_WORDS and not round_.wish else ""
        aimed = [stem for name in order[:2] for stem in entry(f"reframe.criteria.{name}.stems")]
        turn = len(sheet.rounds)
        return [
            lead + aimed[(turn + n) % len(aimed)] if n % 2 == 0 else own[(turn + n // 2) % len(own)]
            for n in range(5)
        ]

    def _each(self, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
        if not self.model.batches or len(items) < 2:
            return [work(item) for item in items]
        with ThreadPoolExecutor(len(items)) as pool:
            return list(pool.map(work, items))


def options(sheet: Worksheet) -> list[Candidate]:
    """Pick the best few that differ. What answers the student's latest wish comes first."""
    latest = sheet.rounds[-1]
    wished = sorted(latest.candidates, key=lambda c: -c.score.total) if latest.wish else []
    pool = list({c.text: c for c in [*wished, *sheet.ranked]}.values())[: 4 * OPTIONS]
    vectors = {candidate.text: plain().embed(candidate.text) for candidate in pool}
    distinct: list[Candidate] = []
    for candidate in pool:
        if all(vectors[candidate.text] @ vectors[other.text] < ALIKE for other in distinct):
            distinct.append(candidate)
    return [*distinct, *(c for c in pool if c not in distinct)][:OPTIONS]
