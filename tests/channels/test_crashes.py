"""Servers that are killed, and servers that share a database."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from processes import die, eventually

SHORT_CLAIMS = {"channels.running.CLAIM_SECONDS": 1.0}


def test_a_kill_after_the_acknowledgements_loses_nothing_of_a_burst(nursery, on_whatsapp):
    server = nursery.start(**{"channels.running.LOOK_SECONDS": 600, "channels.receiving.BURST_SECONDS": 0})
    for words in ("hola", "hacen envíos", "a Córdoba?"):
        on_whatsapp.send(words)
    server.kill()
    assert nursery.turns() == []
    nursery.start()
    on_whatsapp.hears()
    assert nursery.turns() == ["hola, hacen envíos a Córdoba?"]


def test_a_kill_after_the_turn_is_stored_does_not_take_it_again(nursery, on_whatsapp):
    server = nursery.start(**SHORT_CLAIMS, **{"channels.answering.photo_of": die})
    on_whatsapp.send("resérvame la pala ancha")
    assert server.wait() == -signal.SIGKILL
    assert len(nursery.turns()) == 1
    nursery.start()
    assert "Pala ancha" in on_whatsapp.says("¿hacen envíos?")
    assert "todo el país" in on_whatsapp.hears()
    assert (len(nursery.turns()), len(nursery.requests())) == (2, 1)


def test_a_kill_between_storing_and_sending_sends_it_once(nursery, whatsapp, on_whatsapp):
    server, killed = nursery.start(**SHORT_CLAIMS), threading.Event()
    whatsapp.script = [killed] * 100
    on_whatsapp.send("resérvame la pala ancha")
    eventually(lambda: whatsapp.tries)
    server.kill()
    whatsapp.script = []
    killed.set()
    nursery.start()
    assert "Pala ancha" in on_whatsapp.hears()
    assert "todo el país" in on_whatsapp.says("¿hacen envíos?")
    assert (len(nursery.turns()), len(nursery.requests()), len(whatsapp.sent)) == (2, 1, 2)


@pytest.mark.parametrize("kind", ["postgresql"])
def test_two_replicas_answer_each_message_once(nursery, whatsapp, telegram, on_telegram):
    servers = [nursery.start(), nursery.start(replica=True)]
    phones = [f"54911555502{it:02}" for it in range(12)]
    payloads = [whatsapp.payload("¿hacen envíos?", phone=it, user_id=f"AR.{it}") for it in phones]
    telegram.push(*(telegram.update(100 + it, text="¿hacen envíos?") for it in range(6)))
    with ThreadPoolExecutor(4) as threads:
        sent = [threads.submit(whatsapp.deliver, server, payload) for payload in payloads for server in servers]
    assert {it.result().status_code for it in sent} == {200}
    eventually(lambda: len(whatsapp.sent) >= 12 and len(telegram.sent) >= 6)

    # A page waits at one replica for what staff write at the other.
    session = servers[0].post("/api/sessions").json()
    servers[0].say("hola", session_id=session["session_id"])
    address, secret = f"/api/sessions/{session['session_id']}/messages", {"X-Session-Secret": session["secret"]}
    assert servers[0].get(address, headers=secret).json() == {"held": False, "messages": []}
    with ThreadPoolExecutor(1) as threads:
        news = threads.submit(
            lambda: eventually(lambda: servers[0].get(f"{address}?after=1&wait=25", headers=secret).json()["messages"])
        )
        nursery.submit("/admin/chat/reply", text="Soy Marta")
    assert [it["text"] for it in news.result()] == ["Soy Marta"]
    assert servers[0].say("gracias", session_id=session["session_id"])["response"] == ""

    with nursery.store() as store:
        eventually(lambda: all(it.state == "sent" for one in nursery.sessions() for it in store.mailbox.parcels(one)))
    servers[0].kill()
    on_telegram.says("hola")
    assert sorted(it["to"] for it in whatsapp.sent) == phones
    assert (len(telegram.sent), len(nursery.turns()), len(nursery.sessions())) == (7, 21, 20)


def test_a_page_that_waits_for_staff_does_not_hold_up_the_exit(nursery):
    server = nursery.start()
    session = server.post("/api/sessions").json()
    server.say("hola", session_id=session["session_id"])
    address, secret = f"/api/sessions/{session['session_id']}/messages", {"X-Session-Secret": session["secret"]}
    with ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(server.get, f"{address}?wait=25", headers=secret)
        eventually(lambda: "Web" in nursery.read("/admin/chats"))
        server.send(signal.SIGTERM)
        assert isinstance(waiting.exception(), httpx.TransportError)
    assert server.wait() == 0
    assert "Traceback" not in server.output and '"error"' not in server.output
