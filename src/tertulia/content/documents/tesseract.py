"""The Tesseract program, which reads scans where it is installed."""

import os
import shutil
import subprocess

from tertulia.core.errors import ContentError

_INSTALL = "Install it, as with `apt install tesseract-ocr tesseract-ocr-spa`, or run the file through OCR."
_SECONDS_A_PAGE = 120


def why_no_ocr() -> str | None:
    """Return why scans cannot be read here and what to do about it, or None if they can."""
    if shutil.which("tesseract") is None:
        return f"Tesseract is not installed. {_INSTALL}"
    try:
        languages = run_tesseract("--list-langs").split()
    except ContentError:
        return f"Tesseract does not start. {_INSTALL}"
    return None if b"spa" in languages else f"Tesseract has no Spanish. {_INSTALL}"


def run_tesseract(*arguments: str, picture: bytes = b"") -> bytes:
    """Return what it prints; raise `ContentError` if it fails or takes too long."""
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}  # Its threads only slow it down beside a busy server.
    try:
        command = ["tesseract", *arguments]
        return subprocess.run(
            command, input=picture, capture_output=True, env=environment, timeout=_SECONDS_A_PAGE, check=True
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise ContentError(f"Tesseract failed ({type(error).__name__}). Run the file through OCR.") from error
