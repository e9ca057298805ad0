"""Reading a draft as a case, and saying what is wrong with it."""

from dataclasses import dataclass, field
from functools import cached_property

from practicum.console.access import Classroom
from practicum.console.cases import sources
from practicum.core.language import excerpt
from practicum.core.patient.cases import cuts, yamlfile
from practicum.core.patient.cases.form import Filled
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.cases.yamlfile import Problem, ScenarioError
from practicum.core.store.case_drafts import CaseDraft

TITLE_CHARACTERS = 80


@dataclass
class Reading:
    text: str
    """The whole case, in YAML."""
    filled: Filled | None = None
    """Absent in the YAML view."""
    document: yamlfile.Document | None = None
    scenario: Scenario | None = None
    faults: dict[str, str] = field(default_factory=dict)
    """Those that belong beside a box of the form."""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def title(self) -> str:
        title = self.document.data.get("title") if self.document else None
        return excerpt(title, TITLE_CHARACTERS) if isinstance(title, str) else ""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


def read(room: Classroom, draft: CaseDraft) -> Reading:
    reading = Reading(draft.text)
    try:
        _check_size(draft.text)
        if draft.view == "form":
            reading.filled = sources.form(room).fill(draft.text, draft.fields)
            reading.text, reading.faults = reading.filled.text, dict(reading.filled.faults)
            _check_size(reading.text)
        reading.document = yamlfile.parse(reading.text, "case")
        reading.warnings = cuts.warnings(reading.document)
        if not reading.faults:
            reading.scenario = room.site.library.check_text(reading.text, "case")
    except ScenarioError as error:
        for problem in sorted(error.problems, key=lambda problem: problem.line):
            if beside := reading.filled and reading.filled.box_for(problem):
                reading.faults.setdefault(*beside)
            else:
                reading.problems.append(problem)
    return reading


def fits_the_form(room: Classroom, text: str) -> bool:
    try:
        _check_size(text)
        sources.form(room).show(text)
    except ScenarioError:
        return False
    return True


def _check_size(text: str) -> None:
    if len(text.encode()) > yamlfile.MAX_BYTES:
        cause = f"the case is over the limit of {yamlfile.MAX_BYTES:,} bytes"
        raise ScenarioError([Problem("case", 1, cause)])
