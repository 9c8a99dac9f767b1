"""`tertulia requests`."""

from contextlib import closing

from tertulia.cli.options import ContentPath, Database


def requests(path: ContentPath, db: Database = None) -> None:
    """List the reservations, back-in-stock requests and requests for a person that visitors have left."""
    from tertulia.cli.terminal import printable
    from tertulia.content.sync import check_exists
    from tertulia.store import open_store

    check_exists(path)
    with closing(open_store(path, db)) as store:
        lines = [
            "  ".join(
                [
                    it.at,
                    f"{it.kind:13}",
                    f"{it.status:9}",
                    it.title or "-",
                    it.contact or it.user or "no contact",
                    f"session {it.session}",
                ]
            )
            for it in store.requests()
        ]
    print(printable("\n".join(lines)) or "No requests.")
