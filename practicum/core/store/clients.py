"""Telling Practicum's processes apart by the names of their connections to the store."""

import hashlib
import socket
from pathlib import Path
from typing import Any

from practicum.core.messages import new_id

PREFIX = "practicum-"


def host_prefix(home: Path) -> str:
    """Begin the names of all that runs on this machine, or in this container, from one home."""
    place = socket.gethostname().encode() + bytes(home)
    return f"{PREFIX}{hashlib.sha256(place).hexdigest()[:8]}-"


def new_name(home: Path) -> str:
    return host_prefix(home) + new_id()


def others(redis: Any) -> list[dict[str, str]]:
    """Return the connections that other Practicum processes hold to this database."""
    own = redis.get_connection_kwargs()
    return [
        client
        for client in redis.client_list()
        if client["name"].startswith(PREFIX)
        and client["name"] != own["client_name"]
        and int(client["db"]) == int(own.get("db", 0))
    ]
