import time

import pytest

from tertulia.core.errors import RateLimitError, SettingsError
from tertulia.core.settings import load_settings
from tertulia.server.limits import RateLimit, network_of


def statuses(server, *forwarded):
    return [server.get("/v1/models", headers={"X-Forwarded-For": it}).status_code for it in forwarded]


def test_a_minutes_requests_are_spent_at_once_and_regained_evenly(serve):
    now = [time.time()]
    rate = RateLimit(serve().store, lambda: now[0])
    for _ in range(6):
        rate.spend("a", 6)
    with pytest.raises(RateLimitError) as refused:
        rate.spend("a", 6)
    rate.spend("b", 6)
    now[0] += refused.value.retry_after
    rate.spend("a", 6)
    with pytest.raises(RateLimitError):
        rate.spend("a", 6)
    assert refused.value.retry_after == 10


def test_an_ipv6_subscriber_is_one_client():
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff:2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("::ffff:192.0.2.2")


def test_an_undeclared_proxy_is_not_believed(serve, caplog):
    server = serve("requests_per_minute = 2")
    assert statuses(server, "192.0.2.1", "192.0.2.2", "192.0.2.3") == [200, 200, 429]
    assert server.failure("POST", "/api/chat", json={"message": "hola"}) == (429, "rate_limited")
    assert 0 < int(server.get("/api/site").headers["Retry-After"]) <= 30
    assert caplog.text.count("trusted_proxies") == 1
    assert server.get("/api/site", headers=server.signed("cliente", "ana")).status_code == 200
    assert [server.get(path).status_code for path in ("/", "/widget.js", "/healthz")] == [200] * 3


def test_a_declared_proxy_is_believed_only_for_what_it_added(serve):
    server = serve('requests_per_minute = 1\ntrusted_proxies = ["127.0.0.0/8"]')
    assert statuses(server, "192.0.2.1", "192.0.2.2", "192.0.2.1", "192.0.2.9, 192.0.2.1") == [200, 200, 429, 429]


def test_bad_tokens_count_against_the_address(serve):
    server, headers = serve("requests_per_minute = 1"), {"Authorization": "Bearer a.b.c"}
    assert [server.get("/api/site", headers=headers).status_code for _ in range(2)] == [401, 429]


@pytest.mark.parametrize(
    ("settings", "allowed", "refused"),
    [
        (
            "",
            ["https://vivero.example", "https://www.vivero.example", "http://localhost:4000"],
            ["https://vivero.example.otro.example", "http://vivero.example", "http://localhost.otro.example", "null"],
        ),
        (
            'allowed_origins = ["https://Tienda.example:443/"]',
            ["https://tienda.example"],
            ["https://vivero.example", "https://tienda.example:8443", "http://localhost:4000"],
        ),
        ('allowed_origins = ["*"]', ["https://otro.example", "null"], []),
    ],
)
def test_only_allowed_sites_call_the_api(serve, settings, allowed, refused):
    server = serve(settings)
    asking = {"Access-Control-Request-Method": "DELETE", "Access-Control-Request-Headers": "x-session-secret"}
    for origin in [server.address, *allowed]:
        preflight = server.options("/api/sessions/a", headers={"Origin": origin, **asking})
        assert (preflight.status_code, preflight.headers["Access-Control-Allow-Headers"]) == (204, "x-session-secret")
        failed = server.post("/api/chat", json={}, headers={"Origin": origin})
        assert (
            preflight.headers["Access-Control-Allow-Origin"] == failed.headers["Access-Control-Allow-Origin"] == origin
        )
        assert "Access-Control-Allow-Credentials" not in failed.headers
    for origin in refused:
        request = {"headers": {"Origin": origin}, "json": {"message": "hola", "session_id": "theirs"}}
        assert server.failure("POST", "/api/chat", **request) == (403, "origin_not_allowed")
        assert "Access-Control-Allow-Origin" not in server.options("/api/chat", headers={"Origin": origin}).headers
    assert server.store.session("theirs") is None


def test_the_own_page_works_behind_a_proxy_that_rewrites_the_host(nursery):
    assert nursery.say("hola", {"Origin": "https://chat.example", "Sec-Fetch-Site": "same-origin"})


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('allowed_origins = ["tienda.example"]', "a scheme and a host"),
        ('allowed_origins = ["https://tienda.example/blog"]', "no path"),
        ('trusted_proxies = ["*"]', "an address or a network"),
        ('image_hosts = ["a.example; script-src *"]', "a host with no scheme"),
        ('accent = "red"', "a colour"),
        ("capacity = 0", "1"),
        ("acent = 1", "Did you mean accent"),
    ],
)
def test_a_wrong_setting_says_what_it_should_be(tmp_path, line, said):
    (tmp_path / "tertulia.toml").write_text(f"[server]\n{line}")
    with pytest.raises(SettingsError, match=f"server.*{said}"):
        load_settings(tmp_path)
