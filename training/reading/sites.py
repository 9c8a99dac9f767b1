"""Read the fictional sites in `data/`: Markdown pages, with questions under the words that answer them.

=== Title | date | summary         begins a page
? one way | another => answer      the answer is a few words of a line above
! one | another                    on the page's subject, with the fact missing
+ follow-up => answer, +! …        the same two, asked after the last `?`
~ one | another                    the page as a whole is the answer
story // question                  is a question with its background
"""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from tertulia.spanish.folding import fold

DATA = Path(__file__).parent / "data"
_ASKED = re.compile(r"(\?|!|\+!|\+|~) (.+)")
_KINDS = {"?": "answer", "+": "answer", "!": "missing", "+!": "missing", "~": "page"}


@dataclass(frozen=True)
class Asked:
    """A question and the truth about it. `kind` is `answer`, `missing`, `page` or `elsewhere`."""

    question: str
    kind: str
    title: str | None = None
    answers: tuple[str, ...] = ()
    around: str = ""
    """The line that holds the answer, which tells it from the same words elsewhere on the page."""
    background: str = ""
    after: "Asked | None" = None
    """The question before it."""

    @property
    def whole(self):
        return f"{self.background}, {self.question}" if self.background else self.question


@dataclass
class Site:
    name: str
    share: str
    """Who learns from it: `reader`, `judge`, or nobody if it is `held-out`."""
    pages: dict[str, str] = field(default_factory=dict)
    asked: list[Asked] = field(default_factory=list)

    @property
    def family(self):
        return self.name.partition("-")[0]

    def add_page(self, title, body, date="", summary=""):
        front = {"title": title, "date": date, "description": summary}
        lines = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in front.items() if value)
        self.pages[title] = f"---\n{lines}---\n\n{body}\n"


def lines_of(name):
    return [it for it in (DATA / name).read_text(encoding="utf-8").splitlines() if not it.startswith("#")]


def read_sites():
    return [_read_site(file) for file in sorted(DATA.glob("*/*.txt"))]


def _read_site(file):
    site = Site(file.stem, file.parent.name)
    for page in f"\n{file.read_text(encoding='utf-8')}".split("\n=== ")[1:]:
        heading, *lines = page.splitlines()
        title, *details = heading.split(" | ")
        site.add_page(title, "\n".join("" if _ASKED.match(line) else line for line in lines), *details)
        site.asked += _questions(title, lines)
    return site


def _questions(title, lines):
    last = None
    for number, line in enumerate(lines):
        if not (found := _ASKED.match(line)):
            continue
        mark, (wordings, _, answer) = found[1], found[2].partition(" => ")
        around = _line_with(answer, [*reversed(lines[:number]), *lines[number:]]) if answer else ""
        after = last if mark.startswith("+") else None
        asked = [
            Asked(question, _KINDS[mark], title, (answer,) if answer else (), around, background, after)
            for background, _, question in (it.rpartition(" // ") for it in wordings.split(" | "))
        ]
        yield from asked
        if mark == "?" or (mark == "~" and not last):
            last = asked[0]


def _line_with(answer, lines):
    plain = (re.sub("[`*]", "", line) for line in lines if not _ASKED.match(line))
    if found := next((line for line in plain if fold(answer) in fold(line)), None):
        return found
    raise ValueError(f"No line holds the answer {answer!r}.")
