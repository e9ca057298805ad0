"""llama.cpp's own batching server, from conda-forge, on loopback."""

import asyncio
import contextlib
import re
import sys
import urllib.request

import rattler
from filelock import FileLock

from practicum.core.settings import Settings
from tests.kit.loopback import wait_for
from tests.kit.service import environment, running

BUILD = "9222"
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def program():
    """Return the pinned CPU build, installed into the user's cache on first use."""
    cache = Settings().cache
    prefix = cache / f"llama-server-{BUILD}"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "llama-server.lock"):
        if not (prefix / "ready").exists():
            asyncio.run(_install(prefix, cache / "conda"))
            (prefix / "ready").touch()
    return prefix / "bin" / "llama-server"


async def _install(prefix, downloads):
    records = await rattler.solve(
        ["conda-forge"],
        [f"llama.cpp =={BUILD} {'*' if sys.platform == 'darwin' else 'cpu_*'}"],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads, show_progress=False)


class LlamaServer:
    def __init__(self, url):
        self.url = url

    def metrics(self):
        with _DIRECT.open(f"{self.url}/metrics", timeout=600) as page:
            found = re.findall(r"^llamacpp:(\w+) (\S+)", page.read().decode(), re.M)
        return {name: float(value) for name, value in found}


@contextlib.contextmanager
def llama_server(model, folder, *options, slots=4, executable=None):
    """Serve a GGUF file, with the log in `folder`."""
    log = folder / "llama-server.log"
    arguments = [executable or program(), "--model", model, "--host", "127.0.0.1", "--port", 0]
    arguments += ["--parallel", slots, "--ctx-size", slots * 4096, "--metrics", *options]
    with running(list(map(str, arguments)), environment(folder), log) as process:

        def address():
            assert process.poll() is None, log.read_text(errors="replace")[-2000:]
            return re.search(r"listening on (http://[\d.:]+)", log.read_text(errors="replace"))

        yield LlamaServer(wait_for(address, 600)[1])
