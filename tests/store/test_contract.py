"""What every store must do with content, in the protocol's terms alone."""

import math
import random
import threading
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tertulia.core.errors import StoreError
from tertulia.core.records import DOCUMENTS, Collection, Column, Money, Part, Passage, Record
from tertulia.core.site import Site
from tertulia.store.rows import Accepted, Contents, Entry, FileState, Match, PassageEntry, Range, Selection, Word

STATE = FileState("stamp", "digest", "recipe", "csv", notices=[["info", "a note"]])
SHOP = Collection("shop.csv", "shop", [Column("Marca", "category", "marca", values={"Sol": 2})], 4)
ALL = Selection(SHOP.name)


def post(name, *texts):
    passages = [
        PassageEntry(
            Passage(text, (Part("paragraph", 0, len(text)),), ("Uso",), 3), name, text, text, text.encode()[:99]
        )
        for text in texts
    ]
    return Entry(Record(name, name.title()), {"title": name}, {}, passages, [f"page-{name}"])


def product(name, title, price=None, group=None, text=""):
    record = Record(name, title, SHOP.name, group=group, private={"Proveedor": "Acme"})
    return Entry(record, {"title": title, "text": text, "private": "acme"}, {} if price is None else {"price": price})


PRODUCTS = [
    product("small", "maceta 20 x 20", 10, group="pots"),
    product("large", "maceta 20 x 30", 30, group="pots"),
    product("soil", "sustrato liviano", 20, text="para maceta"),
    product("lamp", "lampara led"),
    product("tool", "tijera 1.5 ñandu", 5),
]


def write(store, name, entries, tables=(), generation=1):
    with store.draft() as draft:
        draft.add_file(name, STATE, tables)
        draft.add_entries(entries)
        draft.publish(Contents(generation))


def unit(*numbers):
    return np.array(numbers, np.float32) / np.float32(np.linalg.norm(numbers))


def ids(index, limit=10, **conditions):
    return [record.id for record in index.select(replace(ALL, **conditions), limit)]


def seen(index):
    """Everything that shows which version of `a.md` an index holds."""
    return (
        index.passage_counts(["viejo", "nuevo"]),
        [it.passage.text for it in index.passages(index.match_passages(["viejo", "nuevo"], 5_000))],
        [it.passage.text for it in index.passages_of("a", 5_000)],
        index.count(Selection(DOCUMENTS)),
        list(index.texts_to_embed(index.unembedded()).values()),
    )


OLD = ({"viejo": 1, "nuevo": 0}, ["viejo"], ["viejo"], 1, ["viejo"])
NEW = ({"viejo": 0, "nuevo": 1}, ["nuevo"], ["nuevo"], 1, ["nuevo"])


@pytest.fixture
def shop(store):
    write(store, SHOP.name, PRODUCTS, [SHOP])
    with store.index() as index:
        yield index


def test_images_are_those_of_one_collection(store):
    shown = product("pot", "maceta")
    shown.record.image = "https://fotos.example/maceta.jpg"
    write(store, SHOP.name, [shown, *PRODUCTS], [SHOP])
    with store.index() as index:
        assert ([*index.images(SHOP.name)], [*index.images(DOCUMENTS)]) == ([shown.record.image], [])


def test_a_new_store_is_empty(store):
    with store.index() as index:
        assert (index.contents, index.files(), index.collections()) == (Contents(), {}, {})
        assert (index.match_passages([], 5), index.records(["a"]), index.count(ALL)) == ([], [], 0)


def test_all_that_is_written_survives_a_restart(open_database):
    record = Record("a", "Año 🐧", period=("1975-01-01", "1975-12-31"), price=Money(9.5, "EUR"), tags=["x"])
    record.fields = {"Km": 0, "Usado": False, "Lista": ["a", {"b": 1.5}]}
    contents = Contents(7, site=Site("https://a.example"), accepted={"s.csv": Accepted("d", 4, {"s.csv": ["Marca"]})})
    entry = replace(post("a", "texto corto"), record=record)
    first = open_database()
    with first.draft() as draft:
        draft.add_file("a.md", STATE, [SHOP])
        draft.add_entries([entry])
        draft.publish(contents)
    first.close()
    second = open_database()
    assert second.id_key == first.id_key
    with second.index() as index:
        assert (index.contents, index.files(), index.collections()) == (contents, {"a.md": STATE}, {SHOP.name: SHOP})
        assert index.records(["none", "a"]) == [record]
        (stored,) = index.passages_of("a", 5)
        assert (stored.passage, stored.text_stems) == (entry.passages[0].passage, ["texto", "corto"])
        assert (index.record_named("page-a"), index.record_named("page-b")) == ("a", None)


def test_a_closed_store_says_so(store):
    store.close()
    with pytest.raises(StoreError, match="closed"):
        store.session("a")


def test_a_rare_stem_outranks_a_common_one(store):
    write(store, "a.md", [post("a", "casa uno", "casa dos", "tejado tres", "casa cuatro", "otra cosa")])
    with store.index() as index:
        (best,) = index.passages(index.match_passages(["casa", "tejado"], 1))
        assert best.passage.text == "tejado tres"
        assert index.passage_counts(["casa", "nada"]) == {"casa": 3, "nada": 0}


def test_an_open_index_outlives_a_sync(store):
    write(store, "a.md", [post("a", "viejo")])
    with store.index() as before:
        write(store, "a.md", [post("a", "nuevo")])
        assert seen(before) == OLD
    with store.index() as after:
        assert seen(after) == NEW


def test_a_draft_is_unseen_and_is_discarded_unless_published(store):
    write(store, "a.md", [post("a", "viejo")])
    with pytest.raises(OSError, match="power"), store.draft() as draft:
        draft.add_file("a.md", STATE, [SHOP])
        draft.add_entries([post("a", *["nuevo"] * 4_500)])
        with store.index() as index:
            assert (seen(index), index.collections()) == (OLD, {})
        raise OSError("power cut")
    write(store, "b.md", [])
    with store.index() as index:
        assert (seen(index), index.collections()) == (OLD, {})


def test_publishing_is_the_moment_of_change(store):
    write(store, "a.md", [post("a", "viejo")])
    with store.draft() as draft:
        draft.add_file("a.md", STATE, [])
        draft.add_entries([post("a", "nuevo")])
        draft.publish(Contents(2))
        with store.index() as index:
            assert seen(index) == NEW


def test_files_are_removed_and_restated(store):
    write(store, "a.md", [post("a", "viejo")])
    write(store, "b.md", [post("b", "nuevo")])
    with store.draft() as draft:
        draft.remove_file("b.md")
        draft.restate_file("a.md", replace(STATE, error="cut short"))
        draft.publish(Contents(3))
    with store.index() as index:
        assert (seen(index), index.record_named("page-b")) == (OLD, None)
        assert index.files() == {"a.md": replace(STATE, error="cut short")}


def test_drafts_take_turns(open_database):
    first, second = open_database(), open_database()
    with first.draft() as draft:
        later = threading.Thread(target=write, args=(second, "a.md", [post("a", "nuevo")]))
        later.start()
        draft.add_file("a.md", STATE, [])
        draft.add_entries([post("a", "viejo")])
        draft.publish(Contents(1))
    later.join()
    with first.index() as index:
        assert seen(index) == NEW


def test_vectors_follow_the_text_and_overviews_come_first(store):
    entry = post("a", "uno", "dos", "resumen")
    entry.passages[2] = replace(entry.passages[2], is_overview=True)
    write(store, "a.md", [entry])
    with store.index() as index:
        assert index.texts_to_embed(index.unembedded()[:1]) == {b"resumen": "resumen"}
    store.add_vectors({b"uno": unit(1, 0), b"dos": unit(0, 1)})
    write(store, "a.md", [post("a", "tres", "dos")], generation=2)
    with store.index() as index:
        ((key, cosine),) = index.cosines(unit(0, 1), [], 5).items()
        assert (index.passages([key])[0].passage.text, cosine) == ("dos", 1)
        assert index.texts_to_embed(index.unembedded()) == {b"tres": "tres"}


def test_cosines_are_of_the_nearest_passages_and_of_those_asked_for(store):
    write(store, "a.md", [post("a", "norte", "noreste", "este", "sur", "sin vector")])
    store.add_vectors({b"norte": unit(0, 1), b"noreste": unit(3, 4), b"este": unit(1, 0), b"sur": unit(0, -1)})
    store.add_vectors({b"norte": unit(1, 0)})
    with store.index() as index:
        keys = {it.passage.text: it.key for it in index.passages_of("a", 9)}
        found = index.cosines(unit(0, 1), [keys["sur"], keys["sin vector"]], 2)
        assert found == pytest.approx({keys["norte"]: 1, keys["noreste"]: 0.8, keys["sur"]: -1}, abs=0.001)
        assert index.median_cosine(unit(0, 1)) == pytest.approx(0.4, abs=0.001)
        assert (index.cosines(unit(0, 1, 0), keys.values(), 2), index.median_cosine(unit(0, 1, 0))) == ({}, 0)


def test_passages_are_ranked_by_bm25(store):
    chance = random.Random(0)
    stems = [f"s{number}" for number in range(60)]
    texts = [chance.choices(stems, [1 / (at + 1) for at in range(60)], k=chance.randrange(3, 70)) for _ in range(150)]
    write(store, "old.md", [post("old", "s1 s9 s40")])
    write(store, "old.md", [post("a", *map(" ".join, texts))])
    mean = sum(len(text) + 1 for text in texts) / len(texts)

    def bm25(text, stem):
        holders, times = sum(stem in it for it in texts), text.count(stem)
        weight = max(math.log((len(texts) - holders + 0.5) / (holders + 0.5)), 1e-6)
        return weight * times / (times + 1.2 * (0.25 + 0.75 * (len(text) + 1) / mean))

    with store.index() as index:
        for asked in (["s1", "s9", "s40"], ["s0", "s55"], ["s20"]):
            best = sorted(texts, key=lambda text: -sum(bm25(text, stem) for stem in asked))[:8]
            assert [index.passages([key])[0].text_stems for key in index.match_passages(asked, 8)] == best


def test_text_that_is_very_long_or_holds_a_nul_is_stored_and_found(store):
    long = "".join(random.Random(0).choices("abcdefghijñ", k=9_000))
    entry = product("a", f"raro\0 {long}", text=" ".join(f"w{number}" for number in range(150_000)))
    entry.record.image = "https://fotos.example/a.jpg"
    with store.draft() as draft:
        draft.add_file(SHOP.name, STATE, [SHOP])
        draft.add_entries([entry, replace(post("b", f"nulo\0 {long}"), names=[long])])
        draft.add_words(SHOP.name, [Word(long, long, long, long)])
        draft.publish(Contents(1))
    with store.index() as index:
        assert index.select(replace(ALL, required=(Match((long,), ("title",)), Match(("w7 w8",), ("text",)))), 1)
        assert (index.records(["a"])[0].title, index.record_named(long)) == (entry.record.title, "b")
        assert [*index.images(SHOP.name)] == [entry.record.image] and index.match_passages([long], 1)


def test_words_belong_to_their_collection(store):
    pot, pots, lamp = Word("maceta", "macet", "maseta", "Maceta", 1), Word("macetas", "macet", "masetas", ""), "luz"
    with store.draft() as draft:
        draft.add_file(SHOP.name, STATE, [SHOP])
        draft.add_words(SHOP.name, [pot, pots, Word(lamp, lamp, lamp, lamp)])
        draft.publish(Contents(1))
    with store.index() as index:
        assert set(index.words_stemmed(SHOP.name, "macet")) == set(index.words_from(SHOP.name, "ma")) == {pot, pots}
        assert index.words_stemmed(DOCUMENTS, "macet") == []


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ({}, "small soil lamp tool"),
        ({"each_variant": True}, "small large soil lamp tool"),
        ({"required": (Match(("maceta",), ("title",)),)}, "small"),
        ({"required": (Match(("maceta",), ("title", "text")),)}, "small soil"),
        ({"required": (Match(("20 x 30", "led"), ("title",)),)}, "large lamp"),
        ({"required": (Match(("30 x 20",), ("title",)),)}, ""),
        ({"required": (Match(("1.5",), ("title",)), Match(("ñandu",), ("title",)))}, "tool"),
        ({"required": (Match(("5", "nandu"), ("title",)),)}, ""),
        ({"required": (Match((), ("title",)), Match(("led",), ("title",)))}, ""),
        ({"required": (Match(('led" OR "maceta', "NEAR(", "*"), ("title",)),)}, ""),
        ({"excluded": (Match(("maceta",), ("title", "text")), Match(("led",), ("title",)))}, "tool"),
        ({"ranges": (Range("price", 20, 30),)}, "large soil"),
        ({"ranges": (Range("price", 10, 30, inverted=True),)}, "tool"),
        ({"unknown": ("price",)}, "lamp"),
        ({"only_ids": ("lamp", "large")}, "large lamp"),
        ({"only_ids": ()}, ""),
        ({"without_ids": ("large", "lamp")}, "soil tool"),
        ({"variants_of": "large", "each_variant": True}, "small large"),
        ({"order": (("price", False),)}, "tool small soil lamp"),
        ({"order": (("price", True),)}, "large soil tool lamp"),
    ],
)
def test_selections(shop, conditions, expected):
    selection = replace(ALL, **conditions)
    assert ids(shop, **conditions) == expected.split()
    assert (shop.count(selection), shop.exists(selection)) == (len(expected.split()), bool(expected))


def test_extremes_ignore_unknown_values(shop):
    assert (shop.extreme(ALL, "price", False), shop.extreme(ALL, "price", True)) == (5, 30)
    assert shop.extreme(ALL, "size", True) is None


def test_many_variants_do_not_crowd_out_other_products(store):
    write(store, SHOP.name, [*(product(f"v{n}", "remera", n, "shirt") for n in range(90)), PRODUCTS[3]], [SHOP])
    with store.index() as index:
        assert ids(index, 2, order=(("price", False),)) == ["v0", "lamp"]


def test_only_staff_read_or_search_private_fields(store, shop):
    secret, led = Match(("acme",), ("private",)), Match(("led",), ("title",))
    assert [record.private for record in [*shop.records(["lamp"]), *shop.select(ALL, 1)]] == [{}, {}]
    assert ids(shop, required=(secret,)) == ids(shop, required=(led, secret)) == []
    assert ids(shop, required=(Match(("acme",), ("title", "private")),)) == []
    assert ids(shop, excluded=(secret,)) == ids(shop)
    with store.index(staff=True) as staff:
        assert staff.records(["lamp"])[0].private == {"Proveedor": "Acme"}
        assert ids(staff, required=(led, secret)) == ["lamp"]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.none() | st.integers(0, 9), st.sampled_from([None, "a", "b"]))), st.integers(0, 9))
def test_counts_and_orders_agree_with_plain_python(store, rows, most):
    write(store, SHOP.name, [product(str(n), "cosa", *row) for n, row in enumerate(rows)], [SHOP])
    firsts = {}
    for _, n, group in sorted((price, n, group) for n, (price, group) in enumerate(rows) if price in range(most + 1)):
        firsts.setdefault(group or n, str(n))
    selection = replace(ALL, ranges=(Range("price", high=most),), order=(("price", False),))
    with store.index() as index:
        assert index.count(selection) == len(firsts)
        assert [record.id for record in index.select(selection, 3)] == list(firsts.values())[:3]
