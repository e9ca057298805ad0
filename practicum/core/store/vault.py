"""Encryption: a key for each person, wrapped by a master key that is kept outside the store."""

import base64
import hashlib
import hmac
import os
import secrets
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from practicum.core.errors import PracticumError, StoreError, WrongKeyError
from practicum.core.record import FORMAT_VERSION
from practicum.core.store import keys
from practicum.core.store.transaction import Transaction

KEY_BYTES = 32
NONCE_BYTES = 12


class Cipher:
    """AES-256-GCM. A sealed value is a format byte, a nonce and the ciphertext."""

    def __init__(self, key: bytes) -> None:
        self._aes = AESGCM(key)

    def seal(self, plain: bytes | str, place: str) -> bytes:
        """Encrypt for one place in the store: moved anywhere else, the value will not open."""
        nonce, data = (
            secrets.token_bytes(NONCE_BYTES),
            plain.encode() if isinstance(plain, str) else plain,
        )
        return bytes([FORMAT_VERSION]) + nonce + self._aes.encrypt(nonce, data, place.encode())

    def open(self, sealed: bytes, place: str) -> bytes:
        if sealed[0] > FORMAT_VERSION:
            raise newer_format(sealed[0])
        return self._aes.decrypt(
            sealed[1 : 1 + NONCE_BYTES], sealed[1 + NONCE_BYTES :], place.encode()
        )


def newer_format(version: int) -> StoreError:
    return StoreError(
        f"The data is in format {version}, and this Practicum reads up to {FORMAT_VERSION}. Upgrade it."
    )


class Vault:
    def __init__(self, redis: Any, key_file: Path) -> None:
        self._redis, self._file = redis, key_file
        if not redis.hexists(keys.META, "service"):
            self._initialise()
        version, wrapped = redis.hmget(keys.META, "format", "service")
        if int(version) > FORMAT_VERSION:
            raise newer_format(int(version))
        self._service = self.unwrap(wrapped, "service")
        self.service = Cipher(self._service)
        """For what belongs to nobody in particular, such as a cohort."""

    def digest(self, *parts: str) -> str:
        """Name something in a key without giving away what it is."""
        index_key = hmac.digest(self._service, b"index", "sha256")
        return hmac.new(index_key, "\0".join(parts).encode(), "sha256").hexdigest()[:32]

    def cipher(self, person: str) -> Cipher | None:
        """Return the person's key, or None once they have been erased."""
        wrapped = self._redis.hget(keys.PERSON_KEYS, person)
        return Cipher(self.unwrap(wrapped, person)) if wrapped else None

    def create(self, transaction: Transaction, person: str) -> Cipher:
        key, master = secrets.token_bytes(KEY_BYTES), self.master()
        transaction.require(("HGET", keys.META, "master"), fingerprint(master))
        transaction.do("HSET", keys.PERSON_KEYS, person, Cipher(master).seal(key, person))
        return Cipher(key)

    def master(self) -> bytes:
        """Return the master key that the store is under now."""
        current, service = self._redis.hmget(keys.META, "master", "service")
        master = next((m for m in self._masters() if fingerprint(m) == current), None)
        if master is None:
            raise self._wrong_key()
        # Under an outdated service key every account looks new, and would become a second person.
        if unwrap([master], service, "service") != self._service:
            raise WrongKeyError("The store was replaced while this process ran. Restart it.")
        return master

    def has_service_key(self, key: bytes) -> bool:
        return hmac.compare_digest(key, self._service)

    def unwrap(self, wrapped: bytes, place: str) -> bytes:
        key = unwrap(self._masters(), wrapped, place)
        if key is None:
            raise self._wrong_key()
        return key

    def rotate(self) -> int:
        """Rewrap every key under a new master. The file holds both until the store has switched."""
        new = secrets.token_bytes(KEY_BYTES)
        self._write([new, *self._masters()])

        def rewrap(pipe: Any) -> int:
            wrapped = {
                person.decode(): key for person, key in pipe.hgetall(keys.PERSON_KEYS).items()
            }
            pipe.multi()
            for person, key in wrapped.items():
                pipe.hset(
                    keys.PERSON_KEYS, person, Cipher(new).seal(self.unwrap(key, person), person)
                )
            service = Cipher(new).seal(self._service, "service")
            pipe.hset(
                keys.META, mapping={"service": service, "master": fingerprint(new), "purge": 1}
            )
            return len(wrapped)

        count = self._redis.transaction(rewrap, keys.PERSON_KEYS, value_from_callable=True)
        self._write([new])
        return int(count)

    def _initialise(self) -> None:
        if not self._file.exists():
            self._write([secrets.token_bytes(KEY_BYTES)], replace=False)
        master = self._masters()[0]
        service = Cipher(master).seal(secrets.token_bytes(KEY_BYTES), "service")
        transaction = Transaction(self._redis)
        transaction.require(("HEXISTS", keys.META, "service"), 0)
        transaction.do("HSET", keys.META, "format", FORMAT_VERSION, "service", service)
        transaction.do("HSET", keys.META, "master", fingerprint(master))
        transaction.commit()

    def _masters(self) -> list[bytes]:
        """Read the file each time, so that a rotation reaches running processes."""
        return read_masters(self._file)

    def _wrong_key(self) -> WrongKeyError:
        return WrongKeyError(
            f"The master key {self._file} does not open this store. "
            "Point PRACTICUM_KEY_FILE at the key that the store was made with."
        )

    def _write(self, masters: Sequence[bytes], replace: bool = True) -> None:
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.TemporaryDirectory(dir=self._file.parent) as folder:
                draft = Path(folder) / "key"
                with open(
                    draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)
                ) as file:
                    file.write(b"".join(base64.urlsafe_b64encode(key) + b"\n" for key in masters))
                    file.flush()
                    os.fsync(file.fileno())
                (os.replace if replace else os.link)(draft, self._file)
            sync_folder(self._file.parent)
        except FileExistsError:
            pass  # another process made it first
        except OSError as error:
            raise PracticumError(
                f"Cannot write the master key {self._file}: {error.strerror}. "
                "Free some space, or set PRACTICUM_KEY_FILE to a place that you can write to."
            ) from None


def read_masters(file: Path) -> list[bytes]:
    """Return the file's keys: one, or two in the middle of a rotation."""
    try:
        found = [base64.urlsafe_b64decode(line) for line in file.read_bytes().split()]
    except OSError as error:
        raise WrongKeyError(
            f"Cannot read the master key {file}: {error.strerror}. "
            "Point PRACTICUM_KEY_FILE at the key that this store was made with."
        ) from None
    except ValueError:
        found = []
    if not found or any(len(key) != KEY_BYTES for key in found):
        raise WrongKeyError(
            f"{file} is not a master key. Point PRACTICUM_KEY_FILE at this store's key, "
            "or for a new store at a file that does not exist yet."
        )
    return found


def unwrap(masters: Sequence[bytes], wrapped: bytes, place: str) -> bytes | None:
    for master in masters:
        try:
            return Cipher(master).open(wrapped, place)
        except InvalidTag:
            continue
    return None


def sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def fingerprint(master: bytes) -> bytes:
    return hashlib.sha256(b"fingerprint" + master).hexdigest()[:16].encode()
