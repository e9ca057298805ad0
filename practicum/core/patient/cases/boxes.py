"""The boxes of the case form: where each one's words go in the case, and what fits in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from practicum.core.catalogue import entry, say
from practicum.core.patient.cases import stock
from practicum.core.patient.cases.scenario import (
    MAX_FACTS,
    MAX_LINES,
    NAME_CHARACTERS,
    PARAGRAPH_CHARACTERS,
    SENTENCE_CHARACTERS,
    Pack,
)
from practicum.core.patient.cases.yamlfile import Place, Problem, ScenarioError

Fields = dict[str, str]
"""What stands in each box, by its name."""
_SHAPES: dict[type[Any], str] = {str: "text", list: "a list", dict: "`key: value` lines"}


@dataclass(frozen=True)
class Box:
    place: Place
    kind: Literal["line", "text", "list", "choice"] = "text"
    usual: Any = None
    """What the case gets while the box is empty."""
    is_needed: bool = True
    characters: int = SENTENCE_CHARACTERS
    lines: int = MAX_LINES

    @property
    def name(self) -> str:
        return ".".join(map(str, self.place))

    def spell(self, value: Any) -> str:
        if self.kind == "list":
            items = shaped(value, list, self.place)
            return "\n".join(one_line(shaped(item, str, self.place)) for item in items)
        text = shaped(value, str, self.place).strip()
        if self.kind == "choice":
            return "_".join(text.lower().replace("-", " ").split())
        return one_line(text) if self.kind == "line" else text

    def read(self, typed: str, old: Any) -> Any:
        if self.kind != "list":
            return typed
        spelled = {one_line(item): item for item in old or []}
        return [spelled.get(line, line) for line in lines_of(typed)]

    def fault(self, typed: str) -> str | None:
        if not typed:
            return "This is needed." if self.is_needed and not self.usual else None
        if self.kind != "list":
            return too_long("This", typed, self.characters)
        lines = lines_of(typed)
        if len(lines) > self.lines:
            return f"There are {len(lines)} lines here, and room for {self.lines}."
        long = (too_long(f"Line {n}", x, self.characters) for n, x in enumerate(lines, 1))
        return next(filter(None, long), None)


def boxes(pack: Pack, patient: str, free_id: str | None = None) -> Iterator[Box]:
    usual, name = stock.of(pack), one_line(patient)
    title = say("draft.plain_title", name=name[:NAME_CHARACTERS]) if name else None
    yield Box(("persona", "name"), "line", characters=NAME_CHARACTERS)
    yield Box(("persona", "about"), characters=PARAGRAPH_CHARACTERS)
    yield Box(("persona", "facts"), "list", is_needed=False, lines=MAX_FACTS)
    yield Box(("persona", "voice"), usual=say("draft.voice"))
    yield Box(("persona", "manner"), "choice", is_needed=False)
    yield Box(("opening",), usual=usual.get("opening"))
    yield Box(("brief",), characters=PARAGRAPH_CHARACTERS)
    yield Box(("title",), "line", title)
    yield Box(("id",), "line", free_id if name else None, characters=NAME_CHARACTERS)
    first = "early" if "early" in pack.stages else next(iter(pack.stages), None)
    yield Box(("stage",), "choice", first, is_needed=False)
    yield Box(("content_note",), "text", usual.get("content_note"), "suicidal" in pack.spaces)
    yield Box(("deflections",), "list", entry("draft.deflections"), is_needed=False, lines=1000)
    for space, definition in pack.spaces.items():
        yield Box(("start", space), "choice", stock.start(pack, space))
        for state in definition.states:
            shown = stock.portrayal(pack, space, state)
            yield Box(("states", space, state, "direction"), usual=shown.get("direction"))
            yield Box(("states", space, state, "lines"), "list", shown.get("lines"))


def too_long(what: str, text: str, most: int) -> str | None:
    if len(text) <= most:
        return None
    return f"{what} has {len(text):,} characters, and there is room for {most:,}."


def one_line(text: str) -> str:
    return text.strip() if "\n" not in text else " ".join(text.split())


def lines_of(typed: str) -> list[str]:
    return [line.strip() for line in typed.split("\n") if line.strip()]


def shaped(value: Any, kind: type[Any], place: Place) -> Any:
    """The form can show only what has the right shape. Nothing at all has every shape."""
    if value and not isinstance(value, kind):
        wanted = _SHAPES[kind]
        raise ScenarioError([Problem("case", 1, f"'{place[-1]}' should be {wanted}", place)])
    return value or kind()


def get(data: dict[str, Any], place: Place) -> Any:
    found: Any = data
    for depth, step in enumerate(place):
        found = shaped(found, dict, place[:depth]).get(step)
    return found


def put(data: dict[str, Any], place: Place, value: Any) -> None:
    """None takes the key away."""
    inner: Any = data
    for step in place[:-1]:
        inner[step] = inner.get(step) or {}
        inner = inner[step]
    if value is None:
        inner.pop(place[-1], None)
    else:
        inner[place[-1]] = value
