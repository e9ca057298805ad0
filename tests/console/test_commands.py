import json
import re
import socket

import httpx

from practicum.console.server import serving
from practicum.core.settings import Settings
from practicum.core.store.connection import Store
from tests.kit.loopback import wait_for
from tests.kit.service import running


def _printed(log, process, pattern):
    def find():
        assert process.poll() is None, log.read_text()
        return re.search(pattern, log.read_text())

    return wait_for(find, 300)[0]


def test_the_console_prints_its_address_signs_in_and_stops_cleanly(env, practicum, tmp_path):
    log = tmp_path / "console.log"
    with running("console", env, log) as process, httpx.Client(trust_env=False) as browser:
        address = _printed(log, process, r"http://127\.0\.0\.1:\d+(?=\n)")
        link = json.loads(practicum("sign-in", "--json").stdout)["link"]
        browser.post(link, timeout=60)
        assert browser.get(f"{address}/admin/status", timeout=60).status_code == 200
    assert process.returncode == 0
    assert link.rpartition("/")[2] not in log.read_text()


def test_a_taken_default_port_gives_way_to_a_free_one(caplog):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port, settings = taken.getsockname()[1], Settings()
        settings.console_port = port
        settings.model_fields_set.discard("console_port")
        with Store(settings) as store, serving(store, settings) as address:
            assert httpx.get(address, trust_env=False, timeout=60).status_code == 401
    assert f"Port {port} is taken" in caplog.text


def test_the_demo_shows_a_simulated_class_and_leaves_nothing(env, tmp_path):
    log, scratch = tmp_path / "demo.log", tmp_path / "scratch"
    scratch.mkdir()
    with running("demo --trainees 2", env | {"TMPDIR": str(scratch)}, log) as process:
        link = _printed(log, process, r"http://\S+/sign-in/\w{40}")
        with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as browser:
            home = re.search(r"/cohorts/\w+", browser.post(link).text)[0]
            page = browser.get(link.partition("/sign-in")[0] + home + "/queue").text
    assert "Simulated trainee 2" in page and "no real person is shown" in page
    assert process.returncode == 0
    assert not list(scratch.glob("practicum-demo-*"))
    assert not (tmp_path / "home").exists() and not (tmp_path / "key").exists()
