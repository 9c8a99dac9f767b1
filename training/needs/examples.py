"""What the retriever learns of needs: from the fictional shops in `shops/`, and from the lore.

title | category | description     is a product
? one way to ask | another         are needs that the product above suits best
! one | another                    are needs that no product of the shop suits
"""

import random
import zlib
from pathlib import Path

from tertulia.spanish.folding import fold
from training.lore.compile import FOLDER, read_area

SHOPS = Path(__file__).parent / "shops"
_ONE_JUDGED_IN = 9


def need_shelves():
    """Yield a shelf for each shop, and two for each area of the lore."""
    for file in sorted(SHOPS.glob("*.txt")):
        share = "reader" if zlib.crc32(file.stem.encode()) % _ONE_JUDGED_IN else "judge"
        yield {"source": "needs", "share": share, **_shop(file)}
    for file in sorted(FOLDER.glob("*.txt")):
        for shelf in _area(read_area(file), random.Random(file.stem)):
            yield {"source": "lore", "share": "reader", **shelf}


def _shop(file):
    texts, queries = [], []
    for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
        if line.startswith(("? ", "! ")):
            right = [len(texts) - 1] if line[0] == "?" else []
            queries += [{"text": it.strip(), "right": right} for it in line[2:].split(" | ")]
        else:
            title, category, description, *_ = [*map(str.strip, line.split("|")), "", ""]
            texts.append(f"{title} {category}. {description}".strip().lower())
    return {"texts": texts, "queries": queries}


def _area(lines, chance):
    """A cue must lead to the bare name, and also to the name with the concept's other cues."""
    named, described = ({"texts": [], "queries": []} for _ in range(2))
    for place, line in enumerate(lines):
        cues = chance.sample(line.cues, len(line.cues))
        named["texts"].append(", ".join(line.written[:2]))
        described["texts"].append("; ".join([line.written[0], *cues[2:]]))
        for shelf, asked in ((named, [*line.said, *cues]), (described, cues[:2])):
            shelf["queries"] += [{"text": fold(it) if chance.random() < 0.6 else it, "right": [place]} for it in asked]
    return named, described
