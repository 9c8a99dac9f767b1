from hypothesis import given
from hypothesis import strategies as st

from tertulia.content.entries import DocumentEntries
from tertulia.content.reading import Block, Document, Table
from tertulia.content.record_columns import RecordColumns
from tertulia.content.table_entries import TableEntries
from tertulia.core.records import Collection, Column, Money, Record
from tertulia.spanish.words import stems

PIECES = ["Guías", "de", "Node.js", "CR-V", "2.500", "C++", "niño", " ", " ", ". ", "-", "\n", "🐧", "_", "¿"]


def passages(*blocks):
    return DocumentEntries().entry(Document(Record("a", "Huerta", summary="Un resumen."), list(blocks))).passages


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join))
def test_passages_are_indexed_by_the_stems_that_searches_use(text):
    assert passages(Block("code", text))[1].text_stems.split() == stems(text)


def test_an_overview_stands_for_the_document_and_code_is_not_embedded():
    overview, body = passages(Block("heading", "Riego", 2), Block("paragraph", "Así:"), Block("code", "regar()"))
    assert (overview.is_overview, overview.passage.text) == (True, "Un resumen.")
    assert "Riego" in overview.embedded_text
    assert body.embedded_text == "Huerta. Riego. Así:"


def test_a_word_is_kept_as_it_is_most_often_written():
    entries = DocumentEntries()
    entries.entry(Document(Record("a", "Camión"), [Block("paragraph", "el camión y camión o camion de Perú")]))
    assert {word.word: word.written for word in entries.words()} == {"camion": "camión", "peru": "Perú"}


def test_a_word_that_comes_late_in_a_large_site_is_known_too(monkeypatch):
    monkeypatch.setattr("tertulia.content.entries._MOST_COUNTED", 1)
    entries = DocumentEntries()
    entries.entry(Document(Record("a", "camión"), [Block("paragraph", "camion camion de Perú con Node.js")]))
    assert {word.written for word in entries.words()} == {"camión", "Perú", "Node", "js"}


def test_private_cells_reach_only_the_private_keys():
    def made(private):
        columns = [
            Column("Color", "category", "color"),
            Column("Km", "quantity", "km"),
            Column("Proveedor", "text", "proveedor", private=True),
            Column("Costo", "money", "costo", private=True),
        ]
        record = Record("a", "Moto Sol", price=Money(900, None), fields={"Color": "Rojo", "Km": 0}, private=private)
        entries = TableEntries(Table(Collection("a.csv", "cars", columns), RecordColumns.of([record])))
        (entry,) = entries.entries([0])
        return entry.keys.pop("private"), entry.keys, entry.facets, list(entries.words())

    secret, *public = made({"Proveedor": "Acme", "Costo": 500})
    assert "acme" in secret
    assert public == list(made({})[1:])
    keys, facets, words = public
    assert (keys["lead"], keys["label"], facets["price"], facets["n0"]) == ("moto", "rojo", 900, 0)
    assert {word.word for word in words} == {"moto", "sol", "rojo"}
