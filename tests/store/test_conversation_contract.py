"""What every store must do with sessions and turns."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from tertulia.core.reply import Intent, Metadata, Reply
from tertulia.store.rows import Feedback, Session


def reply(turn_id):
    return Reply(
        session_id="s",
        turn_id=turn_id,
        response="¡Hola!",
        outcome="social",
        conversation_type="greeting",
        intent=Intent(type="chitchat", confidence=0.9),
        metadata=Metadata(
            responded_at=datetime(2026, 1, 2, tzinfo=UTC), model="quotes", duration_ms=1, requires_human_review=False
        ),
    )


def test_a_session_survives_a_restart(open_database):
    session, first = Session("s", "admin", "ana", 1, {"seen": ["a"]}), open_database()
    assert first.add_turn(session, None, "hola", reply("t1"))
    first.close()
    second = open_database()
    assert (second.session("s"), second.session("other")) == (session, None)


def test_of_turns_with_one_number_exactly_one_is_stored(open_database):
    stores = [open_database() for _ in range(4)]

    def take(number):
        return stores[number].add_turn(Session("s", "visitor", None, 1, {"by": number}), None, "a", reply(str(number)))

    with ThreadPoolExecutor(4) as threads:
        stored = list(threads.map(take, range(4)))
    assert stored.count(True) == 1
    assert stores[0].session("s").state == {"by": stored.index(True)}
    assert not stores[0].add_turn(Session("s", "visitor", None, 3), None, "a", reply("skipped"))


def test_a_stored_reply_is_found_by_its_session_and_request(store):
    store.add_turn(Session("s", "admin", "ana", 1), "first", "hola", reply("t1"))
    store.add_turn(Session("s", "admin", "ana", 2), "second", "hola", reply("t2"))
    asked = [("s", "first"), ("s", "second"), ("s", "third"), ("other", "first")]
    assert [store.reply_to(*it) for it in asked] == [reply("t1"), reply("t2"), None, None]
    assert store.request_ids(asked[0][0])["t1"] == asked[0][1]


def test_turns_are_stored_while_a_draft_is_open(store):
    with store.draft():
        assert store.add_turn(Session("s", "visitor", None, 1), None, "hola", reply("t1"))


def test_spending_adds_up_by_day(store):
    store.add_spending("2026-01-01", 0.75, 130)
    assert store.add_spending("2026-01-01", -0.25, -10) == (0.5, 120)
    assert store.add_spending("2026-01-02", 0, 0) == (0, 0)


def test_a_clients_allowance_is_shared_by_all_who_open_the_database(open_database):
    stores = [open_database() for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        waits = list(threads.map(lambda at: stores[at % 4].charge_client("a", 1000.0, 10, 60), range(20)))
    assert sorted(waits) == [0] * 6 + [10] * 14
    stores[0].forget_clients(1005.0)
    assert [stores[1].charge_client(*it, 10, 60) for it in [("b", 1005.0), ("a", 1005.0), ("a", 1010.0)]] == [0, 5, 0]


def test_a_change_of_embedder_is_reported_once(store):
    assert [store.use_embedder(name) for name in ("a", "a", "b", "b")] == [False, False, True, False]


def test_the_secret_is_made_once_and_is_not_the_key_of_ids(open_database):
    first, second = open_database(), open_database()
    assert first.secret() == second.secret() and len(first.secret()) >= 32
    assert first.secret().encode() != first.id_key


def test_feedback_replaces_the_earlier_and_needs_a_turn_of_that_session(store):
    store.add_turn(Session("s", "visitor", None, 1), None, "hola", reply("t1"))
    up, down = Feedback("up", None, "2026-01-02"), Feedback("down", "No era eso", "2026-01-03")
    added = [store.add_feedback(*it) for it in [("s", "t1", up), ("s", "t1", down), ("s", "t2", up), ("z", "t1", up)]]
    assert added == [True, True, False, False]
    assert (store.feedback("s"), store.feedback("z")) == ({"t1": down}, {})


def test_deleting_a_session_takes_its_turns_and_feedback_and_no_others(store):
    for name in ("s", "z"):
        store.add_turn(Session(name, "visitor", None, 1), "first", name, reply(name))
        store.add_feedback(name, name, Feedback("up", None, "2026-01-02"))
    store.delete_session("s")
    assert (store.session("s"), store.turns("s", 9), store.reply_to("s", "first")) == (None, [], None)
    assert store.add_turn(Session("s", "visitor", None, 1), None, "hola", reply("s")) and not store.feedback("s")
    assert store.session("z") and store.turns("z", 9) and store.feedback("z")


def test_photos_expire_by_age_and_by_number(store):
    for at in range(1, 5):
        store.add_photo(str(at), b"\x00\xff" * at, at)
    assert (store.photo("1", 1), store.photo("1", 2), store.photo("9", 0)) == (b"\x00\xff", None, None)
    store.expire_photos(before=2, keep=9)
    assert [bool(store.photo(name, 0)) for name in "1234"] == [False, True, True, True]
    store.expire_photos(before=0, keep=2)
    assert [bool(store.photo(name, 0)) for name in "1234"] == [False, False, True, True]
