import pytest

from tertulia.content.passages import cut
from tertulia.content.reading import Block
from tertulia.search.units import units

LONG = "La caldera del edificio se revisa cada otoño con un técnico matriculado que deja su informe por escrito."


def texts(*blocks):
    """Return the units of a document whose blocks are paragraphs, or pairs of a kind and a text."""
    passages = cut(Block("paragraph", it) if isinstance(it, str) else Block(*it) for it in blocks)
    return [passage.text[slice(*unit.span)] for passage in passages for unit in units(passage)]


def test_a_fragment_stays_with_its_neighbour():
    assert texts(LONG, "Pues hazlo.", LONG) == [f"{LONG}\nPues hazlo.", LONG]


@pytest.mark.parametrize("padding", range(5, 9))
@pytest.mark.parametrize(
    "announced",
    [
        [("item", "agua"), ("item", "sal")],
        ["A. En cuotas.", "B. Al contado."],
        [("code", "make")],
        ["Un cubo.", "Sal."],
    ],
)
def test_a_lead_in_keeps_what_it_announces_wherever_a_passage_ends(padding, announced):
    found = texts(*[LONG] * padding, "Para hacerlo en casa sin llamar a nadie hace falta esto:", *announced)
    whole = "\n".join(it if isinstance(it, str) else it[1] for it in announced)
    assert found[-1].endswith(f"hace falta esto:\n{whole}") and not any(it.endswith(":") for it in found)


def test_a_question_leads_its_answer_and_is_no_unit():
    (passage,) = cut([Block("paragraph", "¿Abren en agosto?"), Block("paragraph", "No, cerramos.")])
    (unit,) = units(passage)
    assert [passage.text[slice(*it)] for it in (unit.lead, unit.span)] == ["¿Abren en agosto?", "No, cerramos."]


def test_a_long_list_is_also_offered_step_by_step_with_its_code():
    found = texts("Sigue estos pasos:", ("item", LONG), ("code", "purgar"), ("item", LONG), ("item", LONG))
    assert found[1:] == [f"{LONG}\npurgar", LONG, LONG]
