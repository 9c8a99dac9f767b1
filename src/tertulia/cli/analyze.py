"""`tertulia analyze`: how a manuscript's characters treat each other."""

import json
import logging
import secrets
import signal
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tertulia.core.errors import InputError, SettingsError
from tertulia.core.text import to_bytes

if TYPE_CHECKING:
    from tertulia.manuscript import Analysis


def analyze(
    file: Annotated[Path, typer.Argument(help="The manuscript, in Spanish: TXT, Markdown, DOCX or EPUB.")],
    cast: Annotated[
        Path | None,
        typer.Option(help="The cast file. By default NAME.cast.yaml beside the manuscript, if there is one."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every finding as JSON instead of a summary.")] = False,
    html: Annotated[Path | None, typer.Option(help="Also write a self-contained report to this file.")] = None,
    docx: Annotated[
        Path | None, typer.Option(help="Also write the manuscript for Word, with each open alert as a comment.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Serve the report on this machine, to mark, correct and ask about the book.")
    ] = False,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="For --serve. By default, any free port.")
    ] = None,
    second_reading: Annotated[
        bool, typer.Option("--second-reading", help="Send doubtful passages to the configured LLM.")
    ] = False,
) -> None:
    """Find how a manuscript's characters treat each other, and where that turns incoherent."""
    from rich.console import Console

    from tertulia import manuscript
    from tertulia.manuscript.report.summary import summarize

    if port is not None and not serve:
        raise InputError("--port is for the served report. Add --serve.")
    if html and docx and html.resolve() == docx.resolve():
        raise InputError("--html and --docx name the same file. Choose two names.")
    if serve and as_json:
        raise InputError("--json prints and ends, and --serve goes on. Choose one.")
    if serve:
        _serve(file, cast, html, docx, port or 0, second_reading)
        return
    analysis = manuscript.analyze(file, cast=cast, second_reading=second_reading, history=True)
    _report(analysis, html, docx)
    if as_json:
        typer.echo(json.dumps(analysis.to_dict(), ensure_ascii=False).encode())
    else:
        Console(highlight=False).print(summarize(analysis))


def _serve(
    file: Path, cast: Path | None, html: Path | None, docx: Path | None, port: int, second_reading: bool
) -> None:
    from tertulia.manuscript.second_reading import SecondReader
    from tertulia.server.listening import address_of, listen, web_server
    from tertulia.server.review.app import create_app
    from tertulia.server.review.workbench import Workbench

    try:
        listener = listen("127.0.0.1", port)
    except SettingsError as error:
        raise SettingsError(str(error).replace("--host or ", "")) from error
    with listener:
        workbench, token = Workbench(file, cast, SecondReader() if second_reading else None), secrets.token_urlsafe(24)
        analysis = workbench.current().analysis
        _report(analysis, html, docx)
        server = web_server(create_app(workbench, token, listener.getsockname()[1]))
        # Once it has stopped, uvicorn raises the signal again.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            # Closing the terminal must also delete the chat's copy of the text.
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        with suppress(KeyboardInterrupt):
            typer.echo(f"Report: {address_of(listener)}/{token}/")
            typer.echo(f"Changes are saved in {analysis.cast_path}. Ctrl-C stops the server.", err=True)
            server.run([listener])


def _report(analysis: "Analysis", html: Path | None, docx: Path | None) -> None:
    from tertulia.manuscript.report import render_report

    for notice in analysis.notices:
        logging.getLogger("tertulia").warning(notice)
    if html:
        _write_report(html, to_bytes(render_report(analysis)), inputs=(analysis.path, analysis.cast_path))
    if docx:
        from tertulia.manuscript.report.comments import commented_docx

        _write_report(docx, commented_docx(analysis), inputs=(analysis.path, analysis.cast_path))


def _write_report(path: Path, content: bytes, inputs: tuple[Path, ...]) -> None:
    try:
        if any(
            path.resolve() == kept.resolve() or (path.exists() and kept.exists() and path.samefile(kept))
            for kept in inputs
        ):
            raise InputError(
                f"{path}: the report would overwrite the manuscript or its cast file. Choose another name."
            )
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path}: the report cannot be written ({error.strerror}). Choose another place.") from error
    typer.echo(f"Report written to {path}", err=True)
