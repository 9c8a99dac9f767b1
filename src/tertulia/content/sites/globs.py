"""Hugo's globs, in which `*` stays within a folder, `**` does not, and braces list alternatives."""

import re
from functools import lru_cache

_WILDCARD = re.compile(r"\*\*++|\*|\?|\[[^\]]++\]|[{},]|[^*?\[{},]++|\[")
_MOST_STARS = 6
"""A pattern with more could take very long to fail."""


def matches(glob: str, text: str) -> bool:
    """Tell whether the whole of `text` fits `glob`. A broken glob fits nothing."""
    pattern = _compiled(glob)
    return pattern is not None and pattern.fullmatch(text) is not None


@lru_cache(maxsize=256)
def _compiled(glob: str) -> re.Pattern[str] | None:
    signs = {"*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")", ",": "|" if "{" in glob else ","}
    parts = []
    for part in _WILDCARD.findall(glob):
        if part.startswith("[") and len(part) > 1:
            members = "-".join(map(re.escape, part[1:-1].lstrip("!").split("-")))
            parts.append(f"[^{members}]" if part.startswith("[!") else f"[{members}]")
        else:
            parts.append(".*" if part.startswith("**") else signs.get(part) or re.escape(part))
    try:
        return re.compile("".join(parts)) if sum(part.endswith("*") for part in parts) <= _MOST_STARS else None
    except re.error:
        return None
