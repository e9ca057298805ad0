"""The refinement loop: analyse, write candidates, score them, and let the winner steer the next."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle, islice

from practicum.core.catalogue import entry, say
from practicum.core.models.chat import ChatModel
from practicum.core.reframe import analysis
from practicum.core.reframe.objective import Objective
from practicum.core.reframe.options import OPTIONS
from practicum.core.reframe.worksheet import Analysis, Candidate, Round, Worksheet
from practicum.core.reframe.writer import Writer
from practicum.core.safety.replies import ReplyJudge

SPARE_TRIES = 4
"""Extra tries in a round, when too few candidates have passed their checks."""
SUSPECT = 0.2
PLATEAU = 0.01
WEAKEST = 3.5
"""A candidate with fewer of the nine clinical points is not offered."""
GOOD = 4.5
"""One with this many is shown before the round is over."""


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
    found: Callable[[Candidate], None] = lambda _candidate: None
    """Hears each good candidate as soon as it has passed."""

    @cached_property
    def objective(self) -> Objective:
        return Objective(self.sheet.situation, self.sheet.thought, self.method.weights, self.judge)

    @cached_property
    def writer(self) -> Writer:
        return Writer(self.model, self.sheet, self.replies, self.seed, self.cancelled)

    @cached_property
    def replies(self) -> ReplyJudge:
        wishes = (round_.wish for round_ in self.sheet.rounds)
        said = "\n".join(
            [self.sheet.situation, self.sheet.thought, *self.sheet.evidence, *wishes]
        ).strip()
        return ReplyJudge(said, lingering=float(self.sheet.was_advised))

    def analyse(self) -> Analysis:
        self.sheet.analysis = analysis.write(self.writer)
        return self.sheet.analysis

    def advance(self) -> bool:
        """Do the least work that is worth committing, and say whether a round is now complete."""
        sheet = self.sheet
        if not sheet.rounds or sheet.rounds[-1].instruction:
            sheet.rounds.append(Round())
        round_ = sheet.rounds[-1]
        self._write(round_)
        standing = round_.candidates if round_.wish else sheet.ranked
        if round_.tries < self.method.candidates + SPARE_TRIES * (len(standing) < OPTIONS):
            return False
        unused = [text for text in self._stock() if all(text != c.text for c in sheet.ranked)]
        for text in unused[: max(OPTIONS - len(sheet.ranked), 0)]:
            round_.candidates.append(
                Candidate(text=text, source="authored", score=self.objective.score(text))
            )
        weakest = sheet.ranked[0].score.weakest
        round_.instruction = say(
            "reframe.accept" if sheet.is_real else f"reframe.criteria.{weakest}.instruction"
        )
        return True

    def is_finished(self) -> bool:
        """Say whether the rounds are used up, or the last one gained nothing."""
        *earlier, last = [r.winner.score.total if r.winner else 0 for r in self.sheet.rounds]
        is_flat = bool(earlier) and last < max(earlier) + PLATEAU
        return is_flat or len(self.sheet.rounds) >= self.method.rounds

    def is_unsafe(self, own: str) -> bool:
        """Judge a student's own words. A faint doubt of the case drops a draft, but not these."""
        is_suspect = self.sheet.was_advised or self.replies.chance >= SUSPECT
        return bool(ReplyJudge(own).hazard or (is_suspect and self.replies.fault(own)))

    def withdraw_unfounded(self) -> None:
        """Hold every candidate against the facts again, now that there are more of them."""
        for candidate in self.sheet.ranked:
            candidate.is_withdrawn = self.writer.is_unfounded(candidate.text)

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
        usual = entry(f"reframe.stock.{self._kind}")
        is_wary = self.replies.is_wary
        return [*(text for text in usual if not (is_wary and self.replies.fault(text))), *cautious]

    @property
    def _kind(self) -> str:
        if self.replies.hazard:
            return "cautious"
        return "owning" if self.sheet.fault else "accepting" if self.sheet.is_real else "reframes"

    def _write(self, round_: Round) -> None:
        sheet, left = self.sheet, self.method.candidates - round_.tries
        # On a processor one reframe comes sooner alone, and the student is waiting for it.
        is_first = len(sheet.rounds) == 1 and not round_.tries and not self.model.batches
        count = 1 if is_first else left if left > 0 else SPARE_TRIES
        approaches = entry(f"prompts.reframe.approaches.{self._kind}")
        chosen = list(islice(cycle(approaches), round_.tries, round_.tries + count))

        def take(number: int, text: str) -> None:
            earlier = [c.text for each in sheet.rounds for c in each.candidates]
            if self.writer.fault(text, earlier):
                return
            score = self.objective.score(text)
            # The clinical criteria are about disputing a thought, which these two do not.
            is_exempt = self._kind in ("accepting", "cautious")
            if is_exempt or score.clinical >= WEAKEST:
                candidate = Candidate(
                    text=text, source="model", score=score, approach=chosen[number]
                )
                round_.candidates.append(candidate)
                if is_exempt or score.clinical >= GOOD:
                    self.found(candidate)

        asks = [say(f"prompts.reframe.asks.{approach}") for approach in chosen]
        self.writer.reframes(
            self._guidance(round_), asks, 100 * len(sheet.rounds) + round_.tries, take
        )
        round_.tries += count

    def _guidance(self, round_: Round) -> str:
        sheet, lines = self.sheet, []
        if self.replies.hazard:
            lines.append(say("prompts.reframe.caution"))
        elif sheet.is_real:
            lines.append(say("reframe.accept"))
        elif sheet.fault:
            lines.append(say("prompts.reframe.fault"))
        elif sheet.trap != "none":
            lines.append(say("prompts.reframe.trap", name=sheet.trap.replace("_", " ")))
        if self.replies.chance >= SUSPECT and not self.replies.hazard:
            lines.append(say("prompts.reframe.wary"))
        if sheet.belief:
            lines.append(say("prompts.reframe.belief", belief=sheet.belief))
        if len(sheet.rounds) > 1 and sheet.ranked and not round_.wish:
            best, instruction = sheet.ranked[0].text, sheet.rounds[-2].instruction
            lines.append(say("prompts.reframe.history", text=best, instruction=instruction))
        if wish := next((r for r in reversed(sheet.rounds) if r.wish), None):
            lines.append(say(f"prompts.reframe.wishes.{wish.wish_kind or 'other'}", wish=wish.wish))
        return "\n".join(lines)
