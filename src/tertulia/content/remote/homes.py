"""An address given as PATH stands for a folder in the data directory, which holds its settings."""

import os
import re
from pathlib import Path

from tertulia.core.errors import SourceError
from tertulia.core.settings import ADDRESS_FILE
from tertulia.core.settings.sources import source_problem
from tertulia.store import data_folder


def content_path(given: str | os.PathLike[str]) -> Path:
    """Return the file or folder that PATH names. An address's folder is made on first use."""
    text = os.fspath(given).strip()
    if text.lower().startswith("www.") and not os.path.lexists(text):
        text = f"https://{text}"
    if not re.match(r"https?:/|[a-z]{2,}://", text, re.IGNORECASE):
        return Path(given)
    from tertulia.content.remote.addresses import absolute, short_digest, site_of
    from tertulia.content.remote.sheets import sheet_download

    # A `Path` that was made of an address has lost one of its slashes.
    text = re.sub(r"^(\w+):/*", lambda found: f"{found[1].lower()}://", text)
    if (problem := source_problem(text)) or not (url := absolute(text)):
        raise SourceError("address", f"PATH {problem or 'is too long for an address'}.")
    url = text if sheet_download(text) else url
    name = re.sub(r"[^\w.-]", "_", site_of(url))[:60]
    folder = data_folder() / "sites" / f"{name}-{short_digest(url.rstrip('/'), length=16)}"
    try:
        if not (folder / ADDRESS_FILE).exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / ADDRESS_FILE).write_text(url, encoding="utf-8")
    except OSError as error:
        raise SourceError("address", f"Cannot write in {folder}: {error.strerror}. Set TERTULIA_DATA_DIR.") from error
    return folder
