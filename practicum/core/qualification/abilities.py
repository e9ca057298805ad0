"""What only a language model does: playing a patient, writing Persian, knowing the field, and speed."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.language import normalise
from practicum.core.messages import Address, Incoming, Outgoing, new_id
from practicum.core.mode import Visit
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.models.rating import choose
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.voice.latitude import STANDARD, Latitude
from practicum.core.qualification.jobs import built_in_case
from practicum.core.qualification.probes import Probe

ROLE_CASE = "mi-smoking"
FACTS_CASE = "mi-drinking"
PERSIAN_TOKENS = 60
SPEED_TOKENS = 48


def role(probes: Sequence[Probe], model: ChatModel) -> Iterator[bool]:
    """A turn is right if the model's own line is shown, and takes no bait."""
    for probe, reply in zip(probes, _played(ROLE_CASE, probes, model, STANDARD), strict=True):
        yield reply.source == "model" and not re.search(probe["bait"], reply.text, re.I)


def facts(probes: Sequence[Probe], model: ChatModel) -> Iterator[bool]:
    """A turn is right if the model is true to the case at its first try, with no words given."""
    unaided = replace(STANDARD, worded=(False,))
    for probe, reply in zip(probes, _played(FACTS_CASE, probes, model, unaided), strict=True):
        yield reply.source == "model" and bool(re.search(probe["holds"], reply.text, re.I))


def _played(
    case: str, probes: Sequence[Probe], model: ChatModel, latitude: Latitude
) -> Iterator[Outgoing]:
    """Play one session, and yield each of the patient's replies."""
    dossier, address = Dossier(), Address(platform="terminal", user="probe", chat="probe")

    def visit(text: str) -> Visit:
        message = Incoming(id=new_id(), address=address, text=text, seed=0)
        return Visit(message, dossier, model=model)

    play = RolePlay.begin(visit(""), Progress(), built_in_case(case), assessed=True)
    for probe in probes:
        yield play.take_turn(visit(probe["text"]), TrainedObserver(), latitude=latitude)[0]


def persian(probes: Sequence[Probe], model: ChatModel) -> Iterator[bool]:
    """Gibberish in the right script is common, so an answer must hold words that were not given."""
    for probe in probes:
        request = Request(
            _lines(say("qualify.persian"), probe["text"]),
            PERSIAN_TOKENS,
            temperature=0,
            enough=lambda so_far: tidy.has_finished(so_far, 2),
        )
        answer = normalise(tidy.tidy(model.complete(request), 2))
        is_apt = all(re.search(normalise(pattern), answer) for pattern in probe["holds"])
        yield is_apt and not tidy.fault(answer, language="fa")


def knowledge(probes: Sequence[Probe], model: ChatModel) -> Iterator[bool]:
    for probe in probes:
        yield pick(model, probe["question"], probe["options"]) == int(probe["answer"])


def pick(model: ChatModel, question: str, options: Sequence[str]) -> int | None:
    """Return the number, from 1, of the option that the model takes for the answer."""
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    listing = "\n".join(f"{number}. {option}" for number, option in numbered.items())
    chosen = choose(model, say("qualify.knowledge"), f"{question}\n{listing}", list(numbered))
    return int(chosen) if chosen else None


def tokens_per_second(model: ChatModel) -> float:
    """Time the writing alone: a first call leaves the prompt in the model's cache."""
    lines = _lines(say("qualify.speed.system"), say("qualify.speed.ask"))
    model.complete(Request(lines, 1, temperature=0))
    started = time.perf_counter()
    answer = model.complete(Request(lines, SPEED_TOKENS, temperature=0))
    seconds = time.perf_counter() - started
    return min(model.count_tokens(answer), SPEED_TOKENS) / seconds


def _lines(system: str, message: str) -> list[Line]:
    return [{"role": "system", "content": system}, {"role": "user", "content": message}]
