"""Visitors' photos. Only their pixels are kept, and not for long."""

import io
import secrets
import time

from PIL import Image, ImageOps

from tertulia.core.errors import InputError, NotFoundError, TooLargeError
from tertulia.core.request import MAX_IMAGE_BYTES
from tertulia.store import Store

MAX_PIXELS = 25_000_000
KEPT_SECONDS = 3_600

_KEPT_SIDE = 1_280
_MOST_KEPT = 1_000
_FORMATS = ("JPEG", "PNG", "WEBP")


def keep_photo(store: Store, upload: bytes, user: str | None) -> str:
    """Store a photo and return its id. Raise `InputError` or `TooLargeError`."""
    photo_id = secrets.token_urlsafe(18)
    store.add_photo(photo_id, _redrawn(upload), time.time(), user)
    expire_photos(store)
    return photo_id


def find_photo(store: Store, photo_id: str) -> bytes:
    if (photo := store.photo(photo_id, time.time() - KEPT_SECONDS)) is None:
        raise NotFoundError("The photo has expired or never existed. Upload it again.")
    return photo


def expire_photos(store: Store) -> None:
    store.expire_photos(time.time() - KEPT_SECONDS, _MOST_KEPT)


def _redrawn(upload: bytes) -> bytes:
    """Return a small, upright JPEG, painted on a new canvas so that no metadata comes with it."""
    if len(upload) > MAX_IMAGE_BYTES:
        raise TooLargeError(f"The photo has {len(upload):,} bytes, and the limit is {MAX_IMAGE_BYTES:,}.")
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
            pixels = ImageOps.exif_transpose(image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise TooLargeError(f"The photo has over {MAX_PIXELS:,} pixels. Send a smaller one.") from error
    # Pillow's decoders report a damaged file with errors of many kinds.
    except Exception as error:
        raise InputError("The file is not a whole JPEG, PNG or WebP photo.") from error
    canvas, output = Image.new("RGB", pixels.size, "white"), io.BytesIO()
    canvas.paste(pixels, mask=pixels)
    canvas.save(output, "JPEG", quality=85)
    return output.getvalue()
