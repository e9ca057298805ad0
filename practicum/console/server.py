"""Listening for browsers."""

import contextlib
import errno
import gc
import logging
import socket
import threading
from collections.abc import Iterator

import uvicorn

from practicum.console import app
from practicum.console.access import Site
from practicum.core.errors import PracticumError
from practicum.core.settings import Settings
from practicum.core.store import cohorts, staff
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError

log = logging.getLogger(__name__)

STOP_SECONDS = 5


@contextlib.contextmanager
def serving(store: Store, settings: Settings) -> Iterator[str]:
    """Run the console in a thread, and yield its address."""
    console = app.create(store, settings)
    # Paths hold sign-in tokens, so there is no access log.
    config = uvicorn.Config(
        console,
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    with _listen(settings) as listener:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.listen, settings.listen)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        staff.announce(store, address)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        threading.Thread(target=_read_ahead, args=(console.state.site,), daemon=True).start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join(STOP_SECONDS + 1)


def _listen(settings: Settings) -> socket.socket:
    host, port = settings.listen, settings.console_port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        try:
            listener = socket.create_server((host, port), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE or "console_port" in settings.model_fields_set:
                raise
            log.warning("Port %d is taken, so the console uses a free one.", port)
            listener = socket.create_server((host, 0), family=family)
    except OSError as error:
        cause = "it is taken" if error.errno == errno.EADDRINUSE else error.strerror
        raise PracticumError(
            f"The console cannot listen on {host}, port {port}: {cause}. "
            "Change PRACTICUM_CONSOLE_PORT (0 picks a free port) or PRACTICUM_LISTEN."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _read_ahead(site: Site) -> None:
    """Spare the first visitor the wait. They will meet any fault, and it is reported then."""
    with contextlib.suppress(OutageError, PracticumError):
        for cohort in cohorts.every(site.store):
            site.roster.trainees(cohort.id)
        site.library.cases()
    gc.freeze()  # or each full collection would walk all of it, and stall a page
