"""Supervisors, and how they sign in. Only digests of links, codes and cookies are stored."""

import secrets

from pydantic import Field

from practicum.core.cohort import SIGN_IN_MINUTES, Cohort, sign_in_link
from practicum.core.errors import PracticumError
from practicum.core.messages import Address, new_id
from practicum.core.record import Record
from practicum.core.settings import Settings
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.people import new_code
from practicum.core.store.transaction import Transaction

SUPERVISORS = "practicum:supervisors"
CHATS = "practicum:supervisor-chats"
"""Account → supervisor."""
VISIT_SECONDS = 12 * 3600
MAX_NAME = 80


class Supervisor(Record):
    id: str = Field(default_factory=new_id)
    name: str
    admin: bool = False

    def reaches(self, cohort: Cohort) -> bool:
        return self.admin or self.id in cohort.supervisors


def add(store: Store, name: str, admin: bool = False) -> Supervisor:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise PracticumError(f"A supervisor's name needs 1 to {MAX_NAME} characters.")
    if any(other.name.casefold() == name.casefold() for other in every(store)):
        raise PracticumError("There is already a supervisor with that name.")
    supervisor = Supervisor(name=name, admin=admin)
    save(store, supervisor)
    return supervisor


def save(store: Store, supervisor: Supervisor) -> None:
    sealed = store.vault.service.seal(supervisor.model_dump_json(), supervisor.id)
    store.redis.hset(SUPERVISORS, supervisor.id, sealed)


def remove(store: Store, supervisor: Supervisor) -> None:
    """Their links and cookies stop working at once, since each names a record that is now gone."""
    store.redis.hdel(SUPERVISORS, supervisor.id)
    disconnect(store, supervisor)


def get(store: Store, supervisor: str | bytes | None) -> Supervisor | None:
    place = supervisor.decode() if isinstance(supervisor, bytes) else supervisor
    sealed = place and store.redis.hget(SUPERVISORS, place)
    if not (place and sealed):
        return None
    return Supervisor.model_validate_json(store.vault.service.open(sealed, place))


def every(store: Store) -> list[Supervisor]:
    found = (get(store, supervisor) for supervisor in store.redis.hkeys(SUPERVISORS))
    return sorted((s for s in found if s), key=lambda s: s.name.casefold())


def named(store: Store, name: str) -> Supervisor:
    for supervisor in every(store):
        if supervisor.name.casefold() == " ".join(name.split()).casefold():
            return supervisor
    raise PracticumError(f"No supervisor is called {name}. `practicum supervisor list` shows them.")


def announce(store: Store, address: str) -> None:
    store.redis.hset(keys.META, "console", address)


def console_address(store: Store, settings: Settings) -> str | None:
    """Return the public address, or else where the console last listened."""
    announced = store.redis.hget(keys.META, "console")
    return (settings.console_url or (announced or b"").decode()).rstrip("/") or None


def new_token() -> str:
    return secrets.token_hex(20)


def offer_token(store: Store, transaction: Transaction, token: str, supervisor: str) -> None:
    transaction.do("SET", _key(store, "sign-in", token), supervisor, "EX", SIGN_IN_MINUTES * 60)


def offer_link(store: Store, supervisor: Supervisor, address: str) -> str:
    token, transaction = new_token(), store.transaction()
    offer_token(store, transaction, token, supervisor.id)
    transaction.commit()
    return sign_in_link(address, token)


def invited(store: Store, token: str) -> Supervisor | None:
    """Look without using the link up: chat apps fetch links to preview them."""
    return get(store, store.redis.get(_key(store, "sign-in", token)))


def sign_in(store: Store, token: str) -> str | None:
    """Use up a link, and return the cookie that replaces it."""
    link, cookie = _key(store, "sign-in", token), secrets.token_urlsafe(32)
    supervisor = invited(store, token)
    if supervisor is None:
        return None
    transaction = store.transaction()
    transaction.require(("EXISTS", link), 1)
    transaction.do("DEL", link)
    transaction.do("SET", _key(store, "visit", cookie), supervisor.id, "EX", VISIT_SECONDS)
    return cookie if transaction.commit() else None


def signed_in(store: Store, cookie: str) -> Supervisor | None:
    return get(store, store.redis.get(_key(store, "visit", cookie)))


def sign_out(store: Store, cookie: str) -> None:
    store.redis.delete(_key(store, "visit", cookie))


def offer_chat_code(store: Store, supervisor: Supervisor) -> str:
    code = new_code()
    store.redis.set(_key(store, "chat-code", code), supervisor.id, ex=SIGN_IN_MINUTES * 60)
    return code


def offered_chat_code(store: Store, code: str) -> Supervisor | None:
    return get(store, store.redis.get(_key(store, "chat-code", code.strip().upper())))


def connect(
    store: Store, transaction: Transaction, code: str, address: Address, supervisor: str
) -> None:
    key = _key(store, "chat-code", code.strip().upper())
    transaction.require(("GET", key), supervisor)
    transaction.do("DEL", key)
    transaction.do("HSET", CHATS, store.account(address), supervisor)


def chats(store: Store, supervisor: Supervisor) -> list[bytes]:
    found = store.redis.hgetall(CHATS).items()
    return [account for account, owner in found if owner.decode() == supervisor.id]


def disconnect(store: Store, supervisor: Supervisor) -> None:
    if accounts := chats(store, supervisor):
        store.redis.hdel(CHATS, *accounts)


def writing_from(store: Store, address: Address) -> Supervisor | None:
    return get(store, store.redis.hget(CHATS, store.account(address)))


def _key(store: Store, kind: str, secret: str) -> str:
    return f"practicum:{kind}:{store.vault.digest(kind, secret)}"
