"""Check one sentence against the evidence."""

import re
from collections.abc import Sequence

from tertulia.claims.verdict import Ground, Support, Verdict
from tertulia.encoders import Models
from tertulia.spanish.words import stems


def check(
    sentence: str, grounds: Sequence[Ground], cited: Sequence[int], models: Models | None, *, asked: str = ""
) -> Verdict:
    """Return whether `grounds` bear `sentence` out. `cited` are places in `grounds`, from 0, and may be wrong."""
    wanted = set(stems(sentence))
    exact = set(stems(" ".join(re.findall(r"\d[\d.,]*|(?<=\w )[A-Z]\w+", sentence))))
    if not exact and re.fullmatch(r"¿.*\?|¡(?:Hola|Gracias)!", sentence):
        return Verdict(True, 1.0, "A question or a courtesy.", needs_source=False)
    for place in sorted(range(len(grounds)), key=lambda place: place not in cited):
        known = set(stems(f"{grounds[place].title} {grounds[place].text}"))
        if wanted and exact <= known and (share := len(wanted & known) / len(wanted)) >= 0.6:
            return Verdict(True, share, "The evidence says so.", (Support(place, (0, len(grounds[place].text))),))
    return Verdict(False, 0.0, "The evidence does not say so.")
