"""Copies of who was erased and what was withdrawn, kept beside the master key to outlive the store."""

import logging
import os
from pathlib import Path
from typing import Any

from practicum.core.store import keys

log = logging.getLogger(__name__)

_SUFFIXES = {keys.ERASED: "erased", keys.WITHDRAWN: "withdrawn"}


def path_beside(key_file: Path, kept: str = keys.ERASED) -> Path:
    return key_file.with_name(f"{key_file.name}.{_SUFFIXES[kept]}")


def read(key_file: Path, kept: str = keys.ERASED) -> set[bytes]:
    try:
        return set(path_beside(key_file, kept).read_bytes().split())
    except FileNotFoundError:
        return set()


class Mirror:
    """Only ever appends, so several processes and several stores may share the files."""

    def __init__(self, redis: Any, key_file: Path) -> None:
        self._redis, self._key_file = redis, key_file
        self._copied, self._warned = dict.fromkeys(_SUFFIXES, 0), False

    def update(self) -> None:
        for kept in _SUFFIXES:
            if self._redis.scard(kept) != self._copied[kept]:
                self._copy(kept)

    def _copy(self, kept: str) -> None:
        members, path = self._redis.smembers(kept), path_beside(self._key_file, kept)
        try:
            if missing := members - read(self._key_file, kept):
                with open(path, "ab", opener=lambda name, how: os.open(name, how, 0o600)) as file:
                    # The leading newline keeps a write that was cut short from spoiling this one.
                    file.write(b"\n" + b"\n".join(sorted(missing)))
                    file.flush()
                    os.fsync(file.fileno())
            self._copied[kept], self._warned = len(members), False
        except OSError as error:
            if not self._warned:
                log.warning(
                    "Cannot write %s: %s. If the store is lost, a restore could revive what was erased.",
                    path,
                    error.strerror,
                )
            self._warned = True
