"""What a model left out of the engine's reply, and the visitor must still be told."""

import re
from collections.abc import Iterator

from tertulia.answer.citations import Cite, Draft
from tertulia.answer.writing.brief import Brief
from tertulia.answer.writing.exhibits import claims_in
from tertulia.answer.writing.markup import CODE_BLOCK, plain
from tertulia.spanish.quantities import figures
from tertulia.spanish.words import stems

_QUOTED_OR_NAMED = re.compile(r"“.*”|\*\*.*?\*\*(?: \([^()]*\))?")


def omitted(brief: Brief, written: Draft) -> Draft:
    """Return, in the engine's words, the code or the facts of `brief.body` that `written` lacks."""
    if not brief.exhibits:
        return []
    text = "".join(piece for piece in written if isinstance(piece, str))
    if brief.task == "answer":
        blocks = [(block[0], cite) for said, cite in claims_in(brief.body) for block in CODE_BLOCK.finditer(said)]
        return [] if CODE_BLOCK.search(text) else [it for code, cite in blocks for it in (f"\n\n{code}\n", cite)]
    cites = [piece for piece in written if isinstance(piece, Cite)]
    lacking = [claim for claim in _sentences(brief.body) if not _is_told(claim, plain(text), cites, brief)]
    return [it for said, *rest in lacking for it in (f"\n\n{str(said).lstrip()}", *rest)]


def _sentences(body: Draft) -> Iterator[Draft]:
    """Yield each text with the markers and the full stop that follow it."""
    starts = [at for at, piece in enumerate(body) if isinstance(piece, str) and piece.strip(".:")]
    yield from (body[start:end] for start, end in zip(starts, [*starts[1:], len(body)], strict=False))


def _is_told(claim: Draft, text: str, cites: list[Cite], brief: Brief) -> bool:
    """Its record must be cited, and its figures and field values said. What it only quotes may be left out."""
    records = {piece.record.id for piece in claim if isinstance(piece, Cite)}
    facts = plain(_QUOTED_OR_NAMED.sub(" ", str(claim[0])))
    rows = [
        it.ground.text for it in brief.exhibits if it.cite.record.id in records and (it.offset or not it.cite.passage)
    ]
    cells = {line.partition(": ")[2] for row in rows for line in row.splitlines()}
    shown = " ".join(cell for cell in cells if cell in facts and not any(map(str.isdigit, cell)))
    return (
        bool(records & {cite.record.id for cite in cites})
        and figures(facts) <= figures(text)
        and set(stems(shown)) <= set(stems(text))
    )
