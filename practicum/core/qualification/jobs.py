"""Marking one probe of each judging job, through the very code that a worker would run.

With no model, each marks the trained form.
"""

import time
from collections.abc import Callable
from functools import cache

from practicum.core.dossier import Dossier
from practicum.core.memory import extraction, recall
from practicum.core.memory.bank import Bank
from practicum.core.models.chat import ChatModel
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.coder import OF_THE_WHOLE
from practicum.core.patient.observe.observation import moves_in
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.observe.prompted import PromptedObserver
from practicum.core.qualification.probes import Probe
from practicum.core.reframe import traps
from practicum.core.reframe.objective import Objective, prompted_scores
from practicum.core.support import selector as selection
from practicum.core.support.thread import PATHS


@cache
def built_in_case(name: str) -> Scenario:
    return Library().find(name)


def observer(probe: Probe, model: ChatModel | None) -> bool:
    scenario, texts = built_in_case(probe["case"]), (probe["text"], probe.get("after", ""))
    if model:
        # Unreadable ratings earn nothing.
        seen = moves_in(PromptedObserver(model).rate(scenario, probe["speaker"], *texts) or {})
    elif probe["speaker"] == "client":
        seen = moves_in(TrainedObserver().signs(scenario, *texts))
    else:
        coding = TrainedObserver().code(scenario, *texts)
        seen = [name for utterance in coding.utterances for name in utterance.seen]
        seen += moves_in({name: coding.whole[name] for name in OF_THE_WHOLE})
    return probe["shows"] in seen and not any(name in seen for name in probe["lacks"])


def clinical(probe: Probe, model: ChatModel | None) -> bool:
    """Say whether the better of two reframes gets the higher clinical score."""
    case, texts = (probe["situation"], probe["thought"]), (probe["better"], probe["worse"])
    if model is None:
        high, low = (Objective(*case).score(text).clinical for text in texts)
        return high > low
    better, worse = (prompted_scores(model, *case, text) for text in texts)
    return better is not None and worse is not None and sum(better.values()) > sum(worse.values())


def distortion(probe: Probe, model: ChatModel | None) -> bool:
    case = probe["thought"], probe["situation"]
    return (traps.prompted(model, *case) if model else traps.read(*case).label) in probe["traps"]


def selector(probe: Probe, model: ChatModel | None) -> bool:
    if model:
        return bool(selection.prompted(model, probe["text"]) == probe["path"])
    routes = selection.read(probe["text"]).routes
    return bool(max(PATHS, key=lambda path: routes[path]) == probe["path"])


def memory(probe: Probe, model: ChatModel | None) -> bool:
    """The model adds to what the tagger finds, so it is marked on what is then believed."""
    bank, now = Bank(Dossier()), time.time()
    bank.hear(
        probe["text"], now, extraction.extract(probe["text"], now), recall.embed(probe["text"])
    )
    bank.consolidate(now, model)
    believed = [fact for fact in bank.believed() if fact.topic not in ("exists", "event")]
    if "value" not in probe:
        return not believed
    found = [fact for fact in believed if probe["value"].lower() in fact.value.lower()]
    subjects = {fact.about for fact in found}
    return subjects == {probe.get("about", "")} and probe["topic"] in [f.topic for f in found]


MARKERS: dict[str, Callable[[Probe, ChatModel | None], bool]] = {
    "observer": observer,
    "clinical": clinical,
    "distortion": distortion,
    "selector": selector,
    "memory": memory,
}
