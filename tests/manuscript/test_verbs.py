import pytest

from tertulia.core.datafiles import load_data
from tertulia.manuscript.text.lexicon import table, words
from tertulia.manuscript.text.verbs import SPEECH, parse_verb
from tertulia.spanish.conjugation import Verb


@pytest.mark.parametrize(
    ("word", "verb"),
    [
        ("miró", Verb("mirar", "third", "past")),
        ("miré", Verb("mirar", "first", "past")),
        ("miraba", Verb("mirar", "either", "imperfect")),
        ("miraron", Verb("mirar", "plural", "past")),
        ("mirara", Verb("mirar", "either", "unreal")),
        ("abracé", Verb("abrazar", "first", "past")),
        ("repliqué", Verb("replicar", "first", "past")),
        ("entregué", Verb("entregar", "first", "past")),
        ("repitió", Verb("repetir", "third", "past")),
        ("gruñó", Verb("gruñir", "third", "past")),
        ("concluyó", Verb("concluir", "third", "past")),
        ("repuso", Verb("reponer", "third", "past")),
        ("dió", Verb("dar", "third", "past")),
        ("piensa", Verb("pensar", "third", "present")),
        ("sonriendo", Verb("sonreír", "none", "gerund")),
        ("abrazándola", Verb("abrazar", "none", "gerund", ("la",))),
        ("dárselo", Verb("dar", "none", "infinitive", ("se", "lo"))),
        ("díjole", Verb("decir", "third", "past", ("le",))),
        ("preguntóme", Verb("preguntar", "third", "past", ("me",))),
        ("besole", Verb("besar", "third", "past", ("le",))),
        ("volviose", Verb("volver", "third", "past", ("se",))),
        ("mirábala", Verb("mirar", "either", "imperfect", ("la",))),
    ],
)
def test_forms(word, verb):
    assert parse_verb(word) == verb


@pytest.mark.parametrize(
    "word", ["abuelo", "escuela", "alegría", "mujer", "café", "cuando", "policía", "1973", "…", ""]
)
def test_other_words_are_not_past_or_impersonal_forms(word):
    verb = parse_verb(word)
    assert verb is None or verb.tense == "present"


def test_every_listed_verb_is_recognised_in_the_preterite():
    actions = {lemma for row in table("actions.direct") for lemma in row.split()}
    regular = {
        lemma for lemma in {*SPEECH, *actions} - set(load_data("spanish", "verbs")["irregular"]) if lemma.endswith("ar")
    }
    assert {lemma for lemma in regular if parse_verb(lemma[:-2] + "ó") != Verb(lemma, "third", "past")} == set()


def test_bare_tags_are_verbs_of_speech():
    assert words("verbs.bare_tags", "verbs.inward_verbs") <= SPEECH.keys()
