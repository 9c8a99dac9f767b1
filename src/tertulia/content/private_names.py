"""Files and folders whose names say that they are private."""

import re
from functools import lru_cache
from pathlib import PurePosixPath

from tertulia.content.tables.privacy.signs import is_private_paper, subject
from tertulia.core.datafiles import alternatives, load_data
from tertulia.spanish.folding import fold

NAMES = {kind: alternatives(listed) for kind, listed in load_data("content", "private")["names"].items()}

_DRAFTS = re.compile(NAMES["drafts"])
_MARK = re.compile(rf"\b{NAMES['marks']}\b")
_PRIVATE = re.compile(rf"(?:{NAMES['papers']} )?{NAMES['adjectives']}|{NAMES['adjectives']} {NAMES['papers']}")
_ADJECTIVE = re.compile(NAMES["adjectives"])
_OFFICE = re.compile(NAMES["offices"])
_SECRET = re.compile(rf"(?:\w+ )?{NAMES['secrets']}(?: \w+){{0,2}}")
_ASIDES = re.compile(r" - |--|__|[()\[\].,]")
_COPY = r"(?:[ _-]*+(?:\(\d++\)|\d++|copia|copy))*+"
_KEY_FILES = re.compile(
    r"(?:client_secret|service[-_]?account).*\.json|(?:mis |copia de )?(?:secrets?|secretos|credentials?|credenciales"
    rf"|passwords?|claves|contrase[nñ]as?|tokens?|auth|api[-_]?keys?)(?:[ _-]wi-?fi)?{_COPY}"
    r"(?:\.(?:json|jsonl|txt|csv|tsv|xml|xlsx?|ods|docx|pdf))?",
    re.IGNORECASE,
)
_OFFICE_SUFFIXES = (".txt", ".docx", ".pdf")
_PAGE_SUFFIXES = (".md", ".markdown", ".mdx", ".html", ".htm", ".xhtml")
_LONGEST_SLUG = 3
"""In words. A page with a longer name, such as `que-no-publicar-en-redes`, is named for what it is about."""
_SAYS_SO = "its name says that it is private"


def why_private_folder(own: str, in_site: bool) -> str | None:
    """Return why a folder of this name is held back, or None."""
    if _DRAFTS.fullmatch(_words(own)):
        return "it is a folder of drafts"
    if _KEY_FILES.fullmatch(own) and own.lower().startswith(("secret", "creden")):
        return "it may hold secrets"
    is_office = not in_site and _OFFICE.fullmatch(subject(own))
    return _SAYS_SO if is_office or _is_marked(own, is_slug=in_site) else None


def why_private_file(name: str, vouched: set[str]) -> str | None:
    """Return why a file is held back by its path, or None. `vouched` has the folders that the owner has named."""
    path = PurePosixPath(name)
    if _KEY_FILES.fullmatch(path.name):
        return "it may hold secrets"
    suffix = path.suffix.lower()
    if _is_marked(path.stem, is_slug=suffix in _PAGE_SUFFIXES):
        return _SAYS_SO
    if suffix not in _OFFICE_SUFFIXES:
        return None
    if is_private_paper(path.stem):
        return _SAYS_SO
    # A folder named `clientes` may well hold the leaflets for them, which have words for a name.
    is_filed = any(is_private_paper(folder) for folder in path.parts[:-1] if folder not in vouched)
    return "it is filed among private papers" if is_filed and not subject(path.stem) else None


def is_named_for_secrets(name: str) -> bool:
    """Whether a path is named for passwords, as both a list of them and an article about them may be."""
    return any(_SECRET.fullmatch(_words(part)) for part in PurePosixPath(name).with_suffix("").parts)


@lru_cache(maxsize=20_000)
def _is_marked(own: str, is_slug: bool) -> bool:
    """It is asked of every file at each look at the folder."""
    parts = [words for part in _ASIDES.split(own) if (words := _words(part))]
    if any(_PRIVATE.fullmatch(part) or _PRIVATE.fullmatch(subject(part)) or _MARK.fullmatch(part) for part in parts):
        return True
    shouted = [] if own.isupper() else re.findall(r"[A-ZÁÉÍÓÚÑ]{2,}+(?:[ _-][A-ZÁÉÍÓÚÑ]{2,}+)*+", own)
    if any(_ADJECTIVE.fullmatch(it) or _MARK.fullmatch(it) for it in map(_words, shouted)):
        return True
    words = _words(own)
    return _MARK.search(words) is not None and not (is_slug and len(words.split()) > _LONGEST_SLUG)


def _words(name: str) -> str:
    return " ".join(re.findall(r"[a-zñ]++", fold(name)))
