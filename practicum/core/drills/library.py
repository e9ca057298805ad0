"""The drills on offer, and what may be wrong with a drill's file."""

import logging
import threading
from pathlib import Path

from practicum.core.drills.drill import LEVELS, REFLECTION, Drill
from practicum.core.errors import PracticumError
from practicum.core.language import words
from practicum.core.patient.cases import checker, vocabulary, yamlfile
from practicum.core.patient.cases.library import is_drill, yaml_files
from practicum.core.patient.cases.names import Findings
from practicum.core.patient.cases.yamlfile import Document, ScenarioError

log = logging.getLogger(__name__)

LIST, SKIP = "list", "skip"
"""`/drill` takes these too, so no drill may have them as its id."""


class DrillLibrary:
    """Notices new and changed files. An operator's file replaces a built-in one of the same id."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folders = [vocabulary.SCENARIOS / "drills", *([folder] if folder else [])]
        self._lock = threading.Lock()
        self._seen: list[tuple[Path, int]] = []
        self._drills: dict[str, Drill] = {}
        self.problems: list[str] = []

    def drills(self) -> dict[str, Drill]:
        """Return the drills by id, in teaching order."""
        with self._lock:
            files = [(p, p.stat().st_mtime_ns) for f in self._folders for p in yaml_files(f)]
            if files != self._seen:
                self._load([path for path, _ in files])
                self._seen = files
            return self._drills

    def named(self, name: str) -> Drill | None:
        """Find a drill by its id or title, or by words that only one drill's hold."""
        wanted = _words(name)
        names = [(d, (_words(d.id), _words(d.title))) for d in self.drills().values()]
        exact = [drill for drill, own in names if wanted in own]
        near = [drill for drill, own in names if wanted and wanted <= own[0] | own[1]]
        return exact[0] if exact else near[0] if len(near) == 1 else None

    def _load(self, paths: list[Path]) -> None:
        found, self.problems = {}, []
        for path in paths:
            try:
                document = yamlfile.read(path)
            except PracticumError:
                continue  # nobody can tell that it is a drill, and the case library reports it
            try:
                if is_drill(document):
                    drill = check(document)
                    found[drill.id] = drill
            except PracticumError as error:
                self.problems.append(str(error))
                log.warning("Skipped a file: %s", str(error).split("\n")[0])
        self._drills = dict(sorted(found.items(), key=lambda item: item[1].order))


def _words(name: str) -> set[str]:
    return set(words(name.replace("_", " ")))


def check(document: Document) -> Drill:
    drill = checker.validate(document, Drill)
    findings = [*_names(drill), *_statements(drill)]
    if findings:
        raise ScenarioError([document.problem(place, cause) for place, cause in findings])
    return drill


def _names(drill: Drill) -> Findings:
    moves = {
        name
        for name, proposition in vocabulary.built_in().items()
        if proposition.speaker == "counsellor" and name not in vocabulary.DERIVED
    }
    if drill.id in (LIST, SKIP):
        yield ("id",), f"/drill {drill.id} means something else; choose another id"
    for name, proposition in drill.propositions.items():
        if name in (*moves, REFLECTION):
            yield ("propositions", name), f"'{name}' is built in; choose another name"
        elif len(proposition.examples) < checker.MIN_EXAMPLES:
            yield ("propositions", name), f"give at least {checker.MIN_EXAMPLES} examples"
    for position, name in enumerate(drill.trains):
        if name not in moves:
            yield ("trains", position), checker.unknown("move", name, moves)
    known = {*moves, REFLECTION, *drill.propositions}
    for number, criterion in enumerate(drill.criteria):
        if sum(map(bool, (criterion.shows, criterion.avoids, criterion.follows))) != 1:
            yield ("criteria", number), "a criterion needs just one of shows, avoids and follows"
        for key, names in (("shows", criterion.shows), ("avoids", criterion.avoids)):
            for position, name in enumerate(names):
                if name not in known:
                    yield ("criteria", number, key, position), checker.unknown("move", name, known)
    if not any(criterion.shows for criterion in drill.criteria):
        yield ("criteria",), "one criterion must say what a good answer shows"


def _statements(drill: Drill) -> Findings:
    keys = [statement.key for statement in drill.statements]
    for number, key in enumerate(keys):
        if key in keys[:number]:
            yield ("statements", number), "this statement is already in the drill"
    for level in LEVELS:
        if all(statement.level != level for statement in drill.statements):
            yield ("statements",), f"there is no statement at level {level}"
