"""A turn as the console shows it: intervention, rule, state and reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from practicum.console.charts import tone
from practicum.core.catalogue import say
from practicum.core.patient.cases.scenario import Rule, Scenario
from practicum.core.patient.feedback import brief, commentary
from practicum.core.patient.feedback.notes import Comment, Correction, Notes
from practicum.core.patient.feedback.summary import DOUBT, Flag
from practicum.core.patient.observe.observation import SEEN, Utterance, moves_in
from practicum.core.patient.session import Turn


@dataclass(frozen=True)
class Chain:
    turn: Turn
    stands: bool
    moves: list[str]
    parts: list[tuple[str, str]]
    """Each utterance's words, and how they were read."""
    doubts: list[str]
    signs: list[str]
    rule: Rule | None
    rule_id: str
    strength: float
    wash: str
    """Style classes that split the reply's background between the old state and the new."""
    tones: dict[str, str]
    feedback: str
    """Without its turn number, which would show where a turn was withheld."""
    advice: str
    """The part of the trainee's feedback that the chain does not already show."""
    detail: str
    flags: list[Flag]
    is_repeat: bool
    correction: Correction | None
    comments: list[Comment]


def steps(
    scenario: Scenario,
    turns: Sequence[Turn],
    line: Sequence[int],
    notes: Notes,
    flags: Mapping[Flag, Sequence[str]],
) -> list[list[Chain]]:
    """Group the attempts at each turn, so that retries sit side by side."""
    grouped: dict[int, list[Chain]] = {}
    for turn in turns:
        marked = [flag for flag, ids in flags.items() if turn.id in ids]
        chain = _chain(scenario, turn, turn.attempt in line, notes, marked)
        grouped.setdefault(turn.position, []).append(chain)
    return [grouped[position] for position in sorted(grouped)]


def path(turns: Sequence[Turn], line: Sequence[int]) -> list[dict[str, str]]:
    standing = [turn.trace for turn in turns if turn.attempt in line]
    return [trace.before.states for trace in standing[:1]] + [t.after.states for t in standing]


def _read_as(scenario: Scenario, utterance: Utterance) -> str:
    if utterance.rival is None:
        return brief.named(scenario, utterance)
    first, second = (say(f"practice.codes.{code}") for code in (utterance.code, utterance.rival))
    return f"unsure: {first}, or {second}"


def _chain(scenario: Scenario, turn: Turn, stands: bool, notes: Notes, flags: list[Flag]) -> Chain:
    trace, seen = turn.trace, turn.trace.observation
    name = commentary.leading_rule(scenario, trace)
    strength = trace.strengths[name] if name else 0
    space = next((change.space for change in trace.changes), next(iter(scenario.pack.spaces)))
    old, new = (
        tone(scenario.pack.spaces[space].states, mind.states[space])
        for mind in (trace.before, trace.after)
    )
    return Chain(
        turn=turn,
        stands=stands,
        moves=turn.moves,
        parts=[(u.words(turn.said), _read_as(scenario, u)) for u in seen.utterances],
        doubts=[m for m, value in seen.moves.items() if value >= DOUBT and m not in turn.moves],
        signs=[sign for sign in moves_in(seen.signs) if sign in scenario.watched],
        rule=scenario.rules[name] if name else None,
        rule_id=name or "",
        strength=strength,
        wash=f"from-{old} to-{new} share-{round(strength * 10)}",
        tones={
            name: f"to-{tone(scenario.pack.spaces[name].states, state)}"
            for name, state in trace.after.states.items()
        },
        feedback=turn.feedback.partition(f" {turn.position}. ")[2] or turn.feedback,
        advice=turn.feedback.rpartition("\n")[2],
        detail=commentary.chain(scenario, turn).partition("\n\n")[2],
        flags=flags,
        is_repeat=notes.observation(turn).repeat >= SEEN,
        correction=notes.correction(turn),
        comments=[comment for comment in notes.comments if comment.turn == turn.id],
    )
