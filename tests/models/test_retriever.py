"""The word vectors by which messages find passages and products."""

import hashlib

import numpy as np
import pytest

from tertulia.models.retriever import FILE, RETRIEVER, encode

PRODUCTS = ["Destapacaños líquido", "Repelente de insectos", "Linterna recargable", "Paraguas plegable", "Guitarra"]


@pytest.mark.parametrize(
    ("message", "product"),
    [
        ("no baja el agua del fregadero", "Destapacaños líquido"),
        ("me comen los zancudos", "Repelente de insectos"),
        ("para alumbrar cuando hay apagón", "Linterna recargable"),
        ("llueve y siempre llego empapada", "Paraguas plegable"),
    ],
)
def test_a_need_is_nearest_to_what_meets_it(message, product):
    assert max(PRODUCTS, key=lambda it: encode(it) @ encode(message)) == product


def test_spellings_of_one_word_share_a_vector():
    assert encode("Lavadoras") @ encode("labadora") == pytest.approx(1)


def test_a_word_that_was_never_learnt_is_near_only_to_itself():
    assert encode("zxqwort") @ encode("el ZXQWORT") == pytest.approx(1)
    assert abs(encode("zxqwort") @ encode("plimvrak")) < 0.25


def test_a_denial_changes_the_vector():
    assert encode("sin cable") @ encode("inalámbrico") > encode("con cable") @ encode("inalámbrico")


@pytest.mark.parametrize("text", ["", "de la", "🙂", "\ud800"])
def test_a_text_with_no_telling_word_is_near_nothing(text):
    assert not np.any(encode(text))


def test_a_new_table_has_a_new_name_so_that_stored_vectors_are_made_again():
    assert (RETRIEVER, hashlib.sha256(FILE.read_bytes()).hexdigest()[:12]) == ("tertulia/retriever-1", "0ad3e06932b9")
