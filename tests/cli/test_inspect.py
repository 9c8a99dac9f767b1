import re

import pytest
from typer.testing import CliRunner

from tertulia.cli import app

FILES = {
    "riego.md": "---\ntitle: Riego\n---\n\nSe riega al amanecer.",
    "pronto.md": "---\ntitle: Pronto\ndraft: true\n---\n\nSin terminar.",
    "roto.pdf": "no",
    "foto.png": "",
    "tertulia.toml": '[site]\nbase_url = "https://huerta.example"\nurl_pattern = "/{slug}"',
    "shop.csv": "Producto;Marca;Precio;Proveedor\nMaceta;Sol;1.234,50 €;Acme\nPala;Luna;900,00 €;Acme\n;Sol;5,00 €;\n",
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return CliRunner().invoke(app, ["inspect", str(folder)], catch_exceptions=False).stdout


@pytest.mark.parametrize(
    "decision",
    [
        r"riego.md: markdown, 1 document, 2 passages",
        r"pronto.md: markdown\s+info: .*draft",
        r"roto.pdf: not read\s+error: ",
        r"foto.png: not a format that is read",
        r"warning: Skipped line 4",
        r"Table shop.csv: 2 records, preset shop",
        r'Precio +public +money EUR \(price\) +its header\s+"precio": 900 to 1234.5',
        r"2 values: Sol, Luna",
        r"Proveedor +PRIVATE +\w+ \(supplier\) +its header",
        r"base_url: https://huerta.example \(the settings\)",
        r"Riego -> https://huerta.example/riego",
    ],
)
def test_each_decision_is_shown(report, decision):
    assert re.search(decision, report), report


def test_private_values_are_not_printed(report):
    assert "Acme" not in report


def test_what_is_held_back_is_released_by_the_lines_that_are_printed(tmp_path):
    files = {
        "lista 2025.csv": "Producto,Precio,Coef\nPala,100,1.7\n",
        "lista 2026.csv": "Producto,Precio,Publicado\nPala,120,sí\nPico,90,no\n",
        "reparto.csv": "Nombre,Dirección\nPocha,Sarmiento 12\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    report = CliRunner().invoke(app, ["inspect", str(tmp_path)], catch_exceptions=False).stdout
    held, _, settings = report.partition("Held back from visitors:")[2].partition("tertulia.toml:")
    assert 'lista 2025.csv: column "Coef", as' in held and "reparto.csv: the whole table" in held
    assert "lista 2026.csv: 1 row that the file hides" in held
    assert "Searched as one, with 1 record: lista 2025.csv, lista 2026.csv" in report
    (tmp_path / "tertulia.toml").write_text(settings, encoding="utf-8")
    report = CliRunner().invoke(app, ["inspect", str(tmp_path)], catch_exceptions=False).stdout
    assert re.search(r"Coef +public", report) and "Table reparto.csv: 1 record" in report
