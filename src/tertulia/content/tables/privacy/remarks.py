"""Cells that are plainly the owner's own, as `no reponer` and `me costó 300` are. No header outweighs them."""

from collections import Counter
from itertools import pairwise

from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.grid import text_of
from tertulia.content.weighing import Clues, shared_out, weigh

_SAMPLE_CELLS, _LONGEST_CELL = 12, 80
_PLAINLY_OWN = -1.3
"""The log-odds under which a cell is the owner's."""
_FEWEST, _SOME = 2, 0.3


def holds_own_remarks(series: Series) -> bool:
    """One word says too little, so only cells of several count."""
    texts = commonest(series)
    remarks = sum(weigh({"remark": remark_clues(text)}) < _PLAINLY_OWN for text in texts if " " in text)
    return remarks >= max(_FEWEST, len(texts) * _SOME)


def commonest(series: Series) -> list[str]:
    """Return the cells that speak for a column."""
    return [text_of(cell)[:_LONGEST_CELL] for cell, _ in Counter(dict(series.sample())).most_common(_SAMPLE_CELLS)]


def remark_clues(text: str) -> Clues:
    """Return the clues by which a cell is weighed. Changing them calls for fitting the weights again."""
    words = ["0" if word.isdigit() else word for word in tokens(text[:_LONGEST_CELL])]
    return (
        shared_out(words)
        | shared_out(f"root {word[:5]}" for word in words if len(word) > 3)
        | shared_out((f"{one} {other}" for one, other in pairwise(["<", *words])), 0.8)
        | {"a bias": 1}
    )
