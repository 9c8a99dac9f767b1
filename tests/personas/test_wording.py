import re
from pathlib import Path

import pytest

import tertulia
from tertulia.answer.wording import Style, check_wording
from tertulia.core.datafiles import load_data

PHRASES = {
    key: it for name in ("wording", "service", "orders", "cars") for key, it in load_data("answer", name).items()
}


def test_every_remark_in_the_source_has_its_wording():
    files = [
        file
        for name in ("answer", "dialogue", "tools")
        for file in Path(tertulia.__file__).parent.glob(f"{name}/**/*.py")
    ]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    keys = set(re.findall(r'(?:Remark|\.remark|style\.say)\(\s*"([\w.-]+)"', source))
    assert len(keys) > 100 and keys <= PHRASES.keys()


@pytest.mark.parametrize("personality", ["friendly", "professional", "concise"])
def test_our_own_wording_passes_the_check_that_an_owners_does(personality):
    chosen = {key: it.get(personality, it["friendly"]) if isinstance(it, dict) else it for key, it in PHRASES.items()}
    assert check_wording(chosen, "ours") == chosen


def test_a_value_is_never_read_as_a_choice_of_voice():
    assert (
        Style(voice="vos")
        .say("unknown_topic", topic="<a|b|c>")
        .endswith("«<a|b|c>» en este sitio. ¿Te ayudo con otro tema?")
    )
