"""The int8 models against full-precision outputs, which `make_reference.py` writes."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from tertulia.models.encoders import Text

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))
TEXTS = REFERENCE["texts"]


def test_vectors_agree_with_the_reference(models):
    vectors = np.array(models.embed_each(TEXTS))
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert np.vecdot(vectors, REFERENCE["vectors"]).min() > 0.98


def test_logits_agree_with_the_reference(models):
    ours = np.array([models.rerank(question, TEXTS) for question in REFERENCE["logits"]])
    theirs = np.array(list(REFERENCE["logits"].values()))
    assert np.abs(ours - theirs).mean() < 0.35
    assert np.abs(ours - theirs).max() < 1.2
    assert ours.argmax(axis=1).tolist() == theirs.argmax(axis=1).tolist()


def test_a_score_depends_on_neither_its_neighbours_nor_its_thread(models):
    with ThreadPoolExecutor(3) as threads:
        alone = list(threads.map(lambda text: models.rerank("¿Cuándo abre?", [text])[0], TEXTS))
    assert models.rerank("¿Cuándo abre?", TEXTS) == alone


@pytest.mark.parametrize("text", ["", "\N{EGYPTIAN HIEROGLYPH A001}", "palabra " * 5_000], ids=["empty", "odd", "long"])
def test_any_text_is_accepted(models, text):
    assert np.isfinite([*models.embed(text), *models.rerank(text, [text]), *models.rerank(text, [])]).all()


def test_the_reader_tells_a_fact_from_its_neighbour_and_points_at_it(models):
    bodies = [f"Los {day} abrimos a las 9:30 y cerramos al mediodía." for day in ("sábados", "martes")]
    right, near = models.read("¿A qué hora abren los sábados?", [Text("Horarios.", it) for it in bodies])
    assert right.answers > 0 > near.answers and "9:30" in bodies[0][slice(*right.answer)]


@pytest.mark.parametrize(
    "text", ["", "\u200b", "palabra " * 5_000, "x" * 5_000], ids=["empty", "blank", "long", "word"]
)
def test_the_reader_accepts_any_text(models, text):
    (verdict,) = models.read(text, [Text(text, text)])
    assert np.isfinite([verdict.answers, verdict.answer_odds]).all() and verdict.answer[1] <= len(text)
