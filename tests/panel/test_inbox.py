"""The review inbox, transcripts and content health."""

import json


def test_each_reason_brings_a_turn_until_it_is_handled(shop):
    shop.rate(shop.say("hola"), "up")
    shop.rate(disliked := shop.say("busco una pala"), "down", "Era otra pala")
    shop.say("¿tienen estacionamiento?")
    shop.say("quiero hablar con alguien")
    assert len(shop.rows("/admin")) == 3
    for reason, words in [("disliked", "Era otra pala"), ("unanswered", "estacionamiento"), ("person", "alguien")]:
        (row,) = shop.rows("/admin", reason=reason)
        assert words in row
    shop.submit("/admin/reviews", turn=disliked["turn_id"])
    assert len(shop.rows("/admin")) == 2 and "pala" in shop.rows("/admin", handled=1)[0]
    shop.submit("/admin/reviews", turn=disliked["turn_id"], handled="no")
    assert len(shop.rows("/admin")) == 3


def test_a_transcript_says_why(shop):
    reply = shop.say("busco herramientas de hasta 5000", "¿cuándo se riega la huerta?")
    search, quote = shop.read("/admin/conversation", "//*[@class='why']", session=reply["session_id"])
    assert all(it in search for it in ("Pregunta", "de confianza", "Persona", "5.000", "1 resultado", "Pala ancha"))
    assert "El riego" in quote
    assert shop.read("/admin/conversation", "//mark", session=reply["session_id"]) == [
        "La huerta se riega al amanecer."
    ]


def test_a_review_opens_at_its_turn_in_a_long_conversation(shop):
    shop.say(*["hola"] * 51, "¿tienen estacionamiento?")
    path, _, anchor = shop.page("/admin").xpath("//a[@class='title']/@href")[0].partition("#")
    assert "estacionamiento" in shop.read(path, f"//*[@id='{anchor}']")[0]


def test_a_withheld_sentence_reaches_staff_and_nobody_else(llm, serve, caplog):
    llm.script = "La huerta se riega al amanecer [1]. Regalamos 77 mangueras [1]."
    shop = serve()
    session = shop.post("/api/sessions").json()
    reply = shop.say("¿cuándo se riega la huerta?", after=session)
    reloaded = shop.get(f"/api/sessions/{session['session_id']}", headers={"X-Session-Secret": session["secret"]})
    assert "mangueras" not in json.dumps(reply) + reloaded.text + caplog.text
    assert len(shop.rows("/admin", reason="withheld")) == 1
    assert "77 mangueras" in shop.read("/admin/conversation", "//del", session=reply["session_id"])[0]


def test_content_health_tells_loaded_skipped_and_broken_files_apart(serve):
    shop = serve(files={"roto.pdf": "no es un PDF", "foto.xyz": "?"})
    assert [row.split()[0] for row in shop.rows("/admin/content", health="failed")[:1]] == ["roto.pdf"]
    assert any("foto.xyz" in row and "Omitido" in row for row in shop.rows("/admin/content"))
    assert any("riego.md" in row and "Leído: " in row for row in shop.rows("/admin/content", health="loaded"))
    assert "Proveedor" in shop.rows("/admin/content")[-1].partition("Solo el equipo")[2]
    (shop.folder / "tertulia.toml").write_text("[panel]\nretention = 3")
    shop.eventually(lambda: "¿Será retention_days?" in shop.read("/admin/content")[0])
