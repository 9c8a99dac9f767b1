from typing import get_args

from websites import page

from tertulia.content.remote import passes
from tertulia.core.datafiles import load_data
from tertulia.core.errors import SourceCause

WELCOME = page("Vivero", "<p>Vendemos plantas.</p>")


def test_every_cause_is_worded():
    assert load_data("server/panel", "wording")["source_causes"].keys() == set(get_args(SourceCause))


def test_the_source_s_site_may_hold_the_widget(web, serve):
    site = web.site({"/": WELCOME})
    shop = serve(f'[[sources]]\nurl = "{site.url}/"')
    assert shop.post("/api/chat", json={"message": "hola"}, headers={"Origin": site.url}).status_code == 200


def test_the_panel_shows_the_last_success_and_the_owner_hears_once_of_a_source_that_stays_broken(
    web, serve, monkeypatch
):
    def refresh():
        before = shop.store.sources.statuses()[site.url].ended_at
        shop.submit("/admin/content/sources", url=site.url)
        shop.eventually(lambda: shop.store.sources.statuses()[site.url].ended_at > before)
        return shop.read("/admin/content", "//*[@id='sources']/li")[0]

    monkeypatch.setattr(passes, "BROKEN_SECONDS", 0)
    site = web.site({"/": WELCOME})
    shop = serve(f'[[sources]]\nurl = "{site.url}"')
    assert "Al día" in shop.read("/admin/content", "//*[@id='sources']/li")[0]
    site.pages = {"*": (500, "", {})}
    assert "El sitio está fallando" in refresh() and not shop.store.requests()
    assert "Última lectura completa" in refresh() and "Se sigue usando la última copia" in refresh()
    (row,) = shop.rows("/admin/requests")
    assert site.url in row and "Fuente que no se puede leer" in row
    assert shop.store.dispatch.pending() == {None: (1, None)}
    site.pages = {"/": WELCOME}
    assert "Al día" in refresh()
    shop.eventually(lambda: not shop.rows("/admin/requests"))
