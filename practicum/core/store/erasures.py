"""A copy of the erased people's random ids, kept beside the master key to outlive the store."""

import logging
import os
from pathlib import Path
from typing import Any

from practicum.core.store import keys

log = logging.getLogger(__name__)


def path_beside(key_file: Path) -> Path:
    return key_file.with_name(f"{key_file.name}.erased")


def read(key_file: Path) -> set[bytes]:
    try:
        return set(path_beside(key_file).read_bytes().split())
    except FileNotFoundError:
        return set()


class Mirror:
    """Only ever appends, so several processes and several stores may share one file."""

    def __init__(self, redis: Any, key_file: Path) -> None:
        self._redis, self._key_file = redis, key_file
        self._copied, self._warned = 0, False

    def update(self) -> None:
        if self._redis.scard(keys.ERASED) == self._copied:
            return
        erased, path = self._redis.smembers(keys.ERASED), path_beside(self._key_file)
        try:
            if missing := erased - read(self._key_file):
                with open(path, "ab", opener=lambda name, how: os.open(name, how, 0o600)) as file:
                    # The leading newline keeps a write that was cut short from spoiling this one.
                    file.write(b"\n" + b"\n".join(sorted(missing)))
                    file.flush()
                    os.fsync(file.fileno())
            self._copied, self._warned = len(erased), False
        except OSError as error:
            if not self._warned:
                log.warning(
                    "Cannot write %s: %s. If the store is lost, a restore could revive erased people.",
                    path,
                    error.strerror,
                )
            self._warned = True
