"""`practicum doctor --qualify`: the configured model's report card."""

import sys

from practicum.cli import wiring
from practicum.core.catalogue import entry, say
from practicum.core.judging import JOBS
from practicum.core.qualification import report
from practicum.core.qualification.trial import Outcome
from practicum.core.settings import Settings
from practicum.core.store import cards
from practicum.core.store.connection import Store

_ROW = "{:11} {:>8} {:>8} {:>9}  {}"


def qualify(store: Store, settings: Settings, json: bool) -> None:
    """Print each row as it is known. A run that breaks off leaves the stored card as it was."""
    model, screen = wiring.chat_model(settings), sys.stderr if json else sys.stdout
    print(say("qualify.card.title", model=model.name), file=screen)
    print(_ROW.format(*entry("qualify.card.headings")), file=screen, flush=True)
    outcomes = {}
    for name, outcome in report.examine(model):
        outcomes[name] = outcome
        print(_row(name, outcome, settings), file=screen, flush=True)
    card = report.card(model, outcomes)
    cards.save(store, card)
    print(file=screen)
    for name, advice in entry("qualify.card.advice").items():
        if not card.results[name].passed:
            print(advice, file=screen)
    print(say("qualify.card.stored"), file=screen)
    if json:
        print(card.model_dump_json())


def _row(name: str, outcome: Outcome, settings: Settings) -> str:
    result = outcome.result
    score, mark = f"{result.prompted:.0%}", f"{outcome.mark or 0:.0%}"
    if name == "speed":
        score = say("qualify.card.speed", speed=result.prompted)
        mark = say("qualify.card.speed_mark", mark=outcome.mark)
    if name not in JOBS:
        verdict = say(f"qualify.card.{'passed' if result.passed else 'failed'}", mark=mark)
    elif (choice := getattr(settings, name)) != "auto":
        verdict = say("qualify.card.overridden", job=name.upper(), choice=choice)
    else:
        verdict = say(f"qualify.card.{'won' if result.passed else 'lost'}")
    stopped = "stopped" if result.trained_overall is None else "stopped_contest"
    return _ROW.format(
        name,
        score,
        "-" if result.trained is None else f"{result.trained:.0%}",
        say("qualify.card.probes", asked=result.probes, available=outcome.available),
        "; ".join(
            [
                verdict,
                *[say(f"qualify.card.{stopped}", overall=result.trained_overall)]
                * outcome.stopped_early,
            ]
        ),
    )
