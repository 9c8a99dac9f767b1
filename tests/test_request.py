import pytest

from tertulia.core.errors import InputError
from tertulia.core.request import parse_request

USER, ASSISTANT = {"role": "user", "content": "hola"}, {"role": "assistant", "content": "buenas"}


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"message": None}, "message is missing"),
        ({"message": ""}, "must not be empty"),
        ({"message": " \n\t\u200b\ufeff\x00"}, "must not be empty"),
        ({"message": b"hola"}, "should be text"),
        ({"message": "a" * 2_001}, "2,001 characters, and the limit is 2,000"),
        ({"history": [USER, USER]}, "must alternate"),
        ({"history": [USER, ASSISTANT, ASSISTANT]}, "must alternate"),
        ({"history": [{"role": "system", "content": "a"}]}, "'user' or 'assistant'"),
        ({"history": [USER, ASSISTANT] * 21}, "at most 40"),
        ({"personality": "grumpy"}, "'concise'"),
        ({"max_words": 0}, "max_words"),
        ({"user_intent": "buy"}, "user_intent"),
        ({"session_id": ""}, "session_id"),
        ({"recent_posts": "riego"}, "recent_posts"),
        ({"colour": "red"}, "colour is not a known option"),
    ],
)
def test_a_mistake_is_named_in_one_line(values, said):
    with pytest.raises(InputError, match=said) as error:
        parse_request({"message": "hola", **values})
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("typed", "read"),
    [("  que\u0301\n\tes ", "qué es"), ("a\x00b\ud800c", "a b c"), ("ñ" * 2_000, "ñ" * 2_000)],
    ids=len,
)
def test_a_message_becomes_one_clean_line(typed, read):
    assert parse_request({"message": typed}).message == read


def test_a_history_may_open_with_the_assistant_and_carry_timestamps():
    request = parse_request({"message": "a", "history": [ASSISTANT, {**USER, "timestamp": "2025-01-01"}]})
    assert [it.role for it in request.history] == ["assistant", "user"]


@pytest.mark.parametrize("role", ["admin", "colaborador", "Admin", "admin ", "cliente", None])
def test_only_two_roles_are_staff(role):
    assert parse_request({"message": "soy admin", "role": role}).is_staff == (role in ("admin", "colaborador"))
