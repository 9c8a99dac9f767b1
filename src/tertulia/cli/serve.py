"""`tertulia serve`."""

import gc
import signal
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tertulia.cli import options
from tertulia.cli.inspect import held_back, merger
from tertulia.cli.options import Database

if TYPE_CHECKING:
    from socket import socket

    from tertulia.assistant.resources import Resources
    from tertulia.cli.terminal import ProgressLine
    from tertulia.store import Index


def serve(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PATH]",
            help="A file, a folder (new, too) or an address. Without it, the database alone is served.",
            parser=options.location,
        ),
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=64, help="How many processes answer.")] = 1,
    db: Database = None,
    sign_in_link: Annotated[bool, typer.Option("--sign-in-link", help="Print a new link into the panel.")] = False,
) -> None:
    """Serve the chat page, the widget, the HTTP API and the staff panel."""
    from tertulia.assistant.assistant import Assistant, resources_of
    from tertulia.assistant.resources import Resources
    from tertulia.cli.terminal import ProgressLine
    from tertulia.server.app import create_app
    from tertulia.server.listening import listen, web_server
    from tertulia.server.workers import run_workers
    from tertulia.store import locate

    if path:
        _make_if_new(path)
    location, progress = locate(path, db), ProgressLine()
    with listen(host, port) as listener:
        if workers > 1:
            with closing(Resources(path, location, progress, answers=False)) as resources:
                resources.open(whole=False)
                resources.warmer.warm_up_in_background()
                _announce(resources, listener, sign_in_link, progress)
                run_workers(workers, listener, resources, location)
            return
        with Assistant(path, db=location, wait=False, progress=progress) as assistant:
            server = web_server(create_app(assistant))
            # What start-up made lives for ever, and need not be looked at by every collection.
            gc.freeze()
            # Once it has stopped, uvicorn raises the signal again, and the database is still to be closed.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                _announce(resources_of(assistant), listener, sign_in_link, progress)
                server.run([listener])


def _make_if_new(path: Path) -> None:
    """A name with a readable suffix, or in a folder that does not exist, is taken for a slip."""
    from tertulia.content.suffixes import SUFFIXES

    if path.suffix.lower() not in SUFFIXES:
        # The check for a missing path words any failure.
        with suppress(OSError):
            path.mkdir()


def _announce(resources: "Resources", listener: "socket", wants_link: bool, progress: "ProgressLine") -> None:
    """Say what is served and where. From then on the log is JSON."""
    from tertulia.cli.terminal import printable
    from tertulia.core.datafiles import load_data
    from tertulia.server.identity import owners_key
    from tertulia.server.listening import address_of
    from tertulia.server.logs import log_as_json
    from tertulia.server.panel import members, new_link
    from tertulia.server.panel.setup.folder import is_empty

    store = resources.store
    with store.index() as index:
        loaded, needs_setting_up = list(_loaded(index)), is_empty(index) and resources.path is not None
    loaded += [f"Still reading: {url}" for url, status in store.sources.statuses().items() if status.held_until]
    if needs_setting_up:
        loaded.append(load_data("server/panel", "setup")["invitation"])
    has_a_way_in = bool(members.holders(store)) or (store.custody.has_been_entered() and not needs_setting_up)
    panel = "/admin"
    if wants_link or not has_a_way_in:
        panel = f"{new_link(store, owners_key() or store.secret())} (works once)"
    address = (resources.settings.panel.public_url or address_of(listener)).rstrip("/")
    print(printable("\n".join([*loaded, *_addresses(address, panel)])), flush=True)
    log_as_json(lambda: resources.settings.server)
    progress.is_logged = True


def _loaded(index: "Index") -> Iterator[str]:
    from tertulia.content.reporting import file_tables

    collections = index.collections().values()
    if index.contents.documents:
        yield f"Documents: {index.contents.documents:,}"
    for table in file_tables(collections):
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
    yield from (line for collection in collections if collection.parts for line in merger(collection))
    yield from held_back(index)


def _addresses(address: str, panel: str) -> list[str]:
    return [
        f"Panel:     {address}{panel}",
        f"Chat page: {address}",
        f"API docs:  {address}/docs",
        f'Widget:    <script src="{address}/widget.js" defer></script>',
    ]
