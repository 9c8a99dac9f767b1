"""How large and how deep a file may be. Past a limit the file is reported, and the rest of the content loads."""

import io
import stat
import zipfile
import zlib
from pathlib import Path

from tertulia.core.errors import ContentError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_DELIMITED_BYTES = 250 * MEGABYTE
"""For CSV and TSV, so that a catalogue may have a million rows."""
MAX_UNPACKED_BYTES = 300 * MEGABYTE
MAX_ZIP_MEMBERS = 10_000
MAX_NESTING = 200
"""Levels of XML or HTML elements, and of folders."""
MAX_FRONT_MATTER_CHARACTERS = 200_000
"""Counted once aliases are expanded."""
MAX_FRONT_MATTER_NESTING = 20

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def most_bytes(path: Path) -> int:
    """Return how large a file of this kind may be."""
    return MAX_DELIMITED_BYTES if path.suffix.lower() in (".csv", ".tsv") else MAX_FILE_BYTES


def read_bytes(path: Path) -> bytes:
    """Return what a regular file holds; raise `ContentError` if it is too large or cannot be opened."""
    most = most_bytes(path)
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise ContentError("it is not a regular file. Put a copy of the content in its place.")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, most) + 1)
    except OSError as error:
        raise ContentError(f"it cannot be opened ({error.strerror}). Check that it exists and may be read.") from error
    if len(data) > most:
        raise ContentError(f"it is over the limit of {most // MEGABYTE} MB. Split it into smaller files.")
    return data


def check_zip(data: bytes) -> None:
    """Raise `ContentError` unless `data` is a sound ZIP container (DOCX, XLSX, ODS) that unpacks within the limits."""
    if data.startswith(_OLE_SIGNATURE):
        raise ContentError("it has a password or is in an old Office format. Save it again, with no password.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _unpack(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError) as error:
        raise ContentError("it is damaged, or is not what its extension says. Open it and save it again.") from error


def check_nesting(depth: int) -> None:
    """Raise `ContentError` if elements `depth` levels deep are too deep."""
    if depth > MAX_NESTING:
        raise ContentError(f"it is nested more than {MAX_NESTING} levels deep. Look for tags that are never closed.")


def _unpack(archive: zipfile.ZipFile) -> None:
    """Count the bytes that really come out, since the sizes that an archive declares may be false."""
    if len(archive.infolist()) > MAX_ZIP_MEMBERS:
        raise ContentError(f"it holds more than {MAX_ZIP_MEMBERS} parts. Split it into smaller files.")
    room = MAX_UNPACKED_BYTES
    for member in archive.infolist():
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("Office files use no other compression")
        member.file_size = 2 * MAX_UNPACKED_BYTES
        with archive.open(member) as file:
            while room >= 0 and (chunk := file.read(MEGABYTE)):
                room -= len(chunk)
        if room < 0:
            raise ContentError(
                f"it unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB. Split it into smaller files."
            )
