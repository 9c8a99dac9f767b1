import shlex
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tertulia.assistant.resources import Resources
from tertulia.cli import app
from tertulia.core.errors import SettingsError
from tertulia.core.settings import load_settings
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


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("example", sorted(it.name for it in EXAMPLES.iterdir() if it.is_dir()))
def test_an_example_is_copied_whole_with_what_to_run_next(tertulia, tmp_path, example):
    folder = tmp_path / "mis cosas" / "nueva"
    run = tertulia("init", folder, "--example", example)
    assert run.status == 0 and contents(folder) == contents(EXAMPLES / example)
    expected = ["analyze", str(folder / "novela.md"), "--serve"] if example == "novela" else ["serve", str(folder)]
    assert shlex.split(run.out.splitlines()[-1]) == ["tertulia", *expected]


def test_an_empty_folder_takes_an_example(tertulia, tmp_path):
    assert tertulia("init", tmp_path, "--example", "blog").status == 0
    assert contents(tmp_path) == contents(EXAMPLES / "blog")


@pytest.mark.parametrize("target", [".", "acerca-de.md", "acerca-de.md/dentro"])
def test_an_example_overwrites_nothing(tertulia, tmp_path, target):
    (tmp_path / "acerca-de.md").write_text("mine")
    run = tertulia("init", tmp_path / target, "--example", "blog")
    assert (run.status, run.err.count("\n")) == (1, 1) and str(tmp_path / target) in run.err
    assert contents(tmp_path) == {"acerca-de.md": b"mine"}


def test_an_unknown_example_gets_the_choices(tertulia, tmp_path):
    run = tertulia("init", tmp_path / "nueva", "--example", "../src")
    assert run.status == 2 and "growshop" in run.err and not (tmp_path / "nueva").exists()
