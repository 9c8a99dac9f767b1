"""The few sentences of the evidence that the reader weighs a claim against."""

from collections.abc import Sequence

from tertulia.answer.claims.evidence import Evidence, Piece
from tertulia.models.encoders import Text
from tertulia.spanish.words import stems

_MOST_CHARACTERS, _MOST_PIECES = 560, 4
_SAID_AGAIN = 0.2
"""What a word of the claim counts for in a sentence, once an earlier choice has it."""


def premise(claim: str, grounds: Sequence[Evidence]) -> Text:
    """Return those that together have most of its words, in their own order and after their titles."""
    worth = dict.fromkeys(stems(claim), 1.0)
    held = {piece: worth.keys() & stems(piece.text) for evidence in grounds for piece in evidence.pieces}
    chosen: list[Piece] = []
    room = _MOST_CHARACTERS
    while held and len(chosen) < _MOST_PIECES:
        best = max(held, key=lambda piece: sum(worth[it] for it in held[piece]))
        worth |= dict.fromkeys(held.pop(best), _SAID_AGAIN)
        if (room := room - len(best.text)) < 0 and chosen:
            break
        chosen.append(best)
    used = [(evidence, piece) for evidence in grounds for piece in evidence.pieces if piece in chosen]
    titles = dict.fromkeys(f"{evidence.title.text}." for evidence, _ in used if evidence.title.text)
    return Text(" ".join(titles), " ".join(piece.text for _, piece in used))
