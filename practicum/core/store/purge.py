"""Rewriting the store's files, so that what was deleted is gone from the disk too."""

import logging
import time
from typing import Any

from redis import ResponseError

from practicum.core.store import keys
from practicum.core.store.connection import Store

log = logging.getLogger(__name__)


def purge(store: Store) -> None:
    """Rewrite the append-only log and the snapshot if a deletion asked for it, and wait for both."""
    redis = store.redis
    store.erasures.update()
    requests = redis.hget(keys.META, "purge")
    if not requests:
        return
    try:
        # A rewrite that is already under way began before the deletion.
        if _settled(redis)["aof_enabled"]:
            redis.bgrewriteaof()
            if _settled(redis)["aof_last_bgrewrite_status"] != "ok":
                log.error("The store could not rewrite its log. Check its disk.")
                return
        if redis.config_get("save").get("save"):
            redis.bgsave()
            _settled(redis)
    except ResponseError as error:
        if "progress" in str(error):
            return
        log.warning(
            "The store refused to rewrite its files. Run BGREWRITEAOF and BGSAVE on it yourself."
        )
    transaction = store.transaction()
    transaction.require(("HGET", keys.META, "purge"), requests)
    transaction.do("HDEL", keys.META, "purge")
    transaction.commit()


def _settled(redis: Any) -> dict[str, Any]:
    busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
    while True:
        state: dict[str, Any] = redis.info("persistence")
        if not any(state.get(flag) for flag in busy):
            return state
        time.sleep(0.02)
