import secrets
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from processes import eventually
from websites import PRIVATE, links, page

from tertulia import Assistant
from tertulia.assistant import freshness
from tertulia.assistant.assistant import resources_of
from tertulia.assistant.resources import Resources
from tertulia.content.remote import fetching, following
from tertulia.content.remote.homes import content_path
from tertulia.store import copy_store

DOWN = (500, "", {})


def notes(count=3):
    pages = {
        f"/nota-{number}": page(f"Nota {number}", "<p>La huerta se riega al amanecer.</p>") for number in range(count)
    }
    return {"/": page("Vivero", "<p>Vendemos plantas.</p>" + links(*pages)), **pages}


def test_an_unchanged_site_is_asked_only_whether_it_changed(web, follow, database):
    site = web.site(notes())
    followed = follow(site.url, db=database)
    site.answered.clear()
    assert followed.refresh().report.read == []
    assert {status for _, status in site.answered} == {304, 404}


def test_with_no_validators_a_page_that_differs_only_in_its_tokens_is_not_read_again(web, follow):
    tokens = '<script>n = "{0}"</script><input type="hidden" value="{0}"><meta name="csrf-token" content="{0}">'
    site = web.site({"/": lambda path: page("Vivero", "<p>Vendemos plantas.</p>" + tokens.format(secrets.token_hex()))})
    site.has_etags = False
    assert follow(site.url).refresh().report.read == []


def test_changes_additions_and_deletions_are_followed(web, follow, database):
    site = web.site(notes())
    followed = follow(site.url, db=database)
    site.pages |= notes(4) | {"/nota-0": page("Nota 0", "<p>El riego es de noche.</p>"), "/nota-1": (410, "", {})}
    assert followed.refresh().documents.keys() == {"Vivero", "Nota 0", "Nota 2", "Nota 3"}
    assert followed.report.read == [f"{site.name}/{name}.html" for name in ("index", "nota-0", "nota-3")]
    assert "de noche" in followed.text


def test_a_partial_pass_deletes_nothing_and_a_page_that_stays_broken_keeps_its_copy(web, follow):
    site = web.site(notes())
    followed = follow(site.url)
    site.pages |= {"/nota-0": DOWN, "/nota-1": (404, "", {})}
    assert len(followed.refresh().documents) == 4
    assert followed.status.cause == "failing"
    assert followed.refresh().documents.keys() == {"Vivero", "Nota 0", "Nota 2"}
    assert followed.status.cause is None and "/nota-0" in followed.status.warnings[0]


@pytest.mark.parametrize("failure", [DOWN, "Producto,Precio\n"], ids=["down", "emptied"])
def test_a_reply_says_when_a_price_was_last_read_if_its_source_fails(web, tmp_path, database, monkeypatch, failure):
    prices = "Producto,Precio\nMaceta,1500\n" + "".join(f"Pala {number},4000\n" for number in range(30))
    shop, site = web.site({"/precios.csv": prices}), web.site(notes(1), "notas.example")
    (folder := tmp_path / "vivero").mkdir()
    (folder / "tijeras.csv").write_text("Producto,Precio\nTijera,900\n")
    sources = (f'[[sources]]\nurl = "{url}"\n' for url in (f"{shop.url}/precios.csv", site.url))
    (folder / "tertulia.toml").write_text("".join(sources))
    with Assistant(folder, db=database) as assistant:
        fresh = assistant.ask("¿Cuánto cuesta la maceta?")
        assert fresh.sources[0].read_at and "última vez" not in fresh.response
        assert assistant.ask("¿Cuándo se riega la huerta?").sources[0].read_at
    shop.pages["/precios.csv"] = failure
    monkeypatch.setattr(freshness, "time", SimpleNamespace(time=lambda: time.time() + 3.5 * 3_600))
    with Assistant(folder, db=database) as assistant:
        old, own = assistant.ask("¿Cuánto cuesta la maceta?"), assistant.ask("¿Cuánto cuesta la tijera?")
    assert "por última vez hace 3 horas" in old.response and old.sources[0].price.amount == 1500
    assert failure != DOWN or old.sources[0].read_at == fresh.sources[0].read_at
    assert own.sources[0].read_at is None and "última vez" not in own.response


def test_a_page_that_refuses_twice_has_been_made_private(web, follow):
    site = web.site(notes())
    followed = follow(site.url)
    site.pages["/nota-0"] = (403, "", {})
    assert "Nota 0" in followed.refresh().documents
    assert "Nota 0" not in followed.refresh().documents


def test_a_site_that_suddenly_shows_next_to_nothing_is_believed_only_when_forced(web, follow):
    site = web.site(notes(12))
    followed = follow(site.url)
    site.pages = {"*": page("En mantenimiento", "<p>Volvemos pronto.</p>")}
    assert "Nota 11" in followed.refresh().documents
    assert "Vendemos plantas" in followed.text and "Volvemos pronto" not in followed.text
    assert followed.status.cause == "shrunk"
    assert followed.refresh(force=True).documents.keys() == {"En mantenimiento"}


def test_the_copy_outlives_a_restart_a_new_disk_and_a_move_between_stores(web, follow, database, tmp_path, caplog):
    site = web.site(notes())
    succeeded_at = follow(site.url, db=database).status.succeeded_at
    site.pages = {"*": DOWN}
    copy_store(database, str(tmp_path / "moved.db"))
    for location in (database, tmp_path / "moved.db"):
        # Another setting has every page read again, from the copy.
        followed = follow(site.url, db=location, settings='[content]\ninclude = ["*", "nota-0.html"]')
        assert len(followed.documents) == 4 and followed.report.read == [f"{site.name}/nota-0.html"]
        assert followed.status.succeeded_at == succeeded_at
    assert "What was read before stays in use" in caplog.text


def test_an_address_from_the_panel_is_not_followed_once_its_name_turns_private(web, follow):
    site = web.site(notes())
    followed = follow(site.url, public_only=True)
    web.hosts["tienda.example"] = [PRIVATE]
    assert followed.refresh().status.cause == "private"


def test_a_source_that_leaves_the_settings_leaves_the_index_and_the_store(web, follow):
    site = web.site(notes())
    followed = follow(site.url)
    (followed.resources.path / "tertulia.toml").write_text("")
    eventually(lambda: followed.resources.refresh() or not followed.store.sources.statuses())
    assert not followed.documents and not followed.store.sources.copies(site.url)


def test_prices_stay_current_with_nobody_saving_a_file(web, site, monkeypatch):
    monkeypatch.setattr(following, "LOOK_SECONDS", 0)
    shop = web.site({"/lista.csv": "Producto,Precio\nMaceta roja,1500\nPala ancha,4000\n"})
    assistant = site({"tertulia.toml": f'[[sources]]\nurl = "{shop.url}/lista.csv"\nrefresh_minutes = 0.001'})
    assert assistant.ask("precio de la maceta roja").sources[0].price.amount == 1500
    shop.pages["/lista.csv"] = shop.pages["/lista.csv"].replace("1500", "1800")
    eventually(lambda: assistant.ask("precio de la maceta roja").sources[0].price.amount == 1800)


@pytest.fixture
def slow_site(web, monkeypatch):
    """A site whose last page answers only once `opened` is set."""
    monkeypatch.setattr(fetching, "SILENCE_SECONDS", 600)
    site, opened = web.site(notes()), threading.Event()
    site.pages["/nota-2"] = lambda path: opened.wait() and page("Poda", "<p>Los rosales se podan en julio.</p>")
    yield site, opened
    opened.set()


def test_answers_begin_with_the_first_pages(slow_site):
    site, opened = slow_site
    with Assistant(site.url, wait=False) as assistant:
        eventually(lambda: "amanecer" in assistant.ask("¿Cuándo se riega la huerta?").response)
        assert not resources_of(assistant).store.sources.statuses()[f"{site.url}/"].succeeded_at
        opened.set()
        eventually(lambda: "julio" in assistant.ask("¿Cuándo se podan los rosales?").response)


def test_of_several_servers_one_fetches_and_all_answer(slow_site, database):
    site, opened = slow_site
    with Assistant(site.url, db=database, wait=False) as first, Assistant(site.url, db=database, wait=False) as second:
        opened.set()
        with Assistant(db=database) as replica:
            for assistant in (second, first, replica):
                eventually(lambda it=assistant: "julio" in it.ask("¿Cuándo se podan los rosales?").response)
    assert site.asked.count("/") == site.asked.count("/nota-2") == 1


def test_the_hold_of_a_process_that_died_runs_out(web, database):
    site = web.site(notes())
    with closing(Resources(content_path(site.url), database)) as resources:
        sources, url = resources.store.sources, f"{site.url}/"
        assert sources.hold(url, "dead", 10, 20) and not sources.hold(url, "other", 15, 30)
        assert len(resources.open().read) == 4
