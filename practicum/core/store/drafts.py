"""Previews of a reply that is still being written. They are published, and never stored."""

from practicum.core.messages import Address
from practicum.core.record import Record
from practicum.core.store import keys
from practicum.core.store.connection import Store


class Draft(Record):
    id: str
    """A later draft with the same id replaces this one."""
    to: Address
    text: str


def publish(store: Store, draft: Draft) -> None:
    sealed = store.vault.service.seal(draft.model_dump_json(), "draft")
    store.redis.publish(keys.drafts(draft.to.platform), sealed)


def read(store: Store, sealed: bytes) -> Draft:
    return Draft.model_validate_json(store.vault.service.open(sealed, "draft"))
