import pytest

FOREIGN = (403, "foreign_session")


def opened(server):
    session = server.post("/api/sessions").json()
    return session["session_id"], f"/api/sessions/{session['session_id']}", {"X-Session-Secret": session["secret"]}


def test_a_visitor_reloads_rates_and_deletes_a_conversation(nursery):
    session_id, path, secret = opened(nursery)
    assert nursery.get(path, headers=secret).json() == {"turns": []}
    first = nursery.say(
        "busco macetas", session_id=session_id, request_id=(request_id := "a request id that nobody could guess")
    )
    second = nursery.say("la más barata", session_id=session_id)
    opinion = {"rating": "down", "comment": "No era esa 👎"}
    for rating, comment in [("up", None), ("down", "No era esa 👎")]:
        body = {"session_id": session_id, "turn_id": second["turn_id"], "rating": rating, "comment": comment}
        assert nursery.post("/api/feedback", json=body).status_code == 204
    reloaded = nursery.get(path, headers=secret)
    assert reloaded.json()["turns"] == [
        {"message": "busco macetas", "request_id": request_id, "reply": first, "feedback": None},
        {"message": "la más barata", "request_id": None, "reply": second, "feedback": opinion},
    ]
    assert reloaded.headers["Cache-Control"] == "no-store"
    assert nursery.delete(path, headers=secret).status_code == 204
    assert nursery.get(path, headers=secret).json() == {"turns": []}
    assert nursery.store.session(session_id) is None


@pytest.mark.parametrize("method", ["GET", "DELETE"])
def test_knowing_a_sessions_id_is_not_enough(nursery, method):
    (session_id, path, secret), (_, unused, anothers) = opened(nursery), opened(nursery)
    nursery.say("hola", session_id=session_id)
    for headers in ({}, anothers, {"X-Session-Secret": "ñ".encode()}, nursery.signed("admin", "ana")):
        assert nursery.failure(method, path, headers=headers) == FOREIGN
    assert nursery.failure(method, unused) == FOREIGN
    assert len(nursery.get(path, headers=secret).json()["turns"]) == 1


def test_after_staff_sign_out_the_browser_has_nothing_of_theirs(nursery):
    (session_id, path, secret), ana = opened(nursery), nursery.signed("admin", "ana")
    reply = nursery.say("detalles de la pala ancha", ana, session_id=session_id, request_id="r" * 20)
    assert "PAL_ANCHA_4" in nursery.get(path, headers=ana).text
    retry = {"message": "detalles de la pala ancha", "session_id": session_id, "request_id": "r" * 20}
    rating = {"session_id": session_id, "turn_id": reply["turn_id"], "rating": "up"}
    for token in ({}, nursery.signed("admin", "beto"), nursery.signed("cliente", "ana")):
        headers = {**secret, **token}
        assert nursery.failure("GET", path, headers=headers) == FOREIGN
        assert nursery.failure("POST", "/api/chat", headers=headers, json=retry) == FOREIGN
        assert nursery.events("/api/chat/stream", retry, headers)[-1]["error"]["code"] == "foreign_session"
        assert nursery.failure("POST", "/api/feedback", headers=headers, json=rating) == (404, "not_found")
    assert nursery.delete(path, headers=ana).status_code == 204


def test_two_visitors_never_share_a_search(nursery):
    pots, tools = (nursery.say(it)["session_id"] for it in ("busco macetas", "busco herramientas"))
    cheapest = [nursery.say("la más barata", session_id=it)["sources"][0]["title"] for it in (pots, tools)]
    assert cheapest == ["Maceta roja", "Pala ancha"]


def test_strangers_who_number_their_requests_alike_do_not_meet(serve):
    server = serve('trusted_proxies = ["127.0.0.1"]')
    one, retry, other = (
        server.say("hola", {"X-Forwarded-For": address}, request_id="1")["session_id"]
        for address in ("192.0.2.1", "192.0.2.1", "192.0.2.2")
    )
    assert one == retry != other


def test_feedback_needs_a_turn_of_that_session(nursery):
    one, other = nursery.say("hola"), nursery.say("hola")
    body = {"session_id": one["session_id"], "turn_id": other["turn_id"], "rating": "up"}
    assert nursery.failure("POST", "/api/feedback", json=body) == (404, "not_found")
