"""Keep other people's text from being read as Markdown, or as our markers."""

import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_HARMLESS = re.compile(r"[^\W_]++(?:[ .,-][^\W_]++)*+")
_MARKER = re.compile(r"\[([\d, ]{1,20})\\?\]")
_SYNTAX = re.compile(
    r"""[\\`*]
    | (?<![^\W_])_ | _(?![^\W_])
    | ~(?=~)
    | <(?=[A-Za-z/!?]|[^\s<>@]{1,64}@) | &(?=\#?\w{1,32};)
    | \](?=[(\[:])""",
    re.VERBOSE,
)


def inert(text: str) -> str:
    """Return `text` on one line, with a backslash only where Markdown would act on it."""
    if _HARMLESS.fullmatch(text):
        return text
    escaped = _SYNTAX.sub(r"\\\g<0>", " ".join(_CONTROL.sub("", text).split()))
    return _MARKER.sub(r"\\[\1\\]", escaped)


def item(text: str) -> str:
    """Return inert text that is safe at the start of a line too."""
    return re.sub(r"^(\d{1,9}(?=[.)] )|(?=[#>+=-]))(.)", r"\1\\\2", inert(text))


def fenced(code: str, language: str) -> str:
    """Return a code block that holds `code` exactly, whatever backticks are in it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", code))])
    name = re.sub(r"[^\w+#-]", "", language)
    return f"{fence}{name}\n{_CONTROL.sub('', code)}\n{fence}"
