"""How the service is doing, for its operators. Nothing here opens a record."""

import time
from collections.abc import Iterable

from redis import ResponseError

from practicum.core.store import clients, keys
from practicum.core.store.connection import Store
from practicum.core.store.keys import Lane


def people(store: Store) -> int:
    return int(store.redis.hlen(keys.PERSON_KEYS))


def backlog(store: Store, lane: Lane) -> tuple[int, float | None]:
    """Return how many conversations wait, and for how many seconds the first has."""
    first = store.redis.zrange(keys.waiting(lane), 0, 0, withscores=True)
    longest = max(time.time() - first[0][1], 0) if first else None
    return store.redis.zcard(keys.waiting(lane)), longest


def unsent(store: Store, platform: str) -> int:
    with store.redis.pipeline(transaction=False) as pipeline:
        for account in store.redis.smembers(keys.mail(platform)):
            pipeline.llen(keys.outbox(account.decode()))
        return sum(pipeline.execute())


def listening(store: Store, platform: str) -> int:
    return int(store.redis.pubsub_numsub(keys.mail(platform))[0][1])


def is_relaying(store: Store, platform: str, here: str, silence: int) -> bool:
    """A bot subscribes once it has signed in. A frozen one stays subscribed, and falls silent."""
    local = [client for client in clients.others(store.redis) if client["name"].startswith(here)]
    subscribed = {client["name"] for client in local if int(client["sub"])}
    active = {client["name"] for client in local if int(client["idle"]) < silence}
    return bool(subscribed & active and listening(store, platform))


def failed_turns(store: Store, count: int = 0) -> list[tuple[str, float]]:
    """Return whose latest turn failed, and when, latest first."""
    found = store.redis.zrevrange(keys.FAILED, 0, count - 1, withscores=True)
    return [(person.decode(), at) for person, at in found]


def dismiss_failure(store: Store, person: str) -> None:
    store.redis.zrem(keys.FAILED, person)


def ping(store: Store) -> None:
    """This is refused while the store cannot write to its disk."""
    store.redis.ping()


def try_writing(store: Store) -> None:
    """A replica, a full disk and a full memory all still answer reads."""
    store.redis.set("practicum-doctor", 1, px=1)


def configuration(store: Store, names: Iterable[str]) -> dict[str, str | None] | None:
    """Return these settings of the server's, or None if it will not show them."""
    try:
        return {name: store.redis.config_get(name).get(name) for name in names}
    except ResponseError:
        return None
