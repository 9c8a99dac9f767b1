"""Visitors' photos. Only their pixels are kept, and not for long."""

import secrets
import time

from tertulia.core.errors import NotFoundError, TooLargeError
from tertulia.core.photos import redrawn
from tertulia.core.request import MAX_IMAGE_BYTES
from tertulia.store import Store

KEPT_SECONDS = 3_600

_KEPT_SIDE = 1_280
_MOST_KEPT = 1_000


def keep_photo(store: Store, upload: bytes, user: str | None, photo_id: str | None = None) -> str:
    """Store a photo and return its id. Raise `InputError` or `TooLargeError`."""
    if len(upload) > MAX_IMAGE_BYTES:
        raise TooLargeError(f"The photo has {len(upload):,} bytes, and the limit is {MAX_IMAGE_BYTES:,}.")
    photo_id = photo_id or secrets.token_urlsafe(18)
    store.add_photo(photo_id, redrawn(upload, _KEPT_SIDE), time.time(), user)
    expire_photos(store)
    return photo_id


def find_photo(store: Store, photo_id: str) -> bytes:
    if (photo := store.photo(photo_id, time.time() - KEPT_SECONDS)) is None:
        raise NotFoundError("The photo has expired or never existed. Upload it again.")
    return photo


def expire_photos(store: Store) -> None:
    store.expire_photos(time.time() - KEPT_SECONDS, _MOST_KEPT)
