"""The probes that ship with the product. No classifier was fitted on them."""

from functools import cache
from typing import Any

import yaml

from practicum.core.languages.language import TextLoader
from practicum.core.patient.cases.vocabulary import SCENARIOS

FOLDER = SCENARIOS / "probes"

Probe = dict[str, Any]


@cache
def load(job: str) -> list[Probe]:
    text = (FOLDER / f"{job}.yaml").read_text(encoding="utf-8")
    return list(yaml.load(text, TextLoader))
