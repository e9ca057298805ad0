"""Cases that a supervisor is still writing. Nobody else sees them."""

import time
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from practicum.core.errors import PracticumError
from practicum.core.messages import new_id
from practicum.core.record import Record
from practicum.core.store import keys, staff
from practicum.core.store.connection import Store

MAX_DRAFTS = 100
REMEMBERED_PAGES = 20
ATTEMPTS = 5
_PREFIX = "practicum:case-drafts:"


class CaseDraft(Record):
    id: str = Field(default_factory=new_id)
    case: str = ""
    """The case that it edits, if it is not a new one."""
    base: int = 0
    """That case's latest version when the draft began."""
    view: Literal["form", "yaml"] = "form"
    text: str = ""
    """In the form, this is the YAML that `fields` change."""
    fields: dict[str, str] = {}
    said: list[str] = []
    title: str = ""
    at: float = Field(default_factory=time.time)
    pages: dict[str, int] = {}
    """How many edits each browser page has saved. The page that saved last comes last."""

    @property
    def stamp(self) -> str:
        return next((f"{page}:{edits}" for page, edits in reversed(self.pages.items())), "")


@dataclass(frozen=True)
class Edit:
    page: str
    """A random name for one loading of the editor."""
    number: int
    seen: str
    """The draft's stamp when the page was loaded."""


@dataclass(frozen=True)
class Drafts:
    store: Store
    supervisor: str
    cohort: str

    @property
    def _key(self) -> str:
        return f"{_PREFIX}{self.supervisor}:{self.cohort}"

    def get(self, draft: str) -> CaseDraft | None:
        return self._open(draft, self.store.redis.hget(self._key, draft))

    def every(self) -> list[CaseDraft]:
        """Newest first."""
        stored = self.store.redis.hgetall(self._key).items()
        found = filter(None, (self._open(name.decode(), sealed) for name, sealed in stored))
        return sorted(found, key=lambda draft: -draft.at)

    def save(self, draft: CaseDraft, edit: Edit) -> CaseDraft:
        """Return what is stored now. Nothing that another page wrote is written over.

        If one has saved since this page was loaded, this page carries on in a draft of its own.
        """
        for _ in range(ATTEMPTS):
            sealed = self.store.redis.hget(self._key, draft.id)
            stored = self._open(draft.id, sealed)
            if stored and stored.pages.get(edit.page, -1) >= edit.number:
                return stored
            if stored and stored.stamp != edit.seen and list(stored.pages)[-1] != edit.page:
                branch = self.store.vault.digest("case-draft", draft.id, edit.page)[:16]
                draft = draft.model_copy(update={"id": branch})
                continue
            if not stored and self.store.redis.hlen(self._key) >= MAX_DRAFTS:
                raise PracticumError(f"You have {MAX_DRAFTS} drafts here. Discard one first.")
            others = [x for x in (stored.pages if stored else {}).items() if x[0] != edit.page]
            pages = dict([*others[-REMEMBERED_PAGES:], (edit.page, edit.number)])
            saved = draft.model_copy(update={"pages": pages, "at": time.time()})
            fresh = self.store.vault.service.seal(saved.model_dump_json(), self._place(draft.id))
            transaction = self.store.transaction()
            transaction.require(("HGET", self._key, draft.id), sealed)
            transaction.do("HSET", self._key, draft.id, fresh)
            if transaction.commit():
                return saved
        raise PracticumError("The draft was being saved from elsewhere. Try again.")

    def discard(self, draft: str, stamp: str) -> bool:
        """Say no, and keep it, if it has been written in since it had this stamp."""
        sealed = self.store.redis.hget(self._key, draft)
        stored = self._open(draft, sealed)
        if stored and stored.stamp != stamp:
            return False
        transaction = self.store.transaction()
        transaction.require(("HGET", self._key, draft), sealed)
        transaction.do("HDEL", self._key, draft)
        transaction.do("HINCRBY", keys.META, "purge", 1)
        return transaction.commit()

    def _place(self, draft: str) -> str:
        return f"{self._key}:{draft}"

    def _open(self, draft: str, sealed: bytes | None) -> CaseDraft | None:
        plain = sealed and self.store.vault.service.open(sealed, self._place(draft))
        return CaseDraft.model_validate_json(plain) if plain else None


def expire(store: Store, cutoff: float) -> None:
    """Delete the drafts that were last touched before `cutoff`, and those of removed supervisors."""
    for key in store.redis.scan_iter(f"{_PREFIX}*", 1000):
        drafts = Drafts(store, *key.decode().removeprefix(_PREFIX).split(":"))
        is_gone = staff.get(store, drafts.supervisor) is None
        for draft in drafts.every():
            if is_gone or draft.at < cutoff:
                drafts.discard(draft.id, draft.stamp)
