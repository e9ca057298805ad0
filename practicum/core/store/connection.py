"""Opening the store, and explaining it when that fails."""

import contextlib
import shutil
from typing import Any
from urllib.parse import urlsplit

import redis
from redis.backoff import NoBackoff
from redis.exceptions import AskError, ClusterCrossSlotError, ClusterDownError
from redis.retry import Retry

from practicum.core.errors import StoreError
from practicum.core.messages import Address
from practicum.core.settings import Settings
from practicum.core.store import clients, erasures, keys
from practicum.core.store.embedded import EmbeddedStore
from practicum.core.store.transaction import Transaction
from practicum.core.store.vault import Vault

MAX_CONNECTIONS = 10_000
"""Redis's own limit. Our threads bound the number, and redis-py's 100 is fewer than they may be."""
_FROM_A_CLUSTER = (AskError, ClusterCrossSlotError, ClusterDownError)


class Store:
    """A connection and its keys. Close it, so that the embedded server stops with its last user."""

    def __init__(self, settings: Settings) -> None:
        self._home, self._name = settings.home, clients.new_name(settings.home)
        self._embedded = (
            None if settings.redis_url else EmbeddedStore(settings.home, settings.cache)
        )
        self._url = settings.redis_url.get_secret_value() if settings.redis_url else ""
        try:
            if self._embedded:
                self._embedded.ensure()
            self.redis = self.connect()
            # A cluster refuses keys of two slots. INFO would tell too, but an ACL may forbid it.
            self.redis.exists(keys.META, keys.PEOPLE)
            self.vault = Vault(self.redis, settings.key_file)
            self.erasures = erasures.Mirror(self.redis, settings.key_file)
        except redis.RedisError as error:
            self.close()
            raise self.explain(error) from None
        except BaseException:
            self.close()
            raise

    def connect(self, timeout: float = 5) -> Any:
        # One retry replaces a stale connection. Every write that matters is guarded against repeats.
        options: Any = {"socket_timeout": timeout, "retry": Retry(NoBackoff(), 1)}
        options |= {"client_name": self._name, "max_connections": MAX_CONNECTIONS}
        if self._embedded:
            return redis.Redis(unix_socket_path=str(self._embedded.socket), **options)
        try:
            return redis.Redis.from_url(self._url, socket_connect_timeout=2, **options)
        except ValueError:
            raise StoreError("PRACTICUM_REDIS_URL should look like redis://host:6379/0.") from None

    def transaction(self) -> Transaction:
        return Transaction(self.redis)

    def account(self, address: Address) -> str:
        return self.vault.digest("account", address.platform, address.user)

    def recover(self, error: redis.RedisError) -> StoreError:
        """Restart the embedded server if it died, and return what to tell the operator."""
        if self._embedded:
            with contextlib.suppress(StoreError, OSError):
                self._embedded.ensure()
        return self.explain(error)

    def explain(self, error: redis.RedisError) -> StoreError:
        is_full = self._embedded and shutil.disk_usage(self._home).free < 1_000_000
        if is_full or "MISCONF" in str(error):
            return StoreError(
                "The store cannot write: its disk is full or failing. Free some space."
            )
        if isinstance(error, redis.OutOfMemoryError):
            return StoreError("The store is out of memory. Raise its maxmemory.")
        if self._embedded:
            return StoreError(
                f"The embedded store stopped answering. See {self._home}/store/server.log."
            )
        server = f"Redis at {urlsplit(self._url).netloc.rpartition('@')[2] or 'its socket'}"
        if isinstance(error, redis.AuthenticationError):
            return StoreError(f"{server} refused the password. Correct it in PRACTICUM_REDIS_URL.")
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            return StoreError(
                f"{server} has a certificate that is not trusted, or is for another name. "
                "End PRACTICUM_REDIS_URL with ?ssl_ca_certs= and the path of its CA's certificate."
            )
        if isinstance(error, _FROM_A_CLUSTER) or "cluster mode" in str(error):
            return StoreError(
                f"{server} is in cluster mode, which Practicum cannot use. "
                "Point PRACTICUM_REDIS_URL at a server with `cluster-enabled no`."
            )
        if "DB index" in str(error):  # which is all that a Valkey 9 cluster says
            return StoreError(
                f"{server} has no database of that number, or is in cluster mode. "
                "End PRACTICUM_REDIS_URL with /0."
            )
        if isinstance(error, redis.ResponseError):
            return StoreError(
                f"{server} refused a command ({type(error).__name__}). Check that it is writable."
            )
        return StoreError(
            f"{server} is unreachable. Start it, or correct or unset PRACTICUM_REDIS_URL."
        )

    def close(self) -> None:
        if self._embedded:
            self._embedded.leave()

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self.close()
        if isinstance(error, redis.RedisError):
            raise self.explain(error) from None
