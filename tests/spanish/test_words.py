import pytest

from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import same_but_for_gender, same_but_for_number
from tertulia.spanish.synonyms import Synonyms
from tertulia.spanish.verbs import forms_of, infinitive, is_verb
from tertulia.spanish.words import stems, words


@pytest.mark.parametrize(
    ("text", "folded"), [("PINGÜINO Él", "pinguino el"), ("AÑO", "año"), ("an\u0303o", "año"), ("ﬁn", "fin")]
)
def test_folding_drops_case_and_accents_but_not_the_tilde(text, folded):
    assert fold(text) == folded


@pytest.mark.parametrize(
    "forms",
    [
        "jubilación jubilacion jubilaciones JUBILACIÓN",
        "guía guia guías guias",
        "niño niños",
        "día dias",
        "país paises",
        "lápiz lapices",
        "luz luces",
        "mes meses",
        "ley leyes",
        "tecnología tecnologias",
        "camión camiones",
        "interés intereses",
    ],
)
def test_forms_of_a_word_share_a_stem(forms):
    assert len(set(stems(forms))) == 1


@pytest.mark.parametrize("pair", ["campaña campana", "año ano", "peña pena", "C++ C#"])
def test_different_words_keep_apart(pair):
    assert len(set(stems(pair))) == 2


def test_figures_are_keyed_by_value_and_compounds_also_joined():
    assert words("$2.500 o 2,500; 6,5") == ["2500", "o", "2500", "6.5"]
    assert set(stems("nodejs")) <= set(stems("Node.js"))


def test_number_and_gender():
    assert same_but_for_number("luces", "luz") and same_but_for_number("motores", "motor")
    assert not same_but_for_number("rojo", "roja")
    assert same_but_for_gender("rojo", "rojas") and not same_but_for_gender("rojo", "rosa")


def test_verbs_are_told_from_nouns_that_end_alike():
    assert [*filter(is_verb, ["comprar", "collar", "buscando", "taller", "maceta"])] == ["comprar", "buscando"]


def test_an_owners_synonym_works_both_ways_and_in_the_plural():
    synonyms = Synonyms({"chisme": ["mando a distancia"]})
    assert [it.words for it in synonyms.of(["chismes"])] == [("mando", "distancia")]
    assert (("chisme",), True) in synonyms.of(["mando", "distancia"])


@pytest.mark.parametrize(
    ("word", "verb", "form"),
    [("hierve", "hervir", "hervido"), ("pliegue", "plegar", "plegado"), ("abrirlas", "abrir", "abren")],
)
def test_a_verb_is_found_by_any_of_its_forms(word, verb, form):
    assert infinitive(word) == verb
    assert form in forms_of(verb)


def test_a_noun_has_no_infinitive():
    assert infinitive("nevera") is None
