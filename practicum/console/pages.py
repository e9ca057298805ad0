"""Rendering templates, and the ways in which they spell numbers, dates and labels."""

import time
from functools import cache
from pathlib import Path

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from practicum.console import charts, forms
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.feedback import skills
from practicum.core.patient.feedback.commentary import spoken
from practicum.core.patient.feedback.progress import day
from practicum.core.transcripts import timing

FOLDER = Path(__file__).parent


def render(template: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(_templates().get_template(f"{template}.html").render(values), status)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "day": day,
        "moment": lambda at: time.strftime("%Y-%m-%d %H:%M", time.localtime(at)),
        "percent": lambda share: "–" if share is None else f"{share:.0%}",
        "decimal": lambda value, places=1: "–" if value is None else f"{value:.{places}f}",
        "counted": counted,
        "plural": plural,
        "short": lambda number: "" if number is None else f"{number:g}",
        "spoken": spoken,
        "label": label,
    }
    templates.globals |= {"charts": charts, "skills": skills, "forms": forms, "timing": timing}
    return templates


def plural(count: float, noun: str) -> str:
    return noun + "s" * (count != 1)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {plural(count, noun)}"


def label(name: str) -> str:
    known = vocabulary.built_in().get(name)
    return ((known and known.name) or spoken(name)).removeprefix("a ").removeprefix("an ")
