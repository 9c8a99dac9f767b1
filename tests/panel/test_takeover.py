"""Staff take over a conversation of the web, and customers hear what becomes of their requests."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from tertulia.core.settings.hours import DAYS
from tertulia.spanish.words import WEEKDAYS


class Page:
    """A visitor whose page listens for staff."""

    def __init__(self, shop, *messages):
        self._shop, self._session = shop, shop.post("/api/sessions").json()
        self.id = self._session["session_id"]
        self.say(*messages)
        self.news()

    def say(self, *messages):
        return self._shop.say(*messages, after=self._session)["response"]

    def news(self, **query):
        secret = {"X-Session-Secret": self._session["secret"]}
        return self._shop.get(f"/api/sessions/{self.id}/messages", params=query, headers=secret).json()

    def heard(self):
        return [it["text"] for it in self.news()["messages"]]


def test_the_assistant_is_silent_until_it_is_handed_back_and_forgets_what_it_asked(shop):
    page = Page(shop, "precio de la pala ancha")
    for _ in range(2):
        shop.submit("/admin/chat/reply", session=page.id, id="one form", text="¿Te la envío?")
    assert (page.say("sí"), page.news()["held"]) == ("", True)
    assert "Espera respuesta" in shop.rows("/admin/chats")[0]
    shop.submit("/admin/chat/release", session=page.id)
    assert "pedí que" not in page.say("sí")
    assert page.heard()[1:] == ["¿Te la envío?", "Vuelve a atenderte el asistente automático."]
    assert (shop.store.requests(), shop.rows("/admin/chats", view="waiting")) == ([], [])
    assert sum(it.turns for it in shop.store.inbox.tallies("")) == 2
    assert "¿Te la envío?" in shop.get("/admin/export/messages.csv", headers=shop.staff).text


def test_a_hold_that_is_left_idle_ends_and_a_waiting_customer_is_told(shop):
    page = Page(shop, "hola")
    shop.submit("/admin/chat/take", session=page.id)
    assert shop.store.conversations.find(page.id).held_until == pytest.approx(time.time() + 1_800, abs=120)
    page.say("¿hay alguien?")
    shop.store.conversations.hold(page.id, None, time.time())
    assert "al amanecer" in page.say("¿cuándo se riega la huerta?")
    shop.eventually(lambda: "no puede responder ahora" in page.heard()[-1])
    assert len(shop.rows("/admin/chats", view="waiting")) == 1


def test_staffs_words_need_the_secret_and_a_reader(shop):
    page, program = Page(shop, "hola"), shop.say("hola")["session_id"]
    assert shop.get(f"/api/sessions/{page.id}/messages").status_code == 403
    assert shop.post("/admin/chat/reply", data={"session": page.id, "text": "Hola"}).status_code == 401
    for session, text, status in [
        (program, "Hola", 409),
        ("gone", "Hola", 404),
        (page.id, " ", 422),
        (page.id, "x" * 4_001, 422),
    ]:
        assert shop.submit("/admin/chat/reply", session=session, text=text).status_code == status
    assert (page.news(wait=1), shop.store.conversations.count("held")) == ({"held": False, "messages": []}, 0)


def test_conversations_are_found_by_what_was_said(shop):
    shop.say("hola")
    shop.say("busco una regadera", "¿cuándo se riega la huerta?")
    found = shop.submit("/admin/chats", words="REGADERA").text
    assert (found.count('href="/admin/chat?'), "busco una regadera" in found) == (1, True)


def test_a_customer_is_told_of_a_cancellation_or_staff_that_they_could_not_be(shop):
    page = Page(shop, "resérvame la pala ancha")
    shop.say("resérvame la tijera curva", "11 5555 0123")
    for request in shop.store.requests():
        shop.submit("/admin/requests", id=request.id, seen="open", status="cancelled")
    shop.eventually(lambda: "no hubo por dónde enviarlo" in shop.rows("/admin/requests", closed=1)[0])
    shop.eventually(page.heard)
    assert page.heard()[0].startswith("El equipo canceló tu ") and "Pala ancha" in page.heard()[0]


def test_a_second_call_for_a_person_alerts_again_unless_the_first_is_fresh(shop, monkeypatch):
    page = Page(shop, "quiero hablar con una persona", "quiero hablar con una persona")
    monkeypatch.setattr("tertulia.store.sql.panel.dispatch._BETWEEN_CALLS", timedelta(0))
    page.say("quiero hablar con una persona")
    (request,) = shop.store.requests()
    assert [it.news for it in shop.store.dispatch.notifications([request.id])] == ["created", "repeated"]
    shop.submit("/admin/requests", id=request.id, seen="open", status="done")
    assert shop.rows("/admin/chats", view="waiting") == []


def test_outside_opening_hours_the_customer_is_told_when_to_expect_an_answer(serve):
    day = (datetime.now(UTC).weekday() + 3) % 7
    closed = serve(f'[hours]\ntime_zone = "UTC"\n{DAYS[day]} = "9:30-13"')
    said = f"Ahora estamos fuera de horario: el equipo responde el {WEEKDAYS[day]} a partir de las 9:30."
    assert closed.say("quiero hablar con una persona")["response"].endswith(said)
    assert "horario" not in closed.say("precio de la pala ancha")["response"]
    always_open = serve('[hours]\ntime_zone = "UTC"\n' + "".join(f'{it} = "0-24"\n' for it in DAYS))
    assert "horario" not in always_open.say("quiero hablar con una persona")["response"]
