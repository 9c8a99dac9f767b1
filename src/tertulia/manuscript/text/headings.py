"""Read a line as a heading: its style and its number."""

import re
import unicodedata
from dataclasses import dataclass

from tertulia.manuscript.text.lexicon import table, words
from tertulia.spanish.folding import fold
from tertulia.spanish.roman import roman_number

SENTENCE_ENDS = tuple('.?!…:»”")')
LONGEST_HEADING = 120


@dataclass(frozen=True, slots=True)
class Heading:
    style: str
    """Headings of one rank are written alike."""
    number: int | None = None

    @property
    def is_marked(self) -> bool:
        """Whether only the file's format gives its rank."""
        return self.style.startswith("level")


def read_heading(block: str, level: int | None) -> Heading | None:
    if len(block) > LONGEST_HEADING and level is None:
        return None
    line = " ".join(unicodedata.normalize("NFC", block).split()).strip("#*_ ")
    parts = re.findall(r"\w+", line)
    found = (_named_heading(line, parts) or _numbered_heading(line, parts)) if parts else None
    if level is None or (found and found.style in ("part", "opening", "closing", "chapter")):
        return found
    return Heading(f"level {level}", found.number if found else None)


def _named_heading(line: str, parts: list[str]) -> Heading | None:
    """Read "Capítulo 5: La carta", "Segunda parte" or "Epílogo"."""
    if not line[0].isupper():
        return None
    first, after = parts[0].lower(), line[len(parts[0]) :].strip()
    for style in ("opening", "closing"):
        if first in words(f"grammar.headings.{style}") and (not after or after[0] in ".:-—–"):
            return Heading(style)
    number = _number(parts[1:4])
    is_prose = line.endswith((".", ",", "?", "!")) and len(parts) > 3 and not re.match(r"\S+ \S+ ?[.:—–-]", line)
    for style in ("chapter", "part"):
        if first in words(f"grammar.headings.{style}") and number is not None and not is_prose:
            return Heading(style, number)
    if len(parts) > 1 and parts[1].lower() in words("grammar.headings.part") and _number(parts[:1]) and not is_prose:
        return Heading("part")
    return None


def _numbered_heading(line: str, parts: list[str]) -> Heading | None:
    """Read "IV", "-IV-", "4. La carta" or "Cuatro", but not a line of dialogue such as "—Cuatro."."""
    before, _, after = line.partition(parts[0])
    number, after = _number(parts[:1]), after.strip()
    is_figure = parts[0].isdecimal() or bool(roman_number(parts[0]))
    if number is None or before.strip(" -—–[(") or (before.strip(" [(") and after[:1] != before[0]):
        return None
    kind = "arabic" if parts[0].isdecimal() else "roman" if is_figure else "word"
    if len(parts) == 1:
        return Heading(kind, number) if not after.strip(".-—–]) " if is_figure else "") else None
    titled = is_figure and after[0] in ".-—–:" and parts[1][0].isupper() and not line.endswith(SENTENCE_ENDS[:5])
    return Heading(f"titled {kind}", number) if titled else None


def _number(parts: list[str]) -> int | None:
    if not parts:
        return None
    first = parts[0]
    if first.isdecimal():
        return int(first) if len(first) <= 3 else None
    if roman := roman_number(first):
        return roman
    word, units, tens = fold(first), table("grammar.numbers").split(), table("grammar.tens").split()
    if word in tens:
        unit = _number(parts[2:]) if parts[1:2] in (["y"], ["Y"]) else None
        return 30 + 10 * int(tens.index(word)) + (unit or 0)
    ordinals = table("grammar.ordinals").split()
    for names, key in ((units, word), (ordinals, word.rstrip("oa"))):
        if key in names:
            return int(names.index(key)) + 1
    return None
