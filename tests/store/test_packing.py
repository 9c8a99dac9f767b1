"""A large table is packed on PostgreSQL, and must answer as it does on SQLite. Here every table counts as large."""

import random
from contextlib import closing

import psycopg
import pytest

from tertulia.core.records import Collection, Record
from tertulia.store import copy_store, open_store
from tertulia.store.rows import Contents, Entry, FileState, Match, Range, Selection

WORDS = ["sin", "techo", "solar", "rojo", "azul", "ñandu", "1.5"]
ZONES = ["title", "text", "private"]
FACETS = ["price", "availability", "n0", "n1"]
ROWS = 2_003


@pytest.fixture(autouse=True)
def every_table_is_large(monkeypatch):
    monkeypatch.setattr("tertulia.store.postgres.packing.FEWEST_ROWS", 1)


def write(location, folder, name, generation):
    """Each row has common words, a rare one and gaps in its numbers. No row has `n1`."""
    chance, entries = random.Random(generation), []
    for number in range(ROWS):
        keys = {zone: " ".join([*chance.sample(WORDS, 3), f"raro{chance.randrange(900)}"]) for zone in ZONES}
        facets = {it: chance.randrange(-2, 9) / 2 for it in FACETS[:-1] if chance.random() < 0.8}
        facets |= {it: abs(value) for it, value in facets.items() if it == "availability"}  # In stock is 0, the least.
        group = chance.choice([None, str(chance.randrange(200))])
        entries.append(Entry(Record(f"{name}{number}", "Auto", name, group=group), keys, facets))
    with closing(open_store(folder, location)) as store, store.draft() as draft:
        draft.add_file(name, FileState("stamp", "digest", "recipe", "csv"), [Collection(name, "cars", [], ROWS)])
        draft.add_entries(entries)
        draft.publish(Contents(generation))


def selections(count):
    chance = random.Random(0)

    def some(make, most=2):
        return tuple(make() for _ in range(chance.randint(0, most)))

    def phrase():
        rare = f"raro{chance.randrange(900)}"
        return chance.choice([rare, chance.choice(WORDS), " ".join(chance.sample(WORDS, 2)), "nada"])

    def match():
        return Match((*some(phrase), phrase()), tuple(chance.sample(ZONES, chance.randint(1, 3))))

    def bounds():
        facet = chance.choices(FACETS, [5, 5, 5, 1])[0]
        return Range(facet, chance.choice([None, -1, 0.5]), chance.choice([None, 1, 3.5]), chance.random() < 0.2)

    def record():
        return f"{chance.choice('aab')}{chance.randrange(ROWS)}"

    def rarely(value, default=None):
        return value if chance.random() < 0.15 else default

    for _ in range(count):
        yield Selection(
            "a",
            required=some(match),
            excluded=some(match, 1),
            ranges=some(bounds),
            unknown=rarely((chance.choice(FACETS),), ()),
            only_ids=rarely(some(record, 40)),
            without_ids=some(record, 40),
            variants_of=rarely(record()),
            order=some(lambda: (chance.choice(FACETS), chance.random() < 0.5), 3),
            each_variant=chance.random() < 0.5,
        )


def answers(store, count):
    found = []
    for number, it in enumerate(selections(count)):
        with store.index(staff=number % 2 == 0) as index:
            first = [record.id for record in index.select(it, number % 12)]
            prices = index.numbers(it, "price"), index.extreme(it, "price", number % 3 == 0)
            found.append((index.count(it), index.exists(it), first, prices))
    return found


def packed_tables(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT count(DISTINCT collection) FROM tertulia.packed").fetchone()[0]


def test_a_packed_table_answers_as_sql_does_before_and_after_a_sync(new_database, tmp_path):
    file, url = new_database("sqlite"), new_database("postgresql")
    with closing(open_store(tmp_path, file)) as plain, closing(open_store(tmp_path, url)) as packed:
        for generation, (name, count) in enumerate([("b", 0), ("a", 200), ("a", 40)], 1):
            for location in (file, url):
                write(location, tmp_path, name, generation)
            expected = answers(plain, count)
            assert answers(packed, count) == expected
            assert sum(exists for _, exists, *_ in expected) >= count / 4
    assert packed_tables(url) == 2


def test_a_copy_is_packed_too(new_database, tmp_path):
    file, url = new_database("sqlite"), new_database("postgresql")
    write(file, tmp_path, "a", 1)
    copy_store(file, url)
    assert packed_tables(url) == 1
    with closing(open_store(None, file)) as plain, closing(open_store(None, url)) as packed:
        assert answers(packed, 40) == answers(plain, 40)
