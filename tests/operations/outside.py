"""A store as deploy/ sets one up, on loopback."""

import contextlib
import socket
import subprocess
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from practicum.core.settings import Settings
from practicum.core.store.embedded import server_program
from tests.kit.loopback import wait_for

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def has_tls(program):
    """A build without TLS does not know the option, and one with it wants a certificate."""
    tried = subprocess.run(
        [program, "--port", "0", "--bind", "127.0.0.1", "--tls-port", str(free_port())],
        capture_output=True,
        text=True,
        timeout=60,
    )
    return "tls-cert-file" in tried.stdout + tried.stderr


@contextlib.contextmanager
def outside_store(folder, tls=False, more=()):
    """Yield the URL of a password-protected server."""
    program, port, secrets = server_program(Settings().cache), free_port(), folder / "secrets"
    subprocess.run([DEPLOY / "make-secrets.sh", secrets], check=True, capture_output=True)
    url = (secrets / "redis_url").read_text().strip().replace("store:6379", f"127.0.0.1:{port}")
    options = {"include": secrets / "store.conf", "dir": folder, "bind": "127.0.0.1", "port": port}
    if tls and has_tls(program):
        script = DEPLOY / "make-certificates.sh"
        subprocess.run([script, "127.0.0.1", secrets], check=True, capture_output=True)
        options |= {
            "port": 0,
            "tls-port": port,
            "tls-auth-clients": "no",
            "tls-cert-file": secrets / "store.crt",
            "tls-key-file": secrets / "store.key",
        }
        url = f"{url.replace('redis:', 'rediss:')}?ssl_ca_certs={secrets / 'ca.crt'}"
    arguments = [x for name, value in options.items() for x in (f"--{name}", str(value))]

    def answers():
        assert server.poll() is None, (folder / "store.log").read_text()
        with contextlib.suppress(redis.ConnectionError):
            return redis.Redis.from_url(url, retry=Retry(NoBackoff(), 0)).ping()

    with (folder / "store.log").open("w") as log:
        server = subprocess.Popen(
            [program, DEPLOY / "valkey.conf", *arguments, *more], stdout=log, stderr=log
        )
    try:
        wait_for(answers)
        yield url
    finally:
        server.kill()
        server.wait()
