"""Finding the turns, and the words in them, behind each thing that a debrief says."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.patient.cases.scenario import Scenario, expand
from practicum.core.patient.feedback import hints, skills
from practicum.core.patient.feedback.notes import Notes
from practicum.core.patient.observe.observation import Observation
from practicum.core.patient.session import Turn
from practicum.core.patient.think import logic
from practicum.core.patient.think.transitions import Mind, holds

QUOTE_CHARACTERS = 70


@dataclass(frozen=True)
class Moment:
    """A turn as it counts, with any supervisor's correction."""

    turn: Turn
    seen: Observation
    parts: list[set[str]]
    mind: Mind

    @property
    def moves(self) -> set[str]:
        return set().union(*self.parts)

    def quote(self, names: Collection[str] = (), limit: int = QUOTE_CHARACTERS) -> str:
        """Quote the first utterance that shows one of these, or else the message."""
        pairs = zip(self.seen.utterances, self.parts, strict=False)
        said = self.turn.said
        words = next((u.words(said) for u, moves in pairs if moves & set(names)), said)
        return say("practice.debrief.quote", turn=self.turn.position, words=excerpt(words, limit))


class Evidence:
    def __init__(self, scenario: Scenario, turns: Sequence[Turn], notes: Notes) -> None:
        self.scenario = scenario
        self.moments: list[Moment] = []
        so_far: set[str] = set()
        for turn in (turn for turn in turns if not turn.withheld):
            seen, before = notes.observation(turn), turn.trace.before
            parts, signs = skills.credited(seen), hints.plain(seen.signs)
            moves = set().union(*parts) - ({"advice"} - set(seen.moves))
            so_far |= {*moves, *signs}
            mind = Mind(
                states=before.states,
                trust=before.trust,
                moves=dict.fromkeys(moves, 1.0),
                signs=signs,
                so_far=sorted(so_far),
            )
            self.moments.append(Moment(turn, seen, parts, mind))
        self.tally = skills.tally([moment.seen for moment in self.moments], scenario.pack)

    def showing(self, names: Collection[str]) -> list[Moment]:
        """List a turn once for each of its utterances that shows one of these."""
        return [moment for moment in self.moments for moves in moment.parts if moves & set(names)]

    def meeting(self, condition: str | None) -> list[Moment]:
        return [moment for moment in self.moments if holds(condition, self.scenario, moment.mind)]

    def quote_for(self, condition: str) -> str | None:
        names = logic.atoms(expand(condition, self.scenario.rules))
        found = self.meeting(condition)
        sound = [moment for moment in found if not moment.moves & set(skills.FAULTS)]
        return next((moment.quote(names) for moment in sound or found), None)


def positions(moments: Sequence[Moment]) -> str:
    """Spell "turns 2, 5 ×2", so that a count can be checked against the chat."""
    numbers = [moment.turn.position for moment in moments]
    listed = [f"{n} ×{numbers.count(n)}".removesuffix(" ×1") for n in dict.fromkeys(numbers)]
    key = "none" if not listed else "one" if len(listed) == 1 else "several"
    return say(f"practice.debrief.turns.{key}", listed=", ".join(listed))
