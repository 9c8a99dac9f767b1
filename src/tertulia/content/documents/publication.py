"""What is public: which documents stay out, and which values of their front matter only staff may see."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import PurePosixPath

from tertulia.content.reading import Notice, Reading
from tertulia.core.records import Value
from tertulia.core.settings import FILE_NAME
from tertulia.spanish.contacts import addresses_in

_DRAFT, _PRIVATE, _PROTECTED = "it is a draft", "it is private", "it has a password"
_HELD = "held back: "
_NO = frozenset({"false", "falso", "no", "n", "off", "0", "", "none", "null"})
_OUT_UNLESS_NO = {
    **dict.fromkeys(("draft", "isdraft", "borrador", "esborrador", "unpublished", "wip"), _DRAFT),
    **dict.fromkeys(("private", "isprivate", "privado", "privada", "confidential", "confidencial"), _PRIVATE),
    **dict.fromkeys(("hidden", "oculto", "oculta", "unlisted", "noindex"), _PRIVATE),
    **dict.fromkeys(("password", "contrasena", "protected", "protegido", "protegida", "encrypted"), _PROTECTED),
}
_OUT_IF_NO = {
    **dict.fromkeys(("published", "ispublished", "publish", "publicado", "publicada", "publicar"), _DRAFT),
    **dict.fromkeys(("public", "ispublic", "publico", "publica", "visible"), _PRIVATE),
}
_STATUS_KEYS = frozenset({"status", "poststatus", "state", "estado", "visibility", "visibilidad", "access", "acceso"})
_STATUSES = {
    **dict.fromkeys(("draft", "autodraft", "borrador", "pending", "pendiente", "review", "inreview"), _DRAFT),
    **dict.fromkeys(("enrevision", "unpublished", "nopublicado", "sinpublicar", "trash", "skip", "wip"), _DRAFT),
    **dict.fromkeys(("private", "privado", "privada", "hidden", "oculto", "oculta", "unlisted"), _PRIVATE),
    **dict.fromkeys(("members", "paid", "internal", "interno", "confidential", "confidencial"), _PRIVATE),
    **dict.fromkeys(("password", "protected", "protegido", "protegida"), _PROTECTED),
}
_NESTED_SETTINGS = frozenset({"params", "extra", "meta", "seo", "build"})
_NO_PAGE = frozenset(
    {("headless", "true"), ("render", "never"), ("render", "link"), ("render", "false"), ("permalink", "false")}
)
_PRIVATE_KEY = re.compile(
    r"mail|correo|passw|contrasena|token|secret|apikey|accesskey|credential|credencial|priva|intern(?:al|[oa]s?$)"
    r"|confiden|phone|telefono|^(?:clave|pass|pwd|key|todo|notas?|comments?|comentarios?|observaciones)$|notes?$"
)


def field_key(key: str) -> str:
    """Return a key as it is compared: `Pub_Date` and `pubDate` are one, as are `Título` and `titulo`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", key).lower()))


def releasing_file(name: str) -> str:
    """Return the setting of `[content]` that makes a file or folder public."""
    pattern = json.dumps(PurePosixPath(name).name + "/" * name.endswith("/"), ensure_ascii=False)
    return f'include = ["*", {pattern}]'


def how_to_release(name: str) -> str:
    return f"To publish it, write {releasing_file(name)} under [content] in {FILE_NAME}."


def say_held(name: str, reason: str) -> str:
    """Word why a whole file or folder is held back, and the way out."""
    return f"{_HELD}{reason}. {how_to_release(name)}"


def why_held(message: str) -> str | None:
    """Return the reason in a message of `say_held`, or None for any other message."""
    return message.removeprefix(_HELD).partition(". ")[0] if message.startswith(_HELD) else None


def why_withheld(pairs: Iterable[tuple[str, Value]]) -> str | None:
    """Return why front matter with these keys and values keeps its document out, or None if it is public."""
    for key, word in _words(pairs):
        if key in _OUT_UNLESS_NO and word not in _NO:
            return _OUT_UNLESS_NO[key]
        if key in _OUT_IF_NO and word in _NO:
            return _OUT_IF_NO[key]
        if key in _STATUS_KEYS and word in _STATUSES:
            return _STATUSES[word]
        if (key, word) in _NO_PAGE:
            return "it has no page of its own"
        if key == "robots" and "noindex" in word:
            return "it is marked noindex"
    return None


def split_private(values: Mapping[str, Value]) -> tuple[dict[str, Value], dict[str, Value]]:
    """Return what anyone may see and what only staff may. Of `author: {name, email}`, the name stays public."""
    public: dict[str, Value] = {}
    private: dict[str, Value] = {}
    for key, value in values.items():
        if isinstance(value, dict) and not _is_private_key(key):
            for side, part in zip((public, private), split_private(value), strict=True):
                if part:
                    side[key] = part
        else:
            (private if _is_private_key(key) or _holds_private(value) else public)[key] = value
    return public, private


def read_again(reading: Reading, moment: datetime) -> None:
    """Note that what the file holds for the public changes at `moment`."""
    reading.read_again_at = min(moment, reading.read_again_at or moment)


def schedule(reading: Reading, due: datetime, title: str = "") -> None:
    """Note that a document is left out until `due`. The title tells it from the others in its file."""
    subject = f'"{title}" is ' if title else ""
    reading.notices.append(Notice("info", f"{subject}left out until {due.date()}: it is scheduled."))
    read_again(reading, due)


def _words(pairs: Iterable[tuple[str, Value]]) -> Iterator[tuple[str, str]]:
    for key, value in pairs:
        if isinstance(value, dict) and field_key(key) in _NESTED_SETTINGS:
            yield from _words(value.items())
        else:
            yield field_key(key), field_key(str(value)) or str(value or "").strip(" \"'")


def _is_private_key(key: str) -> bool:
    return key.startswith("_") or _PRIVATE_KEY.search(field_key(key)) is not None


def _holds_private(value: Value) -> bool:
    if isinstance(value, dict):
        return bool(split_private(value)[1])
    if isinstance(value, list):
        return any(map(_holds_private, value))
    return isinstance(value, str) and bool(addresses_in(value))
