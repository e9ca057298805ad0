"""A Bot API server that keeps updates until they are confirmed, and enforces Telegram's limits."""

import email.policy
import itertools
import json
import threading
import time
from collections import defaultdict, deque
from urllib.parse import parse_qsl

from tests.kit.loopback import Loopback, wait_for

TOKEN = "123456:loopback-token"
_ME = {"id": 123456, "is_bot": True, "first_name": "Practicum", "username": "practicum_test_bot"}
_JSON_FIELDS = ("reply_markup", "reply_parameters", "commands")


def _error(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return status, body | ({"parameters": parameters} if parameters else {})


def _units(text):
    return len(text.encode("utf-16-le")) // 2


class TelegramServer(Loopback):
    def __init__(self, limits=True):
        self.limits = limits
        self.pending, self.calls, self.refusals = [], [], []
        self.sent = defaultdict(list)
        self.blocked = set()
        self.fault = lambda method: None
        """May return a (status, body) pair to answer with."""
        self.on_send = lambda chat, message: None
        self.webhook = None
        self.files = {}
        """By id: the bytes, or a function that returns them, or None for a file that has gone."""
        self._ids = itertools.count(1000)
        self._recent = deque(maxlen=30)
        self._changed = threading.Condition()

    def update(self, user, text=None, field="message", chat=None, locale="en", **content):
        """Build a message from a user, without queueing it."""
        person = {
            "id": user,
            "is_bot": False,
            "first_name": f"Trainee {user}",
            "language_code": locale,
        }
        number, chat = next(self._ids), chat or {"id": user, "type": "private"}
        message = {"message_id": number, "date": int(time.time()), "chat": chat, "from": person}
        message |= content | ({"text": text} if text else {})
        if field == "callback_query":
            message = {
                "id": str(number),
                "from": person,
                "chat_instance": "1",
                "data": text,
                "message": message,
            }
        return {"update_id": number, field: message}

    def write(self, user, text=None, **options):
        """Queue a message from a user, and return its id."""
        with self._changed:
            self.pending.append(update := self.update(user, text, **options))
            self._changed.notify_all()
        return update["update_id"]

    def document(self, name, content, **more):
        """Keep a file, and return what a message says about it."""
        self.files[file_id := f"file{len(self.files)}"] = content
        size = {"file_size": len(content)} if isinstance(content, bytes) else {}
        return {"file_id": file_id, "file_unique_id": file_id, "file_name": name} | size | more

    def ask(self, user, text=None, answers=1, **options):
        """Write, and wait for this many messages back."""
        before = len(self.sent[user])
        self.write(user, text, **options)
        wait_for(lambda: len(self.sent[user]) >= before + answers)
        return self.sent[user][before:]

    def called(self, method):
        return [fields for name, fields in self.calls if name == method]

    def answer(self, path, headers, body):
        if path.startswith(f"/file/bot{TOKEN}/"):
            content = self.files[path.rpartition("/")[2]]
            content = content() if callable(content) else content
            return _error(404, "Not Found") if content is None else (200, content)
        token, _, method = path.removeprefix("/bot").partition("/")
        if token != TOKEN:
            return _error(401, "Unauthorized")
        if fault := self.fault(method):
            return fault
        fields = _read(headers["Content-Type"] or "", body)
        if method in ("setWebhook", "deleteWebhook"):
            self.webhook = fields.get("url")
        if method == "getFile":
            file = {"file_unique_id": "u", "file_path": f"documents/{fields['file_id']}"}
            self.calls.append((method, fields))
            return 200, {"ok": True, "result": fields | file}
        if method == "getUpdates" and self.webhook:
            return _error(409, "Conflict: can't use getUpdates method while webhook is active")
        if method == "getUpdates":
            return 200, {"ok": True, "result": self._updates(fields)}
        if method in ("sendMessage", "sendPhoto", "sendDocument", "sendVoice"):
            with self._changed:
                status, result = self._send(method, fields)
            if status != 200:
                self.refusals.append(result)
            return status, result
        self.calls.append((method, fields))
        return 200, {"ok": True, "result": _ME if method == "getMe" else True}

    def _updates(self, fields):
        with self._changed:
            self.pending = [
                u for u in self.pending if u["update_id"] >= int(fields.get("offset", 0))
            ]
            self._changed.wait_for(lambda: self.pending, min(float(fields.get("timeout", 0)), 1))
            return self.pending[:100]

    def _send(self, method, fields):
        chat, now = int(fields["chat_id"]), time.monotonic()
        text = fields.get("text") or fields.get("caption", "")
        rows = fields.get("reply_markup", {}).get("inline_keyboard", [])
        is_empty = not (text.strip() or method == "sendVoice")
        if chat in self.blocked:
            return _error(403, "Forbidden: bot was blocked by the user")
        if _units(text) > (4096 if method == "sendMessage" else 1024) or is_empty:
            return _error(400, "Bad Request: message is too long or empty")
        if any(len(key["callback_data"].encode()) > 64 for row in rows for key in row):
            return _error(400, "Bad Request: BUTTON_DATA_INVALID")
        is_soon = self.sent[chat] and now - self.sent[chat][-1]["at"] < 1
        is_busy = len(self._recent) == 30 and now - self._recent[0] < 1
        if self.limits and (is_soon or is_busy):
            return _error(429, "Too Many Requests: retry after 1", retry_after=1)
        self._recent.append(now)
        message = fields | {"id": next(self._ids), "at": now, "method": method, "text": text}
        message["quotes"] = fields.get("reply_parameters", {}).get("message_id")
        message["buttons"] = [key["callback_data"] for row in rows for key in row]
        self.sent[chat].append(message)
        self.on_send(chat, message)
        result = {"message_id": message["id"], "date": 1, "chat": {"id": chat, "type": "private"}}
        return 200, {"ok": True, "result": result}


def _read(content_type, body):
    if content_type.startswith("multipart"):
        form = email.message_from_bytes(
            f"Content-Type: {content_type}\r\n\r\n".encode() + body, policy=email.policy.HTTP
        )
        fields = {}
        for part in form.iter_parts():
            data = part.get_payload(decode=True)
            fields[part.get_param("name", header="content-disposition")] = (
                data if part.get_filename() else data.decode()
            )
    else:
        fields = dict(parse_qsl(body.decode()))
    return {
        name: json.loads(value) if name in _JSON_FIELDS else value for name, value in fields.items()
    }
