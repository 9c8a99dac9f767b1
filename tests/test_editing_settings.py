import pytest

from tertulia.core.errors import SettingsError
from tertulia.core.settings import load_settings
from tertulia.core.settings.editing import change_settings

WRITTEN = """# La tienda.
[assistant]
name = "Ana"  # como la dueña
voice = 'vos'

[content]
exclude = [
    "viejo/",  # no se vende más
    "b.md",
]

[tables."a.csv".columns]
Costo = { private = true }  # nunca

[server]
accent = "#112233"

[tables."b.csv"]
preset = "shop"
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_change_keeps_comments_and_all_else(tmp_path, line_end):
    (file := tmp_path / "tertulia.toml").write_bytes(WRITTEN.replace("\n", line_end).encode("cp1252"))
    changes = {
        ("assistant", "name"): 'Luz "la"\n[llm]',
        ("assistant", "voice"): "vos",
        ("content", "exclude"): ["viejo/", "c.md"],
        ("tables", "a.csv", "columns", "Costo", "private"): False,
        ("tables", "a.csv", "columns", "Año.1", "private"): True,
        ("tables", "c.csv", "holds"): "catalogue",
        ("server", "accent"): None,
        ("llm", "model"): None,
    }
    change_settings(tmp_path, changes)
    text, settings = file.read_text(encoding="utf-8"), load_settings(tmp_path)
    assert all(it in text for it in ("# La tienda.", "# como la dueña", "'vos'", "# no se vende más", "# nunca"))
    assert (settings.assistant.name, settings.content.exclude) == ('Luz "la"\n[llm]', ["viejo/", "c.md"])
    assert {name: it.private for name, it in settings.tables["a.csv"].columns.items()} == {
        "Costo": False,
        "Año.1": True,
    }
    assert (settings.tables["b.csv"].preset, settings.tables["c.csv"].holds) == ("shop", "catalogue")
    assert "accent" not in text and [it.name for it in tmp_path.iterdir()] == ["tertulia.toml"]


@pytest.mark.parametrize(("written", "colour"), [(WRITTEN, "rojo"), ("[assistant", "#112233")])
def test_a_wrong_value_or_a_broken_file_changes_nothing(tmp_path, written, colour):
    (file := tmp_path / "tertulia.toml").write_text(written, encoding="utf-8")
    with pytest.raises(SettingsError):
        change_settings(tmp_path, {("assistant", "name"): "Luz", ("server", "accent"): colour})
    assert file.read_text(encoding="utf-8") == written
