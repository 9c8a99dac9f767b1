import threading
from contextlib import closing

import pytest
from websites import PRIVATE, PUBLIC, page, redirect

from tertulia.content.remote.entrance import check_address
from tertulia.content.remote.fetching import Fetcher
from tertulia.content.remote.guard import Guard, is_public
from tertulia.core.errors import SourceError
from tertulia.core.settings.sources import SourceSettings


def fetch(url, *others, **source):
    guard = Guard(SourceSettings(url=url, **source), [SourceSettings(url=it) for it in others])
    with closing(Fetcher(guard, threading.Event())) as fetcher:
        return fetcher.get(f"{url}/")


def cause(attempt, *arguments, **options):
    with pytest.raises(SourceError) as raised:
        attempt(*arguments, **options)
    return raised.value.cause


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.0.7", "100.64.0.1", "0.0.0.0", "224.0.0.1"),
        *("::1", "::", "fe80::1", "fd00::1", "fec0::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:7f00:1::"),
    ],
)
def test_these_numbers_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.215.14", "2606:2800:21f::1", "::ffff:93.184.215.14"])
def test_these_numbers_are_public(address):
    assert is_public(address)


def test_the_owner_may_name_a_private_address(web):
    intranet = web.site({"/": page("Intranet")}, "intranet.example", PRIVATE)
    assert fetch(intranet.url).status == 200


def test_an_address_from_the_panel_is_recorded_as_public_only(web):
    site = web.site({"/": page("Vivero", "<p>Vendemos plantas de interior y de exterior desde hace años.</p>")})
    assert check_address(f" {site.url} ") == SourceSettings(url=site.url, public_only=True)


@pytest.mark.parametrize("host", ["intranet.example", PRIVATE])
def test_an_address_from_the_panel_never_reaches_a_private_one(web, host):
    intranet = web.site({"/": page("Intranet")}, host, PRIVATE)
    assert cause(check_address, intranet.url) == "private"
    assert cause(fetch, intranet.url, intranet.url, public_only=True) == "private"
    assert intranet.asked == []


def test_one_private_number_among_a_name_s_is_enough_to_refuse_it(web):
    site = web.site({"/": page("Vivero")})
    web.hosts["tienda.example"] = [PUBLIC, PRIVATE]
    assert cause(check_address, site.url) == "private"


def test_the_number_that_was_checked_is_the_one_that_is_asked(web, monkeypatch):
    site, answers = web.site({"/": redirect("/inicio"), "/inicio": page("Vivero")}), iter([[PUBLIC]])
    monkeypatch.setattr("tertulia.content.remote.guard.resolve", lambda host: next(answers, [PRIVATE]))
    assert fetch(site.url, public_only=True).url == f"{site.url}/inicio"


@pytest.mark.parametrize(("host", "ip"), [("otro.example", PUBLIC), (PRIVATE, PRIVATE), ("tienda.example", PUBLIC)])
def test_a_redirect_leaves_the_site_only_for_an_address_that_the_owner_named(web, host, ip):
    other = web.site({"/": page("Otro")}, host, ip)
    site = web.site({"/": redirect(other.url)})
    assert cause(fetch, site.url) == "elsewhere"
    assert other.asked == []
    assert fetch(site.url, other.url).url == f"{other.url}/"


def test_www_is_the_same_site_but_was_not_named(web):
    site = web.site({})
    twin = site.url.replace("//", "//www.")
    site.pages |= {"/": redirect(f"{twin}/inicio"), "/inicio": page("Vivero")}
    web.hosts["www.tienda.example"] = [PUBLIC]
    assert fetch(site.url).url == f"{twin}/inicio"
    web.hosts["www.tienda.example"] = [PRIVATE]
    assert cause(fetch, site.url) == "private"


@pytest.mark.parametrize("typed", ["", "mi tienda", "ftp://tienda.example", "file:///tmp", "http://a:b@tienda.example"])
def test_what_is_no_web_address_is_refused(web, typed):
    assert cause(check_address, typed) == "address"
