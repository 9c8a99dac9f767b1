"""WhatsApp's Cloud API and Telegram's Bot API on loopback, each holding its client to the documented limits."""

import hmac
import itertools
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Service(ThreadingHTTPServer):
    """`sent` has the messages that it took, and `broken` the limits that were broken.

    `script` has what the next sends get instead: a status and a body, or an event to wait for before hanging up.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sent, self.broken, self.script, self.tries, self.files = [], [], [], [], {}
        self.lock = threading.Condition()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A client that is killed hangs up."""

    def scripted(self):
        with self.lock:
            self.tries.append(time.time())
            step = self.script.pop(0) if self.script else None
        if isinstance(step, threading.Event):
            step.wait()
            raise ConnectionError
        return step


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, answer = self.server.answer(self.path, self.headers, json.loads(body) if body else None)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    do_GET = do_POST

    def log_message(self, *_):
        pass


class ScriptedWhatsApp(Service):
    TOKEN, PHONE_ID, SECRET, VERIFY = "EAAG-scripted-token", "1065403", "scripted-app-secret", "a word of the owner's"

    def __init__(self):
        super().__init__()
        self._heard, self._numbers = {}, itertools.count()
        names = {"TOKEN": self.TOKEN, "PHONE_ID": self.PHONE_ID, "APP_SECRET": self.SECRET, "VERIFY_TOKEN": self.VERIFY}
        self.keys = {f"TERTULIA_WHATSAPP_{name}": key for name, key in {**names, "API_URL": self.url}.items()}

    @staticmethod
    def error(code, status=400, message="Refused"):
        return status, {"error": {"message": f"(#{code}) {message}", "type": "OAuthException", "code": code}}

    def payload(self, *contents, phone="5491155550123", user_id="AR.13491208655302741918", age=0):
        """Return a delivery of a customer's messages. Each is a text, or a type with its content."""
        at, messages = int(time.time() - age), []
        sender = {name: it for name, it in {"from": phone, "from_user_id": user_id}.items() if it}
        for content in contents:
            kind, body = ("text", {"body": content}) if isinstance(content, str) else content
            messages.append(
                {**sender, "id": f"wamid.{next(self._numbers)}", "timestamp": str(at), "type": kind, kind: body}
            )
        self._heard |= {it: max(at, self._heard.get(it, 0)) for it in (phone, user_id) if it}
        ids = {name: it for name, it in {"wa_id": phone, "user_id": user_id}.items() if it}
        return self.change(contacts=[{"profile": {"name": "Luz Ibáñez"}, **ids}], messages=messages)

    def change(self, field="messages", **value):
        metadata = {"display_phone_number": "5491155550100", "phone_number_id": self.PHONE_ID}
        change = {"field": field, "value": {"messaging_product": "whatsapp", "metadata": metadata, **value}}
        return {"object": "whatsapp_business_account", "entry": [{"id": "1022901", "changes": [change]}]}

    def deliver(self, server, payload, secret=SECRET):
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        signature = "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()
        return server.post("/channels/whatsapp", content=body, headers={"X-Hub-Signature-256": signature})

    def answer(self, path, headers, body):
        if headers["Authorization"] != f"Bearer {self.TOKEN}":
            return self.error(190, 401, f"Malformed access token {headers['Authorization'][7:]}")
        if path == f"/{self.PHONE_ID}":
            return 200, {"display_phone_number": "+54 9 11 5555-0100", "id": self.PHONE_ID}
        if path[1:] in self.files:
            return 200, {"url": f"{self.url}/media{path}", "mime_type": "image/jpeg"}
        if path.startswith("/media/"):
            return 200, self.files[path.removeprefix("/media/")]
        if path != f"/{self.PHONE_ID}/messages":
            return self.error(100)
        return self.scripted() or self._take(body)

    def _take(self, body):
        to, now = body.get("to") or body.get("recipient"), time.time()
        with self.lock:
            earlier = [it["at"] for it in self.sent if to in (it.get("to"), it.get("recipient"))]
            rules = {
                100: body["messaging_product"] == "whatsapp"
                and self.is_within_limits(body["type"], body[body["type"]]),
                131047: body["type"] == "template" or now - self._heard.get(to, 0) < 86_400,
                131056: not earlier or len(earlier) < 45 + (now - earlier[0]) / 6,
                130429: sum(now - it["at"] < 1 for it in self.sent) < 80,
            }
            if code := next((code for code, holds in rules.items() if not holds), None):
                self.broken.append((code, body))
                return self.error(code)
            self.sent.append({**body, "at": now, "id": f"wamid.sent{len(self.sent)}"})
            return 200, {"messaging_product": "whatsapp", "messages": [{"id": self.sent[-1]["id"]}]}

    @staticmethod
    def is_within_limits(kind, content):
        if kind == "template":
            return "\n" not in content["components"][0]["parameters"][0]["text"]
        if kind != "interactive":
            return 0 < units(content["body"]) <= 4_096 if kind == "text" else units(content.get("caption", "")) <= 1_024
        action = content["action"]
        if content["type"] == "button":
            titles = [it["reply"]["title"] for it in action["buttons"]]
            fits = len(set(titles)) == len(titles) <= 3 and all(0 < units(it) <= 20 for it in titles)
        else:
            rows = [row for section in action["sections"] for row in section["rows"]]
            fits = len(rows) <= 10 and units(action["button"]) <= 20 and "header" not in content
            fits &= all(0 < units(it["title"]) <= 24 and units(it.get("description", "")) <= 72 for it in rows)
        return fits and 0 < units(content["body"]["text"]) <= 1_024

    @staticmethod
    def text_of(message):
        content = message[message["type"]]
        if message["type"] == "template":
            return content["components"][0]["parameters"][0]["text"]
        return (
            content["body"]["text"] if message["type"] == "interactive" else content.get("body", content.get("caption"))
        )

    @staticmethod
    def buttons_of(message):
        action = message.get("interactive", {}).get("action", {})
        rows = [it["reply"] for it in action.get("buttons", [])] or action.get("sections", [{"rows": []}])[0]["rows"]
        return {it.get("description", it["title"]): it["id"] for it in rows}


class ScriptedTelegram(Service):
    """Unlike the emulator, it keeps an update until an offset acknowledges it, and has photos and limits."""

    TOKEN = "7001:scripted-token-of-the-bot"

    def __init__(self):
        super().__init__()
        self.keys = {"TERTULIA_TELEGRAM_TOKEN": self.TOKEN, "TERTULIA_TELEGRAM_API_URL": self.url}
        self.updates, self.webhook, self._numbers = [], None, itertools.count(500)

    @staticmethod
    def error(status, description, **more):
        return status, {"ok": False, "error_code": status, "description": description, **more}

    def update(self, chat=42, kind="private", **content):
        sender = {"id": chat, "first_name": "Luz", "username": f"luz{abs(chat)}"}
        message = {"date": int(time.time()), "chat": {"id": chat, "type": kind}, "from": sender, **content}
        return {"update_id": next(self._numbers), "message": message}

    def push(self, *updates):
        with self.lock:
            self.updates += updates
            self.lock.notify_all()

    def answer(self, path, headers, body):
        if path.startswith(f"/file/bot{self.TOKEN}/"):
            return 200, self.files[path.rpartition("/")[2]]
        if not path.startswith(f"/bot{self.TOKEN}/"):
            return self.error(401, "Unauthorized")
        method, result = path.rpartition("/")[2], True
        if method in ("sendMessage", "sendPhoto"):
            return self.scripted() or self._take(body)
        if method == "getUpdates":
            with self.lock:
                self.updates = [it for it in self.updates if it["update_id"] >= body.get("offset", 0)]
                self.lock.wait_for(lambda: self.updates, min(body["timeout"], 0.2))
                result = list(self.updates)
        elif method in ("setWebhook", "deleteWebhook"):
            self.webhook = body or None
        elif method in ("getMe", "getFile"):
            result = {"username": "vivero_bot", "file_path": body.get("file_id")}
        return 200, {"ok": True, "result": result}

    def _take(self, body):
        with self.lock:
            if not self.is_within_limits(body):
                self.broken.append((400, body))
                return self.error(400, "Bad Request: message is too long")
            if any(it["chat_id"] == body["chat_id"] and time.time() - it["at"] < 1 for it in self.sent):
                return self.error(429, "Too Many Requests: retry after 1", parameters={"retry_after": 1})
            self.sent.append({**body, "at": time.time()})
        return 200, {"ok": True, "result": {"message_id": len(self.sent)}}

    @classmethod
    def is_within_limits(cls, body):
        size, entities = units(cls.text_of(body)), body.get("entities", body.get("caption_entities", []))
        fits = size <= 1_024 if "photo" in body else 0 < size <= 4_096
        are_inside = len(entities) <= 100 and all(it["offset"] + it["length"] <= size for it in entities)
        return fits and are_inside and all(len(it.encode()) <= 64 for it in cls.buttons_of(body).values())

    @staticmethod
    def text_of(message):
        return message.get("text", message.get("caption"))

    @staticmethod
    def buttons_of(message):
        rows = message.get("reply_markup", {}).get("inline_keyboard", [])
        return {it["text"]: it["callback_data"] for row in rows for it in row}
