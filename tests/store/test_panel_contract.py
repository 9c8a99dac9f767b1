"""What every store must do for the staff panel."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tertulia.core.reply import Intent, Metadata, Reply
from tertulia.store.panel.rows import DayRatings, DayTally, Holdings, Pass, Review, Withheld
from tertulia.store.rows import CLOSED, PENDING, Answer, Feedback, Session, StaffRequest

WAITING = StaffRequest("r", "back_in_stock", "2026-01-02T00:00:00+00:00", "s", record="pala")


@pytest.fixture
def add(store):
    """Return a function that stores a session's next turn on a day of January, and returns the turn's id."""

    def add(name, review=None, *requests, day=2, user=None, milliseconds=10, says=None, role="visitor"):
        number = session.turns + 1 if (session := store.session(name)) else 1
        at = datetime(2026, 1, day, tzinfo=UTC)
        reply = Reply(
            session_id=name,
            turn_id=f"{name}{number}",
            response="No lo sé.",
            outcome="declined",
            conversation_type="chat",
            intent=Intent(type="question", confidence=0.9),
            metadata=Metadata(
                responded_at=at, model="m", cost_usd=0.5, duration_ms=milliseconds, requires_human_review=True
            ),
        )
        session = Session(name, role, user, number, profile={"a": 1})
        assert store.add_turn(session, None, says or reply.turn_id, reply, requests, review)
        return reply.turn_id

    return add


def inbox(store, reason=None, handled=False, offset=0):
    return [it.message for it in store.inbox.reviews(handled=handled, reason=reason, offset=offset, limit=9)]


def test_reviews_are_listed_counted_and_handled(store, add):
    review = Review(("withheld", "unanswered"), (Withheld("Es gratis.", "no source"),), "key")
    add("s", review, day=1), add("s"), add("z", Review(("person",)), day=3)
    assert (inbox(store), inbox(store, "withheld"), inbox(store, offset=1)) == (["z1", "s1"], ["s1"], ["s1"])
    counts = store.inbox.counts(handled=False)
    assert (counts[None], counts["withheld"], counts["unanswered"], counts["disliked"]) == (2, 1, 1, 0)
    store.inbox.mark(["s1", "absent"], handled=True)
    assert (inbox(store), inbox(store, handled=True)) == (["z1"], ["s1"])
    assert [(it.review, it.is_handled) for it in store.inbox.transcript("s", 0, 9)] == [(review, True), (None, False)]
    assert [it.number for it in store.inbox.transcript("s", 1, 1)] == [2]
    assert [it.message for it in store.inbox.every_turn()] == ["s1", "s2", "z1"]
    store.delete_session("z")
    assert store.inbox.counts(handled=False)[None] == 0


def test_a_dislike_opens_a_review_and_a_like_takes_only_that_back(store, add):
    turns = [add("s"), add("s", Review(("doubtful",)))]
    store.inbox.mark(turns, handled=True)
    for rating, expected in (("down", turns), ("up", turns[1:])):
        for turn in turns:
            store.add_feedback("s", turn, Feedback(rating, None, "2026-01-05T00:00:00+00:00"))
        assert sorted(inbox(store)) == expected
    assert (store.inbox.ratings(""), store.inbox.ratings("2026-01-06")) == ([DayRatings("2026-01-05", 2, 0)], [])


def test_questions_are_ranked_and_closed(store, add):
    for day, key in enumerate("abac", 1):
        add("s", Review(("unanswered",), question=key), day=day)
    assert [(it.key, it.times, it.message) for it in store.inbox.unanswered(2)] == [("a", 2, "s3"), ("c", 1, "s4")]
    store.add_feedback("s", "s1", Feedback("down", None, "2026-01-05"))
    store.inbox.close_questions(["a", "c"])
    assert ([it.key for it in store.inbox.unanswered(9)], inbox(store)) == (["b"], ["s1", "s2"])


def test_an_index_has_the_answers_of_its_moment(store):
    first, second = Answer("a", ["¿Sí?"], "Sí.", "2026-01-02"), Answer("b", ["¿No?"], "No.", "2026-01-02", "ana")
    with store.index() as before:
        for answer in (first, second, edited := replace(first, text="Claro.")):
            store.inbox.save_answer(answer)
        assert (before.answers_version(), before.answers()) == (0, [])
    with store.index() as index:
        version = index.answers_version()
        assert index.answers() == [edited, second]
    store.inbox.delete_answer("a")
    with store.index() as index:
        assert index.answers() == [second] and index.answers_version() > version > 0


def test_tallies_add_up_and_outlive_their_turns(store, add):
    add("s", day=1), add("s"), add("s", milliseconds=4), add("s", milliseconds=11)
    store.delete_session("s")
    assert sorted(store.inbox.tallies("2026-01-02")) == [
        DayTally("2026-01-02", "question", "declined", 0, 2, 6, 0, 14, 1.0, 0),
        DayTally("2026-01-02", "question", "declined", 1, 1, 3, 0, 11, 0.5, 0),
    ]


def test_only_what_is_new_about_a_request_is_notified(store, add):
    dispatch = store.dispatch
    for request in (WAITING, WAITING, replace(WAITING, contact="a@b.example"), WAITING):
        add("s", Review(("request",)), request)
    assert dispatch.awaited() == ["pala"]
    dispatch.restock(["pala"], "2026-01-03"), dispatch.restock(["pala"], "2026-01-04")
    assert (dispatch.awaited(), dispatch.counts()) == ([], {"restocked": 1})
    dispatch.route(["email"])
    assert dispatch.set_status("r", "done") and not dispatch.set_status("absent", "done")
    assert (inbox(store), dispatch.requests(PENDING, 0, 9), len(dispatch.requests(CLOSED, 0, 9))) == ([], [], 1)
    add("s", None, WAITING)
    assert [it.news for it in dispatch.notifications(["r"])] == ["created", "contact", "restocked", "repeated"]
    assert dispatch.requests(PENDING, 0, 9) == [replace(WAITING, contact="a@b.example")]


def test_an_index_has_the_requests_as_staff_left_them(store, add):
    add("s", None, named := replace(WAITING, name="Ana Ruiz"), replace(WAITING, id="other"))
    store.dispatch.set_status("r", "done")
    with store.index() as index:
        assert index.requests(iter(["r", "absent"])) == {"r": replace(named, status="done")}
        assert index.requests([]) == {}


@pytest.mark.parametrize(("status", "news"), [("open", ["contact"]), ("done", []), ("cancelled", [])])
def test_a_contact_given_later_changes_no_status(store, add, status, news):
    add("s", None, WAITING)
    store.dispatch.route(["email"])
    store.dispatch.set_status("r", status)
    add("s", None, replace(WAITING, contact="a@b.example", name="Ana", only_contact=True))
    add("s", None, replace(WAITING, status="cancelled", title="Otra", only_contact=True))
    assert store.requests() == [replace(WAITING, contact="a@b.example", name="Ana", status=status)]
    assert [it.news for it in store.dispatch.notifications(["r"])] == ["created", *news]


def test_a_notification_goes_to_one_sender_at_a_time_until_it_is_sent(store, add, open_database):
    add("s", None, WAITING)
    dispatch = store.dispatch
    dispatch.route([])
    assert dispatch.pending() == {None: (1, None)}

    def claim(other):
        other.dispatch.route(["email", "webhook"])
        return other.dispatch.claim("email", 10, 20)

    with ThreadPoolExecutor(4) as threads:
        (claimed,) = filter(None, threads.map(claim, [open_database() for _ in range(4)]))
    assert dispatch.claim("email", 19, 99) is None and dispatch.claim("email", 20, 30) == claimed
    dispatch.failed(claimed.id, "down", 50)
    assert dispatch.claim("email", 49, 99) is None and dispatch.pending() == {
        "email": (1, "down"),
        "webhook": (1, None),
    }
    dispatch.retry_now()
    assert dispatch.claim("email", 31, 40).attempts == 1
    dispatch.sent(claimed.id)
    assert dispatch.claim("email", 99, 999) is None and [*dispatch.pending()] == ["webhook"]


def test_a_pass_holds_for_its_kind_until_it_is_taken_or_old(store):
    custody, holder = store.custody, Pass("admin", None, 10)
    custody.add_pass("link", "a", holder)
    assert [custody.find_pass("cookie", "a", 0), custody.take_pass("link", "a", 10)] == [None, None]
    assert [custody.take_pass("link", "a", 9) for _ in range(2)] == [holder, None] and not custody.has_been_entered()
    custody.add_pass("cookie", "b", holder)
    assert custody.find_pass("cookie", "b", 9) == holder and custody.has_been_entered()


@pytest.mark.parametrize(
    ("who", "held"),
    [
        ("ana", Holdings(2, 2, 1, 1, 1, 1)),
        ("s", Holdings(1, 1, 1, 1, 0, 0)),
        ("ANA@b.example", Holdings(2, 2, 1, 1, 1, 1)),
    ],
)
def test_someone_is_erased_by_user_session_or_contact(store, add, who, held):
    add("s", Review(("request",)), replace(WAITING, user="ana", contact="ana@b.example"), user="ana")
    add("t", user="ana"), add("z", user="luz")
    store.add_feedback("s", "s1", Feedback("up", None, "2026-01-02"))
    store.add_photo("p", b"a", 1, "ana")
    assert store.custody.holdings(who) == store.custody.erase(who) == held
    assert not any(store.custody.holdings(who)) and not any(store.custody.holdings(""))
    assert (store.inbox.counts(handled=False)[None], store.dispatch.pending()) == (0, {})
    assert store.custody.holdings("luz") == Holdings(1, 1, 0, 0, 1, 0)


@pytest.mark.parametrize("who", ["11 5566-7788", "+54 9 11 5566 7788", "ana"])
def test_all_of_a_persons_chats_are_erased_and_no_one_elses(store, add, who):
    add("signed in", None, replace(WAITING, session="signed in", user="ana", contact="1155667788"), user="ana")
    add("signed in again", user="ana")
    add("another way", None, replace(WAITING, id="b", session="another way", contact="(011) 15-5566-7788"))
    add("typed", says="hola, soy Ana, mi cel es 11.5566.7788")
    store.add_feedback("rated", add("rated"), Feedback("down", "Llámenme al 011 5566 7788", "2026-01-02"))
    add("another number", None, replace(WAITING, id="c", session="another number", contact="351 566-7788"))
    add("a price", says="hasta $ 55667788")
    store.custody.erase(who)
    assert [it.session for it in store.inbox.every_turn()] == ["another number", "a price"]
    assert ([it.id for it in store.requests()], store.profile("visitor", "ana")) == (["c"], {})


def test_an_address_finds_the_user_who_typed_it_or_is_named_by_it(store, add):
    add("typed", user="u1", says="mi correo es ANA@correo.example"), add("later", user="u1")
    add("named", user="Ana@Correo.example"), add("longer", says="soy mariana@correo.example")
    store.custody.erase("ana@correo.example")
    assert [it.session for it in store.inbox.every_turn()] == ["longer"]


def test_those_who_only_mention_a_person_keep_their_other_chats(store, add):
    add("looked up", user="jefa", role="admin", says="pedidos de ana@correo.example")
    add("staff's", user="jefa", role="admin"), add("a gift", user="luz", says="es para ana@correo.example")
    add("luz's", None, replace(WAITING, session="luz's", user="luz", contact="luz@correo.example"), user="luz")
    store.custody.erase("ana@correo.example")
    assert [it.session for it in store.inbox.every_turn()] == ["staff's", "luz's"]


def test_a_status_changes_only_from_the_one_seen(store, add):
    add("s", Review(("request",)), WAITING)
    assert not store.dispatch.set_status("r", "done", "restocked")
    assert (store.dispatch.counts(), inbox(store)) == ({"open": 1}, ["s1"])
    assert store.dispatch.set_status("r", "done", "open")


def test_what_is_old_expires_but_for_open_requests(store, add):
    add("s", Review(("unanswered",), question="a"), WAITING, replace(WAITING, id="closed"), user="ana")
    add("z", user="luz"), add("z", day=4, user="luz")
    store.dispatch.set_status("closed", "done")
    store.add_feedback("s", "s1", Feedback("up", None, "2026-01-02"))
    assert store.custody.expire("2026-01-03") == 2
    assert (store.session("s"), store.profile("visitor", "ana"), store.inbox.ratings("")) == (None, {}, [])
    assert ([it.message for it in store.inbox.every_turn()], store.inbox.unanswered(9)) == (["z2"], [])
    assert store.profile("visitor", "luz") and store.requests() == [WAITING]


def test_someone_has_one_password_and_loses_every_pass_at_once(store):
    custody, ana, luz = store.custody, Pass("admin", "ana", float("inf")), Pass("colaborador", "luz", 10)
    for kind, digest, holder in [("password", "a", ana), ("password", "b", ana), ("password", "c", luz)]:
        custody.add_pass(kind, digest, holder)
    custody.add_pass("cookie", "d", ana)
    assert (custody.passes("password", 9), custody.passes("password", 10)) == ({"b": ana, "c": luz}, {"b": ana})
    custody.revoke("ana")
    assert (custody.passes("password", 9), custody.passes("cookie", 9)) == ({"c": luz}, {})


def test_keys_are_saved_replaced_and_deleted(store):
    store.custody.save_keys({"A": "1", "B": "2", "C": "3"})
    store.custody.save_keys({"A": "4", "B": ""})
    assert store.custody.keys() == {"A": "4", "C": "3"}
