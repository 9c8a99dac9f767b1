from datetime import UTC, datetime

import pytest

from tertulia.core.errors import ContentError


def post(header):
    return f"---\n{header}\n---\nTexto."


@pytest.mark.parametrize(
    "text",
    [
        post("title: Riego\ndate: 2024-03-05\ntags: [agua, sol]"),
        '+++\ntitle = "Riego"\ndate = 2024-03-05T10:00:00Z\ntags = ["agua", "sol"]\n+++\nTexto.',
        '{\n"title": "Riego", "date": "2024-03-05", "tags": ["agua", "sol"]\n}\nTexto.',
        "Title: Riego\nDate: 2024-03-05 10:20\nTags: agua, sol\n\nTexto.",
        post("Título: Riego\nfecha: 5 de marzo de 2024\netiquetas: agua\ncategorías: [sol]"),
    ],
)
def test_every_kind_of_header(read, text):
    (document,) = read("a.md", text).documents
    record = document.record
    assert (record.title, record.date, record.tags) == ("Riego", "2024-03-05", ["agua", "sol"])
    assert [block.text for block in document.blocks] == ["Texto."]


def test_values_keep_their_names_and_are_not_reinterpreted(read):
    header = "title: No\nversion: 1.10\nslug: 007\norden: 3\nfijo: true\nnada:\npubDate: Jul 08 2022\nimage: a.png"
    record = read("a.md", post(header)).documents[0].record
    assert record.fields == {
        "title": "No", "version": "1.10", "slug": "007", "orden": 3, "fijo": True, "pubDate": "2022-07-08",
        "image": "a.png",
    }  # fmt: skip
    assert (record.id, record.image, record.url) == ("", None, None)


def test_private_values_are_set_apart(read):
    header = "author: {name: Ana, email: SECRETO}\ncontacto: SECRETO@a.es\napi_token: SECRETO\nnotas: SECRETO"
    record = read("a.md", post(header)).documents[0].record
    assert record.fields == {"author": {"name": "Ana"}}
    assert set(record.private) == {"author", "contacto", "api_token", "notas"}
    assert "SECRETO" not in str(record.place)


@pytest.mark.parametrize(
    "line",
    [
        "draft: true", 'Draft: "yes"', "borrador: sí", "published: false", "publicado: no", "status: Draft",
        "estado: borrador", "private: 1", "visibility: private", "password: '***'", "params: {draft: true}",
        "base: &b {draft: true}\n<<: *b", "draft:\xa0true", "expiryDate: 2024-01-01",
    ],
)  # fmt: skip
def test_what_is_not_public_stays_out(read, line):
    reading = read("a.md", post(f"title: A\n{line}"))
    assert (reading.documents, [notice.level for notice in reading.notices]) == ([], ["info"])


@pytest.mark.parametrize("line", ["draft: false", "draft: no", "published: true", "published: 2024-01-01", "password:"])
def test_what_is_public_loads(read, line):
    reading = read("a.md", post(line))
    assert (len(reading.documents), reading.notices) == (1, [])


@pytest.mark.parametrize(
    "text",
    [
        post("title: a: b\ndraft: true"),
        post("draft:true"),
        post("title: a\npublished false"),
        post('title: "a\n  status: draft'),
        "---\ntitle: a\n\ndraft: true\nTexto.",
        "+++\ntitle = a\ndraft = true\n+++\nTexto.",
        '{"title": "a" "draft": true}\n\nTexto.',
    ],
)
def test_a_broken_header_that_may_be_a_drafts_fails_closed(read, text):
    with pytest.raises(ContentError, match="may say that it is a draft"):
        read("a.md", text)


def test_any_other_broken_header_loads_with_a_warning(read):
    reading = read("a.md", post("title: Riego: una guía\ndraft: false"))
    assert reading.documents[0].record.title == "Riego: una guía"
    assert "line 2" in reading.notices[0].message


def test_bombs_are_refused(read):
    aliases = "a0: &a0 [x]\n" + "\n".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]" for n in range(12))
    for header in (aliases, "a: " + "[" * 30 + "]" * 30, "a: &a [*a]"):
        with pytest.raises(ContentError, match="expands"):
            read("a.md", post(header))


def test_a_bad_date_warns_and_falls_back_on_the_file_name(read):
    reading = read("2023-12-25-mi-post.md", post("pubDate: 2023-12-35"))
    record = reading.documents[0].record
    assert (record.title, record.date, record.fields) == ("Mi post", "2023-12-25", {})
    assert [(notice.level, "2023-12-35" in notice.message) for notice in reading.notices] == [("warning", True)]


@pytest.mark.parametrize(("name", "header"), [("a.md", "date: 2025-06-01 02:00 +0200"), ("2025-06-01-a.md", "a: b")])
def test_a_scheduled_post_appears_on_its_date(read, name, header):
    due = datetime(2025, 6, 1, tzinfo=UTC)
    early = read(name, post(header))
    assert (early.documents, early.read_again_at) == ([], due)
    assert read(name, post(header), now=due).documents


def test_rules_around_prose_are_not_a_header(blocks):
    assert blocks("a.md", "---\n\nUna cita.\n\n---\n\nFin.") == [("paragraph", "Una cita."), ("paragraph", "Fin.")]
