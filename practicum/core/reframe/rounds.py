"""The model's work on a worksheet, and what the student says of its reframes."""

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.messages import Outgoing
from practicum.core.reframe import coaching, options, questions, wishes
from practicum.core.reframe.sitting import WORK, Sitting
from practicum.core.reframe.typed import LABELLED
from practicum.core.reframe.worksheet import Candidate, Round

MAX_EXTRA_ROUNDS = 5
"""Rounds past the method's own that a student's wishes may add."""
MOST_EVIDENCE = 4


class Rounds(Sitting):
    def work(self) -> None:
        """Do one small piece of the model's work, so that nobody waits behind a whole loop."""
        sheet = self.sheet
        if sheet.step == "analysing":
            self._loop().analyse()
            self.answers.append(questions.analysis(sheet))
            self.go("own")
        elif sheet.step == "working":
            running = self._loop()
            good: list[str] = []

            def show_first(candidate: Candidate) -> None:
                if not (sheet.options or good):
                    good.append(candidate.text)
                    self.visit.preview(say("reframe.wait.first", text=candidate.text))

            running.found = show_first
            is_complete = running.advance()
            sheet.options = good or sheet.options
            if is_complete and (not sheet.refining or running.is_finished()):
                return self._offer()
            if is_complete:
                self._tell("reframe.wait.round", number=len(sheet.rounds), most=self.method.rounds)
            elif good:
                self.answers.append(
                    Outgoing(text=say("reframe.wait.first", text=good[0]), source="model")
                )
            self.visit.follow_up = WORK
        return None

    def _offer(self) -> None:
        sheet = self.sheet
        before, sheet.options = (
            sheet.options,
            [candidate.text for candidate in options.choose(sheet)],
        )
        if before == sheet.options:
            self._tell("reframe.no_better")
        sheet.refining = False
        self.go("choose")

    def _hear(self, text: str) -> None:
        """Take a wish for other reframes, or one of the student's own."""
        labelled, lead = LABELLED.fullmatch(text), ""
        if labelled:
            text, lead = labelled["rest"], (labelled["lead"] or labelled["label"]).lower()
        kind = {"own": wishes.OWN, "fact": wishes.UNTRUE}.get(lead) or wishes.read(text, bool(lead))
        if kind == wishes.UNCLEAR or (kind == wishes.OWN and len(text.split()) < 4):
            self._refuse("reframe.need_choice")
        elif kind == wishes.OWN:
            self._coach(text)
            self.go("choose")
        else:
            self._refine(text, kind)

    def _refine(self, wish: str, kind: str = "") -> None:
        sheet = self.sheet
        if len(sheet.rounds) >= self.method.rounds + MAX_EXTRA_ROUNDS * bool(wish):
            return self._tell("reframe.no_more")
        sheet.rounds = [
            round_ for round_ in sheet.rounds if round_.instruction or round_.candidates
        ]
        sheet.rounds.append(Round(wish=excerpt(wish, 200), wish_kind=kind))
        if kind == wishes.UNTRUE:
            self._add_evidence(wish.partition("because")[2].strip(" ,") or wish)
            self._loop().withdraw_unfounded()
            for candidate in sheet.ranked:
                candidate.is_withdrawn = candidate.text in sheet.options
        sheet.refining = not wish
        return self.go("working")

    def _coach(self, text: str) -> None:
        running = self._loop()
        if running.is_unsafe(text):
            return self._tell("reframe.caution.own")
        candidate = Candidate(text=text, source="student", score=running.objective.score(text))
        self.sheet.own = [*self.sheet.own[-9:], candidate]
        return self.answers.append(
            coaching.coach(candidate, self.sheet, running.writer.contradicts(text))
        )

    def _add_evidence(self, text: str) -> None:
        self.sheet.evidence = [*self.sheet.evidence, excerpt(text, 300)][-MOST_EVIDENCE:]
