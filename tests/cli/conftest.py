import io
import logging
import sys
from typing import NamedTuple

import pytest

from tertulia.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def tertulia(monkeypatch, capsys):
    """Run the command in this process, through the same entry point as the installed one."""
    logger = logging.getLogger("tertulia")
    monkeypatch.setattr(logger, "handlers", [])
    level = logger.level

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "argv", ["tertulia", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        code = stop.value.code
        return Run(1, out, f"{err}{code}\n") if isinstance(code, str) else Run(code or 0, out, err)

    yield run
    logger.setLevel(level)


@pytest.fixture
def nursery(tmp_path):
    """A folder with a page and a table that has a private column."""
    folder = tmp_path / "vivero"
    folder.mkdir()
    (folder / "riego.md").write_text("# El riego\n\nLa huerta se riega al amanecer.", encoding="utf-8")
    (folder / "precios.csv").write_text(
        "Producto,Precio,Proveedor\nMaceta roja,1500,Zorzal\nMaceta azul,2500,Zorzal\nPala ancha,4000,Hornero\n"
    )
    return folder
