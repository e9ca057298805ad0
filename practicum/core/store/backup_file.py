"""The backup file: a first line, a JSON header, one sealed frame for each key, and a checksum.

Frames are sealed under the service key, which the header holds wrapped by the master key. The
checksum needs no key, so that a damaged file is never mistaken for a wrong key.
"""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cryptography.exceptions import InvalidTag
from pydantic import BaseModel, ValidationError

from practicum.core.errors import PracticumError, WrongKeyError
from practicum.core.record import FORMAT_VERSION
from practicum.core.store.vault import Cipher, sync_folder, unwrap

MAGIC = b"Practicum backup, format "
MAX_LINE_BYTES = 1000
LENGTH_BYTES = 4
CHECKSUM_BYTES = 32


@dataclass
class Entry:
    """One key of the store, by type, so that any version of Redis or Valkey can take it."""

    name: bytes
    kind: bytes
    expires: int
    """In milliseconds since the epoch, or 0 for never."""
    items: list[bytes]
    """A hash alternates fields and values; a sorted set, members and scores."""


@dataclass
class Backup:
    created: int
    service_key: bytes
    entries: list[Entry]


class _Header(BaseModel):
    created: int
    service: str
    entries: int
    size: int


def write(path: Path, backup: Backup, wrapped_service_key: bytes) -> None:
    """Write the file whole or not at all, for its owner's eyes only."""
    cipher, count = Cipher(backup.service_key), len(backup.entries)
    body = _pack(
        cipher.seal(
            _pack([entry.name, entry.kind, b"%d" % entry.expires, *entry.items]),
            _place(backup.created, index, count),
        )
        for index, entry in enumerate(backup.entries)
    )
    header = _Header(
        created=backup.created, service=wrapped_service_key.hex(), entries=count, size=len(body)
    )
    head = b"%s%d\n%s\n" % (MAGIC, FORMAT_VERSION, header.model_dump_json().encode())
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
            draft = Path(folder) / "draft"
            with open(draft, "wb", opener=lambda name, how: os.open(name, how, 0o600)) as file:
                file.writelines([head, body, _checksum(head, body)])
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, path)
        sync_folder(path.parent)
    except OSError as error:
        raise PracticumError(
            f"Cannot write {path}: {error.strerror}. Free some space, or choose another place."
        ) from None


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def read(path: Path, masters: Sequence[bytes]) -> Backup:
    """Check and open the whole file."""
    header, body = _read_intact(path)
    service_key = unwrap(masters, bytes.fromhex(header.service), "service")
    if service_key is None:
        raise WrongKeyError(
            f"The master key does not open {path}. Point PRACTICUM_KEY_FILE at the key that it was "
            "made with or, if the key has been rotated since, pass that one as --old-key."
        )
    cipher, entries = Cipher(service_key), []
    try:
        for index, frame in enumerate(_unpack(body)):
            plain = cipher.open(frame, _place(header.created, index, header.entries))
            name, kind, expires, *items = _unpack(plain)
            entries.append(Entry(name, kind, int(expires), items))
    except (InvalidTag, ValueError, IndexError):
        raise _damaged(path) from None
    if len(entries) != header.entries:
        raise _damaged(path)
    return Backup(header.created, service_key, entries)


def _read_intact(path: Path) -> tuple[_Header, bytes]:
    cut_short = PracticumError(f"{path} is cut short. Copy it again, or use another backup.")
    with path.open("rb") as file:
        first = file.readline(MAX_LINE_BYTES)
        if not first.startswith(MAGIC):
            raise PracticumError(f"{path} is not a backup. Name a file from `practicum backup`.")
        version = first.removeprefix(MAGIC).strip()
        if version.isdigit() and int(version) > FORMAT_VERSION:
            raise PracticumError(
                f"{path} is in format {int(version)}, and this Practicum reads up to "
                f"{FORMAT_VERSION}. Upgrade it."
            )
        second, rest = file.readline(MAX_LINE_BYTES), file.read()
    if not rest:
        raise cut_short
    try:
        header = _Header.model_validate_json(second)
        bytes.fromhex(header.service)
    except (ValidationError, ValueError):
        raise _damaged(path) from None
    if len(rest) < header.size + CHECKSUM_BYTES:
        raise cut_short
    body = rest[: header.size]
    if rest[header.size :] != _checksum(first + second, body):
        raise _damaged(path)
    return header, body


def _damaged(path: Path) -> PracticumError:
    return PracticumError(f"{path} is damaged. Copy it again, or use another backup.")


def _checksum(head: bytes, body: bytes) -> bytes:
    digest = hashlib.sha256(head)
    digest.update(body)
    return digest.digest()


def _place(created: int, index: int, count: int) -> str:
    """Bind a frame to its position, so that none can be dropped, moved or borrowed."""
    return f"backup:{created}:{index}:{count}"


def _pack(parts: Iterable[bytes]) -> bytes:
    return b"".join(len(part).to_bytes(LENGTH_BYTES) + part for part in parts)


def _unpack(data: bytes) -> Iterator[bytes]:
    at = 0
    while at < len(data):
        start = at + LENGTH_BYTES
        at = start + int.from_bytes(data[at:start])
        yield data[start:at]
