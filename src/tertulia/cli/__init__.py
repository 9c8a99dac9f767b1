"""The `tertulia` command. Each command imports what it needs when it runs, which keeps `--help` quick."""

import io
import logging
import sys
from typing import Annotated

import typer

from tertulia.cli.analyze import analyze
from tertulia.cli.ask import ask, hurry
from tertulia.cli.chat import chat
from tertulia.cli.copy import copy
from tertulia.cli.index import index
from tertulia.cli.init import init
from tertulia.cli.inspect import inspect
from tertulia.cli.mcp import mcp
from tertulia.cli.serve import serve
from tertulia.cli.test import test
from tertulia.cli.token import token
from tertulia.cli.verify import verify
from tertulia.core.errors import TertuliaError

app = typer.Typer(
    help="An assistant that answers in Spanish from your own content, and cites it.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (serve, ask, chat, mcp, index, inspect, init, test, token, copy, verify, analyze):
    app.command()(command)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"tertulia {version('tertulia')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Holds the options that come before a command."""


class _Log(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from tertulia.cli.terminal import printable

        prefix = "Warning: " if record.levelno >= logging.WARNING else ""
        print(printable(prefix + record.getMessage()), file=sys.stderr)


def main() -> None:
    """Run a command. An error of ours is one line on standard error, and exit status 1."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")
    logger = logging.getLogger("tertulia")
    logger.handlers = [_Log()]
    logger.setLevel(logging.INFO)
    try:
        if sys.argv[1:2] == ["ask"] and "--help" not in sys.argv:
            hurry()
        app()
    except TertuliaError as error:
        from tertulia.cli.terminal import printable

        sys.exit(printable(f"Error: {error}"))
