"""What is served outside the API: the page, the widget, their files and the health check."""

import asyncio
import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from tertulia.core.errors import NotFoundError
from tertulia.server.caller import Served
from tertulia.server.origins import allowed_origins

WEB = Path(__file__).parent.parent / "web"

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".svg": "image/svg+xml"}
_FROM_ANY_SITE = {"Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin"}
_READ = ["GET", "HEAD"]
_UNREAD = re.compile(rb"^ *(//.*\n|/\*((?!\*/).)*\*/\n|\n)?", re.MULTILINE)
"""Indentation, and lines that are blank or one whole comment: a sixth of what a visitor would download."""

router = APIRouter(include_in_schema=False)


class _File(NamedTuple):
    body: bytes
    gzipped: bytes
    tag: str


@router.api_route("/", methods=_READ)
async def page(request: Request, service: Served) -> Response:
    policy = [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self' 'unsafe-inline'",
        " ".join(["img-src 'self' blob: data:", *service.site.image_hosts]),
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        " ".join(["frame-ancestors 'self'", *allowed_origins(service.settings, service.base_url)]),
    ]
    headers = {"Content-Security-Policy": "; ".join(policy), "Referrer-Policy": "no-referrer"}
    return _send(request, WEB / "index.html", "text/html", headers)


@router.api_route("/widget.js", methods=_READ)
async def widget(request: Request) -> Response:
    return await static("widget.js", request)


@router.api_route("/static/{name:path}", methods=_READ)
async def static(name: str, request: Request) -> Response:
    # The name is looked up among the files that exist, and never made into a path.
    file = next((it for it in WEB.rglob("*") if it.relative_to(WEB).as_posix() == name), None)
    if not file or file.suffix not in _MEDIA_TYPES:
        raise NotFoundError("There is no such file.")
    return _send(request, file, _MEDIA_TYPES[file.suffix], _FROM_ANY_SITE)


@router.api_route("/healthz", methods=_READ)
async def health(service: Served) -> dict[str, object]:
    """A server at capacity is still healthy, so this does not count against it."""
    await asyncio.to_thread(service.store.custody.has_been_entered)
    return {"status": "ok", "models": service.resources.models is not None}


def _send(request: Request, path: Path, media_type: str, headers: dict[str, str]) -> Response:
    file = _read(path, path.stat().st_mtime_ns)
    headers = {**headers, "ETag": file.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.gzipped, 200, {**headers, "Content-Encoding": "gzip"}, media_type)
    return Response(file.body, 200, headers, media_type)


@lru_cache(maxsize=64)
def _read(path: Path, changed_at: int) -> _File:
    body = _UNREAD.sub(b"", path.read_bytes())
    return _File(body, gzip.compress(body, mtime=0), f'W/"{hashlib.sha256(body).hexdigest()[:20]}"')
