"""Staff get a page that explains, never JSON."""

import pytest

from tertulia.core.errors import StoreError


def test_a_request_whose_conversation_was_deleted_opens_a_page_that_has_it(shop):
    reply = shop.say("busco una pala", "reservámela")
    shop.store.delete_session(reply["session_id"])
    (link,) = shop.page("/admin/requests").xpath("//a[@class='title']/@href")
    (page,) = shop.read(link)
    assert "ya no está" in page and "Pala ancha" in page
    unknown = shop.get("/admin/conversation?session=nada", headers=shop.staff)
    assert unknown.status_code == 404 and "ya no está" in unknown.text


def test_a_closing_slash_makes_no_difference(shop):
    for path in ("/admin/", "/admin/requests/?closed=1", "/admin/answers//"):
        response = shop.get(path, headers=shop.staff, follow_redirects=True).raise_for_status()
        assert str(response.url) == shop.address + path.replace("/?", "?").rstrip("/")


def test_a_wrong_address_is_explained(shop):
    for path, status, words in [
        ("/admin/nada", 404, "no existe"),
        ("/admin/answers/delete", 405, "formulario"),
        ("/admin/requests?page=cero", 422, "no es válido"),
    ]:
        response = shop.get(path, headers=shop.staff)
        assert (response.status_code, response.headers["content-type"][:9]) == (status, "text/html")
        assert words in response.text and "Volver al panel" in response.text
    assert "demasiado grande" in shop.submit("/admin/answers", text="a" * 1_100_000).text
    assert shop.get("/api/nada").json()["error"]["code"] == "not_found"


@pytest.mark.parametrize(("error", "status"), [(RuntimeError("secreto"), 500), (StoreError("secreto"), 503)])
def test_a_failure_of_the_server_is_explained(shop, monkeypatch, error, status):
    def fail(*_):
        raise error

    monkeypatch.setattr(shop.store.inbox, "unanswered", fail)
    response = shop.get("/admin/questions", headers=shop.staff)
    assert response.status_code == status and "El servidor" in response.text and "secreto" not in response.text
