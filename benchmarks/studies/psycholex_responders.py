"""PsychoLexTherapy's baselines, its literal port, and its dialogue generator."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.studies.asking import ask, entry, prompt, speak
from benchmarks.studies.study import Row
from practicum.core.dossier import Dossier
from practicum.core.memory import extraction, recall
from practicum.core.memory.bank import Bank
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.patient.cases.draft_writer import ClientWriter
from practicum.core.support import selector
from practicum.core.support.thread import PATHS, STEPS

REPLY_TOKENS = 110
NOTE_TOKENS = 70
RECENT_TURNS = 2
TOKENS_PER_LINE = 8


def simple(model: ChatModel, text: str) -> str:
    return _reply(model, text)


def selector_only(model: ChatModel, text: str) -> str:
    return _reply(model, text, prompt(f"psycholex.approach.{_select(model, text)}"))


def empathy_chain(model: ChatModel, text: str) -> str:
    approach = prompt(f"psycholex.approach.{_select(model, text)}")
    trace = _note(model, text, prompt("psycholex.chain", approach=approach))
    return _reply(model, text, prompt("psycholex.from_notes", notes=trace), approach)


def debating_agents(model: ChatModel, text: str) -> str:
    approaches = {path: prompt(f"psycholex.approach.{path}") for path in PATHS}
    drafts = "\n".join(
        f"{path}: {_note(model, text, prompt('psycholex.propose', approach=approach))}"
        for path, approach in approaches.items()
    )
    critiques = "\n".join(
        f"{path}: {_note(model, text, drafts, prompt('psycholex.criticise', path=path))}"
        for path in PATHS
    )
    return _reply(model, text, drafts, prompt("psycholex.decide", critiques=critiques))


def call_per_step(model: ChatModel, text: str) -> str:
    """Pay for the prompted selector, but take our path, so that both forms have the same steps."""
    _select(model, text)
    routes, notes = selector.read(text).routes, []
    for step in STEPS[max(PATHS, key=lambda path: routes[path])][:-1]:
        notes.append(_note(model, text, *notes, prompt(f"psycholex.steps.{step}")))
    return _reply(model, text, prompt("psycholex.from_notes", notes="\n".join(notes)))


BASELINES: dict[str, Callable[[ChatModel, str], str]] = {
    "simple": simple,
    "selector": selector_only,
    "chain": empathy_chain,
    "agents": debating_agents,
}


def _select(model: ChatModel, text: str) -> str:
    return selector.prompted(model, text) or "person"


def _note(model: ChatModel, text: str, *parts: str) -> str:
    message = "\n\n".join([prompt("psycholex.message", text=text), *parts])
    return ask(model, prompt("psycholex.thinker"), message, NOTE_TOKENS)


def _reply(model: ChatModel, text: str, *parts: str) -> str:
    message = "\n\n".join([f'"{text}"', *parts, prompt("psycholex.reply")])
    return ask(model, prompt("psycholex.listener"), message, REPLY_TOKENS)


@dataclass
class Listener:
    """One prompt with no paths: over the whole history, or over recent turns and a memory."""

    model: ChatModel
    remembers: bool
    history: list[Line] = field(default_factory=list)
    bank: Bank = field(default_factory=lambda: Bank(Dossier()))

    def reply(self, text: str) -> str:
        system: Line = {"role": "system", "content": prompt("psycholex.listener")}
        kept, asked = self.history, text
        if self.remembers:
            kept = kept[-2 * RECENT_TURNS :]
            if known := " ".join(fact.told() for fact in self.bank.believed()):
                asked = prompt("psycholex.known", facts=known, text=text)
            now = time.time()
            self.bank.hear(text, now, extraction.extract(text, now), recall.embed(text))
        lines: list[Line] = [system, *kept, {"role": "user", "content": asked}]
        while len(lines) > 2 and self._size(lines) + REPLY_TOKENS > self.model.context_tokens:
            del lines[1:3]
        answer = self.model.complete(Request(lines, REPLY_TOKENS, seed=len(self.history)))
        answer = answer.rpartition("</think>")[2].strip()
        self.history += [
            {"role": "user", "content": text},
            {"role": "assistant", "content": answer},
        ]
        return answer

    def _size(self, lines: list[Line]) -> int:
        return sum(self.model.count_tokens(line["content"]) + TOKENS_PER_LINE for line in lines)


def generate(model: ChatModel, question: str, exchanges: int) -> Row:
    """Grow a question into a profile, that into a five-stage plot, and have two agents play it."""
    writer = ClientWriter(model, question)
    profile = writer.profile()
    if writer.failure:
        raise writer.failure
    told = " ".join(piece.text for piece in profile.values())
    plot: list[str] = []
    for stage in entry("psycholex.stages"):
        asked = "\n".join([*plot, prompt("psycholex.plot", stage=stage)])
        plot.append(ask(model, prompt("psycholex.plotter", profile=told), asked, NOTE_TOKENS))
    turns = [("Client", question)]
    for scene in plot:
        for who in ("Therapist", "Client") * exchanges:
            system = prompt(f"psycholex.agents.{who}", profile=told)
            so_far = "\n".join(f'{speaker}: "{text}"' for speaker, text in turns[-6:])
            asked = prompt("psycholex.act", transcript=so_far, scene=scene, who=who)
            turns.append((who, speak(model, system, asked, who, len(turns))))
    return {
        "profile": {part: piece.text for part, piece in profile.items()},
        "generic": sum(piece.is_generic for piece in profile.values()),
        "plot": plot,
        "turns": turns,
    }
