"""Who gets in, and what other sites and visitors' words can do."""

import re
import time

import lxml.html
import pytest
from fastapi.routing import iter_route_contexts

SCRIPT = '<script>alert(1)</script><img src=x onerror=alert(2)>"></textarea>[a](javascript:alert(3)) {{7*7}}'


def routes(shop):
    found = [
        (method, re.sub(r"\{\w+\}", "turns", route.path))
        for route in iter_route_contexts(shop.app.routes)
        for method in route.methods
        if route.path.startswith(("/admin", "/metrics"))
    ]
    assert len(found) > 20
    return found


def proof(shop):
    return lxml.html.fromstring(shop.get("/admin").text).xpath("//input[@name='proof']/@value")[0]


def test_every_route_refuses_visitors(shop):
    shop.say("¿venden estacionamiento secreto?")
    name = shop.get(shop.link()).headers["set-cookie"].partition("=")[0]
    shop.cookies.clear()
    callers = [
        {},
        shop.signed("visitor", "ana"),
        shop.signed("Admin", "ana"),
        {"Authorization": f"Bearer {shop.token('admin', 'ana', -5)}"},
        {"Authorization": "Bearer " + shop.token("admin", "ana")[:-4]},
        {"Cookie": f"{name}={shop.token('admin', 'ana')}"},
    ]
    for method, path in routes(shop):
        for headers in callers:
            form = {"token": shop.token("visitor", "ana"), "role": "admin"} if method == "POST" else None
            response = shop.request(method, f"{path}?page=x&code=guess", headers=headers, data=form)
            assert response.status_code in (401, 403), (method, path, headers)
            assert "secreto" not in response.text and "set-cookie" not in response.headers


def test_a_link_works_once_and_a_new_one_voids_it(shop):
    voided, link = shop.link(), shop.link()
    assert shop.get(voided).status_code == 401 and not shop.store.custody.has_been_entered()
    entered = shop.get(link, follow_redirects=True)
    assert (entered.status_code, entered.url.path, shop.get("/metrics").status_code) == (200, "/admin", 200)
    assert all("HttpOnly" in it and "SameSite=lax" in it for it in entered.history[0].headers.get_list("set-cookie"))
    shop.cookies.clear()
    assert shop.get(link).status_code == 401 and shop.store.custody.has_been_entered()


def test_a_cookie_ends_with_its_token_or_on_signing_out(shop, monkeypatch):
    token = shop.token("colaborador", "luz", 100)
    secure = shop.post("/admin/login", data={"token": token}, headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in secure.headers["set-cookie"]
    copy = {"Cookie": shop.post("/admin/login", data={"token": token}).headers["set-cookie"].partition(";")[0]}
    with monkeypatch.context() as patch:
        later = time.time() + 101
        patch.setattr(time, "time", lambda: later)
        assert shop.get("/admin", headers=copy).status_code == 401
    assert shop.post("/admin/logout", data={"proof": proof(shop)}).status_code == 303
    assert shop.get("/admin", headers=copy).status_code == 401


def test_no_other_site_can_change_anything(serve):
    shop = serve('[server]\nallowed_origins = ["*"]')
    reply = shop.say("¿tienen estacionamiento?")
    shop.get(shop.link())
    form = {"turn": reply["turn_id"], "token": shop.token("admin", "ana"), "proof": proof(shop)}
    for path in [path for method, path in routes(shop) if method == "POST"]:
        for headers in ({"Origin": "https://otro.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
            assert shop.post(path, data=form, headers=headers).status_code == 403, path
        if path not in ("/admin/login", "/admin/invitation"):
            assert {shop.post(path, data={**form, "proof": it}).status_code for it in ("", "ñ")} == {403}, path
    assert len(shop.rows("/admin")) == 1
    shop.post("/admin/reviews", data=form, headers={"Origin": shop.address})
    assert shop.rows("/admin") == []


def test_visitors_text_is_inert_on_every_page(shop):
    headers, session = shop.signed("visitor", SCRIPT), {"session_id": SCRIPT}
    shop.rate(shop.say(f"¿tienen {SCRIPT}?", after=session, headers=headers), "down", SCRIPT, headers)
    shop.say("quiero hablar con alguien", after=session, headers=headers)
    shop.say(f"¿alquilan andamios o grúas para obras {SCRIPT}?")
    shop.submit("/admin/answers", questions=SCRIPT, text=SCRIPT)
    shop.say(SCRIPT, after=session, headers=headers)
    pages = [shop.page(path) for path in ("/admin", "/admin/questions", "/admin/answers", "/admin/requests")]
    pages.append(shop.page(pages[0].xpath("//a[@class='title']/@href")[0]))
    for path in ("/admin/data", "/admin/answers/draft"):
        pages.append(lxml.html.fromstring(shop.submit(path, who=SCRIPT, questions=SCRIPT).text))
    pages += [shop.page("/admin/chats"), shop.page("/admin/chat", session=SCRIPT)]
    pages.append(lxml.html.fromstring(shop.submit("/admin/chats", words=SCRIPT).text))
    for page in pages:
        assert "alert(1)" in lxml.html.tostring(page, encoding=str) and "49" not in page.xpath("//main//a//text()")
        assert not any("alert" in it for it in page.xpath("//script/text()"))
        assert page.xpath("//img | //*[@onerror] | //a[not(starts-with(@href, '/admin'))]") == []
    assert "default-src 'none'" in shop.get("/admin", headers=shop.staff).headers["content-security-policy"]


def test_odd_input_is_refused_or_harmless(shop):
    for method, path in routes(shop):
        for body in (b"", b"\xff\x00=%ff&id=%00&who=%ed%a0%80&status=x&back=//otro.example", b"a=1&" * 9_000):
            response = shop.request(method, path, content=body, headers=shop.staff)
            assert response.status_code < 500 and response.headers.get("location", "/admin").startswith("/admin")
    queries = ["page=0", "page=99999999999999999999", "reason=x", "page=999"]
    assert [shop.get(f"/admin?{it}", headers=shop.staff).status_code for it in queries] == [422, 422, 422, 200]


@pytest.mark.parametrize(("path", "status"), [("/metrics", 200), ("/admin/metrics", 401)])
def test_the_scrape_token_opens_only_the_metrics(shop, monkeypatch, path, status):
    monkeypatch.setenv("TERTULIA_METRICS_TOKEN", "")
    assert shop.get(path, headers={"Authorization": "Bearer"}).status_code == 401
    monkeypatch.setenv("TERTULIA_METRICS_TOKEN", "scrape-me")
    assert [shop.get(path, headers={"Authorization": f"Bearer {it}"}).status_code for it in ("scrape-me", "x")] == [
        status,
        401,
    ]
