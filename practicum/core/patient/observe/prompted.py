"""OBSERVE as the paper does it: a language model rates each proposition."""

import logging

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import rate
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.coder import Coding
from practicum.core.patient.observe.codes import code_of
from practicum.core.patient.observe.observation import Utterance, likely, moves_in
from practicum.core.patient.observe.observer import Speaker, TrainedObserver

log = logging.getLogger(__name__)

TOP_RATING = 9
_ALWAYS = {"stock_phrase", "small_talk", *vocabulary.TALK}


class PromptedObserver(TrainedObserver):
    """It rates a message as one utterance. The trained judge still says whether that fits."""

    def __init__(self, model: ChatModel) -> None:
        super().__init__()
        self._model = model

    def code(self, scenario: Scenario, text: str, previous: str) -> Coding:
        moves = self.rate(scenario, "counsellor", text, previous)
        if moves is None:
            return super().code(scenario, text, previous)
        code = code_of(moves_in(moves)) or "other"
        return Coding([Utterance(start=0, end=len(text), code=code, moves=likely(moves))], moves)

    def signs(self, scenario: Scenario, text: str, previous: str) -> dict[str, float]:
        signs = self.rate(scenario, "client", text, previous)
        return super().signs(scenario, text, previous) if signs is None else signs

    def rate(
        self, scenario: Scenario, speaker: Speaker, text: str, previous: str
    ) -> dict[str, float] | None:
        """Return None if the model's ratings cannot be read."""
        names = (scenario.watched | _ALWAYS) - (set(vocabulary.DERIVED) - set(scenario.taught))
        wanted = {
            name: proposition.description
            for name, proposition in vocabulary.of(scenario).items()
            if proposition.speaker == speaker and name in names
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
            return None
        return {name: rating / TOP_RATING for name, rating in ratings.items()}
