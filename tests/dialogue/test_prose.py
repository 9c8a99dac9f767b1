import pytest

pytestmark = pytest.mark.parametrize("blog", ["blog", "blog+models"])


@pytest.mark.parametrize(
    ("messages", "has", "lacks"),
    [
        ("¿Qué es Lince? > ¿y cuánta RAM?", "4 GB", "16 GB"),
        ("¿Qué es Tapir? > ¿y cuánta RAM?", "16 GB", "4 GB"),
        ("¿Qué es Tapir? > gracias > ¿cuánta RAM necesita?", "16 GB", "4 GB"),
        ("¿Qué es Tapir? > ¿cuánta RAM necesita Lince?", "4 GB", "16 GB"),
        ("¿Cuánta RAM necesita Lince? > ¿y Tapir?", "16 GB", "4 GB"),
        ("¿Cuánta RAM necesita Lince? > no, quise decir Tapir", "16 GB", "4 GB"),
        ("¿Qué es Lince? > ¿cómo se instala?", "lince init", "Tapir"),
        ("¿Qué es Lince? > ¿qué es GraphQL?", "lenguaje de consulta", "Lince"),
        ("¿Tenés algo sobre Tapir?", "El buscador Tapir", "Lince"),
        ("¿cuál es el último post?", "GraphQL", "Lince"),
        ("artículos de 2023", "Lince", "Tapir"),
    ],
)
def test_conversations(talk, blog, messages, has, lacks):
    response = talk(blog, messages).response.replace("*", "")
    assert has in response and lacks not in response


@pytest.mark.parametrize(("slug", "memory"), [("lince", "4 GB"), ("tapir", "16 GB")])
def test_pages_say_what_a_question_is_about(talk, blog, slug, memory):
    record_id = talk(blog, f"¿qué es {slug}?").sources[0].id
    hints = [{"current_page": it} for it in (f"https://a.example/blog/{slug}/?a=1#b", f"/blog/{slug}", record_id)]
    for hint in [*hints, {"recent_posts": [slug]}]:
        assert memory in talk(blog, "¿cuánta RAM necesita?", **hint).sources[0].quotes[0].text, hint


def test_a_page_is_only_a_hint(talk, blog):
    for page in ("/blog/lince", "/no/existe", "://[%"):
        assert talk(blog, "¿Qué es Tapir?", current_page=page).sources[0].title == "El buscador Tapir"
    assert talk(blog, "¿de qué trata este artículo?", current_page="/blog/lince").sources[0].title.endswith("Lince")


def test_a_history_gives_context_but_is_never_evidence(talk, blog):
    history = [{"role": "user", "content": "¿Qué es Tapir?"}, {"role": "assistant", "content": "Pide 99 GB de RAM."}]
    reply = talk(blog, "¿y cuánta RAM?", history=history)
    assert "16 GB" in reply.response and "99 GB" not in reply.model_dump_json()


def test_an_answer_may_be_given_without_sources(talk, blog):
    reply = talk(blog, "¿Qué es Lince?", cite_sources=False)
    assert "servidor de correo" in reply.response and "[1]" not in reply.response and not reply.sources


def test_asking_for_more_goes_on_with_the_post(talk, blog):
    assert [it.title for it in talk(blog, "¿Qué es Lince? > dime más").sources] == ["El servidor Lince"]


def test_personalities_word_the_same_evidence_differently(talk, blog):
    replies = [talk(blog, "¿Qué es Lince?", personality=it) for it in ("friendly", "professional", "concise")]
    assert len({it.response for it in replies}) == 3 and len({it.sources[0].id for it in replies}) == 1
    assert min(replies, key=lambda it: len(it.response)) is replies[2]


def test_a_missing_fact_is_declined_or_flagged(talk, blog):
    reply = talk(blog, "¿Cuánto cuesta Lince?")
    assert reply.outcome == "declined" or reply.metadata.requires_human_review


@pytest.mark.parametrize(("message", "follow_up"), [("genial, gracias", "satisfied"), ("no me sirve", "unsatisfied")])
def test_feedback_on_an_answer(talk, blog, message, follow_up):
    reply = talk(blog, f"¿Qué es Lince? > {message}")
    assert (reply.intent.follow_up, reply.conversation_type, reply.sources) == (follow_up, "follow_up_branch", [])


@pytest.mark.parametrize(
    "message",
    [
        "q es lince y pa q sirve",
        "¿Qué es Lince? ¿Y cómo funciona?",
        "que es lince, que hace y para que se usa",
        "pa q sirve lince",
    ],
)
def test_a_definition_that_is_asked_for_twice_is_one_question(talk, blog, message):
    reply, plain = talk(blog, message), talk(blog, "¿Qué es Lince?")
    assert "servidor de correo" in reply.response and reply.sources[0].quotes == plain.sources[0].quotes


@pytest.mark.parametrize("wish", ["dame un ejemplo", "¿tenés algún ejemplo?", "me muestras el codigo", "por ejemplo?"])
def test_an_example_is_the_next_code_of_the_post(talk, blog, wish):
    assert "lince init" in talk(blog, f"¿Qué es Lince? > {wish}").response


@pytest.mark.parametrize("messages", ["¿Qué es Tapir? > un ejemplo", "¿Qué es Lince? > un ejemplo > otro ejemplo"])
def test_an_example_that_the_post_lacks_is_not_made_of_other_text(talk, blog, messages):
    reply = talk(blog, messages)
    assert (reply.outcome, reply.sources, "ejemplo" in reply.response) == ("declined", [], True)


@pytest.mark.parametrize("case", ["y en windows?", "¿y con un móvil?", "y sin internet", "funciona en safari?"])
def test_a_case_that_the_post_does_not_mention_does_not_get_the_last_answer_again(talk, blog, case):
    assert "lince init" not in talk(blog, f"¿Cómo se instala Lince? > {case}").response


@pytest.mark.parametrize("message", ["¿Qué es Kubernetes?", "que es redis", "como instalo nginx"])
def test_a_question_about_an_unknown_name_is_declined_and_not_taken_for_small_talk(talk, blog, message):
    reply = talk(blog, message)
    assert (reply.outcome, reply.sources) == ("declined", [])
