"""What people have deleted, unshared or had withheld, so that a restore can do it again.

An entry is the person's random id and a sealed task, which holds none of their words.
"""

import base64
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from practicum.core.dossier import Dossier
from practicum.core.messages import Task
from practicum.core.store import keys
from practicum.core.store.backup import pairs
from practicum.core.store.backup_file import Entry
from practicum.core.store.people import UNREADABLE, Person
from practicum.core.store.transaction import Transaction
from practicum.core.store.vault import Cipher

Redo = Callable[[Task, Dossier], None]


def note(person: Person, transaction: Transaction, task: Task) -> None:
    sealed = base64.b64encode(person.cipher.seal(task.model_dump_json(), "withdrawal"))
    transaction.do("SADD", keys.WITHDRAWN, f"{person.id}:".encode() + sealed)


def redone(
    entries: list[Entry], noted: Iterable[bytes], ciphers: Mapping[bytes, Cipher], redo: Redo
) -> list[Entry]:
    """Return a backup's entries, as they would be after these withdrawals."""
    tasks = defaultdict[bytes, list[Task]](list)
    for line in noted:
        person, _, sealed = line.partition(b":")
        if cipher := ciphers.get(person):
            try:
                plain = cipher.open(base64.b64decode(sealed), "withdrawal")
            except (*UNREADABLE, IndexError):
                continue  # a line of the file beside the key that was cut short
            tasks[person].append(Task.model_validate_json(plain))
    named = {entry.name.decode(): entry for entry in entries}
    for person, theirs in tasks.items():
        theirs.sort(key=lambda task: task.at)
        _redo_for(person.decode(), ciphers[person], theirs, named, redo)
    return list(named.values())


def _redo_for(
    person: str, cipher: Cipher, tasks: list[Task], named: dict[str, Entry], redo: Redo
) -> None:
    if records := named.get(keys.records(person)):
        stored = {name.decode(): sealed for name, sealed in pairs(records.items)}
        dossier = Dossier(
            lambda names: [
                cipher.open(stored[n], n).decode() if n in stored else None for n in names
            ],
            stored.keys,
        )
        for task in tasks:
            redo(task, dossier)
        changed = {name: text and cipher.seal(text, name) for name, text in dossier.changes.items()}
        kept = [(name.encode(), sealed) for name, sealed in (stored | changed).items() if sealed]
        named[keys.records(person)] = replace(records, items=[x for pair in kept for x in pair])
    # Mail that the backup caught in an inbox is older than the withdrawal too.
    inboxes = (named.get(keys.inbox(lane, person)) for lane in keys.LANES)
    if inbox := next(filter(None, inboxes), None):
        again = [cipher.seal(task.model_dump_json(), "inbox") for task in tasks]
        named[inbox.name.decode()] = replace(inbox, items=[*inbox.items, *again])
