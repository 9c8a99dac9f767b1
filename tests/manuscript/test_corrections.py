"""Every correction made on the page holds, or is refused with the reason."""

import pytest

from tertulia.manuscript import analyze, edits
from tertulia.server.review.changes import Remove

BROTHERS = [
    "Teodoro Golfín llegó de noche. Teodoro Golfín era médico. Carlos Golfín era ingeniero.",
    "—Buenas noches —dijo Teodoro.",
    "—Buenas noches, señor —dijo Elena.",
    "Carlos salió de la casa.",
    "—Os dejo solos —dijo Carlos.",
    "—Quedaos los dos —dijo Elena.",
    "—¿Qué edad tienes? —preguntó Golfín.",
]
STRANGER = [
    "Elena esperaba en el andén.",
    "—¿Es este el tren de la costa? —preguntó el señor.",
    "—No, es el siguiente —dijo Elena.",
    "—Gracias —dijo el señor.",
    "* * *",
    *["Elena miró el reloj de la estación, que iba atrasado como siempre. " * 30] * 8,
    "—Ya estoy aquí —dijo Inés.",
    "—Llegas tarde —dijo Elena.",
    "* * *",
    *["Elena miró el reloj de la estación, que iba atrasado como siempre. " * 30] * 8,
    "—Vámonos —dijo Bruno.",
]


def relations(editor, *pair):
    found = (it for it in editor.state["relations"] if {it["entity1_id"], it["entity2_id"]} == set(pair))
    return [(it["type"], it["source"]) for it in found]


def ask(editor, message):
    return editor.client.post("api/chat", json={"message": message}).json()["response"]


@pytest.mark.parametrize("change", [{"action": "remove"}, {"action": "merge", "into": "bruno"}])
def test_someone_known_only_by_a_generic_noun_can_be_removed_or_merged(read, edit, change):
    editor = edit(read(*STRANGER).path)
    assert editor.change(id=editor.character("el señor")["id"], **change) is None
    assert editor.character("el señor") is None


def test_a_change_that_does_not_hold_is_refused_and_not_saved(editor, novel, monkeypatch):
    before = novel.with_suffix(".cast.yaml").read_bytes()
    monkeypatch.setattr(Remove, "apply", lambda _, snapshot: edits.set_character(snapshot.analysis, "Ramiro"))
    assert "No se puede quitar a «Ramiro»" in editor.change("remove", id="ramiro")
    assert novel.with_suffix(".cast.yaml").read_bytes() == before


def test_a_pair_keeps_two_relations_unless_they_are_opposed(editor):
    pair = ["ramiro", "ines"]
    for kind in ("colleague", "lover"):
        assert editor.change("relate", between=pair, type=kind) is None
    assert "relación contraria" in editor.change("relate", between=pair, type="enemy")
    assert relations(editor, *pair) == [("colleague", "declared"), ("lover", "declared")]
    editor.change("unrelate", between=pair, type="colleague")
    assert relations(editor, *pair) == [("lover", "declared")]


def test_an_overruled_friendship_is_stated_nowhere(editor):
    editor.change("relate", between=["maria", "ines"], type="other")
    assert relations(editor, "maria", "ines") == [("other", "declared")]
    assert "amistad" not in ask(editor, "¿qué relación hay entre María e Inés?")
    assert editor.alert("INT_FRIEND_HOSTILE") is None


def test_family_outlasts_an_enmity_but_not_its_own_removal(editor):
    editor.change("relate", between=["pedro", "lucia"], type="enemy")
    assert ("parent", "stated") in relations(editor, "pedro", "lucia")
    assert editor.change("unrelate", between=["pedro", "lucia"], type="parent", from_chapter=3) is None
    assert relations(editor, "pedro", "lucia") == [("enemy", "declared")]


def test_a_deleted_alias_does_not_return(read, edit):
    editor = edit((analysis := read(*BROTHERS)).path)
    assert "Golfín" in (found := editor.character("Teodoro Golfín"))["aliases"]
    assert editor.change("character", id=found["id"], name=found["name"], aliases=["Teodoro"]) is None
    assert editor.character("Teodoro Golfín")["aliases"] == ["Teodoro"]
    assert analyze(analysis.path).speeches[-1].speaker_id != found["id"]


def test_a_removed_characters_alert_goes_and_comes_back_with_them(editor, novel):
    assert editor.alert("INT_MISSING_REACTION")["character_ids"] == ["maria", "ramiro"]
    assert editor.change("remove", id="ramiro") is None
    assert editor.alert("INT_MISSING_REACTION") is None
    fourth = {key for it in analyze(novel).interactions if (it.chapter, it.scene_index) == (4, 0) for key in it.pair}
    assert fourth == set()
    assert editor.change("restore", names=editor.state["removed"]) is None
    assert editor.alert("INT_MISSING_REACTION")["character_ids"] == ["maria", "ramiro"]


def test_a_shared_surname_is_doubtful_until_the_editor_gives_it_to_one(read):
    assert read(*BROTHERS).speeches[-1].confidence < 0.9
    for name in ("Teodoro", "Carlos"):
        last = read(*BROTHERS, characters=[{"name": name, "aliases": ["Golfín"]}]).speeches[-1]
        assert (last.speaker_id, last.confidence > 0.9) == (name.lower(), True)


def test_someone_often_named_and_never_said_to_speak_is_not_a_sure_speaker(read):
    walk = "Bruno llamó a Sultán. Sultán miró a Bruno. Sultán se sentó junto a Bruno. Sultán volvió a mirarlo."
    analysis = read(walk, walk, "—Ven aquí, Sultán —dijo Bruno.", "—¿Va usted al pueblo?", "—Allá voy —dijo Bruno.")
    assert all(it.speaker_id != "sultan" or it.confidence < 0.6 for it in analysis.speeches)


def test_the_page_gives_notices_and_problems_in_spanish(editor, novel):
    cast = novel.with_suffix(".cast.yaml")
    cast.write_text("characters: [Wenceslao]", encoding="utf-8")
    assert editor.state["notices"][0].startswith("«Wenceslao» no aparece en el manuscrito")
    cast.write_text("relations: [{between: [Pedro, Marío], type: enemy}]", encoding="utf-8")
    assert "¿Querías decir «María»?" in editor.state["problem"]
