"""`tertulia analyze`: how a manuscript's characters treat each other."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from tertulia.errors import InputError


def analyze(
    file: Annotated[Path, typer.Argument(help="The manuscript, in Spanish: TXT, Markdown, DOCX or EPUB.")],
    cast: Annotated[
        Path | None,
        typer.Option(help="The cast file. By default NAME.cast.yaml beside the manuscript, if there is one."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every finding as JSON instead of a summary.")] = False,
    html: Annotated[Path | None, typer.Option(help="Also write a self-contained report to this file.")] = None,
) -> None:
    """Find how a manuscript's characters treat each other, and where that turns incoherent."""
    from rich.console import Console

    from tertulia import manuscript
    from tertulia.manuscript.report import render_report
    from tertulia.manuscript.summary import summarize

    analysis = manuscript.analyze(file, cast=cast)
    for notice in analysis.notices:
        logging.getLogger("tertulia").warning(notice)
    if html:
        _write_report(html, render_report(analysis), inputs=(analysis.path, analysis.cast_path))
    if as_json:
        typer.echo(json.dumps(analysis.to_dict(), ensure_ascii=False).encode())
    else:
        Console(highlight=False).print(summarize(analysis))


def _write_report(path: Path, page: str, inputs: tuple[Path, ...]) -> None:
    try:
        if any(
            path.resolve() == kept.resolve() or (path.exists() and kept.exists() and path.samefile(kept))
            for kept in inputs
        ):
            raise InputError(
                f"{path}: the report would overwrite the manuscript or its cast file. Choose another name."
            )
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: the report cannot be written ({error.strerror}). Choose another place.") from error
    typer.echo(f"Report written to {path}", err=True)
