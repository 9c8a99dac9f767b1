import time
from contextlib import closing

import jwt

from tertulia.store import open_store

KEY = "a key that the owner shares with the host site"


def test_a_token_is_signed_with_the_key_kept_with_the_data(tertulia, nursery):
    run = tertulia("token", nursery, "--role", "admin", "--user", "ana", "--hours", 2)
    with closing(open_store(nursery)) as store:
        claims = jwt.decode(run.out.strip(), store.secret(), ["HS256"])
    assert (claims["sub"], claims["role"], round((claims["exp"] - time.time()) / 3600)) == ("ana", "admin", 2)
    assert sorted(file.name for file in nursery.iterdir()) == ["precios.csv", "riego.md"]


def test_the_owners_key_needs_no_path_and_unnamed_users_differ(tertulia, monkeypatch):
    monkeypatch.setenv("TERTULIA_SECRET", KEY)
    runs = [tertulia("token", "--role", "colaborador") for _ in range(2)]
    assert len({jwt.decode(run.out.strip(), KEY, ["HS256"])["sub"] for run in runs}) == 2
    assert runs[0].err == ""


def test_a_short_key_gets_one_warning(tertulia, monkeypatch):
    monkeypatch.setenv("TERTULIA_SECRET", "corta")
    run = tertulia("token", "--role", "admin")
    assert (run.status, run.err.count("\n")) == (0, 1) and "32 random characters" in run.err


def test_with_no_key_or_a_wrong_path_there_is_no_token(tertulia, monkeypatch, tmp_path):
    monkeypatch.delenv("TERTULIA_SECRET", raising=False)
    assert "TERTULIA_SECRET" in tertulia("token", "--role", "admin").err
    assert tertulia("token", tmp_path / "nada", "--role", "admin")[:2] == (1, "")
