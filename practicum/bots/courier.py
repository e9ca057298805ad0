"""Carrying committed messages from the outboxes to a platform, in order and at least once."""

import asyncio
import contextlib
import logging
import time
from typing import Protocol

from practicum.core import logs
from practicum.core.messages import Address
from practicum.core.store import counts, drafts, members, outbox
from practicum.core.store.announcements import Listener
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError
from practicum.core.store.outbox import Delivery

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
MAX_BACK_OFF_SECONDS = 30
DRAFT_GAP_SECONDS = 0.3
"""A draft waits this long, so that none is sent for a reply that is about to arrive."""


class UndeliverableError(Exception):
    """The platform will never take this message, as when the person has blocked the bot."""


class Sender(Protocol):
    platform: str

    async def send(self, delivery: Delivery) -> None:
        """Send whatever parts have not been sent, and record each."""

    async def show_typing(self, to: Address) -> None: ...

    async def show_draft(self, draft: drafts.Draft) -> None: ...


class Courier:
    """One task for each account with mail, so that a slow chat holds up no other."""

    def __init__(self, store: Store, sender: Sender) -> None:
        self._store, self._sender = store, sender
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._drafts: dict[str, drafts.Draft] = {}
        self._previews: dict[str, asyncio.Task[None]] = {}

    async def run(self) -> None:
        try:
            while True:
                try:
                    await self._listen()
                except OutageError as error:
                    await asyncio.to_thread(self._store.recover, error)
                    await asyncio.sleep(POLL_SECONDS)
        finally:
            for task in [*self._tasks.values(), *self._previews.values()]:
                task.cancel()

    async def deliver(self, account: str) -> None:
        """Empty one outbox."""
        failures = 0
        while delivery := await asyncio.to_thread(
            outbox.next_delivery, self._store, self._sender.platform, account
        ):
            try:
                await self._sender.send(delivery)
                failures = 0
            except UndeliverableError as error:
                log.warning("The platform refused a message for good: %s", error)
                await asyncio.to_thread(members.give_up, delivery)
                await asyncio.to_thread(counts.add, self._store, "undeliverable")
            except OutageError:
                raise
            except Exception as error:
                log.warning("A message will be sent again: %s", logs.describe(error))
                await asyncio.sleep(min(0.25 * 2**failures, MAX_BACK_OFF_SECONDS))
                failures = min(failures + 1, 10)

    async def _listen(self) -> None:
        """Announcements make delivery quick. The poll makes it certain."""
        platform, polled = self._sender.platform, 0.0
        with Listener(self._store, platform) as listener:
            await asyncio.to_thread(listener.subscribe)
            while True:
                if time.monotonic() - polled >= POLL_SECONDS:
                    polled = time.monotonic()
                    waiting = await asyncio.to_thread(
                        outbox.accounts_with_mail, self._store, platform
                    )
                    for account in waiting:
                        self._wake(account)
                heard = await asyncio.to_thread(listener.next, POLL_SECONDS / 4)
                if isinstance(heard, str):
                    self._wake(heard)
                elif heard:
                    self._offer(heard)

    def _wake(self, account: str) -> None:
        if preview := self._previews.pop(account, None):  # or it could land after its reply
            preview.cancel()
            self._drafts.pop(account, None)
        self._woken.add(account)
        if account not in self._tasks:
            self._tasks[account] = asyncio.create_task(self._serve(account))

    async def _serve(self, account: str) -> None:
        try:
            while account in self._woken:
                self._woken.discard(account)
                await self.deliver(account)
        except OutageError:
            pass  # the letter is still in the outbox, and the next poll finds it
        except Exception as error:
            log.error("An outbox could not be read: %s", logs.describe(error))
        finally:
            del self._tasks[account]

    def _offer(self, draft: drafts.Draft) -> None:
        account = self._store.account(draft.to)
        self._drafts[account] = draft
        if account not in self._previews:
            self._previews[account] = asyncio.create_task(self._preview(account))

    async def _preview(self, account: str) -> None:
        """Show only the newest draft, one at a time, so that they cannot overtake each other."""
        while account in self._drafts:
            await asyncio.sleep(DRAFT_GAP_SECONDS)
            with contextlib.suppress(Exception):  # the committed reply follows either way
                await self._sender.show_draft(self._drafts.pop(account))
        self._previews.pop(account, None)
