"""What a worker thread has to work with, and the job that it has in hand."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from practicum.core.cohort import Cohort
from practicum.core.conversation.router import Router, visit_of
from practicum.core.dossier import Dossier
from practicum.core.messages import Mail
from practicum.core.mode import Visit
from practicum.core.models.chat import ChatModel, Request
from practicum.core.models.together import Done, together
from practicum.core.profile import RECENT_SECONDS, Profile
from practicum.core.settings import Settings
from practicum.core.store import editions
from practicum.core.store.connection import Store
from practicum.core.store.keys import Lane
from practicum.core.store.leases import Lease


@dataclass
class Context:
    lane: Lane
    store: Store
    settings: Settings
    router: Router
    model: ChatModel | None = None
    stopping: threading.Event = field(default_factory=threading.Event)
    is_loading: bool = False
    """While the judges load, a job that waits for them is not stuck."""
    attend: "Callable[[Context, Job], None] | None" = None
    """What a job is, in the hearing and speaking lanes."""

    def visit(self, dossier: Dossier, cohort: Cohort | None, mail: Mail, profile: Profile) -> Visit:
        return replace(
            visit_of(mail, dossier),
            language=profile.language,
            cohort=cohort,
            editions=partial(editions.latest, self.store, cohort),
            fixed_level=profile.level or (cohort.level if cohort else None),
            after_crisis=profile.attention.messages_left > 0,
            after_advice=mail.at - profile.attention.advised_at < RECENT_SECONDS,
        )


@dataclass(eq=False)
class Job:
    lease: Lease
    thread: int = field(default_factory=threading.get_native_id)
    requests: list[Request] = field(default_factory=list)
    """Those that the language model has not yet answered."""
    heard: float = 0
    """When the model was last asked, or gave a sign of life."""
    busy: float = 0
    """Seconds in our own code since then."""
    on_silence: Callable[[], None] | None = None


class WatchedModel:
    """Tells the job when it is waiting for the model, which has deadlines of its own."""

    def __init__(self, model: ChatModel, job: Job) -> None:
        self._model, self._job = model, job
        self.name, self.context_tokens = model.name, model.context_tokens
        self.continues, self.batches = model.continues, model.batches

    def count_tokens(self, text: str) -> int:
        return self._model.count_tokens(text)

    def complete(self, request: Request) -> str:
        try:
            return self._model.complete(self._watch(request))
        finally:
            self._job.requests.remove(request)

    def complete_together(self, requests: Sequence[Request], done: Done) -> list[str]:
        unanswered = dict(enumerate(requests))

        def answered(index: int, answer: str) -> None:
            self._job.requests.remove(unanswered.pop(index))
            done(index, answer)

        try:
            return together(self._model, [self._watch(x) for x in requests], answered)
        finally:
            for request in unanswered.values():
                self._job.requests.remove(request)

    def _watch(self, request: Request) -> Request:
        job = self._job

        def cancelled() -> bool:  # asked between tokens
            job.heard = time.monotonic()
            return request.cancelled()

        job.heard, job.busy = time.monotonic(), 0
        job.requests.append(request)
        return replace(request, cancelled=cancelled)
