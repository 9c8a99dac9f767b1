"""Every chat route is a view of the same turn."""

import openai
import pytest

QUESTION = "¿Cuándo se riega la huerta?"
LINKS = "\n\n---\n"


def user(text):
    return {"role": "user", "content": text}


def client_of(server, key="visitor"):
    return openai.OpenAI(base_url=f"{server.address}/v1", api_key=key, max_retries=0)


def through_each_route(server, history, message):
    """Return the text and the sources' titles and addresses, by the routes that take a history."""
    messages, found = [*history, user(message)], {}

    blog = server.post("/api/ai/chat", json={"message": message, "conversationHistory": history}).json()
    found["blog"] = blog["response"], blog["sources"]

    whole = server.post("/api/ai/chat", json={"messages": messages, "stream": False}).json()
    found["citations"] = whole["content"], whole["citations"]

    chunks = server.events("/api/ai/chat", {"messages": messages})
    text = "".join(it["data"]["text"] for it in chunks if it["type"] == "content")
    found["citations, streamed"] = text, [it["data"]["source"] for it in chunks if it["type"] == "source"]

    with client_of(server) as client:
        completion = client.chat.completions.create(model="tertulia", messages=messages)
        found["openai"] = completion.choices[0].message.content, completion.search_results
        parts = list(client.chat.completions.create(model="tertulia", messages=messages, stream=True))
        found["openai, streamed"] = "".join(it.choices[0].delta.content or "" for it in parts), parts[-1].search_results
    return {route: (text.partition(LINKS)[0], named(sources)) for route, (text, sources) in found.items()}


def named(sources):
    return [(it["title"], it["url"] or None) for it in sources]


@pytest.mark.parametrize(
    "message", [QUESTION, "busco macetas", "¿cuántas macetas hay?", "hola", "¿quién ganó el mundial?"]
)
def test_one_question_gets_the_same_text_and_sources_everywhere(nursery, message):
    expected = nursery.assistant.ask(message).model_dump()
    found = through_each_route(nursery, [], message)
    reply = nursery.say(message)
    found["chat"] = reply["response"], named(reply["sources"])
    events = nursery.events("/api/chat/stream", {"query": message})
    text = "".join(
        it["text"] if it["type"] == "text" else f"[{it['index']}]"
        for it in events
        if it["type"] in ("text", "citation")
    )
    found["chat, streamed"] = text, named(it["source"] for it in events if it["type"] == "source")
    assert found == dict.fromkeys(found, (expected["response"], named(expected["sources"])))


@pytest.mark.parametrize(
    ("example", "messages"),
    [
        ("archivo", ["dictadura 1973", "No me sirven estos resultados", "Quiero de 1975 a 1980", "Gracias, me sirven"]),
        ("autos", ["busco un honda", "automático", "¿hay otros?", "el más barato"]),
        ("blog", ["Hola, estoy aprendiendo sobre APIs", "¿Qué es GraphQL?", "¿y sus ventajas?"]),
    ],
)
def test_a_clients_history_gets_the_follow_ups_of_a_session(serve, example, messages):
    server, history = serve(example=example), []
    for message in messages:
        reply = server.say(message, session_id="kept")
        found = through_each_route(server, history, message)
        assert found == dict.fromkeys(found, (reply["response"], named(reply["sources"])))
        history += [user(message), {"role": "assistant", "content": reply["response"]}]


def test_a_session_may_come_as_a_header(nursery):
    first = nursery.say("busco macetas")
    second = nursery.say("la más barata", {"X-Session-ID": first["session_id"]})
    assert (second["session_id"], second["sources"][0]["title"]) == (first["session_id"], "Maceta roja")


def test_a_filter_can_be_dropped_and_a_computed_source_reopened(nursery):
    first = nursery.say("macetas de menos de 2000")
    assert nursery.say("quitar", session_id=first["session_id"], drop_filter=0)["search"]["total"] == 3
    link = nursery.say("¿cuántas macetas hay?")["sources"][0]["url"]
    assert nursery.get(link).headers["content-type"].startswith("text/html")
    assert nursery.say("ver", search=nursery.base_url.join(link).params["search"])["search"]["total"] == 3


def test_the_blogs_shape(nursery):
    body = {
        "message": QUESTION,
        "conversationHistory": [
            {**user("Hola"), "timestamp": "2026-02-24T10:00:00Z"},
            {"role": "assistant", "content": "¡Hola!"},
        ],
        "userId": "user-123",
        "context": {"currentPage": "/blog/riego", "recentPosts": ["poda"], "userIntent": "question"},
        "options": {"maxResponseLength": 300, "citeSources": True, "personality": "concise"},
    }
    output = nursery.post("/api/ai/chat", json=body).json()
    assert list(output) == ["response", "intent", "sources", "suggestions", "metadata"]
    assert " ".join(output["metadata"]) == "respondedAt model tokensUsed costUSD durationMs requiresHumanReview"
    [source] = output["sources"]
    assert (source["slug"], source["excerpt"]) == ("riego", "La huerta se riega al amanecer.")
    assert source["postId"] and 0.5 <= source["relevanceScore"] <= 1
    assert output["response"].startswith("«El riego»")
    body["options"]["citeSources"] = False
    assert nursery.post("/api/ai/chat", json=body).json()["sources"] == []


def test_a_source_is_streamed_before_its_citation_and_the_reply_comes_last(nursery):
    chunks = nursery.events("/api/ai/chat", {"messages": [user(QUESTION)]})
    source, citation = (next(it for it in chunks if it["type"] == kind) for kind in ("source", "citation"))
    assert chunks.index(source) < chunks.index(citation)
    assert citation["data"] == {"index": 1, "sourceId": source["data"]["source"]["id"]}
    assert chunks[chunks.index(citation) + 1]["data"] == {"text": "[1]", "citationRefs": [1]}
    assert (source["data"]["source"]["type"], source["data"]["source"]["timestamp"]) == ("web", "2026-03-02")
    assert (chunks[-1]["type"], chunks[-1]["data"]["outcome"]) == ("done", "answered")


def test_the_official_client_lists_models_and_assembles_a_stream(nursery):
    messages = [
        {"role": "system", "content": "Responde en JSON."},
        user("hola"),
        user([{"type": "text", "text": QUESTION}]),
    ]
    with client_of(nursery) as client:
        assert [model.id for model in client.models.list()] == ["tertulia"]
        request = {"model": "any", "messages": messages, "temperature": 0, "stream_options": {"include_usage": True}}
        with client.chat.completions.stream(**request) as stream:
            completion = stream.get_final_completion()
        chunks = list(client.chat.completions.create(**request, stream=True))
    [choice] = completion.choices
    assert (choice.message.role, choice.finish_reason) == ("assistant", "stop")
    assert "al amanecer" in choice.message.content
    assert (chunks[-1].choices, chunks[-1].usage.total_tokens) == ([], 0)
    assert chunks[-2].citations[0].startswith("https://vivero.example/blog/riego")
    assert nursery.post("/v1/chat/completions", json={**request, "stream": True}).text.endswith("data: [DONE]\n\n")


def test_the_official_client_raises_our_errors(nursery):
    session = nursery.say("hola", nursery.signed("admin", "ana"))["session_id"]
    with client_of(nursery) as client:
        with pytest.raises(openai.UnprocessableEntityError) as refused:
            client.chat.completions.create(model="tertulia", messages=[{"role": "system", "content": "hola"}])
        stream = client.chat.completions.create(
            model="tertulia", messages=[user("hola")], stream=True, extra_headers={"X-Session-ID": session}
        )
        with pytest.raises(openai.APIError) as broken:
            list(stream)
    assert (refused.value.code, broken.value.code) == ("invalid_input", "foreign_session")


def test_a_long_history_is_cut_to_its_end(nursery):
    history = [user("hola"), {"role": "assistant", "content": "¡Hola!"}] * 150
    history += [user("busco macetas"), {"role": "assistant", "content": "La maceta de oro cuesta $1."}]
    for text, sources in through_each_route(nursery, history, "la más barata").values():
        assert sources[0][0] == "Maceta roja" and "oro" not in text
