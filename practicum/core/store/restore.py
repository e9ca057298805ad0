"""Replacing the store's contents with a backup's, in one step, without what was erased."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from redis import RedisError, ResponseError

from practicum.core.errors import StoreError, WrongKeyError
from practicum.core.messages import new_id
from practicum.core.store import clients, erasures, keys, presence, withdrawals
from practicum.core.store.backup import (
    EVERYTHING,
    PATIENCE_SECONDS,
    TRANSIENT,
    fields,
    items,
    pairs,
)
from practicum.core.store.backup_file import Backup, Entry
from practicum.core.store.connection import Store
from practicum.core.store.vault import Cipher, fingerprint, unwrap

STAGED_SECONDS = 3600
"""How long the keys of an interrupted restore linger."""
BATCH = 500
ATTEMPTS = 5
_WRITE = {b"string": "SET", b"hash": "HSET", b"list": "RPUSH", b"set": "SADD", b"zset": "ZADD"}
_WORD = re.compile(rb"[0-9A-Za-z]+")

# Leases go with everything else, so a turn that began before the swap cannot commit after it.
_SWAP = """
local stage, first = ARGV[1], 5
if redis.call('SCARD', KEYS[1]) + redis.call('SCARD', KEYS[3]) ~= tonumber(ARGV[2]) then return 0 end
if redis.call('HGET', KEYS[2], 'master') ~= ARGV[3] then return 0 end
for at = first, #ARGV, 2 do
  if redis.call('EXISTS', stage .. ARGV[at]) == 0 then return 0 end
end
for _, key in ipairs(redis.call('KEYS', ARGV[4])) do
  if not key:find('^practicum:workers:') then redis.call('UNLINK', key) end
end
for at = first, #ARGV, 2 do
  local key, expires = ARGV[at], ARGV[at + 1]
  redis.call('RENAME', stage .. key, key)
  if expires == '0' then redis.call('PERSIST', key) else redis.call('PEXPIREAT', key, expires) end
end
return 1
"""


@dataclass
class Restored:
    people: int
    left_erased: int


def is_empty(store: Store) -> bool:
    """Say whether a restore would lose nothing. The lists of what was erased are always kept."""
    kept = (*TRANSIENT, keys.META.encode(), keys.ERASED.encode(), keys.WITHDRAWN.encode())
    return all(name.startswith(kept) for name in store.redis.scan_iter(EVERYTHING, 1000))


def check_not_in_use(store: Store, backup: Backup) -> None:
    """A running process keeps its service key, so it can follow only its own store's backups."""
    if store.vault.has_service_key(backup.service_key):
        return
    try:
        is_running = bool(clients.others(store.redis))
    except ResponseError:  # some hosted stores do not list their clients
        is_running = any(presence.alive(store, lane) for lane in keys.LANES)
    if is_running:
        raise StoreError(
            "This backup comes from another store than the one in use. "
            "Stop the workers, the bots, the console and the metrics server, then restore."
        )


def restore(
    store: Store,
    backup: Backup,
    masters: Sequence[bytes],
    key_files: Sequence[Path],
    redo: withdrawals.Redo,
) -> Restored:
    """Start again if anything is erased, or the master key rotated, while the data is staged.

    Whatever the store, or a list beside one of `key_files`, knows to be erased stays so.
    """
    person_keys = _person_keys(backup, masters)
    ciphers = {person: Cipher(key) for person, key in person_keys.items()}
    with store.connect(timeout=PATIENCE_SECONDS) as connection:
        for _ in range(ATTEMPTS):
            check_not_in_use(store, backup)
            here = {name: connection.smembers(name) for name in (keys.ERASED, keys.WITHDRAWN)}
            known = {
                name: members.union(
                    items(backup.entries, name), *(erasures.read(f, name) for f in key_files)
                )
                for name, members in here.items()
            }
            since = known[keys.WITHDRAWN].difference(items(backup.entries, keys.WITHDRAWN))
            kept = without(backup.entries, known[keys.ERASED])
            kept, master = withdrawals.redone(kept, since, ciphers, redo), store.vault.master()
            entries = _rewrapped(replace(backup, entries=kept), person_keys, master)
            entries += [Entry(name.encode(), b"set", 0, sorted(known[name])) for name in known]
            entries = [entry for entry in entries if entry.items]
            with _staged(connection, entries) as stage:
                guarded = (keys.ERASED, keys.META, keys.WITHDRAWN)
                guards = (sum(map(len, here.values())), fingerprint(master))
                names = (x for entry in entries for x in (entry.name, entry.expires))
                if connection.eval(_SWAP, 3, *guarded, stage, *guards, EVERYTHING, *names):
                    people = len(fields(kept, keys.PERSON_KEYS))
                    return Restored(people, len(person_keys) - people)
    raise StoreError("The store kept changing during the restore. Stop the service, and try again.")


def without(entries: list[Entry], erased: set[bytes]) -> list[Entry]:
    """Drop whatever names an erased person or one of their accounts, in a key of any shape."""
    gone = erased | {a for a, owner in fields(entries, keys.ACCOUNTS).items() if owner in erased}

    def names_them(name: bytes) -> bool:
        return not gone.isdisjoint(_WORD.findall(name))

    def is_theirs(value: bytes) -> bool:
        return value.partition(b":")[0] in gone

    def others(entry: Entry) -> list[bytes]:
        if entry.kind in (b"hash", b"zset"):
            found = pairs(entry.items)
            return [x for k, v in found if not (names_them(k) or is_theirs(v)) for x in (k, v)]
        test = names_them if entry.kind == b"set" else is_theirs
        return [item for item in entry.items if not test(item)]

    cleaned = (replace(e, items=others(e)) for e in entries if not names_them(e.name))
    lists = (keys.ERASED.encode(), keys.WITHDRAWN.encode())
    return [entry for entry in cleaned if entry.items and entry.name not in lists]


def _person_keys(backup: Backup, masters: Sequence[bytes]) -> dict[bytes, bytes]:
    found = {}
    for person, wrapped in fields(backup.entries, keys.PERSON_KEYS).items():
        key = unwrap(masters, wrapped, person.decode())
        if key is None:
            raise WrongKeyError("The master key opens only part of this backup. Use another one.")
        found[person] = key
    return found


def _rewrapped(backup: Backup, person_keys: Mapping[bytes, bytes], master: bytes) -> list[Entry]:
    """Move every key under the master in use now, so that a restore never undoes a rotation."""
    cipher, kept = Cipher(master), fields(backup.entries, keys.PERSON_KEYS)
    people = {person: cipher.seal(person_keys[person], person.decode()) for person in kept}
    meta = fields(backup.entries, keys.META) | {
        b"service": cipher.seal(backup.service_key, "service"),
        b"master": fingerprint(master),
        b"purge": b"1",  # the store's files still hold what is being replaced
    }
    changed = {keys.META.encode(): _flat(meta), keys.PERSON_KEYS.encode(): _flat(people)}
    return [replace(e, items=changed.get(e.name, e.items)) for e in backup.entries]


def _flat(mapping: Mapping[bytes, bytes]) -> list[bytes]:
    return [x for pair in mapping.items() for x in pair]


@contextlib.contextmanager
def _staged(connection: Any, entries: list[Entry]) -> Iterator[bytes]:
    """Load under other names first, so that running out of memory or disk changes nothing."""
    stage = f"practicum-restore:{new_id()}:".encode()
    batches = [entries[at : at + BATCH] for at in range(0, len(entries), BATCH)]
    try:
        for batch in batches:
            with connection.pipeline() as pipeline:
                for entry in batch:
                    name = stage + entry.name
                    # ZADD wants the score before the member.
                    values = entry.items[::-1] if entry.kind == b"zset" else entry.items
                    pipeline.delete(name)  # a lost connection repeats the batch
                    pipeline.execute_command(_WRITE[entry.kind], name, *values)
                    pipeline.expire(name, STAGED_SECONDS)
                pipeline.execute()
        yield stage
    finally:
        with contextlib.suppress(RedisError):
            for batch in batches:
                connection.unlink(*(stage + entry.name for entry in batch))
