import pytest

from tertulia.dialogue.intents import classify, phrases_digest, trained_digest

BLOGS = pytest.mark.parametrize("blog", ["blog", "blog+models"])


def test_the_shipped_weights_were_trained_on_the_shipped_phrases():
    assert trained_digest() == phrases_digest(), "Run scripts/train_intents.py."


@pytest.mark.parametrize("message", ["hola", "", "😀", "9" * 500], ids=len)
def test_chances_add_up_to_one(message):
    assert sum(classify(message, None).acts.values()) == pytest.approx(1, abs=1e-4)


@BLOGS
@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("hola", "chitchat"),
        ("buenas noches, ¿cómo estás?", "chitchat"),
        ("chau, hasta mañana", "chitchat"),
        ("¿eres un robot?", "chitchat"),
        ("ayuda", "help"),
        ("no entiendo cómo funciona esto", "help"),
        ("mil gracias", "feedback"),
        ("tu respuesta está mal", "feedback"),
        ("pide una pizza a mi casa", "off-topic"),
        ("¿va a llover mañana?", "off-topic"),
    ],
)
def test_what_asks_nothing_of_the_content_cites_nothing(talk, blog, message, intent):
    reply = talk(blog, message)
    assert (reply.intent.type, reply.sources) == (intent, [])


@BLOGS
@pytest.mark.parametrize("message", ["¿Qué es GraphQL?", "Hola, ¿qué es GraphQL? Gracias", "q es graphql"])
def test_a_question_is_sure_and_has_its_topic(talk, blog, message):
    reply = talk(blog, message)
    assert (reply.intent.type, reply.intent.topic.lower()) == ("question", "graphql")
    assert reply.intent.confidence > 0.8 and reply.sources and not reply.metadata.requires_human_review


def test_the_pages_hint_tips_a_doubt_but_not_a_plain_question(talk):
    doubts = ["tengo un problema", "no entiendo nada", "estoy perdido", "no sé", "qué hago", "no anda", "y ahora qué"]
    plain, hinted = (
        sum(talk("blog", it, user_intent=hint).intent.type == "help" for it in doubts) for hint in (None, "help")
    )
    assert hinted > plain
    assert talk("blog", "¿Qué es Lince?", user_intent="chitchat").outcome == "answered"
