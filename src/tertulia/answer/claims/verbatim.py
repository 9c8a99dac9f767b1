"""Code and markup, which are shown only if the evidence has them letter for letter."""

import re
from collections.abc import Sequence

from tertulia.answer.claims.verdict import Ground, Support, Verdict

_FENCE = re.compile(r"\s*(?P<fence>`{3,}+|~{3,}+)(?:(?P<language>[\w+#.-]{0,20})[ \t]*\r?\n)?")
_INLINE = re.compile(r"`([^`\n]+)`|(<[a-zA-Z/!|][^<>]*>?)")


def is_code(sentence: str) -> bool:
    return _FENCE.match(sentence) is not None


def check_code(block: str, grounds: Sequence[Ground], cited: Sequence[int]) -> Verdict:
    """Look for a fenced block in the grounds, the cited ones first. Only the amount of white space may differ."""
    opening = _FENCE.match(block)
    assert opening
    if tokens := block[opening.end() :].rstrip().rstrip(opening["fence"][0]).split():
        pattern = re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, tokens)) + r"(?![\w/]|[.,]\w)")
        for place in sorted(range(len(grounds)), key=lambda place: place not in cited):
            if found := pattern.search(grounds[place].text):
                return Verdict(True, 1.0, "The code is in the evidence.", (Support(place, found.span()),))
    return Verdict(False, 0.0, "The code is not in the evidence.")


def unquoted(sentence: str, grounds: Sequence[Ground]) -> str | None:
    """Return why a sentence's inline code or HTML cannot be shown, if no ground has it."""
    for found in _INLINE.finditer(sentence):
        code = (found[1] or found[2]).strip().removesuffix("()")
        if not re.match(r"<https?://", code) and not any(code in it.text or code in it.title for it in grounds):
            return f'"{code}" is not in the evidence.'
    return None
