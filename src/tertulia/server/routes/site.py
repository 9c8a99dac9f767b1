"""What a page needs to know before the first message."""

from fastapi import APIRouter

from tertulia.server.caller import Served
from tertulia.server.site import SiteProfile

router = APIRouter()


@router.get("/api/site")
async def site(service: Served) -> SiteProfile:
    """Return the assistant's name and look, its opening words, and the limits on what a visitor sends."""
    return service.site
