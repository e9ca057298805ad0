"""Everything in the package that reads people's or models' text: patterns, functions and turns."""

import ast
import contextlib
import importlib
import inspect
import pkgutil
import re
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum
from functools import cache, partial
from types import FrameType, ModuleType
from typing import Any

import practicum
from practicum.bots import parts
from practicum.core import languages, tables, textfile
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.judging import Judging
from practicum.core.memory import dates, extraction, people, reciting, revision
from practicum.core.messages import Address, Incoming, new_id
from practicum.core.mode import Mode, Visit
from practicum.core.models import rating, tidy
from practicum.core.models.chat import Request
from practicum.core.patient.cases.library import Library
from practicum.core.patient.mode import Practice
from practicum.core.reframe.loop import Method
from practicum.core.reframe.mode import Reframe
from practicum.core.support.mode import Talk
from practicum.core.transcripts import transcript

Read = Callable[[str], object]
Uses = dict[re.Pattern[str], set[str]]
"""The methods that are called on each pattern."""

ORDINARY = (
    "I’m Sam, a nurse. My sister is 30 and I failed my exam last week. Do you remember my job?",
    "اسمم سارا است و خواهرم پرستار است. دیروز امتحان داشتم.",
    "Therapist: How are you?\nClient: Tired.\n",
)
_TEXT_NAMES = {"text", "thought", "clause", "sentence", "line", "word", "answer", "speaker"}
_METHODS = {"match", "fullmatch", "search", "sub", "split", "findall", "finditer"}
_ADDRESS = Address(platform="terminal", user="growth", chat="growth")
_COLUMNS = {"speaker": ("name",), "text": ("message",)}
_TRANSCRIPTS = {
    "any text": "",
    "labelled lines": "T: Hi.\nC: Hi.\nT: Well?\nC: ",
    "names above": "Ann  0:01\nHi.\nBen  0:02\nHi.\nAnn  0:03\n",
    "chat": "1/2/26, 10:00 - Ann: Hi\n1/2/26, 10:01 - Ben: ",
    "table": "speaker,text\nT,Hi\nC,",
    "captions": "WEBVTT\n\n00:01.000 --> 00:02.000\n<v T>Hi <v C>",
}
_AT = 1_750_000_000.0
_ASKED = extraction.Question("note", people.WRITER, "city", "Which city did I mention?")


@dataclass
class Parrot:
    """A language model that always gives the same answer."""

    answer: str
    name = "parrot"
    context_tokens = 4096
    continues = batches = False

    def count_tokens(self, text: str) -> int:
        return len(text) // 4

    def complete(self, request: Request) -> str:
        return self.answer


def functions() -> dict[str, Read]:
    """Find each function that needs only a text, and add those that need more."""
    found: dict[str, Read] = {}
    for module in _modules():
        for name, function in inspect.getmembers(module, inspect.isfunction):
            needed = [
                parameter
                for parameter in inspect.signature(function).parameters.values()
                if parameter.default is parameter.empty
            ]
            takes_text = [p.name in _TEXT_NAMES and p.annotation is str for p in needed] == [True]
            is_reader = module.__name__.startswith(("practicum.core", "practicum.bots"))
            if takes_text and is_reader and function.__module__ == module.__name__:
                with contextlib.suppress(ValueError):  # it reads JSON or base64, and no prose
                    attempt(function, ORDINARY[0])
                    found[f"{module.__name__}.{name}"] = function
    return found | {
        "commands": lambda text: (_message(f"/{text}").command, _message(f"/a {text}").argument),
        "dates.resolve": lambda text: dates.resolve(text, date.fromtimestamp(_AT)),
        "revision.merge": lambda text: revision.merge([], [extraction.extract(text, _AT)]),
        "reciting.quote": lambda text: reciting.quote([_ASKED], [text], [], "en"),
        "tidy.tidy": lambda text: (tidy.tidy(text, 3, "Sam"), tidy.has_finished(text, 3)),
        "tidy.is_same": lambda text: tidy.is_same(text, f"so {text[: len(text) // 2]} or {text}"),
        "rating.choose": lambda text: rating.choose(Parrot(text), "", "", ["yes", "not_sure"]),
        "parts.split": lambda text: parts.split(text, 2000),
    }


def files() -> dict[str, Read]:
    return {
        "textfile.decode": lambda text: textfile.decode(text.encode(), "file"),
        "tables.read_table": lambda text: tables.read_table(text, "file", _COLUMNS),
        **{
            f"transcript.read, {kind}": partial(_read_transcript, opening)
            for kind, opening in _TRANSCRIPTS.items()
        },
    }


def turns() -> dict[str, Read]:
    """The person and the model both say the text, wherever a script has `{}`."""
    judging = Judging()
    practice, talk = Practice(Library(), judging), Talk(judging)
    reframe = Reframe(Method(2, 1), judging, lambda _dossier, _text: [])
    return {
        "/practice": partial(_play, practice, ["/practice mi-smoking", "{}", "/end"]),
        "/reframe": partial(_play, reframe, ["/reframe {}", "{}", "7", "{}", "yes", "{}"]),
        "/talk": partial(_play, talk, ["/memory on", "/talk {}", "{}", "/end", "/forget 1"]),
    }


def attempt(read: Read, text: str) -> None:
    with contextlib.suppress(PracticumError):
        read(text)


def watch(read: Read) -> Uses:
    """Run a reader on ordinary text, which also loads its models, and see what patterns it uses."""
    uses: Uses = defaultdict(set)

    def note(frame: FrameType, event: str, called: Any) -> None:
        pattern = getattr(called, "__self__", None) if event == "c_call" else None
        if isinstance(pattern, re.Pattern) and isinstance(pattern.pattern, str):
            caller = frame.f_back if frame.f_globals is vars(re) else frame
            if caller and caller.f_globals["__name__"].startswith("practicum"):
                uses[pattern].add(called.__name__)

    sys.setprofile(note)
    try:
        for text in ORDINARY:
            attempt(read, text)
    finally:
        sys.setprofile(None)
    return uses


def patterns(seen: Uses) -> Iterator[tuple[str, re.Pattern[str], Read]]:
    """Yield each pattern that is kept, written in a call or was seen at work, used as it is there."""
    names, uses = {}, defaultdict(set, {pattern: set(ways) for pattern, ways in seen.items()})
    for module in _modules():
        for name, value in vars(module).items():
            for pattern in _within(value) if name != "__builtins__" else ():
                names.setdefault(pattern, f"{module.__name__}.{name}")
        for line, pattern, method in _calls(module):
            names.setdefault(pattern, f"{module.__name__}:{line}")
            uses[pattern].add(method)
    for language in languages.every():
        for pattern in _within(language):
            names.setdefault(pattern, f"language {language.code}")
    for pattern in dict.fromkeys([*names, *seen]):
        ways = uses[pattern]
        if ways and ways <= {"match", "fullmatch"}:
            read = pattern.fullmatch if "fullmatch" in ways else pattern.match
        else:
            read = pattern.search if ways == {"search"} else partial(_find_all, pattern)
        yield f"{names.get(pattern, 'built on use')} /{pattern.pattern[:50]}/", pattern, read


def _find_all(pattern: re.Pattern[str], text: str) -> None:
    deque(pattern.finditer(text), 0)


@cache
def _modules() -> list[ModuleType]:
    found = pkgutil.walk_packages(practicum.__path__, "practicum.")
    return [importlib.import_module(m.name) for m in found if not m.name.endswith("__main__")]


def _within(value: object) -> Iterator[re.Pattern[str]]:
    if isinstance(value, re.Pattern) and isinstance(value.pattern, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _within(item)
    elif type(value).__module__.startswith("practicum") and not isinstance(value, Enum):
        yield from _within(getattr(value, "__dict__", None))


def _calls(module: ModuleType) -> Iterator[tuple[int, re.Pattern[str], str]]:
    def value(node: ast.expr) -> Any:
        is_constant = not any(isinstance(part, ast.Call) for part in ast.walk(node))
        with contextlib.suppress(NameError, AttributeError):  # it rests on a local variable
            return eval(ast.unparse(node), vars(module)) if is_constant else None

    for node in ast.walk(ast.parse(inspect.getsource(module))):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _METHODS:
            owner = value(node.func.value)
            if owner is re and isinstance(source := value(node.args[0]), str):
                given = [value(part) for part in [*node.args, *(k.value for k in node.keywords)]]
                owner = re.compile(source, sum(v for v in given if isinstance(v, re.RegexFlag)))
            if isinstance(owner, re.Pattern) and isinstance(owner.pattern, str):
                yield node.lineno, owner, node.func.attr


def _read_transcript(opening: str, text: str) -> None:
    transcript.read((opening + text).encode(), "file")


def _message(text: str) -> Incoming:
    return Incoming(id=new_id(), address=_ADDRESS, text=text, seed=0)


def _play(mode: Mode, script: list[str], text: str) -> None:
    dossier, text = Dossier(), text.lstrip("/ \n")  # a mode is sent only its own commands
    for line in script:
        said: str | None = line.format(text)
        while said:
            visit = Visit(_message(said), dossier, model=Parrot(text))
            mode.respond(visit)
            said = visit.follow_up
