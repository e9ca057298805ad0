"""The cases on offer: the built-in ones, and those in the operator's folder."""

import logging
import threading
from pathlib import Path

from practicum.core.errors import PracticumError
from practicum.core.patient import checker, yamlfile
from practicum.core.patient.scenario import Case, Pack, Scenario
from practicum.core.patient.vocabulary import SCENARIOS
from practicum.core.patient.yamlfile import Document, ScenarioError

log = logging.getLogger(__name__)


class Library:
    """Notices new and changed files. An operator's file replaces a built-in one of the same id."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folders = [SCENARIOS / "packs", SCENARIOS / "cases", *([folder] if folder else [])]
        self._lock = threading.Lock()
        self._seen: list[tuple[Path, int]] = []
        self._cases: dict[str, Scenario] = {}
        self._packs: dict[str, Pack] = {}
        self.problems: list[str] = []

    def cases(self) -> dict[str, Scenario]:
        with self._lock:
            files = [(p, p.stat().st_mtime_ns) for f in self._folders for p in _yaml_files(f)]
            if files != self._seen:
                self._load([path for path, _ in files])
                self._seen = files
            return self._cases

    def find(self, name: str) -> Scenario:
        """Return the case with this id, or in this file."""
        if found := self.cases().get(name.lower()):
            return found
        if not Path(name).is_file():
            raise PracticumError(f"{checker.unknown('case', name, self.cases())}")
        checked = self.check(Path(name))
        if isinstance(checked, Pack):
            raise PracticumError(f"{name} is a rule pack. Name a case that uses it.")
        return checked

    def check(self, path: Path) -> Scenario | Pack:
        """Check one file. A case may use a pack that lies beside it."""
        document = yamlfile.read(path)
        if _is_pack(document):
            return checker.check_pack(document)
        self.cases()
        packs = dict(self._packs)
        for neighbour in _yaml_files(path.parent):
            try:
                other = yamlfile.read(neighbour)
            except PracticumError:
                continue
            if _is_pack(other) and other.data.get("id") == document.data.get("pack"):
                pack = checker.check_pack(other)
                packs[pack.id] = pack
        return _scenario(document, packs)

    def _load(self, paths: list[Path]) -> None:
        self._packs, self._cases, self.problems = {}, {}, []
        documents = []
        for path in paths:
            try:
                document = yamlfile.read(path)
                if _is_pack(document):
                    pack = checker.check_pack(document)
                    self._packs[pack.id] = pack
                else:
                    documents.append(document)
            except PracticumError as error:
                self.problems.append(str(error))
        for document in documents:
            try:
                scenario = _scenario(document, self._packs)
                self._cases[scenario.case.id] = scenario
            except PracticumError as error:
                self.problems.append(str(error))
        for problem in self.problems:
            log.warning("Skipped a file: %s", problem.split("\n")[0])


def _yaml_files(folder: Path) -> list[Path]:
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [
        p
        for p in found
        if p.suffix.lower() in (".yaml", ".yml") and p.is_file() and p.name[0] != "."
    ]


def _is_pack(document: Document) -> bool:
    return "spaces" in document.data and "persona" not in document.data


def _scenario(document: Document, packs: dict[str, Pack]) -> Scenario:
    case = checker.validate(document, Case)
    if case.pack not in packs:
        raise ScenarioError(
            [document.problem(("pack",), checker.unknown("pack", case.pack, packs))]
        )
    return checker.check_case(document, case, packs[case.pack])
