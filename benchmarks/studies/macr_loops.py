"""CBT-MACR's baselines, the loop with parts taken out or swapped, and its literal port."""

import time
from dataclasses import dataclass, field, replace

from benchmarks.studies import product
from benchmarks.studies.asking import ask, entry, prompt, speak
from benchmarks.studies.corpora import Thought
from benchmarks.studies.study import Row
from practicum.core import catalogue
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import rate
from practicum.core.reframe import analysis, options, traps
from practicum.core.reframe.loop import Loop, Method
from practicum.core.reframe.objective import Objective
from practicum.core.reframe.worksheet import CRITERIA, Score, Worksheet

TERMS = ("clinical", "relevance", "style")
RUBRICS = ("socratic", "abcde", "cost-benefit")
ABLATIONS = (
    *(f"no-{term}" for term in TERMS),
    *(f"only-{term}" for term in TERMS),
    "no-analysis",
    *RUBRICS,
)
RUBRIC_TOP = 2
STEP_TOKENS = 100
DIAGNOSIS_TOKENS = 260


def described(case: Thought) -> str:
    return prompt("macr.case", situation=case.situation, thought=case.thought)


def shallow(model: ChatModel, case: Thought) -> str:
    return speak(model, prompt("macr.system"), f"{described(case)}\n{prompt('macr.reframe')}")


def single_prompt(model: ChatModel, case: Thought) -> str:
    """Diagnose and reframe in one answer. A model that does not finish the reframe is asked for it."""
    asked = f"{described(case)}\n{prompt('macr.diagnose')}"
    answer = ask(model, prompt("macr.system"), asked, DIAGNOSIS_TOKENS)
    _, label, rest = answer.replace("*", "").rpartition(prompt("macr.label"))
    if label and (text := tidy.tidy(rest.strip().partition("\n")[0], 3)).endswith((".", "!", "?")):
        return text
    return speak(model, prompt("macr.system"), f"{asked}\n{answer}\n{prompt('macr.reframe')}")


@dataclass
class Supervisor:
    """The objective with the model's ratings on a named rubric as its clinical term."""

    model: ChatModel
    case: Thought
    rubric: str
    weights: tuple[float, float, float]
    ratings: dict[str, dict[str, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._criteria = entry(f"macr.rubrics.{self.rubric}")
        self._plain = Objective(self.case.situation, self.case.thought, self.weights)

    def __getattr__(self, name: str) -> object:
        return getattr(self._plain, name)

    def score(self, text: str) -> Score:
        listing = "\n".join(f"{name}: {c['asks']}" for name, c in self._criteria.items())
        system = prompt("macr.score", listing=listing, top=RUBRIC_TOP)
        message = f"{described(self.case)}\n{prompt('macr.label')} {text}"
        tops = dict.fromkeys(self._criteria, RUBRIC_TOP)
        self.ratings[text] = rate(self.model, system, message, tops) or dict.fromkeys(tops, 0)
        earned = sum(self.ratings[text].values()) / sum(tops.values())
        earned *= 1 - self._plain.copied(text)
        plain = self._plain.score(text)
        change = self.weights[0] * (earned - plain.clinical / sum(CRITERIA.values()))
        criteria = {name: top * earned for name, top in CRITERIA.items()}
        return plain.model_copy(update={"total": plain.total + change, "criteria": criteria})

    def instruction(self, text: str) -> str:
        ratings = self.ratings[text]
        return str(self._criteria[min(ratings, key=lambda name: ratings[name])]["instruction"])


def weights_for(name: str, weights: tuple[float, float, float]) -> tuple[float, float, float]:
    """Keep the sum, so that the plateau means the same."""
    kind, _, term = name.partition("-")
    if term not in TERMS:
        return weights
    kept = [w * ((t == term) == (kind == "only")) for t, w in zip(TERMS, weights, strict=True)]
    first, second, third = (w * sum(weights) / (sum(kept) or 1) for w in kept)
    return first, second, third


def refine(model: ChatModel, case: Thought, method: Method, name: str = "loop") -> Row:
    """Run the product's loop, and note its best reframe after each round."""
    judging, started = product.judging(), time.perf_counter()
    sheet = Worksheet(situation=case.situation, thought=case.thought)
    analysis.read(sheet, judging.judge("distortion", model))
    sheet.rejects_traps = name == "no-analysis"
    method = replace(method, weights=weights_for(name, method.weights))
    loop, shown = Loop(model, sheet, method, judging.judge("clinical", model)), []
    loop.found = lambda _candidate: shown.append(time.perf_counter() - started)
    supervisor = Supervisor(model, case, name, method.weights) if name in RUBRICS else None
    if supervisor:
        loop.objective = supervisor
    if name != "no-analysis":
        loop.analyse()
    texts, times = [], []
    while not texts or not loop.is_finished():
        while not loop.advance():
            pass
        latest = sheet.rounds[-1]
        if supervisor and not sheet.is_real:
            latest.instruction = supervisor.instruction((latest.winner or sheet.ranked[0]).text)
        texts.append(sheet.ranked[0].text)
        times.append(time.perf_counter() - started)
    return {
        "rounds": texts,
        "times": times,
        "first": min([*shown, times[0]]),
        "source": sheet.ranked[0].source,
        "options": [candidate.text for candidate in options.choose(sheet)],
        "pool": [c.model_dump() for c in sheet.ranked if c.source == sheet.ranked[0].source],
    }


def best_by(pool: list[Row], weights: tuple[float, float, float]) -> str:
    """Choose again among a finished loop's candidates, with other weights."""

    def total(candidate: Row) -> float:
        score = Score(**candidate["score"])
        terms = (score.clinical / sum(CRITERIA.values()), score.relevance, score.style)
        return sum(weight * term for weight, term in zip(weights, terms, strict=True))

    return str(max(pool, key=total)["text"])


def literal(model: ChatModel, case: Thought, method: Method, rounds: int) -> Row:
    """Make a call for each analysis step, each candidate, each score and each winner's instruction."""
    system, notes, started = prompt("macr.system"), [described(case)], time.perf_counter()
    listing = "\n".join(f"{n}: {catalogue.say(f'reframe.traps.{n}.means')}" for n in traps.NAMES)
    for step in entry("macr.steps"):
        asked = "\n".join([*notes, step.format(listing=listing)])
        notes.append(ask(model, system, asked, STEP_TOKENS))
    analysed, texts, times = time.perf_counter() - started, [], []
    objective = Objective(case.situation, case.thought, method.weights, model)
    for number in range(rounds):
        asked = "\n".join([*notes, prompt("macr.reframe")])
        seeds = range(100 * number, 100 * number + method.candidates)
        written = [speak(model, system, asked, seed=seed) for seed in seeds]
        score, best = max((objective.score(text).total, text) for text in written)
        review = prompt("macr.review", case=described(case), text=best)
        advice = ask(model, prompt("macr.supervisor"), review, STEP_TOKENS)
        notes.append(prompt("macr.history", text=best, score=score, advice=advice))
        texts.append(best)
        times.append(time.perf_counter() - started)
    return {
        "rounds": texts,
        "times": times,
        "first": times[0],
        "analysed": analysed,
        "source": "model",
    }
