"""Into the panel by a password, an invitation, the one-time link or a staff token, and out of it."""

import asyncio
import time
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from tertulia.server.caller import Served
from tertulia.server.identity import Identity, expiry_of
from tertulia.server.panel import access, members
from tertulia.server.panel.pages import bare_page, go_to, refusal_page
from tertulia.server.panel.setup.folder import is_empty
from tertulia.server.service import Service

router = APIRouter(prefix="/admin")


async def _posted(request: Request) -> access.Form:
    access.check_same_site(request)
    return access.Form(await request.body())


_Posted = Annotated[access.Form, Depends(_posted)]


@router.get("/login")
def by_link(request: Request, service: Served, code: str = "") -> Response:
    return _let_in(request, service, access.use_link(service, code))


@router.post("/login")
async def by_password_or_token(request: Request, service: Served, form: _Posted) -> Response:
    """A token's cookie ends no later than the token does."""
    if token := form["token"]:
        identity = access.staff_named_by(token, service)
        seconds = min(expiry_of(token) - time.time(), access.COOKIE_SECONDS)
        return await asyncio.to_thread(_let_in, request, service, identity, seconds)
    user = members.user_named(form["user"])
    await asyncio.to_thread(members.count_attempt, service.store, access.client_of(request), user)
    # A hash takes 19 MB, so they are made one at a time.
    member = await service.run(lambda: members.member_with(service.store, user, form["password"]), is_slow=True)
    if not member:
        return refusal_page(request, access.Refusal(401, "bad_password"), user=form["user"])
    return await asyncio.to_thread(_let_in, request, service, member)


@router.get("/invitation")
def invitation(request: Request, service: Served, code: str = "") -> Response:
    """Opening it uses nothing up: chat and mail programs open the links that are sent through them."""
    return bare_page(request, "invitation", invited=members.invited(service, code), code=code, problem=None)


@router.post("/invitation")
def accept(request: Request, service: Served, form: _Posted) -> Response:
    invited = members.invited(service, form["code"])
    if problem := members.password_problem(form["password"], invited.user or ""):
        return bare_page(request, "invitation", 422, invited=invited, code=form["code"], problem=problem)
    members.set_password(service.store, members.invited(service, form["code"], use_up=True), form["password"])
    return _let_in(request, service, invited)


@router.post("/logout")
def sign_out(visit: access.Staff) -> Response:
    response = go_to("/admin")
    access.take_cookie(visit, response)
    return response


def _let_in(request: Request, service: Service, identity: Identity, seconds: float = access.COOKIE_SECONDS) -> Response:
    with service.store.index() as index:
        needs_setting_up = identity.role == "admin" and is_empty(index)
    response = go_to("/admin/setup" if needs_setting_up else "/admin")
    access.give_cookie(request, response, identity, seconds)
    return response
