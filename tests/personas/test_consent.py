"""Nothing is asked of staff without a clear yes."""

from pathlib import Path

import pytest
import yaml

ANSWERS = yaml.load((Path(__file__).parents[1] / "data" / "answers-to-offers.yaml").read_bytes(), yaml.BaseLoader)
OFFERS = {"top crop veg": "reservation", "tenés guano?": "back_in_stock", "¿tienen garantía extendida?": "person"}


@pytest.mark.parametrize("opening", OFFERS)
def test_a_sloppy_yes_accepts(shop, opening):
    made = {it: [kind for kind, *_ in shop.requests(shop(f"{opening} > {it}"))] for it in ANSWERS["accept"]}
    assert [answer for answer, kinds in made.items() if kinds != [OFFERS[opening]]] == []


@pytest.mark.parametrize("opening", OFFERS)
def test_nothing_else_accepts(shop, opening):
    assert [it for it in ANSWERS["do_not_accept"] if shop.requests(shop(f"{opening} > {it}"))] == []


@pytest.mark.parametrize("answer", ["sí", "dale", "a ver", "muéstrame", "órale", "genial", "ah bueno"])
def test_less_is_enough_to_see_more(shop, answer):
    first, second = shop.all(f"fertilizantes > {answer}")
    assert second.sources and not {it.id for it in first.sources if it.kind == "record"} & {
        it.id for it in second.sources
    }


@pytest.mark.parametrize("answer", ["claro que no", "cuanto sale", "ya veo", "ok, lo voy a pensar", "bueno, gracias"])
def test_what_is_no_yes_turns_no_page(shop, answer):
    first, second = shop.all(f"fertilizantes > {answer}")
    assert {it.id for it in second.sources} <= {it.id for it in first.sources}


@pytest.mark.parametrize("answer", ["dale, gracias", "genial", "ah ok", "capaz me lo llevo", "juan 1155667788"])
def test_what_may_be_a_yes_is_asked_about(shop, answer):
    _, doubt, accepted = shop.all(f"top crop veg > {answer} > sí")
    assert "Todavía no reservé" in doubt.response
    assert [it[:2] for it in shop.requests(accepted)] == [("reservation", "Top Crop Veg 1L")]
