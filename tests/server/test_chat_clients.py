"""What chat programs such as Open WebUI and LibreChat send to `/v1`, and what they can show."""

import asyncio
import base64
import json

import openai
import pytest
from markdown_it import MarkdownIt

from tertulia.server.attachments import without_files

QUESTION = {"role": "user", "content": "¿Cuándo se riega la huerta?"}
CHAT = "USER: busco una pala\nASSISTANT: Pala ancha\nUSER: que me llamen al 11 5566-7788"


def said(server, messages, stream=False):
    """Return the message that the official client assembles."""
    with openai.OpenAI(base_url=f"{server.address}/v1", api_key="visitor", max_retries=0) as client:
        if not stream:
            return client.chat.completions.create(model="tertulia", messages=messages).choices[0].message
        with client.chat.completions.stream(model="tertulia", messages=messages) as arriving:
            return arriving.get_final_completion().choices[0].message


def task(field):
    return f'### Task:\nDescribe the chat.\n### Output:\n{{ "{field}": … }}\n<chat_history>\n{CHAT}\n</chat_history>'


@pytest.mark.parametrize("stream", [False, True])
def test_a_source_comes_as_an_annotation_and_as_a_link(serve, stream):
    server = serve(files={"riego.md": '---\ntitle: "Riego [a] *b*"\n---\n\nLa huerta 🌱 se riega (mucho) al amanecer.'})
    message, (source,) = said(server, [QUESTION], stream), server.say(QUESTION["content"])["sources"]
    ((kind, cited),) = [(it.type, it.url_citation) for it in message.annotations]
    assert (kind, cited.url, cited.title) == ("url_citation", source["url"], "Riego [a] *b*")
    assert message.content[cited.start_index : cited.end_index] == "[1]"
    assert f'<li>[1] <a href="{source["url"]}">Riego [a] *b*</a></li>' in MarkdownIt().render(message.content)


def test_sources_with_no_address_add_nothing(nursery):
    message = said(nursery, [{"role": "user", "content": "busco una pala"}])
    assert (message.content, message.annotations) == (nursery.say("busco una pala")["response"], [])


@pytest.mark.parametrize("stream", [False, True])
def test_a_clients_own_prompts_are_answered_and_leave_nothing(serve, stream):
    server, chat = serve(), CHAT.replace("USER", "User")
    prompts = {
        task("title"): '{"title": "busco una pala"}',
        task("tags"): '{"tags": []}',
        task("follow_ups"): '{"follow_ups": []}',
        task("queries") + " " * 3_000: '{"queries": []}',
        f"Provide a concise, 5-word-or-less title for the conversation.\n\nConversation:\n{chat}": "busco una pala",
    }
    assert {it: said(server, [{"role": "user", "content": it}], stream).content for it in prompts} == prompts
    older = 'Please generate a concise, 5-word-or-less title.\n\n||>User:\n"busco una pala"\n||>Response:\n"Hay."'
    assert said(server, [{"role": "system", "content": older}], stream).content == "busco una pala"
    assert (list(server.store.inbox.every_turn()), server.store.requests()) == ([], [])


def test_a_photo_is_refused_once_and_fails_no_later_turn(nursery):
    address = f"data:image/jpeg;base64,{base64.b64encode(bytes(range(256)) * 20_000).decode()}"
    parts = [{"type": "text", "text": "busco macetas"}, {"type": "image_url", "image_url": {"url": address}}]
    history = [{"role": "user", "content": parts[1:]}, {"role": "user", "content": parts}]
    with pytest.raises(openai.UnprocessableEntityError, match="only text is read"):
        said(nursery, history)
    assert "Maceta roja" in said(nursery, [*history, {"role": "user", "content": "la más barata"}]).content


def test_a_file_is_dropped_wherever_the_body_is_cut():
    body = json.dumps({"a": "data:image/png;base64,QUJD+/8=", "b": "base64, sí", "c": "data:;base64,QQ=="}).encode()

    async def read(size):
        pieces = [body[at : at + size] for at in range(0, len(body), size)]
        waiting = iter(pieces)
        receive = without_files(lambda: asyncio.sleep(0, {"type": "http.request", "body": next(waiting)}))
        return b"".join([(await receive())["body"] for _ in pieces])

    for size in range(1, len(body) + 1):
        assert json.loads(asyncio.run(read(size))) == {
            "a": "data:image/png;base64,",
            "b": "base64, sí",
            "c": "data:;base64,",
        }
