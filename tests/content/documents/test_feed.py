from datetime import UTC, datetime

import pytest

from tertulia.content.documents import read_xml_documents
from tertulia.content.safe_xml import parse_xml


def rss(*items):
    body = "".join(f"<item>{item}</item>" for item in items)
    module = "http://purl.org/rss/1.0/modules/content/"
    return f'<rss xmlns:content="{module}"><channel><link>https://a.es/</link>{body}</channel></rss>'


def atom(entry):
    return f'<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://a.es/"><entry>{entry}</entry></feed>'


def test_an_item_prefers_its_full_content(read):
    item = """<title>Vec&lt;T&gt;</title><link>/riego</link><pubDate>Tue, 05 Mar 2024 10:00:00 GMT</pubDate>
    <author>ana@a.es (Ana)</author><description>Resumen</description><content:encoded>Todo.</content:encoded>"""
    (document,) = read("a.rss", rss(item)).documents
    record = document.record
    assert (record.title, record.url, record.date) == ("Vec<T>", "https://a.es/riego", "2024-03-05")
    assert (record.summary, document.blocks[0].text, list(record.private)) == ("Resumen", "Todo.", ["author"])


def test_items_that_share_an_address_have_ids_of_their_own(read):
    items = (f"<title>{title}</title><link>https://a.es/</link>" for title in "ABBC")
    ids = [document.record.id for document in read("a.rss", rss(*items)).documents]
    assert len(ids) == len(set(ids)) == 3


def test_a_bad_date_warns_and_the_item_loads(read):
    reading = read("a.rss", rss("<title>A</title><pubDate>35 Dec 2023</pubDate>"))
    assert (reading.documents[0].record.date, reading.notices[0].level) == (None, "warning")


@pytest.mark.parametrize(
    "content",
    [
        "<content>a &lt;b&gt; c</content>",
        '<summary type="html">&lt;p&gt;a &amp;lt;b&amp;gt; c</summary>',
        '<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>a &lt;b&gt; <i>c</i></p></div></content>',
    ],
)
def test_every_type_of_atom_text(read, content):
    (document,) = read("a.atom", atom(f'<link rel="edit" href="/e"/><link href="riego"/>{content}')).documents
    assert (document.record.url, [block.text for block in document.blocks]) == ("https://a.es/riego", ["a <b> c"])


@pytest.mark.parametrize(
    "mark",
    [
        '<control xmlns="http://www.w3.org/2007/app"><draft>yes</draft></control>',
        '<category scheme="http://schemas.google.com/g/2005#kind" term="kind#comment"/>',
        "<published>2030-01-01T00:00:00Z</published>",
    ],
)
def test_drafts_comments_and_scheduled_entries_stay_out(read, mark):
    assert read("a.atom", atom(f"<title>A</title>{mark}")).documents == []


@pytest.mark.parametrize("xml", [b"<ead><archdesc/></ead>", b"<feed><product/></feed>"])
def test_other_xml_is_left_to_other_readers(xml):
    assert read_xml_documents(parse_xml(xml), datetime(2025, 1, 1, tzinfo=UTC)) is None
