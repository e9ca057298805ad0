"""Prometheus metrics, read from the store at each scrape. They hold no text and no id."""

import logging
import re
import threading
from collections import Counter
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from practicum.core.errors import PracticumError
from practicum.core.settings import PLATFORMS, Settings
from practicum.core.store import counts, keys, monitoring, presence
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError

log = logging.getLogger(__name__)

DEFAULT_PORT = 9400
COUNTERS = {
    "turns": "Turns taken in the model lane.",
    "turn_seconds": "Time spent on those turns.",
    "failed_turns": "Turns that ended in an apology.",
    "patient_replies": "Replies of simulated patients.",
    "authored_patient_replies": "Those that were a case's authored line, and not the model's.",
    "voice_notes": "Voice notes that the desk has answered.",
    "failed_voice_notes": "Those that could not be transcribed, through no fault of the file's.",
    "failed_speech": "Patients' replies that could not be said aloud.",
    "possible_duplicates": "Messages sent again, which the platform may have shown twice.",
    "undeliverable": "Messages that a platform refused for good.",
}


class StoreCollector(Collector):
    def __init__(self, store: Store) -> None:
        self._store = store

    def collect(self) -> Iterator[Metric]:
        try:
            found = [*self._totals(), *self._lanes(), *self._platforms()]
        except OutageError as error:
            log.error("%s", self._store.explain(error))
            found = []
        yield GaugeMetricFamily("practicum_store_up", "Whether the store answers.", bool(found))
        yield from found

    def _totals(self) -> Iterator[Metric]:
        store = self._store
        for name, total in (dict.fromkeys(COUNTERS, 0.0) | counts.totals(store)).items():
            metric = "practicum_" + re.sub(r"[^a-zA-Z0-9_]", "_", name)
            yield CounterMetricFamily(metric, COUNTERS.get(name, "A running total."), total)
        by_kind = Counter[str]()
        for (_month, kind), count in counts.referrals(store).items():
            by_kind[kind] += count
        referrals = CounterMetricFamily(
            "practicum_referrals", "Offers of crisis help.", labels=["kind"]
        )
        for kind, count in by_kind.items():
            referrals.add_metric([kind], count)
        yield referrals
        people = monitoring.people(store)
        yield GaugeMetricFamily("practicum_people", "People who have records.", people)

    def _lanes(self) -> Iterator[Metric]:
        workers = _gauge("workers", "Worker threads that are alive.", "lane")
        waiting = _gauge("waiting_conversations", "Conversations with unanswered mail.", "lane")
        oldest = _gauge("oldest_wait_seconds", "How long the first of them has waited.", "lane")
        for lane in keys.EVERY_LANE:
            count, longest = monitoring.backlog(self._store, lane)
            workers.add_metric([lane], len(presence.alive(self._store, lane)))
            waiting.add_metric([lane], count)
            oldest.add_metric([lane], longest or 0)
        yield from (workers, waiting, oldest)

    def _platforms(self) -> Iterator[Metric]:
        unsent = _gauge("outbox_messages", "Messages committed and not yet sent.", "platform")
        bots = _gauge("bots", "Bots that are listening for messages to send.", "platform")
        for platform in PLATFORMS:
            unsent.add_metric([platform], monitoring.unsent(self._store, platform))
            if platform != "terminal":
                bots.add_metric([platform], monitoring.listening(self._store, platform))
        yield from (unsent, bots)


def _gauge(name: str, meaning: str, label: str) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"practicum_{name}", meaning, labels=[label])


def port(settings: Settings) -> int:
    return DEFAULT_PORT if settings.metrics_port is None else settings.metrics_port


def serve(store: Store, settings: Settings, stopping: threading.Event) -> None:
    registry, host = CollectorRegistry(), settings.metrics_listen
    registry.register(StoreCollector(store))
    try:
        server, _ = start_http_server(port(settings), host, registry)
    except OSError as error:
        raise PracticumError(
            f"Cannot serve metrics: {error.strerror}. "
            "Change PRACTICUM_METRICS_PORT or PRACTICUM_METRICS_LISTEN."
        ) from None
    log.info("Metrics: http://%s:%d/metrics", host, server.server_port)
    stopping.wait()
    server.shutdown()
    server.server_close()
