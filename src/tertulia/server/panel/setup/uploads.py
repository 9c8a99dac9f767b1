"""Files that are dropped on the panel. Each lands in the folder itself as content, or is refused."""

import re
import shutil
import unicodedata
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from tertulia.content.discovery import is_machinery
from tertulia.content.limits import most_bytes
from tertulia.content.suffixes import SUFFIXES
from tertulia.core.settings import Settings, may_be_settings
from tertulia.core.settings.editing import replacing

_LONGEST_NAME_BYTES = 200
_UNPORTABLE = re.compile(r'[<>:"|?*#]')
"""Windows allows none but the last, which in the settings parts a file from its sheet."""
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*\.", re.IGNORECASE)
_RUN_BY_WEB_SERVERS = re.compile(r"\.(ph(p\d?|tml|ar)|cgi|shtml)\.", re.IGNORECASE)
"""Apache runs `a.php.txt`, and a content folder may be a published one."""


def safe_name(given: str) -> str:
    """Return a browser's name for a file without its folders, and fit for any disk."""
    name = unicodedata.normalize("NFC", PureWindowsPath(given).name)
    return _UNPORTABLE.sub("_", "".join(filter(str.isprintable, name))).strip()


def why_refused(name: str, size: int, folder: Path, settings: Settings) -> str | None:
    """Return the key of why a file with a `safe_name` may not be saved."""
    if not name or name.startswith((".", "~$")) or _DEVICE.match(name) or len(name.encode()) > _LONGEST_NAME_BYTES:
        return "bad_name"
    if _is_settings_or_code(name, settings):
        return "not_content"
    if Path(name).suffix.lower() not in SUFFIXES:
        return "unread_format"
    if (folder / name).is_dir() or (folder / name).is_symlink():
        return "bad_name"
    if size > most_bytes(Path(name)):
        return "too_large"
    return None if size else "empty"


def is_removable(name: str, folder: Path, settings: Settings) -> bool:
    """Only what could have been uploaded may be deleted."""
    return name == safe_name(name) and not why_refused(name, 1, folder, settings) and (folder / name).is_file()


def save(name: str, upload: BinaryIO, folder: Path) -> None:
    with replacing(folder / name) as draft, draft.open("wb") as file:
        shutil.copyfileobj(upload, file)


def _is_settings_or_code(name: str, settings: Settings) -> bool:
    assistant = settings.assistant
    named = filter(None, [assistant.personas, assistant.guide, assistant.wording, *assistant.tools])
    is_named = name.casefold() in (Path(it).name.casefold() for it in named)
    return is_named or may_be_settings(name) or is_machinery(name) or bool(_RUN_BY_WEB_SERVERS.search(name))
