"""What every store does for takeovers and channels."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from tertulia.store import open_store
from tertulia.store.messaging.rows import Arrival, Customer, Message, Posting

LUZ = Customer("whatsapp", "AR.1", "Luz Ibáñez", "+5491155550123")
BOTH = ["telegram", "whatsapp"]


@pytest.fixture
def store(database, tmp_path):
    with closing(open_store(tmp_path, database)) as store:
        yield store


def texts(burst):
    return burst and [it.text for it in burst.arrivals]


def test_a_burst_waits_for_its_last_message_and_is_claimed_again_as_it_was(store):
    mailbox, session = store.mailbox, store.conversations.of(LUZ)
    mailbox.receive(session, Arrival("b", 2, "text", "macetas"), due=10)
    mailbox.receive(session, Arrival("a", 1, "text", "busco"), due=12)
    assert mailbox.claim_burst(BOTH, 11, 40) is mailbox.claim_burst(["telegram"], 12, 40) is None
    first = mailbox.claim_burst(BOTH, 12, 40)
    assert texts(first) == ["busco", "macetas"]

    mailbox.receive(session, Arrival("c", 3, "text", "rojas"), due=14)
    assert mailbox.claim_burst(BOTH, 39, 70) is None
    assert mailbox.claim_burst(BOTH, 40, 70) == first
    for about in ("turn", "another"):
        mailbox.settle(first, [Posting(about, "assistant", ["one"])])
    mailbox.receive(session, Arrival("a", 1, "text", "busco"), due=0)
    assert texts(mailbox.claim_burst(BOTH, 41, 70)) == ["rojas"]
    assert [it.about for it in mailbox.parcels(session)] == ["turn"]


def test_those_who_ask_at_once_share_a_session_and_one_gets_each_claim(store):
    with ThreadPoolExecutor(6) as threads:

        def at_once(work):
            return [it for it in threads.map(lambda _: work(), range(6)) if it]

        (session,) = set(at_once(lambda: store.conversations.of(LUZ)))
        at_once(lambda: store.mailbox.receive(session, Arrival("a", 1, "text", "hola"), 0))
        at_once(lambda: store.conversations.post(session, Message("staff", "Hola", id="m"), ["one"]))
        assert [*map(texts, at_once(lambda: store.mailbox.claim_burst(BOTH, 1, 9)))] == [["hola"]]
        assert len(at_once(lambda: store.mailbox.claim_parcel(BOTH, 1, 9))) == 1
        assert len(at_once(lambda: store.conversations.hold(session, "Marta", 5))) == 1
        assert len(at_once(lambda: store.conversations.release_idle(5))) == 1


def test_a_sessions_parcels_go_in_order_and_a_failure_is_not_overwritten(store):
    mailbox, session = store.mailbox, store.conversations.of(LUZ)
    store.conversations.post(session, Message("staff", "Hola"), ["one", "two"])
    one = mailbox.claim_parcel(BOTH, 1, 9)
    assert mailbox.claim_parcel(BOTH, 8, 20) is None
    mailbox.change(one, replace(one, state="failed", attempts=1, problem="refused"))
    mailbox.change(one, replace(one, state="sent"))
    assert [it.state for it in mailbox.parcels(session)] == ["failed", "pending"]
    assert (mailbox.claim_parcel(BOTH, 8, 20).body, store.conversations.count("undelivered")) == ("two", 1)


def test_a_lease_is_one_holders_until_it_runs_out(store):
    asked = [("a", 0, 10), ("b", 5, 15), ("a", 6, 20), ("b", 19, 30), ("b", 20, 30)]
    assert [store.mailbox.lease("job", *it) for it in asked] == [True, False, True, False, True]


@pytest.mark.parametrize(
    ("words", "is_found"),
    [
        *[("IBAÑEZ luz", True), ("5555 0123", True), ("camion", True), ("ÑANDÚ", True), ("50%", True)],
        *[("c_mion", False), ("%%", False), ("comian", False), (" ", False)],
    ],
)
def test_a_search_minds_neither_case_nor_accents_and_has_no_wildcards(store, words, is_found):
    session = store.conversations.of(LUZ)
    store.conversations.post(session, Message("staff", "El CAMIÓN de ñandú lleva el 50%"))
    assert [it.conversation.id for it in store.conversations.search(words, 10)] == [session] * is_found


def test_erasing_a_telephone_and_expiry_leave_nothing_of_a_conversation(store):
    for remove in (lambda: store.custody.erase("11 5555-0123"), lambda: store.custody.expire("9999")):
        session = store.conversations.of(LUZ)
        store.conversations.post(session, Message("staff", "Hola"), ["one"])
        remove()
        assert store.conversations.find(session) is None
        assert store.conversations.messages(session) == store.mailbox.parcels(session) == []
