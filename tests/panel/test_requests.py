"""Requests for staff, and their notifications to a webhook and a mail server on loopback."""

import csv
import email
import email.policy
import hmac
import json
import socket
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import version

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tertulia.core.errors import SettingsError
from tertulia.core.reply import Reply
from tertulia.server.notifications import notifier
from tertulia.store.rows import Session, StaffRequest

SECRET = "a secret of the webhook"


class _Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        signed = f"{self.headers['X-Tertulia-Timestamp']}.".encode() + body
        is_genuine = hmac.new(SECRET.encode(), signed, "sha256").hexdigest() == self.headers["X-Tertulia-Signature"]
        server.agent = self.headers["User-Agent"]
        server.events.append(json.loads(body))
        server.may_answer.wait(20)
        self.send_response((server.statuses.pop(0) if server.statuses else 204) if is_genuine else 401)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hook(monkeypatch):
    monkeypatch.setenv("TERTULIA_WEBHOOK_SECRET", SECRET)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Hook) as server:
        server.events, server.statuses, server.may_answer = [], [], threading.Event()
        server.settings = f'[panel]\nwebhook_url = "http://127.0.0.1:{server.server_port}/avisos"\n'
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


class Mailbox:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.messages, self.refusals, self.unknown, self.envelopes = [], [], set(), []
        self.settings = f'email_to = ["ana@vivero.example"]\nsmtp_host = "127.0.0.1"\nsmtp_port = {self.port}\n'

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.refusals:
            return self.refusals.pop()
        self.envelopes.append((envelope.mail_from, envelope.rcpt_tos))
        self.messages.append(
            (session.authenticated, email.message_from_bytes(envelope.content, policy=email.policy.default))
        )
        return "250 OK"


@pytest.fixture
def mailbox(request):
    accounts = [(b"ana", b"clave"), (b"avisos@vivero.example", "contraseña".encode())]

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) in accounts, handled=False)

    mailbox = Mailbox()
    with ExitStack() as stack:
        options = {"auth_require_tls": False, "auth_exclude_mechanism": getattr(request, "param", [])}
        server = Controller(mailbox, "127.0.0.1", mailbox.port, authenticator=check, **options)
        server.start()
        stack.callback(server.stop)
        yield mailbox


def test_the_owner_hears_of_a_reservation_and_then_of_its_contact(hook, serve):
    shop = serve(hook.settings)
    reply = shop.say("busco una pala", "dale, reservalo")
    shop.eventually(lambda: hook.events)
    shop.say("ana@correo.example", "reservalo", after=reply)
    shop.eventually(lambda: not shop.store.dispatch.pending())
    assert [(it["type"], it["request"]["title"], it["request"]["contact"]) for it in hook.events] == [
        ("request.created", "Pala ancha", None),
        ("request.contact", "Pala ancha", "ana@correo.example"),
    ]
    assert reply["session_id"] not in json.dumps(hook.events) and hook.agent == f"Tertulia/{version('tertulia')}"
    assert shop.rows("/admin/requests")[0].count("enviado") == 2


def test_the_owner_hears_of_a_change_and_of_a_cancellation(hook, serve):
    shop = serve(hook.settings)
    shop.say("busco una pala", "reservame 2", "mejor 3", "cancelá la reserva")
    shop.eventually(lambda: not shop.store.dispatch.pending())
    assert [it["type"] for it in hook.events] == ["request.created", "request.changed", "request.cancelled"]
    assert shop.rows("/admin/requests") == [] and "3 × Pala ancha" in shop.rows("/admin/requests?closed=1")[0]


@pytest.mark.parametrize("route", ["/v1/chat/completions", "/api/ai/chat"])
def test_a_client_with_no_session_leaves_one_request(serve, route):
    shop, messages = serve(""), []
    for text in ("busco una pala", "reservala", "1166667777", "gracias"):
        messages.append({"role": "user", "content": text})
        shop.post(route, json={"messages": messages, "stream": False}).raise_for_status()
        messages.append({"role": "assistant", "content": "…"})
    assert [(it.title, it.contact) for it in shop.store.requests()] == [("Pala ancha", "1166667777")]


def test_the_customers_name_goes_with_the_request_until_it_is_erased(hook, mailbox, serve):
    shop = serve(hook.settings + mailbox.settings + 'smtp_security = "none"')
    reply = Reply.model_validate({**shop.say("hola"), "turn_id": "other"})
    request = StaffRequest("r", "person", "2026-01-02T00:00:00+00:00", "s", contact="1155667788", name="Ana <Ruiz>")
    shop.store.add_turn(Session("s", "visitor", None, 1), None, "soy Ana", reply, [request])
    shop.eventually(lambda: hook.events and mailbox.messages)
    assert hook.events[0]["request"]["name"] == "Ana <Ruiz>"
    assert "Nombre: Ana <Ruiz>" in mailbox.messages[0][1].get_content()
    assert "Ana <Ruiz> · 1155667788" in shop.rows("/admin/requests")[0]
    assert "Ana <Ruiz>" in shop.get("/admin/export/requests.csv", headers=shop.staff).text
    shop.submit("/admin/data/erase", who="1155667788")
    assert "Ana" not in shop.get("/admin/export/requests.csv", headers=shop.staff).text


def test_a_customer_who_left_an_address_is_mailed_the_confirmation(mailbox, serve):
    shop = serve(f'[panel]\n{mailbox.settings}smtp_security = "none"')
    shop.say("busco una pala", "reservalo, mi correo es luz@correo.example")
    shop.submit("/admin/requests", id=shop.store.requests()[0].id, seen="open", status="done")
    shop.eventually(lambda: "de confirmación: por correo" in shop.rows("/admin/requests", closed=1)[0])
    (told,) = [it for _, it in mailbox.messages if it["To"] == "luz@correo.example"]
    assert told["Subject"].startswith("El equipo confirmó tu ") and "Pala ancha" in told.get_content()


def test_the_owner_hears_of_a_source_that_stays_broken(web, hook, mailbox, serve, monkeypatch):
    monkeypatch.setattr("tertulia.content.remote.passes.BROKEN_SECONDS", 0)
    source = f'[[sources]]\nurl = "{(url := web.site({}).url)}"\nrefresh_minutes = 0.001'
    shop = serve(f'{hook.settings}{mailbox.settings}smtp_security = "none"\n{source}')
    shop.eventually(lambda: hook.events and mailbox.messages)
    assert (hook.events[0]["request"]["kind"], hook.events[0]["request"]["title"]) == ("broken_source", url)
    assert mailbox.messages[0][1]["Subject"] == f"No se puede actualizar el contenido: {url}"
    shop.submit("/admin/requests", id=hook.events[0]["request"]["id"], status="done", seen="open")
    assert not shop.rows("/admin/requests") and len(hook.events) == 1


def test_a_failure_is_tried_again_under_the_same_id(hook, serve, monkeypatch):
    monkeypatch.setattr(notifier, "FIRST_RETRY_SECONDS", 0.01)
    hook.statuses += [500, 302]
    shop = serve(hook.settings)
    shop.say("quiero hablar con alguien")
    shop.eventually(lambda: not shop.store.dispatch.pending())
    assert len(hook.events) == 3 and len({it["id"] for it in hook.events}) == 1


def test_a_channel_that_hangs_delays_neither_replies_nor_the_other(hook, mailbox, serve):
    hook.may_answer.clear()
    shop = serve(hook.settings + mailbox.settings + 'smtp_security = "none"')
    reply = shop.say("quiero hablar con alguien")
    shop.eventually(lambda: hook.events)
    shop.say("ana@correo.example", after=reply)
    shop.eventually(lambda: [*shop.store.dispatch.pending()] == ["webhook"])
    assert (len(mailbox.messages), len(hook.events)) == (2, 1)
    assert "Webhook de solicitud: sin enviar" in shop.rows("/admin/requests")[0]


def test_mail_that_is_refused_stays_visible_until_it_goes(mailbox, serve, monkeypatch):
    monkeypatch.setattr(notifier, "FIRST_RETRY_SECONDS", 600)
    monkeypatch.setenv("TERTULIA_SMTP_PASSWORD", "clave")
    mailbox.refusals.append("451 Later")
    login = 'smtp_security = "none"\nsmtp_user = "ana"\npublic_url = "https://chat.vivero.example"'
    shop = serve(f"[panel]\n{mailbox.settings}{login}")
    shop.say("busco una pala", "reservalo, mi correo es luz@correo.example")
    shop.eventually(lambda: "451" in shop.read("/admin/requests")[0])
    assert "1 aviso sin enviar" in shop.read("/admin/requests")[0] and not mailbox.messages
    shop.submit("/admin/requests/retry")
    shop.eventually(lambda: mailbox.messages)
    ((has_signed_in, message),) = mailbox.messages
    assert (has_signed_in, message["To"], message["Subject"]) == (True, "ana@vivero.example", "Reserva: Pala ancha")
    assert all(it in message.get_content() for it in ("luz@correo.example", "vivero.example/admin/chat?"))


@pytest.mark.parametrize("mailbox", [["PLAIN"], ["LOGIN"]], indirect=True)
def test_mail_comes_from_the_login_whatever_letters_its_password_has(mailbox, serve, monkeypatch):
    monkeypatch.setenv("TERTULIA_SMTP_PASSWORD", "contraseñá")
    shop = serve(f'[panel]\n{mailbox.settings}smtp_security = "none"\nsmtp_user = "avisos@vivero.example"')
    shop.say("quiero hablar con alguien")
    shop.eventually(lambda: "no aceptó el usuario o la contraseña (535)" in shop.read("/admin/requests")[0])
    monkeypatch.setenv("TERTULIA_SMTP_PASSWORD", "contraseña")
    shop.submit("/admin/requests/retry")
    shop.eventually(lambda: mailbox.messages)
    ((has_signed_in, message),) = mailbox.messages
    assert (has_signed_in, message["From"]) == (True, "avisos@vivero.example")
    assert mailbox.envelopes == [("avisos@vivero.example", ["ana@vivero.example"])]


def test_mail_that_one_address_refuses_stays_pending_for_that_one_alone(mailbox, serve, monkeypatch):
    monkeypatch.setattr(notifier, "FIRST_RETRY_SECONDS", 600)
    mailbox.unknown.add("luz@vivero.example")
    shop = serve(f'[panel]\n{mailbox.settings}smtp_security = "none"'.replace('"]', '", "luz@vivero.example"]'))
    shop.say("quiero hablar con alguien")
    for attempts in ("1 intento", "2 intentos"):
        shop.eventually(lambda attempts=attempts: attempts in shop.read("/admin/requests")[0])
        assert "rechazó luz@vivero.example (550)" in shop.read("/admin/requests")[0]
        if attempts == "2 intentos":
            mailbox.unknown.clear()
        shop.submit("/admin/requests/retry")
    shop.eventually(lambda: not shop.store.dispatch.pending())
    assert [to for _, to in mailbox.envelopes] == [["ana@vivero.example"], ["luz@vivero.example"]]


def test_a_form_changes_a_request_only_from_the_status_that_it_showed(shop):
    reply = shop.say("busco una pala", "reservala")
    form = dict(shop.page("/admin/requests").xpath("//li/form")[0].form_values())
    shop.say("cancelá la reserva", after=reply)
    stale = shop.submit("/admin/requests", **form, status="done")
    assert (stale.status_code, shop.store.requests()[0].status) == (409, "cancelled")
    assert "No se cambió nada" in stale.text
    form = dict(shop.page("/admin/requests", closed=1).xpath("//li/form")[0].form_values())
    assert [shop.submit("/admin/requests", **form, status="open").status_code for _ in range(2)] == [303, 303]
    assert shop.store.requests()[0].status == "open"


def test_nothing_is_sent_unsigned_or_in_the_clear_by_default(hook, mailbox, serve, monkeypatch):
    monkeypatch.delenv("TERTULIA_WEBHOOK_SECRET")
    shop = serve(hook.settings + mailbox.settings)
    shop.say("quiero hablar con alguien")
    shop.eventually(lambda: all(it in shop.read("/admin/requests")[0] for it in ("WEBHOOK_SECRET", "NotSupported")))
    assert (hook.events, mailbox.messages) == ([], [])


def test_a_request_waits_for_its_product_and_for_a_channel(hook, shop):
    shop.say("busco una regadera", "avisame cuando llegue")
    shop.say("quiero hablar con alguien")
    assert "agotado" in shop.rows("/admin/requests")[1]
    prices = shop.folder / "precios.csv"
    prices.write_text(prices.read_text(encoding="utf-8").replace("2500,0", "2500,8"), encoding="utf-8")
    shop.eventually(lambda: "Volvió el producto" in shop.rows("/admin/requests")[0])
    (shop.folder / "tertulia.toml").write_text(hook.settings)
    shop.eventually(lambda: not shop.store.dispatch.pending())
    assert [it["type"] for it in hook.events] == ["request.created", "request.created", "request.restocked"]


@pytest.mark.parametrize(
    "line", ['webhook_url = "file:///a"', 'webhook_url = "https://a:b@c.example"', 'email_to = ["a@b.example"]']
)
def test_settings_that_cannot_work_are_refused(serve, line):
    with pytest.raises(SettingsError, match=": panel"):
        serve(f"[panel]\n{line}")


def test_an_order_reaches_the_page_the_export_and_the_notices_with_its_lines(hook, mailbox, serve):
    shop = serve(hook.settings + mailbox.settings + 'smtp_security = "none"')
    shop.say("2 palas y una tijera", "sí")
    shop.eventually(lambda: hook.events and mailbox.messages)
    (row,) = shop.rows("/admin/requests")
    assert all(it in row for it in ("Pedido", "2 × Pala ancha", "$8.000", "Total $14.000"))
    (exported,) = csv.DictReader(shop.get("/admin/export/requests.csv", headers=shop.staff).text.splitlines())
    assert (exported["lines"], exported["total"]) == ("2 × Pala ancha: $8.000 | 1 × Tijera curva: $6.000", "14000")
    details = hook.events[0]["request"]["details"]
    assert [it["quantity"] for it in details["lines"]] == [2, 1] and details["totals"][0]["amount"] == 14000
    mail = mailbox.messages[0][1].get_content().splitlines()
    assert mail[2:5] == ["2 × Pala ancha: $8.000", "1 × Tijera curva: $6.000", "Total: $14.000"]


def test_staff_see_what_a_caller_had_chosen_and_when_a_visitor_comes(shop):
    shop.say("2 palas y una tijera", "¿tienen macetas?", "quiero hablar con alguien")
    shop.say("pala", "quiero ir a verla mañana a las 10")
    visit, call = shop.rows("/admin/requests")
    assert "sin confirmar" in call and "Total $14.000" in call and "Estaba viendo: Maceta roja" in call
    assert "Pala ancha" in visit and "a las 10:00" in visit


def test_staff_cannot_confirm_an_order_that_changed_after_they_saw_it(shop):
    reply = shop.say("2 palas y una tijera", "sí")
    form = dict(shop.page("/admin/requests").xpath("//li/form")[0].form_values())
    shop.say("reservame 5 palas", after=reply)
    assert shop.submit("/admin/requests", **form, status="done").status_code == 409
    assert [(it.status, it.title) for it in shop.store.requests()] == [("open", "5 × Pala ancha, Tijera curva")]
