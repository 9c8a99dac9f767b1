import pytest

from tertulia.core.errors import ContentError


def record(*fields, leader="00000nam a2200000 a 4500"):
    """Each field is written as `245$aTitle$bSubtitle`."""
    written = ""
    for tag, *parts in (field.split("$") for field in fields):
        subfields = "".join(f'<subfield code="{part[0]}">{part[1:]}</subfield>' for part in parts)
        written += f'<datafield tag="{tag}">{subfields}</datafield>'
    return f"<record><leader>{leader}</leader>{written}</record>"


def collection(*records):
    return f'<collection xmlns="http://www.loc.gov/MARC21/slim">{"".join(records)}</collection>'


BOOK = record(
    *("100$aPaz, Ana M.,", "245$aEl río :$bcrónicas /$cAna Paz.", "264$aLima :$bFaro,$cc1998."),
    *("650$aPesca$xHistoria.", "541$aDonado por Luis Vera", "952$o863 PAZ$g45.00$xExtraviado"),
)


@pytest.mark.parametrize("xml", [BOOK, collection(BOOK), f"<OAI-PMH><record>{collection(BOOK)}</record></OAI-PMH>"])
def test_a_work_is_described_without_punctuation_or_local_notes(read_any, xml):
    (book,) = read_any("a.xml", xml).tables[0].records
    assert book.private == {}
    assert book.fields == {
        "Título": "El río: crónicas",
        "Autor": "Paz, Ana M.",
        "Editorial": "Faro",
        "Lugar de edición": "Lima",
        "Signatura": "863 PAZ",
        "Materias": ["Pesca", "Historia"],
        "Año": 1998,
    }


def test_deleted_and_suppressed_records_stay_out(read_any):
    xml = collection(BOOK, record("245$aOculto", "942$n1"), record("245$aBorrado", leader="00000dam"))
    assert [it.title for it in read_any("a.xml", xml).tables[0].records] == ["El río: crónicas"]


def test_another_kind_of_marc_is_named(read_any):
    with pytest.raises(ContentError, match="MARC 21"):
        read_any("a.xml", collection(record("200$aEl río")))
