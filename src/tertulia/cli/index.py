"""`tertulia index`."""

from contextlib import closing
from typing import Annotated

import typer

from tertulia.cli.options import ContentPath, Database


def index(
    path: ContentPath,
    force: Annotated[
        bool, typer.Option("--force", help="Accept an unreadable table, or a table or site that has lost over half.")
    ] = False,
    db: Database = None,
) -> None:
    """Read what changed, and embed it."""
    from tertulia.assistant.resources import Resources
    from tertulia.cli.terminal import ProgressLine

    with closing(Resources(path, db, ProgressLine())) as resources:
        report = resources.open(force=force, anew=True)
        with resources.store.index() as current:
            rows = sum(collection.size for collection in current.collections().values())
            print(
                f"Files read: {len(report.read):,}. Removed: {len(report.removed):,}. "
                f"Documents: {current.contents.documents:,}. Table records: {rows:,}.",
                flush=True,
            )
        resources.warmer.warm_up()
