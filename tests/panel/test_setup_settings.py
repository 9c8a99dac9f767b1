"""The last three steps: the business, stories, the site, an LLM and the channels."""

import lxml.html
import pytest
from services import ScriptedTelegram, ScriptedWhatsApp
from websites import PRIVATE

from tertulia.core.settings import load_settings
from tertulia.server.panel.setup.steps import WORDS

BUSINESS = {
    "name": "Aromo",
    "voice": "usted",
    "accent": "#3f6212",
    "contact": "hola@aromo.example",
    "address": "Estamos en Sarmiento 450, Rosario.",
    "shipping": "Enviamos a todo Rosario.\r\nEs gratis desde $20.000.",
    "payment": "Aceptamos transferencias y efectivo.",
    "returns": "Hay 15 días para devolver una planta.",
    "opens": ["09:00", "20:00", ""],
    "closes": ["13:00", "00:00", ""],
    "days0": ["monday", "friday"],
    "days1": ["friday"],
    "time_zone": "America/Lima",
}


def form_of(page):
    return next(it for it in page.forms if it.action.endswith("business")).form_values()


def test_the_business_is_saved_with_comments_kept_and_every_suggestion_is_answered(serve):
    shop = serve(is_empty=True)
    (shop.folder / "tertulia.toml").write_text('[assistant]\nname = "Ana"  # provisorio\n')
    assert shop.submit("/admin/setup/business", **BUSINESS).status_code == 303
    assert shop.get("/api/site").json().items() >= {"name": "Aromo", "voice": "usted", "accent": "#3f6212"}.items()
    saved, written = load_settings(shop.folder), (shop.folder / "tertulia.toml").read_text()
    assert saved.hours.friday == ["09:00-13:00", "20:00-24:00"] and "# provisorio" in written
    questions = shop.read("/admin/setup/trial", "//*[@data-ask]")
    for question, words in zip(questions, ["9:00", "Sarmiento", "Enviamos", "efectivo", "15 días"], strict=True):
        assert words in shop.say(question)["response"], question

    as_shown = lxml.html.tostring(shop.page("/admin/setup/business"))
    again = {}
    for name, value in form_of(lxml.html.fromstring(as_shown)):
        again.setdefault(name, []).append(value)
    assert shop.submit("/admin/setup/business", **again).status_code == 303
    assert (shop.folder / "tertulia.toml").read_text() == written


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"whatsapp": "el mío"}, "código de tu país"),
        ({"whatsapp": "11 15 5555-0100"}, "código de tu país"),
        ({"days0": []}, "al menos un día"),
        ({"closes": ["09:00", "00:00", ""]}, "no pueden ser la misma"),
        ({"time_zone": ""}, "de dónde es la hora"),
        ({"accent": "red; }"}, "no es válido"),
        ({"returns": "x" * 3_000}, "demasiado largo"),
    ],
)
def test_a_failed_step_keeps_what_was_typed_and_saves_nothing(shop, wrong, said):
    response = shop.submit("/admin/setup/business", **BUSINESS | wrong)
    (alert,) = shop.alerts(response)
    kept = form_of(lxml.html.fromstring(response.text))
    assert said in alert and {("name", "Aromo"), ("payment", BUSINESS["payment"]), ("days1", "friday")} <= set(kept)
    assert (shop.folder / "tertulia.toml").read_text() == ""


def test_broken_settings_are_explained_and_left_alone(shop):
    (shop.folder / "tertulia.toml").write_text("[assistant]\nname = Ana\n")
    (alert,) = shop.alerts(shop.submit("/admin/setup/business", **BUSINESS))
    assert "error en la línea 2" in alert and "name = Ana" in (shop.folder / "tertulia.toml").read_text()


def test_a_story_is_added_once_after_the_others_and_never_to_a_broken_file(shop):
    (file := shop.folder / "stories.yaml").write_text(mine := "# Mías\n- name: a\n  turns: [{say: hola}]\n")
    session = shop.say("no", "¿cuándo se riega la huerta? #1: sí")["session_id"]
    for _ in range(2):
        assert shop.submit("/admin/setup/trial", session=session, name="Riego: sí").status_code == 303
    assert file.read_text().startswith(mine) and "Guardadas: Riego: sí · a" in shop.read("/admin/setup/trial")[0]
    file.write_text("name: [")
    assert "stories.yaml" in shop.alerts(shop.submit("/admin/setup/trial", session=session))[0]
    assert "Hazle primero una pregunta" in shop.alerts(shop.submit("/admin/setup/trial"))[0]
    assert file.read_text() == "name: ["


def test_a_site_is_allowed_as_browsers_name_it_and_removed(serve):
    shop = serve('[site]\nbase_url = "https://viejo.example"')

    def allows(origin):
        return shop.get("/api/site", headers={"Origin": origin}).status_code == 200

    shop.submit("/admin/setup/publish/site", site="WWW.Ñandú.example/tienda?a=1")
    origins = ["https://xn--and-6ma2c.example", "https://www.xn--and-6ma2c.example", "https://viejo.example"]
    assert all(map(allows, origins)) and not allows("https://otro.example")
    shop.submit("/admin/setup/publish/site", remove="viejo.example")
    assert [*map(allows, origins)] == [True, True, False]
    for typed in ("*", "mi tienda", "ftp://a.example", "a.example:x", "https://a.example; script-src"):
        assert "no es la dirección" in shop.alerts(shop.submit("/admin/setup/publish/site", site=typed))[0]


@pytest.fixture
def provider(llm, monkeypatch):
    """The scripted LLM, as the first of the panel's providers and in no variable."""
    for name in ("BASE_URL", "MODEL", "API_KEY"):
        monkeypatch.delenv(f"TERTULIA_LLM_{name}")
    monkeypatch.setitem(WORDS["providers"]["openai"], "address", llm.url)
    return llm


def test_an_llm_is_saved_only_if_it_answers_and_its_key_is_never_shown(provider, serve, caplog):
    shop, form = serve(), {"provider": "openai", "key": provider.KEY}
    provider.script = (401, {"error": provider.KEY}, {})
    refused = shop.submit("/admin/setup/publish/llm", **form)
    assert "rechazó la clave" in shop.alerts(refused)[0] and not shop.store.custody.keys()
    provider.script = lambda call: "La huerta se riega al amanecer [1]."
    saved = shop.get(shop.submit("/admin/setup/publish/llm", **form).headers["location"], headers=shop.staff)
    assert "La prueba salió bien" in saved.text
    assert shop.say("¿cuándo se riega la huerta?")["metadata"]["model"] == "gpt-4.1-mini"
    assert shop.submit("/admin/setup/publish/llm", provider="openai").status_code == 303
    assert {call.key for call in provider.calls} == {provider.KEY}
    files = "".join(it.read_text() for it in shop.folder.iterdir())
    assert provider.KEY not in refused.text + saved.text + files + caplog.text

    (shop.folder / "tertulia.toml").write_text(f'[llm]\nmodel = "a"\nbase_url = "{provider.url}/otro"')
    shop.eventually(lambda: shop.say("¿cuándo se riega la huerta?")["metadata"]["model"] == "a")
    assert provider.calls[-1].key == "none"


def test_disconnecting_forgets_the_key(provider, serve):
    shop = serve()
    shop.submit("/admin/setup/publish/llm", provider="openai", key=provider.KEY)
    shop.submit("/admin/setup/publish/llm", action="disconnect")
    shop.say("¿cuándo se riega la huerta?")
    assert (len(provider.calls), shop.store.custody.keys()) == (1, {})


def test_a_typed_llm_address_is_never_a_private_one(shop, web):
    inside = web.site({}, "interna.example", PRIVATE)
    secure = inside.url.replace("http:", "https:")
    for address, said in [
        (secure, "red privada"),
        (inside.url, "debe ser como"),
        ("https://no.example", "No se encontró"),
    ]:
        assert said in shop.alerts(shop.submit("/admin/setup/publish/llm", base_url=address, model="a"))[0]


def test_a_typed_llm_address_cannot_redirect(provider, serve):
    shop = serve(f'[llm]\nmodel = "a"\nbase_url = "{provider.url}"\npublic_only = true')
    provider.script = (307, {}, {"Location": f"{provider.url}/dentro"})
    shop.say("¿cuándo se riega la huerta?")
    assert {call.path for call in provider.calls} == {"/v1/chat/completions"}


def test_the_environments_llm_is_only_tried(llm, shop):
    assert shop.submit("/admin/setup/publish/llm", base_url="https://otro.example", model="b").status_code == 303
    assert shop.submit("/admin/setup/publish/llm", action="disconnect").status_code == 422
    assert [call.body["model"] for call in llm.calls] == ["gpt-4o-mini"] and not load_settings(shop.folder).llm.model


def test_telegram_answers_once_its_token_is_taken_and_stops_when_disconnected(serve, monkeypatch):
    with ScriptedTelegram() as telegram:
        monkeypatch.setenv("TERTULIA_TELEGRAM_API_URL", telegram.url)
        shop, path = serve(), "/admin/setup/publish/telegram"
        for token, said in [("", "Completa"), ("7001:otro", "no aceptó"), ("un token", "no aceptó")]:
            assert said in shop.alerts(shop.submit(path, token=token))[0]
        page = shop.get(shop.submit(path, token=f" {telegram.TOKEN} ").headers["location"], headers=shop.staff).text
        assert "La prueba salió bien" in page and telegram.TOKEN not in page
        telegram.push(telegram.update(text="¿cuándo se riega la huerta?"))
        shop.eventually(lambda: "al amanecer" in str(telegram.sent))
        shop.submit(path, action="disconnect")
        assert (shop.app.state.service.channels.telegram, shop.store.custody.keys()) == (None, {})


def test_whatsapp_takes_its_handshake_once_its_keys_are_taken(serve, monkeypatch):
    with ScriptedWhatsApp() as whatsapp:
        monkeypatch.setenv("TERTULIA_WHATSAPP_API_URL", whatsapp.keys["TERTULIA_WHATSAPP_API_URL"])
        shop, path = serve(), "/admin/setup/publish/whatsapp"
        form = {"phone_id": whatsapp.PHONE_ID, "app_secret": whatsapp.SECRET, "verify_token": whatsapp.VERIFY}
        refused = shop.submit(path, token="otro", **form)
        assert "no aceptó" in shop.alerts(refused)[0] and whatsapp.PHONE_ID in refused.text
        assert [shop.submit(path, **it).status_code for it in ({"token": whatsapp.TOKEN, **form}, {})] == [303, 303]
        handshake = {"hub.mode": "subscribe", "hub.verify_token": whatsapp.VERIFY, "hub.challenge": "77"}
        assert shop.get("/channels/whatsapp", params=handshake).text == "77"
        pages = refused.text + shop.get("/admin/setup/publish", headers=shop.staff).text
        assert not any(it in pages for it in (whatsapp.TOKEN, whatsapp.SECRET, "a word of the owner"))
