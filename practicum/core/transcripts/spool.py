"""A recording that waits on the disk: encrypted, with no name, under a key that only memory holds."""

import contextlib
import io
import os
import secrets
import tempfile
from pathlib import Path
from typing import Any, BinaryIO

from cryptography.hazmat.primitives.ciphers import Cipher, CipherContext, algorithms, modes

_BLOCK = 16


def _cipher(key: bytes, offset: int) -> CipherContext:
    """A counter mode can start anywhere, and an MP4 has to be read from its end."""
    block, within = divmod(offset, _BLOCK)
    cipher = Cipher(algorithms.AES(key), modes.CTR(block.to_bytes(_BLOCK))).encryptor()
    cipher.update(bytes(within))
    return cipher


class Spool:
    """Written once, from start to end. Closing it, or the end of the process, removes it."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.key = secrets.token_bytes(32)
        self.file: BinaryIO = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._cipher = _cipher(self.key, 0)

    def write(self, data: bytes) -> None:
        self.file.write(self._cipher.update(data))
        self.file.flush()

    def close(self) -> None:
        with contextlib.suppress(OSError):  # a full disk refuses what was left to write
            self.file.close()


class Decrypted(io.RawIOBase):
    def __init__(self, file: BinaryIO, key: bytes) -> None:
        self._file, self._key = file, key

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        data = _cipher(self._key, self._file.tell()).update(self._file.read(len(buffer)))
        buffer[: len(data)] = data
        return len(data)
