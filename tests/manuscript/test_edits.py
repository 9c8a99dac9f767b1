import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tertulia.core.errors import InputError, SettingsError
from tertulia.manuscript import analyze, edits
from tertulia.manuscript.findings import AlertCode, RelationType


def alert(analysis, code="INT_ENEMY_FRIENDLY"):
    return next(alert for alert in analysis.alerts if alert.code == code)


def speech(analysis, words):
    return next(s for s in analysis.speeches if words in " ".join(analysis.text[s.start_char : s.end_char].split()))


def rewrite(novel, change):
    novel.write_text(change(novel.read_text(encoding="utf-8")), encoding="utf-8")


REVISIONS = {
    "nothing": lambda text: text,
    "text added before": lambda text: text.replace("Llovía de lado.", "Llovía de lado. " * 40),
    "reworded": lambda text: text.replace("Me alegro de verte", "Me alegro mucho de verte").replace(
        "del pescado", "de pescado"
    ),
    "surroundings rewritten": lambda text: text.replace("Entonces date prisa", "Pues corre").replace(
        "a churros", "a pan"
    ),
    "rewrapped": lambda text: "\n\n".join(textwrap.fill(part, 60) for part in text.split("\n\n")),
    "other dashes": lambda text: text.replace("—", "--"),
    "renumbered": lambda text: text.replace("## Capítulo 5.", "## Capítulo 4. Otro\n\nLlovía.\n\n## Capítulo 5."),
}


@pytest.mark.parametrize("revision", REVISIONS)
def test_marks_and_corrections_survive_a_revision(novel, revision):
    before = analyze(novel)
    edits.mark_intentional(before, alert(before).id, "Pedro quiere la otra mitad.")
    edits.correct_speaker(before, speech(before, "Van a cerrar").start_char, "ines", "pedro")
    rewrite(novel, REVISIONS[revision])
    after = analyze(novel)
    assert [(a.code, a.note) for a in after.alerts if a.intentional] == [
        ("INT_ENEMY_FRIENDLY", "Pedro quiere la otra mitad.")
    ]
    corrected = speech(after, "Van a cerrar")
    assert (corrected.speaker_id, corrected.addressee_id, corrected.reason) == ("ines", "pedro", "corrected")
    assert after.notices == []


@pytest.mark.parametrize("code", AlertCode)
def test_each_alert_can_be_marked_and_unmarked(novel, code):
    first = analyze(novel)
    edits.mark_intentional(first, alert(first, code).id, "una nota")
    edits.mark_intentional(first, alert(first, code).id, "otra nota")
    marked = analyze(novel)
    assert [(a.code, a.note) for a in marked.alerts if a.intentional] == [(code, "otra nota")]
    assert "una nota" not in marked.cast_path.read_text(encoding="utf-8")
    edits.unmark_intentional(marked, alert(marked, code).id)
    assert not any(a.intentional for a in analyze(novel).alerts)


def test_marking_its_interactions_settles_an_alert(novel):
    analysis = analyze(novel)
    [key] = alert(analysis, "INT_TONE_MISMATCH").interaction_ids
    edits.mark_intentional(analysis, key, "Ha bebido.")
    after = analyze(novel)
    assert [(i.id, i.coherence_note) for i in after.interactions if i.intentional] == [(key, "Ha bebido.")]
    assert alert(after, "INT_TONE_MISMATCH").intentional


def test_a_mark_outlives_the_removal_of_its_passage(novel):
    original, analysis = novel.read_text(encoding="utf-8"), analyze(novel)
    edits.mark_intentional(analysis, alert(analysis).id, "A propósito.")
    rewrite(novel, lambda text: text.replace("—Me alegro de verte —dijo, abrazándola con cariño.", "—Buenos días."))
    without = analyze(novel)
    assert "matches no passage now" in without.notices[0]
    edits.declare_relation(without, ("ramiro", "maria"), RelationType.RIVAL)
    rewrite(novel, lambda _: original)
    assert alert(analyze(novel)).note == "A propósito."


def test_a_short_line_is_told_from_its_twins(read):
    lines = [
        "—¿Vienes a la feria? —preguntó Elena.",
        "—Sí.",
        "—¿Traes tú el paraguas grande?",
        "—Sí.",
        "Salieron al fin.",
    ]
    analysis = read("Elena, Olga y Bruno merendaban.", *lines)
    edits.correct_speaker(analysis, analysis.speeches[3].start_char, "elena")
    after = read("Elena, Olga y Bruno merendaban.", "—Sí.", *lines)
    assert [index for index, s in enumerate(after.speeches) if s.reason == "corrected"] == [4]


def test_relations_are_declared_replaced_and_removed(novel):
    def declared():
        return [(r.type, r.from_chapter) for r in analyze(novel).relations if r.source == "declared"]

    analysis = analyze(novel)
    edits.remove_relation(analysis, ("maria", "pedro"), 2, RelationType.ENEMY)
    edits.declare_relation(analysis, ("maria", "pedro"), RelationType.RIVAL, 2, 4)
    edits.declare_relation(analysis, ("maria", "pedro"), RelationType.LOVER, 5)
    assert declared() == [("rival", 2), ("lover", 5)]
    edits.remove_relation(analysis, ("pedro", "maria"), 2)
    assert declared() == [("lover", 5)]


def test_joining_two_characters_keeps_what_was_said_of_either(novel):
    analysis = analyze(novel)
    edits.declare_relation(analysis, ("ramiro", "maria"), RelationType.RIVAL)
    edits.set_character(analysis, "Tomás", ["Ramiro"])
    after = analyze(novel)
    assert "ramiro" not in {character.id for character in after.characters}
    assert any(r.pair == {"tomas", "maria"} and r.type == "rival" for r in after.relations)


def test_removing_a_character(novel):
    edits.remove_character(analyze(novel), "ramiro")
    assert "ramiro" not in {character.id for character in analyze(novel).characters}


def test_the_file_is_created_only_by_a_change_and_the_manuscript_is_untouched(read):
    analysis = read("—Hola —dijo Elena.", "—Hola —dijo Bruno.")
    assert not analysis.cast_path.exists()
    edits.declare_relation(analysis, ("elena", "bruno"), RelationType.FRIEND)
    assert analyze(analysis.path).relations[0].source == "declared"
    assert analysis.path.read_text(encoding="utf-8") == analysis.text


def test_the_opening_comment_is_kept(novel):
    analysis = analyze(novel)
    comment = analysis.cast_path.read_text(encoding="utf-8").splitlines()[0]
    edits.mark_intentional(analysis, alert(analysis).id, "sí: no, # y más\nlíneas")
    assert analysis.cast_path.read_text(encoding="utf-8").startswith(comment)
    assert alert(analyze(novel)).note == "sí: no, # y más\nlíneas"


@pytest.mark.parametrize("note", ["null", "~", "no", "12", ""])
def test_a_note_is_always_text(novel, note):
    analysis = analyze(novel)
    edits.mark_intentional(analysis, alert(analysis).id, note)
    assert alert(analyze(novel)).note == note


def test_simultaneous_changes_are_all_kept(novel):
    analysis = analyze(novel)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda found: edits.mark_intentional(analysis, found.id), analysis.alerts))
    assert all(found.intentional for found in analyze(novel).alerts)


@pytest.mark.parametrize(
    "change",
    [
        lambda a: edits.mark_intentional(a, "no-such-id"),
        lambda a: edits.correct_speaker(a, 1, "pedro"),
        lambda a: edits.correct_speaker(a, a.speeches[0].start_char, "nadie"),
        lambda a: edits.correct_speaker(a, a.speeches[0].start_char, "pedro", "pedro"),
        lambda a: edits.declare_relation(a, ("pedro", "pedro"), RelationType.FRIEND),
        lambda a: edits.declare_relation(a, ("pedro", "ines"), "nemesis"),
        lambda a: edits.declare_relation(a, ("pedro", "ines"), RelationType.FRIEND, 5, 2),
        lambda a: edits.set_character(a, " "),
        lambda a: edits.set_character(a, "Pedro", ["María"]),
        lambda a: edits.remove_character(a, "pedro"),
    ],
)
def test_a_refused_change_leaves_the_file_as_it_was(novel, change):
    analysis = analyze(novel)
    before = analysis.cast_path.read_bytes()
    with pytest.raises(InputError):
        change(analysis)
    assert analysis.cast_path.read_bytes() == before


def test_a_file_broken_by_hand_is_not_overwritten(novel):
    analysis = analyze(novel)
    analysis.cast_path.write_text("intentional: [{quote: a medio escribir", encoding="utf-8")
    with pytest.raises(SettingsError, match="not valid YAML"):
        edits.mark_intentional(analysis, alert(analysis).id)
    assert analysis.cast_path.read_text(encoding="utf-8").endswith("a medio escribir")


def test_a_failed_write_loses_nothing(novel, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    analysis = analyze(novel)
    before = analysis.cast_path.read_bytes()
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(SettingsError, match="No space left"):
        edits.mark_intentional(analysis, alert(analysis).id)
    assert analysis.cast_path.read_bytes() == before


def test_a_change_does_not_join_those_who_share_a_surname(read):
    first = read(
        "Llegó a la casa Bruno Salcedo, y poco después Bruno Salcedo llamó a la puerta.",
        "—Buenas tardes —dijo Bruno.",
        "—Pasa —dijo Andrés Salcedo.",
        "—¿Y Elena? —preguntó Salcedo.",
        "—Aquí estoy, Bruno —dijo Elena.",
    )
    bruno = next(it for it in first.characters if "Salcedo" in it.aliases)
    edits.declare_relation(first, (bruno.id, "elena"), "friend")
    assert {it.name for it in analyze(first.path).characters} == {it.name for it in first.characters}


@pytest.mark.parametrize("names", [{"María": "Marta"}, {"María": "Guadalupe", "Pedro": "Luis", "Tomás": "Maximiliano"}])
def test_marks_survive_a_renaming(novel, names):
    novel.with_suffix(".cast.yaml").unlink()
    analysis = analyze(novel)
    for found in analysis.alerts:
        edits.mark_intentional(analysis, found.id, "A propósito.")
    for old, new in names.items():
        novel.write_text(novel.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    renamed = analyze(novel)
    assert [a.intentional for a in renamed.alerts] == [True] * len(analysis.alerts)
    assert names.keys().isdisjoint(character.name for character in renamed.characters)
    assert ["renamed" in notice for notice in renamed.notices] == [True] * len(names)
    edits.unmark_intentional(renamed, alert(renamed).id)
    assert [a.code for a in analyze(novel).alerts if not a.intentional] == ["INT_ENEMY_FRIENDLY"]


def test_someone_unnamed_who_keeps_a_relation_is_flagged(read):
    lines = "—Hasta mañana —dijo Elena.", "—Adiós —dijo Bruno."
    analysis = read(*lines, characters=["Ana"], relations=[{"between": ["Ana", "Bruno"], "type": "friend"}])
    assert [character.name for character in analysis.characters if not character.in_text] == ["Ana"]


def test_a_mark_whose_passage_changed_hands_says_so(read):
    lines = "—Te odio con toda mi alma, Elena —dijo Bruno.", "—Calla, Bruno —dijo Olga."
    [notice] = read(*lines, intentional=[{"quote": lines[0], "between": ["Olga", "Bruno"]}]).notices
    assert "is now read as between" in notice
