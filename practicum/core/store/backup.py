"""Copying the store as it is at one instant, while the service runs."""

import time
from pathlib import Path

from practicum.core.errors import StoreError
from practicum.core.store import backup_file, keys
from practicum.core.store.backup_file import Backup, Entry
from practicum.core.store.connection import Store

EVERYTHING = "practicum:*"
TRANSIENT = (b"practicum:lease:", b"practicum:workers:", keys.RETENTION_DONE.encode())
"""These describe running processes. RQ's keys are left out too: the sweep makes new jobs."""
SEEN = keys.seen("").encode()
"""The only expiring keys that are kept: a used code or a closed sign-in must not come back."""
PATIENCE_SECONDS = 600

# A script runs alone, so no turn can commit between one key and the next.
_COPY = """
local read = {
  string = function(key) return {redis.call('GET', key)} end,
  hash = function(key) return redis.call('HGETALL', key) end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local found = {}
for _, key in ipairs(redis.call('KEYS', ARGV[1])) do
  local kind = redis.call('TYPE', key).ok
  found[#found + 1] = {key, kind, redis.call('PTTL', key), read[kind] and read[kind](key) or {}}
end
return {redis.call('TIME')[1], found}
"""


def snapshot(store: Store) -> list[Entry]:
    with store.connect(timeout=PATIENCE_SECONDS) as connection:
        now, found = connection.eval(_COPY, 0, EVERYTHING)
    entries = []
    for name, kind, remaining, items in sorted(found):
        if not items:
            raise StoreError(f"A backup cannot hold {name.decode()}, which is a {kind.decode()}.")
        if not name.startswith(TRANSIENT) and (remaining < 0 or name.startswith(SEEN)):
            expires = int(now) * 1000 + remaining if remaining >= 0 else 0
            entries.append(Entry(name, kind, expires, items))
    return entries


def save(store: Store, path: Path) -> int:
    """Write a backup, and return how many people it holds."""
    entries = snapshot(store)
    # Taken from the copy, so that it matches the people's keys even during a rotation.
    wrapped = fields(entries, keys.META)[b"service"]
    backup = Backup(int(time.time()), store.vault.unwrap(wrapped, "service"), entries)
    backup_file.write(path, backup, wrapped)
    store.erasures.update()
    return len(fields(entries, keys.PERSON_KEYS))


def items(entries: list[Entry], name: str) -> list[bytes]:
    return next((entry.items for entry in entries if entry.name == name.encode()), [])


def fields(entries: list[Entry], name: str) -> dict[bytes, bytes]:
    return dict(pairs(items(entries, name)))


def pairs(flat: list[bytes]) -> list[tuple[bytes, bytes]]:
    return list(zip(flat[::2], flat[1::2], strict=True))
