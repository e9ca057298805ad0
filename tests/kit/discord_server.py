"""Discord's REST API and gateway for DMs, against which the real bot runs as a child process."""

import asyncio
import contextlib
import itertools
import json
import sys
import threading
import time
from collections import defaultdict
from datetime import UTC, datetime

from aiohttp import WSMsgType, web

from tests.kit.loopback import wait_for
from tests.kit.service import running

TOKEN = "loopback.discord-token"
MESSAGE_CONTENT = 1 << 15
VOICE = 1 << 13
_EPOCH_MS = 1420070400000
_DM_OFFSET = 10**15
"""A user's DM channel has the user's id plus this."""
_ME = {"id": "99", "username": "practicum", "discriminator": "0", "avatar": None, "bot": True}
_APPLICATION = {
    "id": "99", "name": "Practicum", "description": "", "icon": None, "bot_public": False,
    "bot_require_code_grant": False, "owner": _ME, "verify_key": "", "flags": 0,
}  # fmt: skip
_LAUNCH = """
import sys, discord, yarl
discord.http.Route.BASE = "{url}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("{gateway}")
from practicum.cli.main import main
sys.argv = ["practicum", "bot", "discord"]
main()
"""


def _user(user):
    return {"id": str(user), "username": f"student{user}", "discriminator": "0", "avatar": None}


class DiscordServer:
    def __init__(self, message_content=True):
        self.message_content = message_content
        self.sent = defaultdict(list)
        self.blocked = set()
        self.fault = lambda route: None
        """Gets a route such as "POST /channels/{channel}/messages". May return (status, body)."""
        self.on_send = lambda user, message: None
        """Runs once a message is kept, and before the bot hears so."""
        self.calls, self.commands = [], []
        self.sessions = 0
        self._files = []
        self._history = defaultdict(list)
        self._nonces = {}
        self._sockets = {}
        self._last_id = 0

    def command(self):
        """Return the arguments that start the bot. Its environment needs DISCORD_BOT_TOKEN=TOKEN."""
        return [sys.executable, "-c", _LAUNCH.format(url=self.url, gateway=self.gateway)]

    @contextlib.contextmanager
    def running(self, env, log):
        """Run the bot, with its output in the file `log`, and wait until it has connected."""
        before = self.sessions
        with running(self.command(), {"DISCORD_BOT_TOKEN": TOKEN} | env, log) as process:
            wait_for(lambda: self.sessions > before or process.poll() is not None)
            yield process

    def write(self, user, text="", **fields):
        """Send the bot a DM, and return its id. A bot that is away finds it only in the history."""
        return self._call(self._write(user, text, fields))

    def edit(self, user, message, **fields):
        self._call(self._edit(user, message, fields))

    def attachment(self, name, content, **more):
        """Keep a file: its bytes, or a function that returns them, or None if it has gone."""
        self._files.append(content)
        url = f"{self.url}/files/{len(self._files) - 1}"
        size = len(content) if isinstance(content, bytes) else 1
        return {"id": "1", "filename": name, "size": size, "url": url, "proxy_url": url} | more

    def forward(self, user, message):
        """Return the fields with which a message in this user's DM is forwarded."""
        original = self._find(user, message)
        source = {"type": 1, "channel_id": original["channel_id"], "message_id": original["id"]}
        snapshot = {name: original[name] for name in ("type", "content", "attachments", "embeds")}
        return {"message_reference": source, "message_snapshots": [{"message": snapshot}]}

    def ask(self, user, text="", answers=1, **fields):
        """Write, and wait for this many messages back."""
        before = len(self.sent[user])
        self.write(user, text, **fields)
        wait_for(lambda: len(self.sent[user]) >= before + answers)
        return self.sent[user][before:]

    def disconnect(self):
        """End every gateway session. None can be resumed."""
        self._call(self._disconnect())

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._call(self._start())
        return self

    def __exit__(self, *_):
        self.disconnect()
        self._call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    async def _start(self):
        routes = {
            "GET /users/@me": lambda *_: (200, _ME),
            "GET /oauth2/applications/@me": lambda *_: (200, _APPLICATION),
            "PUT /applications/{application}/commands": self._set_commands,
            "POST /users/@me/channels": self._open_dm,
            "POST /channels/{channel}/typing": lambda *_: (200, {}),
            "POST /channels/{channel}/messages": self._send,
            "GET /channels/{channel}/messages": self._read_history,
            "GET /channels/{channel}/messages/{message}": self._read_message,
        }
        application = web.Application()
        application.router.add_get("/gateway", self._connect)
        application.router.add_get("/files/{file}", self._download)
        for route, answer in routes.items():
            method, path = route.split()
            application.router.add_route(method, f"/api{path}", self._handler(route, answer))
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.url, self.gateway = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}/gateway"

    def _handler(self, route, answer):
        async def handle(request):
            self.calls.append(route)
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                status, body = 401, {"code": 0, "message": "401: Unauthorized"}
            else:
                status, body = self.fault(route) or answer(request, await _fields(request))
            # The library reads JSON only under exactly this content type, and a 429 only with Via.
            headers = {"Content-Type": "application/json", "Via": "loopback"}
            data = body if isinstance(body, bytes) else json.dumps(body).encode()
            return web.Response(status=status, body=data, headers=headers)

        return handle

    def _set_commands(self, _request, fields):
        self.commands = [command["name"] for command in fields]
        return 200, []

    def _open_dm(self, _request, fields):
        user = int(fields["recipient_id"])
        return 200, {"id": str(user + _DM_OFFSET), "type": 1, "recipients": [_user(user)]}

    def _send(self, request, fields):
        user, text = _owner(request), fields.get("content") or ""
        if user in self.blocked:
            return 403, {"code": 50007, "message": "Cannot send messages to this user"}
        if fields.get("flags", 0) & VOICE:
            [file], [media_type] = fields["attachments"], fields["media_types"]
            is_whole = file.get("waveform") and file.get("duration_secs")
            if text or not is_whole or not media_type.startswith("audio/"):
                return 400, {"code": 50160, "message": "Not a voice message"}
        elif not text.strip() or len(text) > 2000 or len(fields.get("nonce", "")) > 25:
            return 400, {"code": 50035, "message": "Invalid Form Body"}
        if fields.get("enforce_nonce") and fields["nonce"] in self._nonces:
            return 200, self._nonces[fields["nonce"]]
        kept = self._nonces[fields.get("nonce")] = self._keep(user, _ME, text)
        quoted = fields.get("message_reference", {}).get("message_id")
        message = fields | {"id": int(kept["id"]), "text": text, "quotes": quoted and int(quoted)}
        self.sent[user].append(message)
        self.on_send(user, message)
        return 200, kept

    def _read_history(self, request, _fields):
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 50))
        later = [m for m in self._history[_owner(request)] if int(m["id"]) > after]
        return 200, later[:limit][::-1]

    def _read_message(self, request, _fields):
        found = self._find(_owner(request), int(request.match_info["message"]))
        return (200, found) if found else (404, {"code": 10008, "message": "Unknown Message"})

    def _find(self, user, message):
        return next((m for m in self._history[user] if int(m["id"]) == message), None)

    async def _download(self, request):
        content = self._files[int(request.match_info["file"])]
        content = await asyncio.to_thread(content) if callable(content) else content
        return web.Response(status=404 if content is None else 200, body=content)

    def _keep(self, user, author, text):
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - _EPOCH_MS) << 22)
        message = {
            "id": str(self._last_id), "channel_id": str(user + _DM_OFFSET), "author": author,
            "content": text, "type": 0, "timestamp": datetime.now(UTC).isoformat(),
            "edited_timestamp": None, "tts": False, "pinned": False, "mention_everyone": False,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        }  # fmt: skip
        self._history[user].append(message)
        return message

    async def _edit(self, user, message, fields):
        edited = self._find(user, message)
        edited |= fields | {"edited_timestamp": datetime.now(UTC).isoformat()}
        for socket in list(self._sockets):
            await self._dispatch(socket, "MESSAGE_UPDATE", edited)

    async def _write(self, user, text, fields):
        message = self._keep(user, _user(user), text)
        message |= fields
        for socket in list(self._sockets):
            await self._dispatch(socket, "MESSAGE_CREATE", message)
        return int(message["id"])

    async def _dispatch(self, socket, event, data):
        with contextlib.suppress(ConnectionError, KeyError):  # clients are killed on purpose
            await socket.send_json(
                {"op": 0, "t": event, "s": next(self._sockets[socket]), "d": data}
            )

    async def _disconnect(self):
        for socket in list(self._sockets):
            del self._sockets[socket]
            with contextlib.suppress(ConnectionError):
                await socket.send_json({"op": 9, "d": False})

    async def _connect(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, **json.loads(frame.data))
        self._sockets.pop(socket, None)
        return socket

    async def _hear(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op == 6:
            await socket.send_json({"op": 9, "d": False})
        elif op == 2 and d["intents"] & MESSAGE_CONTENT and not self.message_content:
            await socket.close(code=4014)
        elif op == 2:
            self._sockets[socket] = itertools.count(1)
            session = {"session_id": "1", "resume_gateway_url": self.gateway}
            await self._dispatch(
                socket, "READY", session | {"user": _ME, "guilds": [], "application": _APPLICATION}
            )
            self.sessions += 1


def _owner(request):
    return int(request.match_info["channel"]) - _DM_OFFSET


async def _fields(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else {}
    form = await request.post()
    files = {f.filename: f.file.read() for f in form.values() if isinstance(f, web.FileField)}
    types = [f.content_type for f in form.values() if isinstance(f, web.FileField)]
    return json.loads(form["payload_json"]) | {"files": files, "media_types": types}
