"""Two servers with no files, on one database."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from commits import HELD, held_at
from processes import eventually
from shops import ANSWER, NO_LIMIT, QUESTION, RESERVATION, ids, prices_on, reservations, stored_turns

CARS = Path(__file__).parents[2] / "examples" / "autos"


@pytest.fixture
def replicas(launch, shop, database):
    """Return a function that indexes the shop with some settings, or else a folder, and starts two replicas."""

    def start(settings=NO_LIMIT, *, folder=shop.folder, **first):
        shop.configure(settings)
        launch.run("index", folder, "--db", database)
        return launch.server("--db", database, **first), launch.server("--db", database)

    return start


def signed(launch, database, role, user):
    token = launch.run("token", "--db", database, "--role", role, "--user", user)
    return {"Authorization": f"Bearer {token}"}


def test_a_conversation_goes_on_when_its_replica_dies(replicas, shop, database):
    one, other = replicas()
    shutil.rmtree(shop.folder)
    listing = one.say("busco macetas", session_id="ana")
    refined = one.say("de más de 1049", session_id="ana", request_id="refine")
    one.kill()
    assert other.say("de más de 1049", session_id="ana", request_id="refine") == refined
    cheapest = other.say("la más barata", session_id="ana")
    assert refined["search"]["total"] < listing["search"]["total"]
    assert cheapest["search"]["filters"] == refined["search"]["filters"]
    reserved = other.say(RESERVATION, session_id="ana")
    assert reserved["sources"][0]["id"] == cheapest["sources"][0]["id"]
    assert stored_turns(database, "ana") == ids(listing, refined, cheapest, reserved)


def test_a_replica_that_dies_holding_a_session_frees_it_for_the_retry(replicas, database, tmp_path):
    one, other = replicas(prepare=held_at(1, tmp_path / "never", writing="INSERT INTO turns"))
    listing = other.say("busco macetas", session_id="ana")
    asked = {"message": RESERVATION, "session_id": "ana", "request_id": "reserve"}
    with ThreadPoolExecutor() as threads:
        lost = threads.submit(one.say, **asked)
        one.line_with(HELD)
        retry = threads.submit(other.say, **asked)
        one.kill()
    assert isinstance(lost.exception(), httpx.TransportError)
    assert (stored_turns(database, "ana"), reservations(database)) == (ids(listing, retry.result()), ["ana"])


@pytest.mark.parametrize("request_ids", [("same", "same"), ("one", "other")], ids=["one request", "two requests"])
def test_turns_that_both_replicas_have_begun_are_stored_once_each(llm, replicas, database, request_ids):
    # Neither call is answered before both are made, so both replicas decide from the same state.
    both = threading.Barrier(2)

    def script(call):
        if len(llm.calls) <= 2:
            both.wait(60)
        return f"{ANSWER} [1]."

    llm.script = script
    with ThreadPoolExecutor() as threads:
        asked = [
            threads.submit(replica.say, QUESTION, session_id="ana", request_id=request_id)
            for replica, request_id in zip(replicas(), request_ids, strict=True)
        ]
    replies = [it.result() for it in asked]
    assert not both.broken and replies[0]["response"] == replies[1]["response"]
    assert len(set(ids(*replies))) == len(set(request_ids))
    assert sorted(stored_turns(database, "ana")) == sorted(set(ids(*replies)))


def test_a_reservation_sent_to_both_at_once_is_one(replicas, database):
    pair, sessions = replicas(), []
    with ThreadPoolExecutor() as threads:
        for number in range(10):
            asked = {"message": "reservame la maceta modelo M6", "request_id": f"reserve-{number}"}
            first, *others = [it.result() for it in [threads.submit(each.say, **asked) for each in pair * 2]]
            assert others == [first] * 3 and stored_turns(database, first["session_id"]) == ids(first)
            sessions.append(first["session_id"])
    assert reservations(database) == sessions


def test_replicas_follow_the_content_settings_and_wording_of_a_sync_made_elsewhere(replicas, launch, shop, database):
    pair = replicas()
    assert [*map(prices_on, pair)] == [1, 1]
    shop.write(2)
    shop.configure('[assistant]\nname = "Jacinta"\n[server]\nallowed_origins = ["https://nuevo.example"]')
    launch.run("index", shop.folder, "--db", database)
    for replica in pair:
        assert "Jacinta" in replica.say("hola")["response"]
        assert (prices_on(replica), replica.say(QUESTION)["sources"][0]["title"]) == (2, "Riego 2")
        assert replica.ask("hola", {"Origin": "https://nuevo.example"}).status_code == 200
        eventually(lambda replica=replica: replica.get("/api/site").json()["name"] == "Jacinta")


def test_the_rate_limit_is_shared(replicas):
    one, other = replicas("[server]\nrequests_per_minute = 1")
    assert one.address != other.address
    assert [replica.ask("hola").status_code for replica in (one, other, one)] == [200, 429, 429]


def test_the_spending_cap_is_shared(llm, replicas):
    llm.script = f"{ANSWER} [1]."
    one, other = replicas(f"[llm]\ndaily_tokens = {llm.USAGE['total_tokens']}")
    written, quoted = one.say(QUESTION), other.say(QUESTION)
    assert [it["metadata"]["model"] for it in (written, quoted)] == ["gpt-4o-mini", "quotes"]
    assert len(llm.calls) == 1 and ANSWER in quoted["response"]


def test_secrets_tokens_and_requests_hold_on_both(replicas, launch, database):
    one, other = replicas()
    session = one.post("/api/sessions").json()
    replies = [one.say(message, session_id=session["session_id"]) for message in ("busco macetas", RESERVATION)]
    path = f"/api/sessions/{session['session_id']}"
    transcript = other.get(path, headers={"X-Session-Secret": session["secret"]}).json()
    assert [turn["reply"] for turn in transcript["turns"]] == replies and other.get(path).status_code == 403
    staff = signed(launch, database, "admin", "eva")
    for replica in (one, other):
        assert "11 5555 0123" in replica.get("/admin/requests", headers=staff).text
        assert "tertulia_invocations_total 2.0" in replica.get("/metrics", headers=staff).text


def test_preferences_follow_a_user_from_one_to_the_other(replicas, launch, database):
    one, other = replicas(folder=CARS)
    eva = signed(launch, database, "visitor", "eva")
    one.say("recuerda que prefiero mazda", eva)
    assert "Mazda" in other.say("mis preferencias", eva)["response"]
    other.say("olvida mis preferencias", eva)
    assert "Mazda" not in one.say("mis preferencias", eva)["response"]
