"""Which workers are alive. RQ's own registry keeps a killed worker for minutes."""

from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.keys import Lane

ALIVE_SECONDS = 5
_REMOTE = "remote:"


def announce(store: Store, lane: Lane, names: list[str], remote: bool) -> None:
    until = _now(store) + ALIVE_SECONDS
    with store.redis.pipeline() as pipeline:
        pipeline.zadd(keys.workers(lane), {_REMOTE * remote + name: until for name in names})
        pipeline.zremrangebyscore(keys.workers(lane), 0, until - ALIVE_SECONDS)
        pipeline.execute()


def withdraw(store: Store, lane: Lane, names: list[str]) -> None:
    store.redis.zrem(keys.workers(lane), *names, *(_REMOTE + name for name in names))


def alive(store: Store, lane: Lane) -> list[str]:
    return [
        name.decode() for name in store.redis.zrangebyscore(keys.workers(lane), _now(store), "+inf")
    ]


def any_remote(names: list[str]) -> bool:
    return any(name.startswith(_REMOTE) for name in names)


def _now(store: Store) -> float:
    """Use the store's clock, since workers' machines may disagree."""
    seconds, microseconds = store.redis.time()
    return float(seconds + microseconds / 1e6)
