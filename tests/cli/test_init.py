import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tertulia.cli import app
from tertulia.errors import SettingsError
from tertulia.resources import Resources
from tertulia.settings import load_settings
from tertulia.store.rows import Selection

EXAMPLES = Path(__file__).parents[2] / "examples"
SHOP = 'Producto,Precio [€],Costo,"Marca ""a.b""\nreal"\nMaceta,100,60,Sol\nPala,200,90,Sol\n'


def init(path):
    CliRunner().invoke(app, ["init", str(path)], catch_exceptions=False)


def understood(path):
    with closing(Resources(path, None)) as resources:
        resources.sync()
        with resources.store.index(staff=True) as index:
            tables = index.collections()
            records = {name: index.select(Selection(name), 500) for name in ("documents", *tables)}
            return records, tables, replace(index.contents, generation=0, settings={}, skipped={})


@pytest.mark.parametrize("example", ["blog", "archivo"])
def test_the_written_settings_change_nothing(tmp_path, example):
    folder = shutil.copytree(EXAMPLES / example, tmp_path / example, ignore=shutil.ignore_patterns("*.toml"))
    (folder / "año 1.csv").write_text(SHOP, encoding="utf-8")
    before = understood(folder)
    init(folder)
    assert load_settings(folder).replies == load_settings(tmp_path).replies
    assert understood(folder) == before


def test_a_column_line_works_once_uncommented(tmp_path):
    (tmp_path / "shop.csv").write_text(SHOP, encoding="utf-8")
    init(tmp_path)
    file = tmp_path / "tertulia.toml"
    head, mark, columns = file.read_text(encoding="utf-8").partition(".columns]")
    file.write_text(head + mark + columns.replace("\n# ", "\n").replace("= true", "= false"), encoding="utf-8")
    assert len(load_settings(tmp_path).tables["shop.csv"].columns) == 4
    assert understood(tmp_path)[0]["shop.csv"][0].fields["Costo"] == 60


def test_existing_settings_are_never_overwritten(tmp_path):
    (tmp_path / "tertulia.toml").write_text("# mine")
    with pytest.raises(SettingsError, match="already exists"):
        init(tmp_path)
    assert (tmp_path / "tertulia.toml").read_text() == "# mine"
