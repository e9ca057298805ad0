"""Turning a short description of a client into a case file, for a trainer to edit.

The model writes the profile and the lines that show mood. Anything about suicide is stock text.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from practicum.core.catalogue import entry, say
from practicum.core.errors import PracticumError
from practicum.core.language import excerpt, words
from practicum.core.languages import is_foreign
from practicum.core.patient.cases.draft_writer import ClientWriter
from practicum.core.patient.cases.stock import free_id
from practicum.core.patient.cases.yamltext import Piece, dump

MAX_DESCRIPTION = 900
FEWEST_WORDS = 3
ABOUT_CHARACTERS = 1490
SECRET_TRUST = 0.5


@dataclass(frozen=True)
class Draft:
    id: str
    text: str

    @property
    def generic_lines(self) -> int:
        return self.text.count(f"  # {say('draft.mark')}\n")


def read_description(text: str) -> str:
    plain = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    if len(words(plain)) < FEWEST_WORDS:
        raise PracticumError(
            'Describe the client in a sentence or two, such as "Noor, 34, a nurse who drinks to sleep".'
        )
    if len(plain) > MAX_DESCRIPTION:
        raise PracticumError(f"The description is over {MAX_DESCRIPTION} characters. Shorten it.")
    if is_foreign(plain):
        raise PracticumError("Cases are in English only for now. Describe the client in English.")
    return plain if plain[-1] in ".!?" else f"{plain}."


def is_at_risk(pack: str) -> bool:
    return "suicidal" in entry(f"draft.packs.{pack}.states")


def draft(writer: ClientWriter, pack: str, is_taken: Callable[[str], bool]) -> Draft:
    """Write the case, under an id that is free: a case with a built-in's id would replace it."""
    stock, description = entry(f"draft.packs.{pack}"), writer.description
    name, profile = writer.name(), writer.profile().values()
    case_id = free_id(pack, name.text, is_taken)
    told = " ".join(piece.text for piece in profile)
    about = say("draft.about", name=name.text, description=description, profile=told)
    space, state = next(iter(stock["start"].items()))
    first = stock["states"][space][state]
    ask = say("draft.opening", direction=first["direction"])
    title = description if description.startswith(name.text) else None
    case = {
        "format": 1,
        "id": case_id,
        "title": excerpt(title or say("draft.title", name=name.text, description=description), 60),
        "pack": pack,
        "stage": "early",
        **({"content_note": _generic(stock["content_note"])} if "content_note" in stock else {}),
        "brief": description,
        "goals": [goal | {"say": _generic(goal["say"])} for goal in stock["goals"]],
        "persona": {
            "name": name,
            "about": Piece(excerpt(about, ABOUT_CHARACTERS), any(p.is_generic for p in profile)),
            "voice": _generic(say("draft.voice")),
        },
        "opening": writer.piece(ask, say("draft.opening_stem"), stock["opening"]),
        "start": stock["start"],
        "states": {
            space: {state: _portrayal(writer, shown) for state, shown in states.items()}
            for space, states in stock["states"].items()
        },
        "disclosures": [*map(_stock_disclosure, stock.get("disclosures", [])), _secret(writer)],
        "deflections": [_generic(line) for line in entry("draft.deflections")],
    }
    return Draft(case_id, f"{say('draft.header')}\n{dump(case)}")


def _generic(text: str) -> Piece:
    return Piece(text, is_generic=True)


def _portrayal(writer: ClientWriter, stock: dict[str, Any]) -> dict[str, Any]:
    ask = say("draft.line", direction=stock["direction"])
    own = [line for stem in stock.get("stems", []) if (line := writer.sentence(ask, stem))]
    return {
        "direction": _generic(stock["direction"]),
        "lines": [*own, *map(_generic, stock["lines"][len(own) :])],
    }


def _stock_disclosure(stock: dict[str, str]) -> dict[str, Any]:
    return {
        **stock,
        "trust": float(stock.get("trust", 0)),
        "fact": _generic(stock["fact"]),
        "line": _generic(stock["line"]),
    }


def _secret(writer: ClientWriter) -> dict[str, Any]:
    wanted = entry("draft.secret")
    line = writer.piece(wanted["ask"], wanted["stem"], wanted["generic"])
    fact = Piece(say("draft.secret.fact", line=line.text), line.is_generic)
    return {"trust": SECRET_TRUST, "fact": fact, "line": line}
