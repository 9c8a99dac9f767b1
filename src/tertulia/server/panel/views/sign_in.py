"""Into the panel by the one-time link or with a staff token, and out of it."""

import asyncio
import time

from fastapi import APIRouter, Request, Response

from tertulia.server.caller import Served
from tertulia.server.identity import expiry_of
from tertulia.server.panel import access
from tertulia.server.panel.pages import go_to

router = APIRouter(prefix="/admin")


@router.get("/login")
def by_link(request: Request, service: Served, code: str = "") -> Response:
    response = go_to("/admin")
    access.give_cookie(request, response, access.use_link(service, code), access.COOKIE_SECONDS)
    return response


@router.post("/login")
async def by_token(request: Request, service: Served) -> Response:
    """The cookie ends no later than the token does."""
    access.check_same_site(request)
    token, response = access.Form(await request.body())["token"], go_to("/admin")
    identity = access.staff_named_by(token, service)
    seconds = min(expiry_of(token), time.time() + access.COOKIE_SECONDS) - time.time()
    await asyncio.to_thread(access.give_cookie, request, response, identity, seconds)
    return response


@router.post("/logout")
def sign_out(visit: access.Staff) -> Response:
    response = go_to("/admin")
    access.take_cookie(visit, response)
    return response
