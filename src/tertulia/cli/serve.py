"""`tertulia serve`."""

import gc
import signal
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from tertulia.cli.options import ContentPath, Database

if TYPE_CHECKING:
    from tertulia.store import Index


def serve(
    path: ContentPath,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8000,
    db: Database = None,
    sign_in_link: Annotated[bool, typer.Option("--sign-in-link", help="Print a new link into the panel.")] = False,
) -> None:
    """Serve the chat page, the widget, the HTTP API and the staff panel."""
    from tertulia.assistant import Assistant, resources_of
    from tertulia.cli.terminal import ProgressLine, printable
    from tertulia.server.app import create_app
    from tertulia.server.listening import address_of, listen, web_server
    from tertulia.server.logs import log_as_json
    from tertulia.server.panel import new_link

    with listen(host, port) as listener, Assistant(path, db=db, wait=False, progress=ProgressLine()) as assistant:
        app, resources = create_app(assistant), resources_of(assistant)
        server, wants_link = web_server(app), sign_in_link or not resources.store.custody.has_been_entered()
        panel = f"{new_link(app.state.service)} (works once)" if wants_link else "/admin"
        with resources.store.index() as index:
            print(printable("\n".join([*_loaded(index), *_addresses(address_of(listener), panel)])), flush=True)
        log_as_json(lambda: resources.settings.server)
        # What start-up made lives for ever, and need not be looked at by every collection.
        gc.freeze()
        # Once it has stopped, uvicorn raises the signal again, and the database is still to be closed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _loaded(index: "Index") -> Iterator[str]:
    if index.contents.documents:
        yield f"Documents: {index.contents.documents:,}"
    for table in index.collections().values():
        public, private = (
            ", ".join(" ".join(it.name.split()) for it in table.columns if it.private is hidden)
            for hidden in (False, True)
        )
        yield f"Table {table.name}: {table.size:,} {table.holds or 'records'}"
        if table.holds == "orders":
            yield "  Visitors see: nothing but what they themselves bought, once signed in"
            continue
        yield f"  Visitors see: {public or 'no column'}"
        if private:
            yield f"  Staff only: {private}"


def _addresses(address: str, panel: str) -> list[str]:
    return [
        f"Panel:     {address}{panel}",
        f"Chat page: {address}",
        f"API docs:  {address}/docs",
        f'Widget:    <script src="{address}/widget.js" defer></script>',
    ]
