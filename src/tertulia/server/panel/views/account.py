"""One's own password."""

from fastapi import APIRouter, Response

from tertulia.server.identity import Identity
from tertulia.server.panel import access, members
from tertulia.server.panel.access import Refusal, Staff, Visit
from tertulia.server.panel.pages import go_to, page, public_address

router = APIRouter(prefix="/admin")


@router.get("/account")
def account(visit: Staff) -> Response:
    return _account(visit)


@router.post("/account")
def choose_password(visit: Staff) -> Response:
    form, store, is_member = visit.form, visit.service.store, _is_member(visit)
    user = visit.identity.user or "" if is_member else members.user_named(form["user"])
    if is_member:
        members.count_attempt(store, access.client_of(visit.request), user)
    if is_member and not members.member_with(store, user, form["current"]):
        return _account(visit, "wrong_password")
    if problem := members.password_problem(form["password"], user) if members.is_a_name(user) else "bad_user":
        return _account(visit, problem)
    identity, response = Identity(visit.identity.role, user), go_to("/admin/account", done="password_saved")
    access.take_cookie(visit, Response())
    members.set_password(store, identity, form["password"])
    access.give_cookie(visit.request, response, identity, access.COOKIE_SECONDS)
    return response


def _is_member(visit: Visit) -> bool:
    """Raise `Refusal` for a collaborator with only a token, whom a password would keep in after it ends."""
    is_member = visit.identity.user in members.holders(visit.service.store)
    if not is_member and visit.identity.role != "admin":
        raise Refusal(403, "not_invited")
    return is_member


def _account(visit: Visit, problem: str | None = None) -> Response:
    user = visit.form["user"] or visit.identity.user or ""
    return page(
        visit,
        "account",
        422 if problem else 200,
        entrance=public_address(visit) + "/admin",
        is_member=_is_member(visit),
        user=user,
        problem=problem,
    )
