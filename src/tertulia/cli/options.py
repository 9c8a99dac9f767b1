"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer


def location(given: str) -> Path:
    """Read PATH, which may be an address."""
    from tertulia.content.remote.homes import content_path

    return content_path(given)


ContentPath = Annotated[
    Path, typer.Argument(metavar="PATH", help="A file, a folder or an address.", show_default=False, parser=location)
]
Database = Annotated[
    str | None,
    typer.Option(
        "--db", metavar="DB", help="A SQLite file or a postgresql:// URL. Default: TERTULIA_DB, else PATH's own file."
    ),
]
Role = Annotated[str, typer.Option(metavar="NAME", help="admin and colaborador are staff; any other is a visitor.")]
