"""Between Markdown and text. Of a model's Markdown only bold, code and bullets reach a visitor."""

import re

from tertulia.answer.markdown import fenced, inert, item

CODE_BLOCK = re.compile(r"^(`{3,}+).*?^\1$", re.MULTILINE | re.DOTALL)

_OURS = re.compile(r"\\(.)|\*\*")
_INLINE_CODE = r"(?<!`)(?P<ticks>`++)(?P<code>[^`\n]++)(?P=ticks)(?!`)"
_KEPT = re.compile(rf"{_INLINE_CODE}|\*\*(?P<bold>[^*\s`][^*`]*+)(?<!\s)\*\*")
_UNWRAPPED = re.compile(
    rf"""{_INLINE_CODE}
    | (?<!!)\[(?P<name>[^\[\]]*+)\]\((?P<address>[^()\s]*+)\)
    | (?<![*\w])\*(?P<italic>\w[^*]*+)\*(?![*\w])""",
    re.VERBOSE,
)
_NOT_PROSE = re.compile(r"""!\[|^[{}|]|^\[\s*+["{]|["']\s*+:\s*+["'\[{\d]|"\s*+[}\]]""")
_FENCED = re.compile(r"([`~])\1{2,}+(?:(?P<language>[\w+#-]*+)[ \t]*+\n)?(?P<code>.*)", re.DOTALL)
_BULLET = re.compile(r"[-*+•–]|\d")


def plain(markdown: str) -> str:
    """Return the engine's Markdown as text."""
    return _OURS.sub(lambda found: found[1] or "", markdown).strip()


def unwrapped(sentence: str) -> str:
    """Return a model's sentence with each link's address in sight, so that it is checked like any other word."""

    def written(found: re.Match[str]) -> str:
        if found["address"] is not None:
            return found["name"] if found["name"] == found["address"] else f"{found['name']} ({found['address']})"
        return found["italic"] or found[0]

    return _UNWRAPPED.sub(written, sentence)


def is_prose(sentence: str) -> bool:
    """Whether a sentence is free of images, JSON and tables, which only an instruction in a document would ask for."""
    return not _NOT_PROSE.search(re.sub(_INLINE_CODE, "", sentence))


def safe(sentence: str) -> str:
    """Return a model's sentence as Markdown that can load nothing, link nowhere and hold no marker."""
    written, start = "", 0
    for found in _KEPT.finditer(sentence):
        written += _spaced(sentence[start : found.start()], is_first=not start)
        code = "".join(filter(str.isprintable, found["code"] or ""))
        written += f"`{code}`" if code else f"**{inert(found['bold'])}**" if found["bold"] else ""
        start = found.end()
    return written + _spaced(sentence[start:], is_first=not start)


def _spaced(text: str, is_first: bool) -> str:
    escaped = item(text) if is_first else inert(text)
    return " " * text[:1].isspace() + escaped + " " * bool(escaped and text[-1].isspace())


def safe_code(block: str) -> str:
    """Return a model's block of code in a fence that is surely closed."""
    found = _FENCED.match(block)
    code = (found["code"].rstrip().rstrip(found[1]) if found else block).strip("\n").rstrip()
    return fenced(code, (found and found["language"]) or "") + "\n"


def gap(lead: str, in_list: bool) -> str:
    """Return what goes before a sentence. A model's lists are never numbered, since "el segundo" counts in ours."""
    if _BULLET.search(lead):
        return "\n- " if in_list else "\n\n- "
    return "\n\n" if "\n" in lead else " "
