import json
import re

import pytest

from tertulia.manuscript import analyze, edits
from tertulia.manuscript.report import render_report

KIND = "## Capítulo 0. Antes\n\nPedro abrazó a María.\n\n—Te quiero, María —dijo Pedro con ternura.\n\n"
BY_HAND = "relations: [{between: [Pedro, María], type: enemy, from_chapter: 2}]"


def insert_chapter(source, target=None):
    """Put a kind scene before the two fall out, and number the chapters again."""
    text = source.read_text(encoding="utf-8").replace("## Capítulo 2", f"{KIND}## Capítulo 2")
    numbers = iter(range(1, 20))
    (target or source).write_text(re.sub(r"Capítulo \d", lambda _: f"Capítulo {next(numbers)}", text), encoding="utf-8")


def declared(analysis):
    return [(it.type, it.from_chapter, it.to_chapter) for it in analysis.relations if it.source == "declared"]


def friendly(analysis):
    return [it.chapter for it in analysis.alerts if it.code == "INT_ENEMY_FRIENDLY"]


def test_a_declared_relation_follows_its_chapters_and_can_still_be_removed(novel):
    edits.declare_relation(analyze(novel), ("ramiro", "maria"), "rival", 1, 4)
    insert_chapter(novel)
    analysis = analyze(novel)
    assert (declared(analysis), friendly(analysis)) == ([("enemy", 3, None), ("rival", 1, 5)], [6])
    edits.remove_relation(analysis, ("pedro", "maria"), 3)
    assert declared(analyze(novel)) == [("rival", 1, 5)]


def test_a_relation_written_by_hand_follows_too_until_its_number_is_changed(novel):
    cast = novel.with_suffix(".cast.yaml")
    cast.write_text(BY_HAND, encoding="utf-8")
    analyze(novel, history=True)
    insert_chapter(novel)
    for _ in range(2):
        analysis = analyze(novel, history=True)
        assert (declared(analysis), friendly(analysis)) == ([("enemy", 3, None)], [6])
    assert cast.read_text(encoding="utf-8") == BY_HAND
    cast.write_text(BY_HAND.replace("2", "4"), encoding="utf-8")
    assert declared(analyze(novel, history=True)) == [("enemy", 4, None)]


def test_a_draft_under_a_new_name_is_offered_its_own_books_corrections(novel, edit):
    cast, draft = novel.with_suffix(".cast.yaml"), novel.with_name("segunda.md")
    cast.write_text(BY_HAND, encoding="utf-8")
    novel.with_name("otra.cast.yaml").write_text("characters: [Wenceslao, Pedro, Úrsula]", encoding="utf-8")
    insert_chapter(novel, draft)
    assert "novela.cast.yaml" in analyze(draft).notices[0]
    assert declared(analyze(draft, cast=cast)) == [("enemy", 3, None)]
    editor = edit(draft)
    assert editor.change("adopt") is None
    assert (editor.state["offered_cast"], declared(analyze(draft))) == (None, [("enemy", 3, None)])
    assert cast.read_text(encoding="utf-8") == BY_HAND


@pytest.mark.parametrize("name", ["novela.md", "segunda.md"])
def test_alerts_are_new_gone_or_unchanged_since_the_last_draft(novel, name):
    first, draft = analyze(novel, history=True), novel.with_name(name)
    assert first.since_last_draft is None
    text = novel.read_text(encoding="utf-8").replace("María le dio una bofetada.", "")
    text = text.replace("Me das asco", "Me das mucho asco")
    text = text.replace("—Eso no es cenar. Vamos al bar.", "—Te odio, María, imbécil —dijo Inés con rabia.")
    draft.write_text(text, encoding="utf-8")
    for _ in range(2):
        analysis = analyze(draft, cast=first.cast_path, history=True)
        since = analysis.since_last_draft
        assert [it.code for it in since.gone] == ["INT_MISSING_REACTION"]
        assert [it.chapter for it in analysis.alerts if it.id in since.new] == [1]
        assert len(since.unchanged) == len(first.alerts) - 1
    assert "Nuevas: 1" in render_report(analysis)
    assert "María le dio una bofetada" in render_report(analysis)


def test_another_book_in_the_folder_is_no_earlier_draft(novel):
    analyze(novel, history=True)
    other = novel.with_name("otra.md")
    other.write_text("—Hasta mañana —dijo Elena.\n\n—Adiós —dijo Bruno.", encoding="utf-8")
    analysis = analyze(other, history=True)
    assert (analysis.since_last_draft, analysis.offered_cast) == (None, None)


def test_what_is_kept_between_changes_gives_the_same_as_a_fresh_analysis(editor, novel):
    start = novel.read_text(encoding="utf-8").index("—Entonces date prisa")
    editor.change("speaker", text_revision=0, start_char=start, speaker_id="ines", addressee_id="maria")
    editor.change("mark", id=editor.alert()["id"])
    editor.change("unmark", id=editor.alert()["id"])
    editor.change("relate", between=["ramiro", "maria"], type="friend")
    fresh = json.loads(json.dumps(analyze(novel).to_dict()))
    assert all(editor.state[name] == fresh[name] for name in ("characters", "relations", "alerts"))
