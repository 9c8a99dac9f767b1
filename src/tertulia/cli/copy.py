"""`tertulia copy`."""

from pathlib import Path
from typing import Annotated

import typer

from tertulia.cli.options import location


def copy(
    source: Annotated[
        str, typer.Argument(metavar="SOURCE", help="A SQLite file, a postgresql:// URL, or the PATH that is served.")
    ],
    target: Annotated[str, typer.Argument(metavar="TARGET", help="A new SQLite file, or a postgresql:// URL.")],
) -> None:
    """Copy a whole database, even one in use: a backup, or a move between SQLite and PostgreSQL."""
    from tertulia.cli.terminal import ProgressLine
    from tertulia.store import copy_store, locate

    path = location(source) if source.startswith(("http://", "https://")) else Path(source)
    copy_store(locate(path, None) if _is_content(path) else source, target, ProgressLine())
    print("The copy is complete.")


def _is_content(path: Path) -> bool:
    from tertulia.content.suffixes import SUFFIXES

    try:
        return path.is_dir() or (path.suffix.lower() in SUFFIXES and path.is_file())
    except OSError:
        return False
