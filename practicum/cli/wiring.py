"""Putting modes, models and workers together from the settings."""

import contextlib
import gc
import logging
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from types import TracebackType

from practicum.core.conversation.router import Router
from practicum.core.drills.library import DrillLibrary
from practicum.core.drills.mode import Drills
from practicum.core.errors import ModelError
from practicum.core.judges import classifier, encoder
from practicum.core.judging import JOBS, Judging
from practicum.core.memory import bank
from practicum.core.models import choice, piper, speech_choice, whisper
from practicum.core.models.chat import ChatModel
from practicum.core.patient.cases.library import Library
from practicum.core.patient.mode import Practice
from practicum.core.reframe.loop import Method
from practicum.core.reframe.mode import Reframe
from practicum.core.safety import answers, screen
from practicum.core.settings import Settings
from practicum.core.store import cards, keys, presence
from practicum.core.store.connection import Store
from practicum.core.store.keys import Lane
from practicum.core.support.mode import Talk
from practicum.core.teaching.learning import Learned
from practicum.workers import hearing, speaking
from practicum.workers.context import Context
from practicum.workers.pool import WorkerPool
from practicum.workers.watchdog import Watchdog

log = logging.getLogger(__name__)

DESK_THREADS = 2
"""For short messages. One more takes the long ones."""


def router(store: Store, settings: Settings) -> Router:
    library, judges = Library(settings.case_folder), judging(store, settings)
    drills, learned = DrillLibrary(settings.case_folder), Learned(store)
    library.cases()
    drills.drills()
    return Router(
        [
            Practice(library, judges, learned),
            Reframe(method(settings), judges, bank.background),
            Talk(judges),
            Drills(drills, learned),
        ]
    )


def judging(store: Store, settings: Settings) -> Judging:
    return Judging({job: getattr(settings, job) for job in JOBS}, partial(cards.get, store))


def method(settings: Settings) -> Method:
    return Method(settings.reframe_candidates, settings.reframe_rounds, settings.reframe_weights)


def fetch_models(settings: Settings, *, insist: bool = False) -> None:
    """Download whatever is missing, with progress."""
    _fetch_encoders()
    if not settings.llm_url:
        require_llama()
        choice.model_file(settings.model, settings.cache, insist=insist)
    try:
        whisper.model_folder(settings.whisper_model, settings.cache)
        if isinstance(voice := speech_choice.synthesiser(settings), piper.Piper):
            voice.fetch()
    except ModelError as error:
        if insist:
            raise
        log.error("%s Text works meanwhile.", error)


def _fetch_encoders() -> None:
    for name in encoder.ALL:
        encoder.download(name)


def chat_model(settings: Settings) -> ChatModel:
    if settings.llm_url:
        from practicum.core.models.remote import RemoteModel

        key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else None
        remote = RemoteModel(settings.llm_url, settings.model, key, settings.context_tokens)
        try:
            log.info("Model: %s, on a model server.", remote.check())
        except ModelError as error:
            log.error("%s", error)  # the server may come up later, and the desk must run meanwhile
        return remote
    require_llama()
    from practicum.core.models.local import LocalModel

    path = choice.model_file(settings.model, settings.cache)
    local = LocalModel(path, settings.context_tokens, settings.prefix_cache_mb * 2**20)
    log.info(
        "Model: %s, %d of %d layers offloaded to the GPU.",
        local.name,
        local.offloaded,
        local.layers,
    )
    return local


def require_llama() -> None:
    try:
        import llama_cpp  # noqa: F401
    except (ImportError, RuntimeError, OSError):
        raise ModelError(
            "llama-cpp-python is not installed, or its build does not load here. "
            "Run `make setup`, or set PRACTICUM_LLM_URL to use a model server."
        ) from None


class Workers:
    """The lanes that this process serves."""

    def __init__(self, store: Store, settings: Settings, *, watched: bool = False) -> None:
        self._store, self._settings = store, settings
        self._router: Router | None = None
        self._pools: dict[Lane, WorkerPool] = {}
        self._watchdog = Watchdog() if watched else None

    @property
    def is_stuck(self) -> bool:
        return any(pool.stuck.is_set() for pool in self._pools.values())

    def serve(self, lane: Lane) -> None:
        settings = self._settings
        self._router = self._router or router(self._store, settings)
        context = Context(lane, self._store, settings, self._router)
        if lane == "desk":
            _fetch_encoders()
            # Commands and explicit wording need no judge, so they are answered while these load.
            context.is_loading = True
            threading.Thread(target=_load_screen, args=[context], daemon=True).start()
            threads = DESK_THREADS
        elif lane == "hearing":
            local = speech_choice.local_transcriber(settings)
            try:
                with _loading():
                    local.load()
            except ModelError as error:
                log.error("%s", error)  # each note tries again, and its sender is told
            server = speech_choice.transcription_server(settings)
            context.attend, threads = hearing.Hearing(local, server).attend, hearing.THREADS
        elif lane == "speaking":
            if (synthesiser := speech_choice.synthesiser(settings)) is None:
                return
            context.attend = speaking.Speaking(synthesiser).attend
            threads = speaking.SERVER_THREADS if settings.speech_url else 1
        else:
            with _loading():
                context.model = chat_model(settings)
                for name in ("counsellor", "client", "fit", "truth"):
                    classifier.load(name).predict("ready")
                encoder.plain().embed("ready")
            threads = settings.llm_requests if settings.llm_url else 1
        self._pools[lane] = WorkerPool(context, threads, self._watchdog)
        self._pools[lane].start()

    def serve_missing(self, lanes: Sequence[Lane] = (*keys.LANES, "speaking")) -> None:
        """Hearing is left until it is asked for, since its model takes time and memory."""
        for lane in lanes:
            if lane not in self._pools and not presence.alive(self._store, lane):
                self.serve(lane)

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, _kind: object, _error: object, _trace: TracebackType | None) -> None:
        for pool in self._pools.values():
            pool.stop()
        if self._watchdog:
            self._watchdog.close()


def _load_screen(context: Context) -> None:
    with _loading():
        screen.load()
        answers.load()
    context.is_loading = False


@contextlib.contextmanager
def _loading() -> Iterator[None]:
    """PyTorch brings a million objects that never die. Keep the collector off them, now and later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
