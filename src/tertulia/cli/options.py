"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ContentPath = Annotated[Path, typer.Argument(metavar="PATH", help="A file or a folder of content.", show_default=False)]
Database = Annotated[
    str | None,
    typer.Option(
        "--db", metavar="DB", help="A SQLite file or a postgresql:// URL. Default: TERTULIA_DB, else PATH's own file."
    ),
]
Role = Annotated[str, typer.Option(metavar="NAME", help="admin and colaborador are staff; any other is a visitor.")]
