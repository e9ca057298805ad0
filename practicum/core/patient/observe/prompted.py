"""OBSERVE as the paper does it: a language model rates each proposition."""

import logging

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import rate
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.observer import Speaker, TrainedObserver

log = logging.getLogger(__name__)

TOP_RATING = 9
_ALWAYS = {"stock_phrase", "small_talk", *vocabulary.TALK}


class PromptedObserver:
    def __init__(self, model: ChatModel) -> None:
        self._model = model

    def read(
        self, scenario: Scenario, speaker: Speaker, text: str, previous: str
    ) -> dict[str, float]:
        wanted = {
            name: proposition.description
            for name, proposition in vocabulary.of(scenario).items()
            if proposition.speaker == speaker and name in scenario.watched | _ALWAYS
        }
        listing = "\n".join(f"{name}: {description}" for name, description in wanted.items())
        ratings = rate(
            self._model,
            say("prompts.observe.system", speaker=speaker, listing=listing, top=TOP_RATING),
            say(
                "prompts.observe.message", previous=excerpt(previous, 400), text=excerpt(text, 1200)
            ),
            dict.fromkeys(wanted, TOP_RATING),
        )
        if ratings is None:
            log.warning("The model's ratings were unreadable, so the trained observer stood in.")
            return TrainedObserver().read(scenario, speaker, text, previous)
        return {name: rating / TOP_RATING for name, rating in ratings.items()}
