"""Rule packs and cases, as trainers write them. `docs/authoring.md` describes every field."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    field_validator,
)

from practicum.core.messages import Voice
from practicum.core.patient.think import logic
from practicum.core.record import Record

MAX_RULES = 200
MAX_FACTS = 100
MAX_LINES = 40
MAX_GOALS = 8
MAX_DISCLOSURES = 20
NAME_CHARACTERS = 40
SENTENCE_CHARACTERS = 400
PARAGRAPH_CHARACTERS = 1500
ID_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$"

Name = Annotated[str, StringConstraints(to_lower=True, pattern=r"^[A-Za-z_][A-Za-z0-9_]{0,39}$")]
Id = Annotated[str, StringConstraints(to_lower=True, pattern=ID_PATTERN)]
Sentence = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=SENTENCE_CHARACTERS)
]
Paragraph = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=PARAGRAPH_CHARACTERS)
]
Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(gt=0, le=1)]
Move = Annotated[str, StringConstraints(to_lower=True, pattern=r"^\w+ *-> *\w+$")]
Manner = Annotated[
    Literal["terse", "rambling", "tangential", "eager_to_please", "upset"],
    BeforeValidator(lambda value: "_".join(str(value).lower().replace("-", " ").split())),
]
SoundsLike = Annotated[
    Voice, BeforeValidator(lambda value: "_".join(str(value).lower().replace("-", " ").split()))
]
Edge = tuple[str, str, str]
"""A space, the state that is left, and the state that is entered."""


class Part(Record):
    model_config = ConfigDict(extra="forbid", populate_by_name=True)


class Proposition(Part):
    speaker: Literal["counsellor", "client"] = "counsellor"
    name: Sentence | None = None
    description: Sentence
    examples: list[Sentence] = Field([], max_length=50)
    counterexamples: list[Sentence] = Field([], max_length=50)


class Space(Part):
    states: list[Name] = Field(min_length=2, max_length=8)
    """From worst to best."""
    goal: list[Name] = []
    openers: dict[Name, list[Sentence]] = {}
    """First words for each state, for the last try of a model that cannot follow a direction."""


class Rule(Part):
    when: str
    name: Sentence | None = None
    why: Sentence | None = None
    instead: Sentence | None = None
    effect: Literal["helps", "harms", "stalls"] = "helps"
    level: int = Field(1, ge=1, le=9)
    trust: float = Field(0, ge=-1, le=1)
    then: dict[Name, dict[Move, Weight]] = {}

    @cached_property
    def edges(self) -> dict[Edge, float]:
        return {
            (space, move.split("->")[0].strip(), move.split("->")[1].strip()): weight
            for space, moves in self.then.items()
            for move, weight in moves.items()
        }

    @property
    def acts(self) -> bool:
        """A rule that does not act only names a condition for other rules to use."""
        return bool(self.then or self.trust)


class Hint(Part):
    when: str | None = None
    say: Sentence
    example: Sentence | None = None
    skills: list[Name] = []
    """A line that follows the hint shows one of these."""
    urgent: bool = False
    """It is given for as long as it holds. Any other is not repeated straight away."""


class Opening(Part):
    """Something in the patient's line that calls for an answer."""

    when: str
    unless: str
    missed: Sentence
    say: Sentence
    example: Sentence | None = None
    skills: list[Name] = []


class Goal(Part):
    say: Sentence
    steps: list[str] = Field(default=[], max_length=6)
    """Conditions, each of which some turn must meet."""
    never: str | None = None


GOAL_FORMS = ("[words]", "[steps]")
AnyGoal = Annotated[
    Annotated[Sentence, Tag(GOAL_FORMS[0])] | Annotated[Goal, Tag(GOAL_FORMS[1])],
    Discriminator(lambda value: GOAL_FORMS[isinstance(value, dict | Goal)]),
]


class Level(Part):
    name: Sentence
    skills: list[Name] = []


class Skill(Part):
    name: Sentence
    any: list[Name] = Field(min_length=1)
    practise: Sentence
    when: str | None = None
    """It is expected only in a session where this held at some turn."""


class Disclosure(Part):
    when: str | None = None
    while_: str | None = Field(None, alias="while")
    trust: Share = 0
    fact: Sentence
    line: Sentence


class Return(Part):
    """How a patient comes back."""

    opening: Sentence | None = None
    fact: Sentence | None = None
    """What has happened since the last session. It is true in this one only."""
    line: Sentence | None = None
    """The same in the patient's words, for when they are asked."""
    happened: Sentence | None = None
    """The same for the feedback."""
    disclosures: list[Disclosure] = Field([], max_length=MAX_DISCLOSURES)


class BetweenRule(Return):
    when: str | None = None
    name: Sentence | None = None
    happened: Sentence
    why: Sentence
    effect: Literal["helps", "harms", "stalls"] = "helps"
    start: dict[Name, Name] = {}
    trust: float = Field(0, ge=-1, le=1)


class Between(Part):
    """What happens from one session to the next. The first rule that holds applies."""

    gap: Sentence = "a week"
    rules: dict[Name, BetweenRule] = Field(default={}, max_length=MAX_RULES)
    disclosures: list[Disclosure] = Field(default=[], max_length=MAX_DISCLOSURES)
    """In a later session, these replace the case's that have the same `when`."""


class Pack(Part):
    format: int = Field(1, ge=1, le=1)
    id: Id = "own"
    title: Sentence = "Own rules"
    spaces: dict[Name, Space] = Field(min_length=1, max_length=4)
    stages: list[Name] = ["early", "middle", "late"]
    threshold: Share = 0.35
    top_k: int = Field(6, ge=1)
    sampling: Literal["weighted", "paper"] = "weighted"
    client_carry: Share = 0.8
    counsellor_carry: Share = 0
    propositions: dict[Name, Proposition] = Field({}, max_length=40)
    rules: dict[Name, Rule] = Field(max_length=MAX_RULES)
    hints: list[Hint] = []
    openings: list[Opening] = []
    levels: list[Level] = Field([Level(name="All rules")], min_length=1, max_length=9)
    debrief: Literal["miti", "checklist"] = "checklist"
    checklist_title: Sentence = "Skills"
    checklist: list[Skill] = []
    between: Between = Between()


class Persona(Part):
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_CHARACTERS)
    ]
    about: Paragraph
    voice: Sentence
    sounds_like: SoundsLike | None = None
    manner: Manner | None = None
    facts: list[Sentence] = Field([], max_length=MAX_FACTS)
    """Unlike `about`, these reach the model only when they are asked for."""


class Portrayal(Part):
    direction: Sentence
    lines: list[Sentence] = Field(min_length=1, max_length=MAX_LINES)
    manner: Manner | None = None
    pace: float | None = Field(None, ge=0.7, le=1.4)


class Meeting(Part):
    """A later session of a case. What it leaves out stays as it was."""

    brief: Paragraph
    opening: Sentence
    stage: Name | None = None
    goals: list[AnyGoal] = Field([], max_length=MAX_GOALS)
    about: Paragraph | None = None
    facts: list[Sentence] = Field([], max_length=20)
    states: dict[Name, dict[Name, Portrayal]] = {}
    disclosures: list[Disclosure] = Field([], max_length=MAX_DISCLOSURES)
    after: dict[Name, Return] = {}
    """By the name of the pack's rule between sessions, whose own words these replace."""


class Point(Part):
    """One part of a case's hidden formulation."""

    topic: Sentence
    """It must not give the point away."""
    say: Sentence
    also: list[Sentence] = Field([], max_length=10)
    """Other ways to put it."""
    heard: list[Sentence] = Field([], max_length=10)
    """How the patient would put it."""
    ask: Sentence | None = None


class Case(Part):
    format: int = Field(1, ge=1, le=1)
    id: Id
    title: Sentence
    pack: Id
    stage: Name = "early"
    content_note: Sentence | None = None
    brief: Paragraph
    goals: list[AnyGoal] = Field([], max_length=MAX_GOALS)
    persona: Persona
    opening: Sentence
    start: dict[Name, Name]
    trust: Share = 0.15
    states: dict[Name, dict[Name, Portrayal]]
    disclosures: list[Disclosure] = Field([], max_length=MAX_DISCLOSURES)
    deflections: list[Sentence] = []
    threshold: Share | None = None
    top_k: int | None = Field(None, ge=1)
    propositions: dict[Name, Proposition] = Field({}, max_length=40)
    rules: dict[Name, Rule] = Field({}, max_length=MAX_RULES)
    arc: list[Meeting] = Field([], max_length=11)
    """The second session, the third, and so on."""
    formulation: list[Point] = Field([], max_length=10)

    @field_validator("content_note", mode="before")
    @classmethod
    def _blank_is_absent(cls, value: object) -> object:
        return value or None

    @property
    def aims(self) -> list[Goal]:
        """Return the goals, however they were written."""
        return [Goal(say=goal) if isinstance(goal, str) else goal for goal in self.goals]


class Scenario(Record):
    """A case with its pack. A session stores a copy, and so keeps the version that it began with."""

    case: Case
    pack: Pack

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return self.pack.rules | self.case.rules

    @cached_property
    def taught(self) -> dict[str, Proposition]:
        return self.pack.propositions | self.case.propositions

    @property
    def threshold(self) -> float:
        return self.pack.threshold if self.case.threshold is None else self.case.threshold

    @property
    def top_level(self) -> int:
        return len(self.pack.levels)

    @cached_property
    def conditions(self) -> dict[str, logic.Formula]:
        return {name: expand(rule.when, self.rules) for name, rule in self.rules.items()}

    @cached_property
    def watched(self) -> set[str]:
        """Every name that a rule, a disclosure or the debrief depends on."""
        used = [*self.conditions.values()]
        used += [expand(d.when, self.rules) for d in self.case.disclosures if d.when]
        others = [text for goal in self.case.aims for text in (*goal.steps, goal.never) if text]
        others += [
            text for opening in self.pack.openings for text in (opening.when, opening.unless)
        ]
        used += [expand(text, self.rules) for text in others]
        names = {atom.removeprefix("so_far.") for formula in used for atom in logic.atoms(formula)}
        return names | {name for skill in self.pack.checklist for name in skill.any}


def expand(condition: str, rules: dict[str, Rule]) -> logic.Formula:
    """Parse a condition, replacing each rule's name with that rule's own condition."""
    return logic.substitute(
        logic.parse(condition),
        lambda atom: expand(rules[atom].when, rules) if atom in rules else atom,
    )
