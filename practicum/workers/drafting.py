"""Drafting a case from a supervisor's paragraph, with the model that this worker already holds."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace

from practicum.core import logs
from practicum.core.errors import CancelledTurnError
from practicum.core.models.chat import ChatModel, Request
from practicum.core.patient.cases import draft
from practicum.core.patient.cases.draft_writer import ClientWriter
from practicum.core.store import case_requests
from practicum.core.store.case_requests import CaseRequest
from practicum.core.store.errors import OutageError
from practicum.workers.context import Context

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
REPORT_SECONDS = 1
PATIENCE_SECONDS = 20
"""How long each sentence gives way to people who are waiting for a reply."""


def attend(context: Context, is_busy: Callable[[], bool]) -> None:
    store, model = context.store, context.model
    if model is None or not (request := case_requests.take(store)):
        return
    request.attempts += 1
    request.has_failed = request.attempts > MAX_ATTEMPTS
    if not case_requests.update(store, request) or request.has_failed:
        return
    patient = _GivingWay(context, model, request, is_busy)
    seed = int(request.id[:6], 16)
    writer = ClientWriter(patient, request.description, draft.is_at_risk(request.pack), seed)
    patient.written = writer.written
    try:
        request.text = draft.draft(writer, request.pack, lambda _name: False).text
        request.has_failed = writer.failure is not None
    except CancelledTurnError:
        case_requests.hand_back(store, request)
        return
    except OutageError:
        raise
    except Exception as error:
        log.error("Drafting a case failed: %s", logs.describe(error))
        request.has_failed = True
    request.sentences = len(writer.written)
    case_requests.update(store, request)


class _GivingWay:
    """The model, asked only between people's turns, and only while the draft is still wanted."""

    def __init__(
        self, context: Context, model: ChatModel, request: CaseRequest, is_busy: Callable[[], bool]
    ) -> None:
        self._context, self._model, self._request, self._is_busy = context, model, request, is_busy
        self.name, self.context_tokens = model.name, model.context_tokens
        self.continues, self.batches = model.continues, model.batches
        self.written: list[str] = []
        self._reported, self._is_wanted = 0.0, True

    def count_tokens(self, text: str) -> int:
        return self._model.count_tokens(text)

    def complete(self, request: Request) -> str:
        until = time.monotonic() + PATIENCE_SECONDS
        while not self._is_cancelled():
            if not self._is_busy() or time.monotonic() > until:
                return self._model.complete(replace(request, cancelled=self._is_cancelled))
            time.sleep(0.1)
        raise CancelledTurnError

    def _is_cancelled(self) -> bool:
        if time.monotonic() - self._reported > REPORT_SECONDS:
            self._reported, self._request.sentences = time.monotonic(), len(self.written)
            self._is_wanted = case_requests.update(self._context.store, self._request)
        return not self._is_wanted or self._context.stopping.is_set()
