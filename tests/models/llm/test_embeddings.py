import pytest

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of

POSTS = {
    "biblioteca.md": "# Biblioteca\n\nLa biblioteca del barrio abre los sábados a las 10.",
    "taller.md": "# Taller\n\nEl taller de cerámica cuesta 2.500 pesos por mes.",
    "huerta.md": "# Huerta\n\nLa huerta se riega al amanecer.",
}
MEANINGS = [("biblioteca", "libros"), ("taller", "arcilla"), ("huerta", "tomates")]


def vectors(call):
    """A model that knows three subjects, and whose name says how long its vectors are."""
    padding = [0.1] * int(call.body["model"][-1])
    data = [
        {"index": at, "embedding": [3.0 * any(it in text.lower() for it in words) for words in MEANINGS] + padding}
        for at, text in enumerate(call.body["input"])
    ]
    return 200, {"data": data[::-1], "usage": {"prompt_tokens": 5 * len(data)}}, {}


def nearest(assistant, question):
    with resources_of(assistant).library() as library:
        found = library.cosines(question, [], 10)
        return library.index.passages([max(found, key=found.get)])[0].record_id if found else None


def library_post(assistant):
    return assistant.ask("¿Cuándo abre la biblioteca?").sources[0].id


@pytest.fixture
def embedded(llm, site, monkeypatch):
    monkeypatch.delenv("TERTULIA_LLM_MODEL")
    llm.script = vectors
    return lambda more="": site({**POSTS, "tertulia.toml": f'[llm]\nembedding_model = "size-1"\nretries = 0\n{more}'})


def test_passages_are_found_by_a_remote_models_meaning(llm, embedded):
    assistant = embedded()
    assert nearest(assistant, "pedir libros") == library_post(assistant)
    assert {(it.path, it.key) for it in llm.calls} == {("/v1/embeddings", llm.KEY)}
    assert assistant.ask("¿Cuándo abre la biblioteca?").metadata.tokens_used == 5


def test_only_a_change_of_model_embeds_the_passages_again(llm, embedded):
    resources = resources_of(assistant := embedded())
    passages = sorted(text for call in llm.calls for text in call.body["input"])
    llm.calls.clear()
    Assistant(resources.path).close()
    assert not llm.calls
    (resources.path / "tertulia.toml").write_text('[llm]\nembedding_model = "size-4"')
    resources.sync()
    assistant.wait_until_ready()
    assert sorted(text for call in llm.calls for text in call.body["input"]) == passages
    assert nearest(assistant, "pedir libros") == library_post(assistant)


def test_the_local_model_takes_over_when_the_remote_one_is_removed(embedded, models, monkeypatch):
    path = resources_of(embedded()).path
    (path / "tertulia.toml").unlink()
    monkeypatch.delenv("TERTULIA_LLM_BASE_URL")
    monkeypatch.setenv("TERTULIA_MODELS", "on")
    monkeypatch.setattr("tertulia.assistant.warming.load_models", lambda: models)
    with Assistant(path) as assistant:
        assert nearest(assistant, "horario para pedir libros") == library_post(assistant)


@pytest.mark.parametrize(
    "answer",
    [(500, {}, {}), (200, {"data": []}, {}), (200, {"data": [{"embedding": "x"}]}, {}), (200, "<html>", {})],
)
def test_word_search_goes_on_when_the_server_fails(llm, embedded, caplog, answer):
    assistant = embedded()
    llm.script = answer
    assert "sábados" in assistant.ask("¿Cuándo abre la biblioteca?").response
    assert "Searching by words alone" in caplog.text
    assert "sábados" in embedded().ask("¿Cuándo abre la biblioteca?").response
    assert "found by their words" in caplog.text


def test_the_llms_key_goes_to_no_other_server(llm, embedded, monkeypatch):
    embedded(f'embedding_base_url = "{llm.url}/other"')
    monkeypatch.setenv("TERTULIA_EMBEDDING_API_KEY", "its-own")
    embedded(f'embedding_base_url = "{llm.url}/other"')
    assert [it.key for it in llm.calls] == ["none", "its-own"]
