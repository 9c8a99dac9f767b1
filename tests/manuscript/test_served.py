import pytest

from tertulia.manuscript import analyze


def rewrite(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_only_the_page_itself_is_let_in(editor, novel):
    client, before = editor.client, novel.with_suffix(".cast.yaml").read_bytes()
    port, mark = client.base_url.port, {"action": "mark", "id": editor.alert()["id"]}
    refused = [
        ("../", {}),
        ("../other/", {}),
        ("../tokens/", {}),
        ("", {"Host": f"rebound.example:{port}"}),
        ("", {"Host": "127.0.0.1:1"}),
        ("", {"Origin": "https://other.example"}),
        ("", {"Origin": "http://127.0.0.1:1"}),
        ("", {"Origin": "null"}),
        ("", {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "script"}),
        ("", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}),
    ]
    for prefix, headers in refused:
        for method, path in (("GET", ""), ("GET", "api/text?start=0"), ("POST", "api/changes")):
            response = client.request(method, client.base_url.join(prefix + path), json=mark, headers=headers)
            assert (response.status_code, "Pedro" in response.text) == (403, False), (prefix, headers)
    assert novel.with_suffix(".cast.yaml").read_bytes() == before
    page = client.get(
        "", headers={"Host": f"localhost:{port}", "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    )
    assert (page.status_code, page.headers["Cache-Control"]) == (200, "no-store")
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


def test_bad_requests_get_an_error_and_no_file_leaks(editor):
    client = editor.client
    for body in ({}, [], {"action": "burn"}, {"action": "mark"}, {"action": "relate", "between": ["pedro"]}):
        assert client.post("api/changes", json=body).status_code == 422
    assert client.post("api/chat", json={"message": " "}).status_code == 422
    assert client.post("api/chat", json={"message": "a" * 100_000}).status_code == 413
    assert client.get("api/text?start=-1").status_code == 422
    assert client.get("api/text?start=99999999&end=3").json()["next"] is None
    for path in ("editor/..%2Fapp.py", "static/index.html", "data/wording.yaml", "api/nothing"):
        assert client.get(path).status_code == 404


def test_a_mark_survives_an_edit_of_the_manuscript(editor, novel):
    assert editor.change("mark", id=editor.alert()["id"], note="Quiere su mitad.") is None
    rewrite(novel, "Me alegro de verte", "Me alegro mucho de verte")
    alert = editor.alert()
    assert ("mucho" in alert["quote"]["text"], alert["intentional"], alert["note"]) == (True, True, "Quiere su mitad.")
    assert sum(it.intentional for it in analyze(novel).alerts) == 1
    assert editor.change("unmark", id=alert["id"]) is None
    assert not editor.alert()["intentional"]


def test_a_relation_is_declared_moved_and_removed(editor):
    pair = {"between": ["maria", "ines"]}
    editor.change("relate", **pair, type="rival", from_chapter=5)
    assert editor.alert("INT_FRIEND_HOSTILE") is None
    editor.change("relate", **pair, type="rival", from_chapter=8, replaces={**pair, "from_chapter": 5})
    assert editor.alert("INT_FRIEND_HOSTILE")
    editor.change("unrelate", **pair, from_chapter=8)
    assert "rival" not in [it["type"] for it in editor.state["relations"]]


def test_a_renamed_character_keeps_relations_and_marks(editor):
    editor.change("mark", id=editor.alert()["id"])
    for key, name in (("pedro", "Pedro Olmo"), ("pedro-olmo", "Pedro Roble")):
        assert editor.change("character", id=key, name=name, aliases=["Pedro", "Perico"]) is None
    assert editor.character("Pedro Roble")["aliases"] == ["Pedro", "Perico"]
    assert (editor.alert()["intentional"], editor.alert()["character_ids"]) == (True, ["pedro-roble", "maria"])
    assert (editor.state["notices"], len(editor.state["characters"])) == ([], 7)


def test_characters_are_merged_removed_restored_and_made_narrator(editor):
    editor.change("merge", id="ramiro", into="tomas")
    assert (editor.character("Ramiro"), editor.character("Tomás")["aliases"]) == (None, ["Ramiro"])
    editor.change("character", name="Ramiro")
    assert editor.character("Tomás")["aliases"] == []
    editor.change("remove", id="ramiro")
    assert editor.character("Ramiro") is None
    editor.change("character", id="ines", name="Inés", narrator=True)
    assert editor.character("Inés")["narrator"]


def test_a_speaker_is_corrected_only_in_the_text_that_was_shown(editor, novel):
    def speech():
        start = novel.read_text(encoding="utf-8").index("—Entonces date prisa")
        paragraph = editor.client.get(f"api/text?start={start}").json()["paragraphs"][0]
        return paragraph["speeches"][0]

    place = {"text_revision": 0, "start_char": speech()["start_char"]}
    editor.change("speaker", **place, speaker_id="ines", addressee_id="maria")
    rewrite(novel, "El sábado", "Aquel sábado")
    assert (speech()["speaker_id"], speech()["reason"]) == ("ines", "corrected")
    assert "han cambiado" in editor.change("speaker", **place, speaker_id="tomas")
    editor.change("speaker", text_revision=1, start_char=speech()["start_char"])
    assert speech()["speaker_id"] == "pedro"


def test_mistakes_are_refused_in_spanish_and_save_nothing(editor, novel):
    before = novel.with_suffix(".cast.yaml").read_bytes()
    assert "distintos" in editor.change("relate", between=["ines", "ines"], type="friend")
    assert "anterior" in editor.change("relate", between=["ines", "pedro"], type="friend", from_chapter=5, to_chapter=2)
    assert "relación declarada" in editor.change("merge", id="pedro", into="maria")
    assert "relación declarada" in editor.change("remove", id="pedro")
    assert "ya es otro personaje" in editor.change("character", id="ines", name="maria")
    assert "Escribe un nombre" in editor.change("character", name=" ¿? ")
    assert "han cambiado" in editor.change("mark", id="gone")
    assert editor.change("character", id="pedro", name="Pedro", aliases=["María"])
    assert novel.with_suffix(".cast.yaml").read_bytes() == before


def test_undoing_restores_the_file_but_never_over_someone_else_s_edit(editor, novel):
    cast = novel.with_suffix(".cast.yaml")
    before = cast.read_bytes()
    editor.change("remove", id="ramiro")
    editor.change("merge", id="tomas", into="ines")
    assert [editor.client.post("api/undo").status_code for _ in range(3)] == [204, 204, 422]
    assert (cast.read_bytes(), editor.state["can_undo"], len(editor.state["characters"])) == (before, False, 7)
    editor.change("remove", id="ramiro")
    rewrite(cast, "enemy", "rival")
    assert editor.client.post("api/undo").status_code == 422
    assert "rival" in cast.read_text(encoding="utf-8")


@pytest.mark.parametrize(("suffix", "content"), [(".md", ""), (".cast.yaml", "relations: [")])
def test_a_broken_file_keeps_the_last_analysis_until_it_is_mended(editor, novel, suffix, content):
    path = novel.with_suffix(suffix)
    good = path.read_bytes()
    path.write_text(content, encoding="utf-8")
    assert path.name in editor.state["problem"]
    assert "No se ha guardado" in editor.change("mark", id=editor.alert()["id"])
    assert path.read_text(encoding="utf-8") == content
    path.write_bytes(good)
    assert editor.state["problem"] == ""


def test_the_whole_text_can_be_read_a_stretch_at_a_time(serve, read):
    lines = [f"—Llevo {count} días esperando junto a la puerta de tu casa, Elena —dijo Bruno." for count in range(250)]
    client = serve(read("Capítulo 1", *lines[:200], "Capítulo 2", *lines[200:]).path)
    stretches = [client.get("api/text?start=0").json()]
    while stretches[-1]["next"]:
        stretches.append(client.get(f"api/text?start={stretches[-1]['next']}").json())
    assert ["".join(it["parts"]) for stretch in stretches for it in stretch["paragraphs"]] == lines
    assert [it["title"] for it in stretches] == ["Capítulo 1", "Capítulo 1", "Capítulo 2"]
    back = client.get(f"api/text?start={stretches[-1]['previous']}").json()
    assert "".join(back["paragraphs"][-1]["parts"]) == lines[199]
