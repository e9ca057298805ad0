"""`practicum health`: whether one part works here. A sibling elsewhere does not count."""

import http.client

from practicum.core.errors import PracticumError
from practicum.core.settings import Settings
from practicum.core.store import clients, keys, monitoring, presence
from practicum.core.store.connection import Store

BOT_SILENCE_SECONDS = 10
"""A working bot looks at the outboxes every second."""
HTTP_SECONDS = 5


def check(settings: Settings, part: str) -> None:
    """Raise, with the reason, unless the part is working."""
    # Opening the store would otherwise make a key, and a store, that nobody asked for.
    if not settings.key_file.exists() or not (settings.redis_url or settings.home.exists()):
        raise PracticumError("Nothing has run here yet: there is no master key, or no store.")
    here = clients.host_prefix(settings.home)
    with Store(settings) as store:
        monitoring.ping(store)
        for lane in keys.LANES:
            if part in (lane, "worker") and not any(here in n for n in presence.alive(store, lane)):
                raise PracticumError(f"No {lane} worker is alive here.")
        if part == "voice" and not any(here in n for n in presence.alive(store, "hearing")):
            raise PracticumError("No voice worker is alive here.")
        is_bot = part in ("telegram", "discord")
        if is_bot and not monitoring.is_relaying(store, part, here, BOT_SILENCE_SECONDS):
            raise PracticumError(f"No {part} bot here is signed in and reading its outboxes.")
    if part == "console":
        _fetch(part, settings.listen, settings.console_port)
    elif part == "metrics":
        from practicum.cli import metrics

        _fetch(part, settings.metrics_listen, metrics.port(settings))


def _fetch(part: str, listen: str, port: int) -> None:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listen, listen)
    connection = http.client.HTTPConnection(host, port, timeout=HTTP_SECONDS)
    try:
        connection.request("GET", "/")
        status = connection.getresponse().status
    except (OSError, http.client.HTTPException):
        raise PracticumError(f"The {part} server does not answer on port {port}.") from None
    finally:
        connection.close()
    if status >= 500:
        raise PracticumError(f"The {part} server answers {status}. See its log.")
