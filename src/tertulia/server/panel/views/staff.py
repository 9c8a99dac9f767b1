"""Inviting and removing staff."""

from fastapi import APIRouter, Response

from tertulia.core.request import STAFF_ROLES
from tertulia.server.identity import Identity
from tertulia.server.panel import access, members
from tertulia.server.panel.access import Admin, Visit
from tertulia.server.panel.pages import go_to, page, public_address

router = APIRouter(prefix="/admin")


@router.get("/staff")
def staff(visit: Admin) -> Response:
    return _staff(visit)


@router.post("/staff/invite")
def invite(visit: Admin) -> Response:
    """For someone who has a password already, the link sets a new one."""
    user, role = members.user_named(visit.form["user"]), visit.form["role"]
    if not members.is_a_name(user) or role not in STAFF_ROLES:
        return _staff(visit, problem="bad_user")
    if user == visit.identity.user:
        return _staff(visit, problem="oneself")
    link = public_address(visit) + members.invite(visit.service, Identity(role, user))
    visit.log("invited", "Someone was invited to the panel.", user=user, as_role=role)
    return _staff(visit, invitation=(user, link))


@router.post("/staff/remove")
def remove(visit: Admin) -> Response:
    """Nobody removes themselves, so an administrator is always left."""
    if (user := visit.form["user"]) == visit.identity.user:
        return _staff(visit, problem="oneself")
    visit.service.store.custody.revoke(user)
    visit.log("removed", "Someone was removed from the panel.", user=user)
    return go_to("/admin/staff", done="removed")


def _staff(visit: Visit, problem: str | None = None, invitation: tuple[str, str] | None = None) -> Response:
    store = visit.service.store
    active, invited = members.holders(store), members.holders(store, "invitation")
    return page(
        visit,
        "staff",
        422 if problem else 200,
        people=invited | active,
        active=active,
        invitation=invitation,
        problem=problem,
        typed=visit.form if problem else access.Form(),
    )
