"""A model hub on loopback, for the real client."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class HubServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        """Contents by repository and name. Any other repository is refused."""
        self.asked = []
        self.drops = 0
        """How many requests are still to be hung up on."""
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.drops:
            self.server.drops -= 1
            return
        owner, model, action, *rest = self.path.removeprefix("/api/models")[1:].split("/")
        files = self.server.files.get(f"{owner}/{model}", {})
        body = files.get("/".join(rest[1:]))
        if files and action == "tree":
            entries = [{"type": "file", "path": name, "size": 1, "oid": "0"} for name in files]
            body = json.dumps(entries).encode()
        self.send_response(200 if body else 403)
        self.send_header("X-Repo-Commit", "1" * 40)
        self.send_header("ETag", hashlib.sha256(body or b"").hexdigest())
        self.send_header("Content-Length", str(len(body or b"")))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body or b"")

    do_HEAD = do_GET

    def log_message(self, *_):
        pass
