"""`tertulia copy`."""

from pathlib import Path
from typing import Annotated

import typer


def copy(
    source: Annotated[
        str, typer.Argument(metavar="SOURCE", help="A SQLite file, a postgresql:// URL, or the PATH that is served.")
    ],
    target: Annotated[str, typer.Argument(metavar="TARGET", help="A new SQLite file, or a postgresql:// URL.")],
) -> None:
    """Copy a whole database, even one in use: a backup, or a move between SQLite and PostgreSQL."""
    from tertulia.cli.terminal import ProgressLine
    from tertulia.store import copy_store, locate

    copy_store(locate(Path(source), None) if _is_content(Path(source)) else source, target, ProgressLine())
    print("The copy is complete.")


def _is_content(path: Path) -> bool:
    from tertulia.content.files import SUFFIXES

    try:
        return path.is_dir() or (path.suffix.lower() in SUFFIXES and path.is_file())
    except OSError:
        return False
