"""Uploading a photo, to send with a message."""

from fastapi import APIRouter, UploadFile
from pydantic import BaseModel

from tertulia.server.caller import Caller
from tertulia.server.photos import keep_photo

router = APIRouter(form_limits={"max_files": 1, "max_fields": 8})


class NewPhoto(BaseModel):
    photo_id: str


@router.post("/api/photos")
async def upload_photo(file: UploadFile, caller: Caller) -> NewPhoto:
    """Keep a JPEG, PNG or WebP photo for an hour, scaled down and without its metadata."""
    service, user = caller.service, caller.identity.user
    return NewPhoto(photo_id=await service.run(lambda: keep_photo(service.store, file.file.read(), user), is_slow=True))
