"""The embedded store: a private Valkey or Redis that runs while any command is using it."""

import asyncio
import fcntl
import hashlib
import logging
import os
import shutil
import subprocess
import threading
import time
from pathlib import Path

import redis
from filelock import FileLock
from redis.backoff import NoBackoff
from redis.retry import Retry

from practicum.core.errors import StoreError

log = logging.getLogger(__name__)

START_SECONDS = 120
MAX_SOCKET_PATH = 100


class EmbeddedStore:
    """Each user holds a shared lock. The last to leave stops the server."""

    def __init__(self, home: Path, cache: Path) -> None:
        self._folder, self._cache = home.resolve() / "store", cache
        self._child: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        try:
            home.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._folder.mkdir(exist_ok=True, mode=0o700)
            self.socket = _socket_path(self._folder)
            self._users = (self._folder / "users.lock").open("a")
        except OSError as error:
            raise StoreError(
                f"Cannot use the data folder {home}: {error.strerror}. "
                "Free some space, or set PRACTICUM_HOME to a folder that you can write to."
            ) from None
        fcntl.flock(self._users, fcntl.LOCK_SH)
        self._probe = redis.Redis(unix_socket_path=str(self.socket), retry=Retry(NoBackoff(), 0))

    def ensure(self) -> None:
        """Return once the server answers, starting it if nobody has."""
        deadline, launched = time.monotonic() + START_SECONDS, False
        with self._starting:
            while not self._answers():
                is_dead = self._child is None or self._child.poll() is not None
                if self._users.closed or (launched and is_dead) or time.monotonic() > deadline:
                    raise StoreError(self._why_not())
                if is_dead:
                    launched = self._launch()
                time.sleep(0.02)

    def leave(self) -> None:
        fcntl.flock(self._users, fcntl.LOCK_UN)
        try:
            fcntl.flock(self._users, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._probe.shutdown(nosave=True)
            with (self._folder / "server.lock").open("a") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH)  # held by the server until it has gone
            if self._child:
                self._child.wait()
        except (BlockingIOError, redis.RedisError):
            pass
        finally:
            self._users.close()

    def _answers(self) -> bool:
        try:
            return bool(self._probe.ping())
        except redis.ResponseError:
            return True  # it is up, and its complaint will reach whoever writes
        except redis.RedisError:
            return False

    def _launch(self) -> bool:
        program = server_program(self._cache)
        with (self._folder / "server.lock").open("a") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            options = {
                "port": "0",
                "unixsocket": str(self.socket),
                "unixsocketperm": "600",
                "dir": str(self._folder),
                "appendonly": "yes",
                "appendfsync": "always",
                "save": "",
                "loglevel": "warning",
                "slowlog-log-slower-than": "-1",
            }
            with (self._folder / "server.log").open("w") as output:
                # The server inherits the lock, so no second one can ever open this folder.
                self._child = subprocess.Popen(
                    [program, *(x for key, value in options.items() for x in (f"--{key}", value))],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[lock.fileno()],
                    start_new_session=True,
                    umask=0o077,
                )
        return True

    def _why_not(self) -> str:
        if shutil.disk_usage(self._folder).free < 1_000_000:
            return f"The disk that holds {self._folder} is full. Free some space and run again."
        return f"The embedded store did not start. See {self._folder / 'server.log'}."


def server_program(cache: Path) -> str:
    """Find a server on PATH, or install conda-forge's build into the user's cache."""
    if found := shutil.which("valkey-server") or shutil.which("redis-server"):
        return found
    prefix = cache / "valkey"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "valkey.lock"):
        if not (prefix / "ready").exists():
            log.info("Installing the Valkey store into %s", prefix)
            try:
                asyncio.run(_install(prefix, cache / "conda"))
            except Exception as error:
                raise StoreError(
                    f"Could not install Valkey ({type(error).__name__}). Check the connection and "
                    "the disk, install valkey-server or redis-server, or set PRACTICUM_REDIS_URL."
                ) from None
            (prefix / "ready").touch()
    return str(prefix / "bin" / "valkey-server")


async def _install(prefix: Path, downloads: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        ["valkey-server >=8,<10"],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads, show_progress=False)


def _socket_path(folder: Path) -> Path:
    if len(bytes(folder / "store.sock")) <= MAX_SOCKET_PATH:
        return folder / "store.sock"
    private = Path(f"/tmp/practicum-{os.getuid()}")  # not TMPDIR, which differs between shells
    private.mkdir(mode=0o700, exist_ok=True)
    found = private.lstat()
    if found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise StoreError(f"{private} is not private. Remove it, or shorten PRACTICUM_HOME.")
    return private / f"{hashlib.sha256(bytes(folder)).hexdigest()[:16]}.sock"
