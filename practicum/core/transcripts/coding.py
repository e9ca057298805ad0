"""Coding a transcript with the observer that reads practice sessions."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby

from practicum.core.catalogue import say
from practicum.core.errors import PracticumError
from practicum.core.judges import classifier
from practicum.core.languages import is_foreign
from practicum.core.patient.cases.library import Library
from practicum.core.patient.feedback import focus, forms, skills
from practicum.core.patient.feedback.skills import Tally
from practicum.core.patient.feedback.summary import CUES
from practicum.core.patient.observe import coder
from practicum.core.patient.observe.observation import SEEN, Observation, likely, moves_in
from practicum.core.patient.observe.observer import WHERE_WATCHED, context_for
from practicum.core.record import Record
from practicum.core.transcripts import score, speakers, timing
from practicum.core.transcripts.records import Role, Transcript, Utterance
from practicum.core.transcripts.timing import Timing

MAX_TURNS = 2000
MAX_TURN_CHARACTERS = 20_000
SHORT_TURNS = 10
"""With fewer counsellor turns than this, one misread turn can swing the score."""
ABOUT_RISK = ("asking_plan", "asking_means", "securing_means", "reasons_for_living")
"""Until someone has spoken of suicide, a question about a plan is about some other plan."""


class Part(Record):
    text: str
    code: str
    labels: list[str]
    is_unsure: bool


class Coded(Record):
    role: Role
    text: str
    labels: list[str] = []
    utterances: list[Part] = []


class Aside(Record):
    number: int
    """The line, paragraph or row. It is 0 for a page's header or footer, or a comment."""
    text: str


class Report(Record):
    score: float
    cautions: list[str]
    speakers: dict[str, Role]
    rates: dict[str, float]
    counts: Tally
    client_talk: dict[str, int]
    talk_share: float
    """The counsellor's share of the words."""
    summary: str
    next: str
    turns: list[Coded]
    left_out: list[str] = []
    set_aside: list[Aside] = []
    timing: Timing | None = None
    method: str = ""


def turns_of(utterances: Iterable[Utterance], roles: dict[str, Role]) -> list[Coded]:
    """Join what one side says in a row, which one file splits into rows and another does not."""
    spoken = (utterance for utterance in utterances if utterance.speaker in roles)
    return [
        Coded(role=role, text=" ".join(utterance.text for utterance in run))
        for role, run in groupby(spoken, lambda utterance: roles[utterance.speaker])
    ]


def review(transcript: Transcript, name: str, counsellors: Collection[str] = ()) -> Report:
    return code(transcript, name, speakers.roles(transcript, name, counsellors))


def code(
    transcript: Transcript,
    name: str,
    roles: dict[str, Role],
    on_progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> Report:
    """Use the shipped judge, with no course's lesson, so that a score means the same everywhere."""
    turns = turns_of(transcript, roles)
    check([turn.text for turn in turns], name)
    readings, observations, is_risk_raised = [], [], False
    for done, turn in enumerate(turns):
        on_progress(done, len(turns))
        previous = turns[done - 1].text if done else ""
        if turn.role == "counsellor":
            coding = coder.code(turn.text, previous)
            readings.append((turn.text, coding.whole))
            is_risk_raised |= any("asking_suicide" in u.seen for u in coding.utterances)
            observations.append(_observed(coding, is_risk_raised))
            turn.labels = moves_in(observations[-1].moves)
            turn.utterances = [
                Part(text=u.words(turn.text), code=u.code, labels=u.seen, is_unsure=bool(u.rival))
                for u in coding.utterances
            ]
        else:
            signs = classifier.load("client").predict(turn.text, context_for(turn.text, previous))
            talk = classifier.group_scores(signs, "talk")
            turn.labels = [f"{max(talk, key=talk.__getitem__)}_talk"]
            is_risk_raised |= any(signs[name] >= SEEN for name in CUES)
    pack = Library().pack("mi")
    rates, counts = score.rates(readings), skills.tally(observations, pack)
    cautions = [say("review.short", count=len(readings))] * (len(readings) < SHORT_TURNS)
    cautions += transcript.cautions
    for kind, lines in transcript.doubts.items():
        cautions.append(say(f"review.doubts.{kind}", places=transcript.places(lines)))
    if left_out := [speaker for speaker in transcript.speakers if speaker not in roles]:
        cautions.append(say("review.left_out", names=speakers.listed(left_out)))
    words = sum(len(turn.text.split()) for turn in turns)
    return Report(
        score=score.score(rates),
        cautions=cautions,
        speakers=roles,
        rates={measure: round(rate, 3) for measure, rate in rates.items()},
        counts=counts,
        client_talk=Counter(turn.labels[0] for turn in turns if turn.role == "client"),
        talk_share=round(sum(len(text.split()) for text, _ in readings) / words, 3),
        summary=forms.counts(counts),
        next=focus.choose(pack, counts).text.replace(say("practice.focus.another"), ""),
        turns=turns,
        left_out=left_out,
        set_aside=[Aside(number=line.number, text=line.text) for line in transcript.set_aside],
        timing=timing.measure(transcript.stretches, roles),
        method=transcript.method,
    )


def _observed(coding: coder.Coding, is_risk_raised: bool) -> Observation:
    """Leave out what needs a case to judge it by."""
    moot = WHERE_WATCHED if is_risk_raised else (*WHERE_WATCHED, *ABOUT_RISK)
    moves = likely({name: coding.whole[name] for name in coder.OF_THE_WHOLE})
    for utterance in coding.utterances:
        utterance.moves = {k: v for k, v in utterance.moves.items() if k not in moot}
        moves |= {name: max(value, moves.get(name, 0)) for name, value in utterance.moves.items()}
    return Observation(moves=moves, utterances=coding.utterances)


def check(turns: Sequence[str], name: str) -> None:
    if len(turns) > MAX_TURNS:
        raise PracticumError(f"{name}: has over {MAX_TURNS:,} turns. Split it up.")
    for number, turn in enumerate(turns, 1):
        if len(turn) > MAX_TURN_CHARACTERS:
            raise PracticumError(
                f"{name}: turn {number} is over {MAX_TURN_CHARACTERS:,} characters. "
                "Check that each turn begins with its speaker."
            )
    if 2 * sum(map(is_foreign, turns)) > len(turns):
        raise PracticumError(f"{name}: is not in English, the only language that can be coded.")
