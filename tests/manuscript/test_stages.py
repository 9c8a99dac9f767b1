import pytest
import yaml

from tertulia.manuscript import analyze
from tertulia.manuscript.analysis import Analyser

CASTS = [
    {"not_characters": ["Ramiro", "Inés"]},
    {"characters": [{"name": "Pedro", "aliases": ["Tomás", "el hermano"]}]},
    {"characters": [{"name": "Lucía", "gender": "male", "narrator": True}, {"name": "el cartero"}]},
    {"characters": [{"name": "Gracias"}]},
    {},
]


@pytest.mark.parametrize("casts", [CASTS, CASTS[::-1]])
def test_what_is_kept_from_another_cast_changes_nothing(novel, tmp_path, casts):
    path = tmp_path / "reparto.yaml"
    analyser = Analyser(novel, path, None, history=False)
    for cast in casts:
        path.write_text(yaml.safe_dump(cast), encoding="utf-8")
        assert analyser.run().to_dict() == analyze(novel, cast=path).to_dict()
