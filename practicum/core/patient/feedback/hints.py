"""What to try next, and what the last line called for."""

from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.patient.cases.scenario import Hint, Opening, Scenario
from practicum.core.patient.observe.observation import SEEN
from practicum.core.patient.session import Turn
from practicum.core.patient.think.transitions import Mind, first_mind, holds

RESTS_FOR = 3
"""A hint is not given again for this many turns."""
PLAIN_SIGN = 0.6
"""The trainee is told only of signs that are this likely."""
ANY_SKILL = ["simple_reflection", "complex_reflection"]


def after(scenario: Scenario, turns: Sequence[Turn]) -> Hint:
    """Choose from the state, what the patient has just said, and what is still undone."""
    mind = first_mind(scenario)
    if turns:
        mind = turns[-1].trace.after.model_copy(update={"signs": plain(turns[-1].shows or {})})
    # A hint may have given way to advice on a repair, and is then still unread.
    given = [turn.hint for turn in turns[:-1][-RESTS_FOR:] if turn.hint in turn.feedback]
    usable = [hint for hint in scenario.pack.hints if holds(hint.when, scenario, mind)]
    if turns and _confided(scenario, turns[-1]) and not any(hint.urgent for hint in usable):
        usable.insert(0, Hint(say=say("practice.feedback.confided"), skills=["complex_reflection"]))
    fresh = [hint for hint in usable if hint.urgent or hint.say not in given]
    again = [hint for hint in usable if hint.say not in given[-1:]]
    spare = Hint(say=say("practice.feedback.any_hint"), skills=ANY_SKILL)
    return next(iter(fresh or again), spare)


def _confided(scenario: Scenario, turn: Turn) -> bool:
    told = set(turn.trace.after.told) - set(turn.trace.before.told)
    return any(scenario.case.disclosures[index].when is None for index in told)


def missed(scenario: Scenario, turn: Turn) -> Opening | None:
    """Return the first opening in the patient's line that this turn let pass."""
    seen = turn.trace.observation
    is_doubtful = any(utterance.rival for utterance in seen.utterances)
    if is_doubtful or seen.moves.get("repair", 0) >= SEEN:
        return None
    credited = seen.moves if seen.fresh >= SEEN else {}
    moment = Mind(
        states=turn.trace.before.states,
        trust=turn.trace.before.trust,
        moves=credited,
        signs=plain(seen.signs),
        so_far=turn.trace.before.so_far,
    )
    return next(
        (
            opening
            for opening in scenario.pack.openings
            if holds(opening.when, scenario, moment) and not holds(opening.unless, scenario, moment)
        ),
        None,
    )


def plain(signs: dict[str, float]) -> dict[str, float]:
    return {name: 1.0 for name, value in signs.items() if value >= PLAIN_SIGN}
