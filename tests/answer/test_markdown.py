import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tertulia.answer.markdown import fenced, inert, item

PARSER = MarkdownIt("commonmark").enable("strikethrough")
PIECES = ["*", "**", "_", "`", "```", "~~", "[", "]", "(", ")", "![", "<b>", "<", ">", "&amp;", "\\", "#", "-", "1."]
MARKUP = st.lists(st.sampled_from([*PIECES, " ", "\n", "a", "[1]", "https://a.example"]), max_size=12).map("".join)


@given(MARKUP)
@example("![a](https://a.example/p.png) <img src=x> <1@a.example>")
def test_inert_text_is_shown_as_it_was_written(text):
    (line,) = PARSER.parseInline(inert(text))
    assert {token.type for token in line.children} <= {"text"}
    assert "".join(token.content for token in line.children) == " ".join(text.split())


@pytest.mark.parametrize("text", ["# a", "> a", ">a", "- a", "+ a", "1. a", "12) a", "### a", "---", "~~~"])
def test_an_item_opens_no_block_of_its_own(text):
    opened = [token.type for token in PARSER.parse(f"- {item(text)}") if token.nesting >= 0]
    assert opened == ["bullet_list_open", "list_item_open", "paragraph_open", "inline"]


def test_plain_text_gets_no_backslashes():
    assert inert("mi_variable < 3 & a [nota]") == "mi_variable < 3 & a [nota]"


@given(MARKUP)
def test_a_fence_holds_any_code_exactly(code):
    (block,) = PARSER.parse(fenced(code, "c++ `x"))
    assert (block.type, block.content) == ("fence", code + "\n")
