"""Passwords, invitations and removal."""

import re

import httpx
import lxml.html
import pytest
from fastapi.routing import iter_route_contexts

PASSWORD = "un año de helechos"


@pytest.fixture
def luz(shop):
    with httpx.Client(base_url=shop.address, trust_env=False, timeout=20) as client:
        yield client


def invite(shop, user="Luz@vivero.example", role="colaborador"):
    page = lxml.html.fromstring(shop.submit("/admin/staff/invite", user=user, role=role).text)
    return page.get_element_by_id("link").text.partition("code=")[2]


def join(client, code, password=PASSWORD):
    return client.post("/admin/invitation", data={"code": code, "password": password}).status_code


def sign_in(client, password=PASSWORD, user="luz@vivero.example"):
    return client.post("/admin/login", data={"user": user, "password": password})


def post(client, path, **form):
    (proof, *_) = lxml.html.fromstring(client.get("/admin").text).xpath("//input[@name='proof']/@value")
    return client.post(path, data={"proof": proof, **form}).status_code


def test_from_an_invitation_to_signing_in_again_and_being_removed(shop, luz):
    voided, code = invite(shop), invite(shop)
    assert [luz.get(f"/admin/invitation?code={it}").status_code for it in (voided, code, code)] == [401, 200, 200]
    assert [join(luz, code, it) for it in ("corta", "12345678901", PASSWORD, PASSWORD)] == [422, 422, 303, 401]
    assert post(luz, "/admin/logout") == 303
    for refused in (sign_in(luz, "otra"), sign_in(luz, user="nadie"), sign_in(luz, "")):
        assert refused.status_code == 401 and "no son correctos" in refused.text
    assert sign_in(luz, PASSWORD.replace("ñ", "n\u0303"), " LUZ@vivero.example").status_code == 303
    assert luz.get("/admin").status_code == 200
    (stored,) = shop.store.custody.passes("password", 0)
    assert stored.startswith("$argon2id$")

    pending = invite(shop)
    shop.submit("/admin/staff/remove", user="luz@vivero.example")
    assert (luz.get("/admin").status_code, sign_in(luz).status_code, join(luz, pending)) == (401, 401, 401)


def test_a_new_password_needs_the_old_one_or_a_new_link_and_ends_other_sign_ins(shop, luz):
    join(luz, invite(shop))
    other_device = {"Cookie": sign_in(shop).headers["set-cookie"].partition(";")[0]}
    assert post(luz, "/admin/account", current="otra", password="cuatro macetas") == 422
    assert post(luz, "/admin/account", current=PASSWORD, password="cuatro macetas", user="otra") == 303
    assert (luz.get("/admin").status_code, luz.get("/admin", headers=other_device).status_code) == (200, 401)
    assert join(shop, invite(shop), "cinco regaderas") == 303 and luz.get("/admin").status_code == 401
    assert [sign_in(luz, it).status_code for it in ("cuatro macetas", "cinco regaderas")] == [401, 303]


def test_guessing_is_slowed(shop):
    shop.eventually(lambda: sign_in(shop, "otra").status_code == 429)


def test_only_an_admin_sets_up_or_invites(shop):
    routes = [
        (method, route.path)
        for route in iter_route_contexts(shop.app.routes)
        for method in route.methods
        if re.match("/admin/(setup|staff|account)", route.path)
    ]
    assert len(routes) > 15
    for method, path in routes:
        assert shop.request(method, path, headers=shop.signed("colaborador", "luz")).status_code == 403, path


def test_nobody_removes_or_demotes_themselves(shop, luz):
    join(luz, invite(shop, role="admin"))
    for path in ("/admin/staff/remove", "/admin/staff/invite"):
        assert post(luz, path, user="luz@vivero.example", role="colaborador") == 422
    assert luz.get("/admin/staff").status_code == 200
