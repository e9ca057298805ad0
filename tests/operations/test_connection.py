import resource
import sys

import pytest
import redis

from practicum.core.errors import StoreError
from practicum.core.settings import Settings
from practicum.core.store.connection import Store
from tests.kit.loopback import wait_for
from tests.kit.service import running
from tests.operations.outside import free_port, outside_store

MOST_REQUESTS = 256


@pytest.mark.parametrize(("has_slots", "database"), [(True, 0), (True, 1), (False, 0)])
def test_a_server_in_cluster_mode_is_refused_by_name(tmp_path, has_slots, database):
    cluster = ["--cluster-enabled", "yes", "--cluster-port", str(free_port())]
    with outside_store(tmp_path / "outside", more=cluster) as url:
        server = redis.Redis.from_url(url)
        if has_slots:
            server.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
            wait_for(lambda: server.cluster("info")["cluster_state"] == "ok")
        with pytest.raises(StoreError, match="is in cluster mode") as refusal:
            Store(Settings(redis_url=f"{url.removesuffix('/0')}/{database}"))
        assert server.get_connection_kwargs()["password"] not in str(refusal.value)
        assert server.dbsize() == 0 and not (tmp_path / "key").exists()


@pytest.mark.parametrize("is_outside", [False, True])
def test_every_turn_in_flight_can_have_a_connection_at_once(request, is_outside):
    url = request.getfixturevalue("outside_url") if is_outside else None
    with Store(Settings(redis_url=url)) as store:
        pool = store.redis.connection_pool
        for _ in range(MOST_REQUESTS):
            pool.get_connection()
        assert store.redis.ping()
        pool.disconnect()


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_a_worker_raises_a_limit_on_open_files_that_its_threads_would_pass(store, env, tmp_path):
    on_a_mac = ["sh", "-c", 'ulimit -Sn 256; exec "$0" -m practicum worker --lane model']
    env |= {"PRACTICUM_LLM_REQUESTS": str(MOST_REQUESTS)}

    def listening():
        assert worker.poll() is None, (tmp_path / "log").read_text()
        return store.redis.info("clients")["blocked_clients"]

    with running([*on_a_mac, sys.executable], env, tmp_path / "log") as worker:
        wait_for(listening)
        assert resource.prlimit(worker.pid, resource.RLIMIT_NOFILE)[0] > 3 * MOST_REQUESTS
        wait_for(lambda: listening() == MOST_REQUESTS)
