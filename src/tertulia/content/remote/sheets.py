"""Google Sheets: from the address that an owner copies to the one that gives the table."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

HOST = "docs.google.com"
UNPUBLISHED = "the sheet is not published. In Google Sheets, choose File > Share > Publish to web, and give that link."

_SHEET = re.compile(r"/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)")


def sheet_download(url: str) -> str | None:
    """Return the address of a sheet's file, or None if `url` is no sheet's. A link to one tab gives that tab alone.

    A workbook is preferred to CSV, since it has typed numbers and says what is hidden.
    """
    parts = urlsplit(url)
    found = _SHEET.match(parts.path)
    if parts.hostname != HOST or not found:
        return None
    asked = {key: values[0] for key, values in parse_qs(f"{parts.query}&{parts.fragment}").items()}
    tab = {"gid": asked["gid"]} if "gid" in asked else {}
    start = f"{parts.scheme}://{parts.netloc}/spreadsheets/d"
    if not found[1]:
        return url if "tqx" in asked else f"{start}/{found[2]}/export?{urlencode({'format': 'xlsx', **tab})}"
    output = asked["output"] if asked.get("output") in ("csv", "tsv") else "csv" if tab else "xlsx"
    return f"{start}/e/{found[2]}/pub?{urlencode({**tab, **({'single': 'true'} if tab else {}), 'output': output})}"


def is_download_of_a_sheet(url: str, source: str) -> bool:
    """Google serves the file from another of its domains."""
    return sheet_download(source) is not None and (urlsplit(url).hostname or "").endswith(".googleusercontent.com")
