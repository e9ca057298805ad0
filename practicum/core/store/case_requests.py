"""Paragraphs that wait for a model worker to draft a case from them, and what it wrote.

They expire, and so are in no backup. The paragraph itself stays in its author's draft.
"""

from practicum.core.messages import new_id
from practicum.core.record import Record
from practicum.core.store.connection import Store

WAITING = "practicum:case-requests"
KEPT_SECONDS = 7 * 24 * 3600
LEASE_SECONDS = 30


class CaseRequest(Record):
    id: str
    description: str
    pack: str
    attempts: int = 0
    sentences: int = 0
    """How many the model has written so far."""
    text: str | None = None
    has_failed: bool = False
    """The model stopped answering. If there is a text, the rest of it is stock."""

    @property
    def is_over(self) -> bool:
        return self.has_failed or self.text is not None


def ask(store: Store, description: str, pack: str) -> CaseRequest:
    request = CaseRequest(id=new_id(), description=description, pack=pack)
    transaction = store.transaction()
    transaction.do("SET", _key(request.id), _seal(store, request), "EX", KEPT_SECONDS)
    transaction.do("RPUSH", WAITING, request.id)
    transaction.do("EXPIRE", WAITING, KEPT_SECONDS)
    transaction.commit()
    return request


def get(store: Store, request: str) -> CaseRequest | None:
    sealed = store.redis.get(_key(request))
    plain = sealed and store.vault.service.open(sealed, _key(request))
    return CaseRequest.model_validate_json(plain) if plain else None


def take(store: Store) -> CaseRequest | None:
    """Lease the oldest request that no living worker has in hand."""
    for name in map(bytes.decode, store.redis.lrange(WAITING, 0, -1)):
        if store.redis.set(_lease(name), 1, nx=True, ex=LEASE_SECONDS):
            request = get(store, name)
            if request and not request.is_over:
                return request
            store.redis.lrem(WAITING, 0, name)
    return None


def update(store: Store, request: CaseRequest) -> bool:
    """Record progress and renew the lease. Say whether the request is still wanted."""
    transaction = store.transaction()
    transaction.require(("EXISTS", _key(request.id)), 1)
    transaction.do("SET", _key(request.id), _seal(store, request), "EX", KEPT_SECONDS)
    transaction.do("SET", _lease(request.id), 1, "EX", LEASE_SECONDS)
    if request.is_over:
        transaction.do("LREM", WAITING, 0, request.id)
    return transaction.commit()


def hand_back(store: Store, request: CaseRequest) -> None:
    store.redis.delete(_lease(request.id))


def is_in_hand(store: Store, request: CaseRequest) -> bool:
    return bool(store.redis.exists(_lease(request.id)))


def cancel(store: Store, request: str) -> None:
    store.redis.delete(_key(request))


def _seal(store: Store, request: CaseRequest) -> bytes:
    return store.vault.service.seal(request.model_dump_json(), _key(request.id))


def _key(request: str) -> str:
    return f"practicum:case-request:{request}"


def _lease(request: str) -> str:
    return f"practicum:lease:case-request:{request}"
