"""Follow-ups that take back part of a search, or step aside from it."""

import pytest


def ids(reply):
    return {it.id for it in reply.sources if it.kind == "record"}


@pytest.mark.parametrize("rejection", ["no me gusta el segundo", "el segundo no", "descarta el segundo"])
def test_a_rejected_record_is_not_shown_again(talk, rejection):
    others = ids(talk("cars", f"automaticos > {rejection}"))
    assert others and others.isdisjoint(ids(talk("cars", "automaticos")))


def test_a_question_with_a_no_rejects_nothing(talk):
    assert ids(talk("cars", "automaticos > el segundo no es diesel?")) == ids(talk("cars", "automaticos > el segundo"))


def test_one_of_two_values_is_dropped_alone(talk):
    assert ids(talk("cars", "toyota o ford > quita toyota")) == ids(talk("cars", "ford"))


@pytest.mark.parametrize(("step", "year"), [("y del año siguiente?", 1982), ("el año anterior", 1980)])
def test_the_next_year_and_the_one_before(talk, step, year):
    stepped, asked = (talk("archive", it).search for it in (f"documentos de 1981 > {step}", f"documentos de {year}"))
    assert stepped.filters and stepped.filters == asked.filters


def test_the_fonds_of_the_archive_are_counted(talk):
    assert talk("archive", "¿qué fondos tiene el archivo?").response == talk("archive", "¿qué fondos hay?").response
