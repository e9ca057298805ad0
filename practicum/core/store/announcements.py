"""Hearing that an outbox has mail, or that a reply has a new draft."""

import contextlib

from practicum.core.store import drafts, keys
from practicum.core.store.connection import Store
from practicum.core.store.drafts import Draft


class Listener(contextlib.AbstractContextManager["Listener"]):
    def __init__(self, store: Store, platform: str) -> None:
        self._store, self._platform = store, platform
        self._channel = store.redis.pubsub(ignore_subscribe_messages=True)

    def subscribe(self) -> None:
        self._channel.subscribe(keys.mail(self._platform), keys.drafts(self._platform))

    def next(self, timeout: float) -> str | Draft | None:
        """Return an account that has mail, a draft, or None if nothing came in time."""
        heard = self._channel.get_message(timeout=timeout)
        if heard and heard["channel"].decode() == keys.mail(self._platform):
            return str(heard["data"].decode())
        with contextlib.suppress(Exception):  # a draft is never a reason to stop
            return drafts.read(self._store, heard["data"]) if heard else None
        return None

    def __exit__(self, *_: object) -> None:
        self._channel.close()
