import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.content.decoding import decode, repair
from tertulia.core.errors import ContentError

TEXT = "Más tecnologías para el niño, según la canción.\n¿Él qué dirá? «CAFÉ» y ÁRBOL\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_way_of_saving_reads_the_same(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_windows_punctuation_survives():
    assert decode("“Sí” – it’s 5 €…".encode("cp1252")) == "“Sí” – it’s 5 €…"


@pytest.mark.parametrize(("utf8", "latin"), [(TEXT, "año"), ("tecnologías\n", TEXT)])
def test_a_file_may_mix_encodings(utf8, latin):
    assert decode(utf8.encode() + latin.encode("latin-1")) == utf8 + latin


def test_double_encoding_is_undone_throughout_or_in_part():
    garbled = TEXT.encode().decode("latin-1")
    assert decode(garbled.encode()) == TEXT
    assert repair("Un “año” de tecnologÃ\xadas") == "Un “año” de tecnologías"


@pytest.mark.parametrize("encoding", ["utf-8", "mac-roman"])
def test_a_mac_export_is_known_by_its_line_ends(encoding):
    assert decode(TEXT.replace("\n", "\r").encode(encoding)) == TEXT


@pytest.mark.parametrize("data", [TEXT.encode("utf-16")[:-1], TEXT.encode("utf-16-le"), TEXT.encode("utf-32")])
def test_what_cannot_be_decoded_is_refused_with_the_way_out(data):
    with pytest.raises(ContentError, match="again as UTF-8"):
        decode(data)


@pytest.mark.parametrize(("encoding", "cause"), [("cp850", "MS-DOS"), ("mac-roman", "Macintosh")])
@pytest.mark.parametrize("text", [TEXT, "Producto;Precio\nLámpara;900\n", "a;b\n" * 30_000 + "JAMÓN;9\n"], ids=len)
def test_an_old_code_page_is_named_instead_of_garbling_the_accents(text, encoding, cause):
    with pytest.raises(ContentError, match=f"saved as {cause}.*again as UTF-8"):
        decode(text.encode(encoding))


@pytest.mark.parametrize("text", ["Pack de\xa0seis, 9\xa0€", "Levi’s 501 — £30", "hola¡qué tal!", "Müller Größe"])
def test_windows_text_is_not_taken_for_one(text):
    assert decode(text.encode("cp1252")) == text


def test_text_is_composed_and_loses_terminal_colours():
    assert decode(unicodedata.normalize("NFD", f"\x1b[32m{TEXT}\x1b[0m").encode()) == TEXT


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", bytes(range(256)) * 4])
def test_binary_is_refused(data):
    with pytest.raises(ContentError, match="binary"):
        decode(data)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("abc ÁÉÍÓÚÑáéíóúñü¿¡«»“”‘’—…€ºªﬁ²😀\n"))
def test_clean_text_is_never_changed(text):
    assert decode(text.encode()) == text
