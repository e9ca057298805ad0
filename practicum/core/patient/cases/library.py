"""The cases on offer: the built-in ones, and those in the operator's folder."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path

from practicum.core.errors import PracticumError
from practicum.core.patient.cases import checker, yamlfile
from practicum.core.patient.cases.scenario import Case, Pack, Scenario
from practicum.core.patient.cases.vocabulary import SCENARIOS
from practicum.core.patient.cases.yamlfile import Document, ScenarioError
from practicum.core.textfile import read_text

log = logging.getLogger(__name__)


class Library:
    """Notices new and changed files. An operator's file replaces a built-in one of the same id."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folders = [SCENARIOS / "packs", SCENARIOS / "cases", *([folder] if folder else [])]
        self._lock = threading.Lock()
        self._seen: list[tuple[Path, int]] = []
        self._cases: dict[str, Scenario] = {}
        self._packs: dict[str, Pack] = {}
        self._files: dict[str, Path] = {}
        self._editions: dict[str, Scenario | None] = {}
        self.problems: list[str] = []

    def cases(self, editions: Sequence[str] = ()) -> dict[str, Scenario]:
        """Return the cases by id. Those whose text is given replace the files'."""
        with self._lock:
            files = [(p, p.stat().st_mtime_ns) for f in self._folders for p in yaml_files(f)]
            if files != self._seen:
                self._load([path for path, _ in files])
                self._seen = files
            published = filter(None, map(self._edition, editions))
            return self._cases | {scenario.case.id: scenario for scenario in published}

    def pack(self, name: str) -> Pack:
        self.cases()
        return self._packs[name]

    def packs(self) -> dict[str, Pack]:
        self.cases()
        return self._packs

    def text(self, case: str) -> str | None:
        self.cases()
        return read_text(self._files[case]) if case in self._files else None

    def check_text(self, text: str, name: str) -> Scenario:
        self.cases()
        return _scenario(yamlfile.parse(text, name), self._packs)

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
        return self.check_document(yamlfile.read(path))

    def check_document(self, document: Document) -> Scenario | Pack:
        """Check one file. A case may use a pack that lies beside it."""
        if is_pack(document):
            return checker.check_pack(document)
        self.cases()
        packs = dict(self._packs)
        for neighbour in yaml_files(Path(document.name).parent):
            try:
                other = yamlfile.read(neighbour)
            except PracticumError:
                continue
            if is_pack(other) and other.data.get("id") == document.data.get("pack"):
                pack = checker.check_pack(other)
                packs[pack.id] = pack
        return _scenario(document, packs)

    def _edition(self, text: str) -> Scenario | None:
        if text not in self._editions:
            try:
                self._editions[text] = _scenario(yamlfile.parse(text, "case"), self._packs)
            except PracticumError:
                log.warning("Skipped a published case that no longer fits its pack.")
                self._editions[text] = None
        return self._editions[text]

    def _load(self, paths: list[Path]) -> None:
        self._packs, self._cases, self.problems = {}, {}, []
        self._files, self._editions = {}, {}
        documents = []
        for path in paths:
            try:
                document = yamlfile.read(path)
                if is_pack(document):
                    pack = checker.check_pack(document)
                    self._packs[pack.id] = pack
                elif not is_drill(document):
                    documents.append(document)
            except PracticumError as error:
                self.problems.append(str(error))
        for document in documents:
            try:
                scenario = _scenario(document, self._packs)
                self._cases[scenario.case.id] = scenario
                self._files[scenario.case.id] = Path(document.name)
            except PracticumError as error:
                self.problems.append(str(error))
        for problem in self.problems:
            log.warning("Skipped a file: %s", problem.split("\n")[0])


def yaml_files(folder: Path) -> list[Path]:
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [
        p
        for p in found
        if p.suffix.lower() in (".yaml", ".yml") and p.is_file() and p.name[0] != "."
    ]


def is_drill(document: Document) -> bool:
    return "persona" not in document.data and bool({"statements", "criteria"} & {*document.data})


def is_pack(document: Document) -> bool:
    return "spaces" in document.data and "persona" not in document.data


def _scenario(document: Document, packs: dict[str, Pack]) -> Scenario:
    if is_drill(document):
        raise ScenarioError([document.problem((), "this is a drill, and a case is needed here")])
    case = checker.validate(document, Case)
    if case.pack not in packs:
        raise ScenarioError(
            [document.problem(("pack",), checker.unknown("pack", case.pack, packs))]
        )
    return checker.check_case(document, case, packs[case.pack])
