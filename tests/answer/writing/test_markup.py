from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tertulia.answer.citations import Outbox
from tertulia.answer.writing.markup import safe, safe_code
from tertulia.core.reply import Source

PIECES = [
    "`",
    "``",
    "```",
    "**",
    "*",
    "[1]",
    "[",
    "](",
    ")",
    "!",
    "<img src=x>",
    "<http://a.b>",
    "\\",
    " ",
    "a",
    "#",
    "_",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def citations(response):
    events = []
    Outbox(events.extend).catch_up(response, [Source(index=1, id="a", title="A", type="web", score=1)])
    return sum(it.type == "citation" for it in events)


@given(TEXTS, TEXTS)
def test_a_models_sentences_load_nothing_and_hold_no_marker(first, second):
    response = f"{safe(first)} [1]. {safe(second)} [1]"
    assert not any(tag in MarkdownIt().render(response) for tag in ("<img", "<a ", "<h1", "<pre"))
    assert citations(response) == 2


@given(TEXTS, TEXTS)
def test_a_models_code_cannot_leave_its_fence(first, second):
    response = safe_code(f"```js\n{first}\n```\n{second}\n") + "[1]"
    assert MarkdownIt().render(response).endswith("</pre>\n<p>[1]</p>\n") and citations(response) == 1
