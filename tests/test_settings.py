import pytest

from tertulia.core.errors import SettingsError
from tertulia.core.settings import Settings, load_settings


def test_no_file_or_an_empty_one_gives_the_defaults(tmp_path):
    assert load_settings(tmp_path) == Settings()
    (tmp_path / "tertulia.toml").touch()
    replies = load_settings(tmp_path).replies
    assert (replies.personality, replies.max_words, replies.cite_sources) == ("friendly", 500, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_settings_beside_a_single_file_are_read_however_they_were_saved(tmp_path, encoding):
    (tmp_path / "tertulia.toml").write_bytes('[synonyms]\r\n"piña" = ["ananá"]\r\n'.encode(encoding))
    assert load_settings(tmp_path / "frutas.csv").synonyms == {"piña": ["ananá"]}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[replys]", "Did you mean replies"),
        ("[replies]\nmax_word = 3", "replies.max_word. Did you mean max_words"),
        ("[replies]\nmax_words = 3", "max_words = 3 .*10"),
        ('[replies]\ncite_sources = "no"', "cite_sources = 'no' .*boolean"),
        ('[replies]\npersonality = "seria"', "'professional'"),
        ('[site]\nbase_url = "blog.example"', "https://"),
        ('[site]\nurl_pattern = "/blog/"', "placeholder"),
        ('[site]\nurl_pattern = "/{foo"', "braces"),
        ('[site]\nurl_pattern = "/{slug}/{}"', "braces"),
        ('[synonyms]\npalta = "aguacate"', "synonyms.palta .*list"),
        ('[tables."a.csv".columns.Costo]\nprivat = true', "Did you mean private"),
        ('[tables."a.csv".columns.Costo]\nmeaning = "precio"', "'money'"),
        ("[replies", "not valid TOML"),
    ],
)
def test_a_mistake_is_one_line_with_the_way_out(tmp_path, text, said):
    (tmp_path / "tertulia.toml").write_text(text)
    with pytest.raises(SettingsError, match=rf"tertulia\.toml.*{said}") as error:
        load_settings(tmp_path)
    assert "\n" not in str(error.value)


def test_a_request_overrides_the_owners_defaults(site):
    files = {"tertulia.toml": "[replies]\ncite_sources = false", "a.md": "# Riego\n\nLa huerta se riega al amanecer."}
    ask, question = site(files).ask, "¿Cuándo se riega la huerta?"
    assert not ask(question).sources
    assert ask(question, cite_sources=True).sources


def test_the_environment_says_how_the_server_is_reached(tmp_path, monkeypatch):
    (tmp_path / "tertulia.toml").write_text('[server]\ncapacity = 3\ntrusted_proxies = ["127.0.0.1"]\n')
    monkeypatch.setenv("TERTULIA_TRUSTED_PROXIES", "10.0.0.0/8, ::1")
    server = load_settings(tmp_path).server
    assert (server.capacity, server.trusted_proxies) == (3, ["10.0.0.0/8", "::1"])
    monkeypatch.setenv("TERTULIA_PUBLIC_URL", "tienda.example")
    with pytest.raises(SettingsError, match=r"TERTULIA_PUBLIC_URL.*web address"):
        load_settings(tmp_path)
