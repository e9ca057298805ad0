"""`store/jobs.py` leans on RQ's private parts. When this fails, read them again, then renew the digest."""

import hashlib
import inspect

from rq import Queue, SimpleWorker

from practicum.core.store.jobs import ThreadWorker

OVERRIDDEN = (
    "_install_signal_handlers",
    "dequeue_timeout",
    "execute_job",
    "heartbeat",
    "set_state",
    "subscribe",
)
CALLERS = ("work", "bootstrap", "dequeue_job_and_maintain_ttl", "register_death", "teardown")
DIGEST = "11a853e0eee0793d"


def source(owner, name):
    member = getattr(owner, name)
    return inspect.getsource(getattr(member, "fget", member))


def test_the_overrides_are_the_ones_listed_here():
    own = {name for name in vars(ThreadWorker) if not name.startswith("__")}
    assert sorted(own & set(dir(SimpleWorker))) == list(OVERRIDDEN)


def test_what_they_replace_and_what_calls_them_has_not_changed():
    parts = [source(SimpleWorker, name) for name in (*OVERRIDDEN, *CALLERS)]
    parts += [source(Queue, name) for name in ("dequeue_any", "_enqueue_job")]
    assert hashlib.sha256("".join(parts).encode()).hexdigest()[:16] == DIGEST
