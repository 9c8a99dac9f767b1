import pytest

from tertulia.manuscript.findings import AlertCode, InteractionType, RelationType, Tone
from tertulia.manuscript.report.labels import excerpt, pair_name
from tertulia.manuscript.text.lexicon import Phrases, gendered, table


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("te quiero mucho", [(0, 3, "long")]),
        ("te adoro", [(0, 2, "short")]),
        ("muy cansadas", [(1, 2, "gender")]),
        ("cansadísima", []),
        ("se reconciliaron y te quiero", [(1, 2, "prefix"), (3, 5, "short")]),
        ("te", []),
    ],
)
def test_phrases_match_longest_first(text, found):
    entries = {"te_quiero|adoro": "short", "te_quiero_mucho": "long", "cansad@": "gender", "reconcili*": "prefix"}
    assert list(Phrases(entries).find(text.split())) == found


def test_gendered_lists():
    nouns = gendered("people.trades")
    assert (nouns["criado"], nouns["criada"], nouns["taxista"]) == ("m", "f", "")
    assert "-" not in nouns


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("wording.alerts", AlertCode),
        ("wording.tones", Tone),
        ("wording.manners", Tone),
        ("wording.types", InteractionType),
        ("relations.types", RelationType),
    ],
)
def test_every_value_has_its_wording(path, values):
    assert set(table(path)) == set(values)


def test_every_relation_that_can_raise_an_alert_can_be_worded():
    assert set(table("wording.bonds")) == {kind for kind, entry in table("relations.types").items() if entry["expects"]}


@pytest.mark.parametrize(
    ("other", "name"), [("Luis", "Ana y Luis"), ("Íñigo", "Ana e Íñigo"), ("Hierro", "Ana y Hierro")]
)
def test_pair_name(other, name):
    assert pair_name("Ana", other) == name


def test_excerpt_is_one_printable_line():
    assert excerpt("uno\n dos\x1b tres") == "uno dos tres"
    assert excerpt("uno dos tres", limit=9) == "uno dos…"
