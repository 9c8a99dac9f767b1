import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tertulia.models.encoders import RERANKER
from tertulia.models.encoders.download import TOKENISER_FILE, model_folder


@pytest.fixture(scope="module")
def whole(models):
    import sentencepiece

    return sentencepiece.SentencePieceProcessor(model_file=str(model_folder(RERANKER) / TOKENISER_FILE))


@settings(max_examples=500)
@given(text=st.text() | st.text(st.characters(max_codepoint=0x17F)))
@example(text="¿El pingu\u0308ino de la 2.ª planta pesa ½ kg, 30 µg o 5 m²? 🐧 🫠 — «ﬁn» № 3")
@example(text="Dvořák, Достоевский y 村上")
def test_any_text_is_cut_as_the_whole_vocabulary_cuts_it(models, whole, text):
    assert models.tokens(text) == [it + 1 if it else 3 for it in whole.encode(text)]
