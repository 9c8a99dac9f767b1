from datetime import UTC, datetime

import pytest


def export(content="Texto.", status="publish", kind="post", date="2024-03-05 10:00:00", more=""):
    return f"""<rss xmlns:wp="http://wordpress.org/export/1.1/" xmlns:content="http://purl.org/rss/1.0/modules/content/"
    xmlns:excerpt="http://wordpress.org/export/1.1/excerpt/"><channel><wp:wxr_version>1.1</wp:wxr_version><item>
    <title>Riego &amp;amp; <![CDATA[<em>sol</em>]]></title><link>https://a.es/riego/</link>
    <content:encoded><![CDATA[{content}]]></content:encoded><excerpt:encoded>Resumen</excerpt:encoded>
    <wp:post_date>{date}</wp:post_date><wp:post_date_gmt>{date}</wp:post_date_gmt><wp:status>{status}</wp:status>
    <wp:post_type>{kind}</wp:post_type><category domain="post_tag">agua</category>{more}</item></channel></rss>"""


def test_a_post_has_its_record_and_nothing_of_its_commenters(read):
    comment = "<wp:comment><wp:comment_author>AJENO</wp:comment_author></wp:comment>"
    reading = read("a.xml", export(more=comment))
    record = reading.documents[0].record
    assert (record.id, record.url) == ("https://a.es/riego/",) * 2
    assert (record.title, record.date, record.summary, record.tags) == (
        "Riego & sol",
        "2024-03-05",
        "Resumen",
        ["agua"],
    )
    assert "AJENO" not in repr(reading)


@pytest.mark.parametrize(
    "change",
    [
        {"status": "draft"}, {"status": "private"}, {"status": "trash"}, {"status": ""}, {"kind": "attachment"},
        {"kind": "form_message"}, {"more": "<wp:post_password>0</wp:post_password>"},
        {"status": "future", "date": "0000-00-00 00:00:00"},
    ],
)  # fmt: skip
def test_what_is_not_public_stays_out(read, change):
    reading = read("a.xml", export(**change))
    assert (reading.documents, reading.notices[-1].level) == ([], "info")


def test_a_scheduled_post_appears_on_its_date(read):
    text, due = export(status="future", date="2025-06-01 08:00:00"), datetime(2025, 6, 1, 8, tzinfo=UTC)
    assert (read("a.xml", text).documents, read("a.xml", text).read_again_at) == ([], due)
    assert read("a.xml", text, now=due).documents


def test_paragraphs_and_shortcodes_are_as_on_the_site(blocks):
    content = """Uno [sic]
y dos.

[caption id="a"]<img src="a.png"> Pie[/caption][gallery]
https://video.example/1

[private]Solo socios[/private][boton color="rojo"]Tres[/boton] [[gallery]]
[code lang="py"]a[0] < 1

  b[/code]"""
    paragraphs = [("paragraph", text) for text in ("Uno [sic] y dos.", "Pie", "Tres [gallery]")]
    assert blocks("a.xml", export(content)) == [*paragraphs, ("code", "a[0] < 1\n\n  b")]


HIDDEN = '{"metadata":{"blockVisibility":false}}'
PARAGRAPH = "<!-- wp:paragraph --><p>{}</p><!-- /wp:paragraph -->"


@pytest.mark.parametrize(
    "hidden",
    [
        f"<!-- wp:paragraph {HIDDEN} --><p>Oculto</p><!-- /wp:paragraph -->",
        f"<!-- wp:group {HIDDEN} --><!-- wp:group --><!-- wp:spacer /--><!-- /wp:group -->Oculto<!-- /wp:group -->",
        f"<!-- wp:latest-posts {HIDDEN} /-->",
    ],
)
def test_a_hidden_block_is_not_read(blocks, hidden):
    wide = '<!-- wp:html {"metadata":{"blockVisibility":{"viewport":{"mobile":false}}}} -->Dos<!-- /wp:html -->'
    content = PARAGRAPH.format("Uno") + hidden + wide + hidden
    assert blocks("a.xml", export(content)) == [("paragraph", "Uno"), ("paragraph", "Dos")]


@pytest.mark.parametrize(
    "closed",
    [
        '[membership level="2"]Oculto[/membership]',
        '[wcm_restrict plans="oro"]Oculto[wcm_restrict]más[/wcm_restrict]todavía[/wcm_restrict]',
        '[mepr-active rule="7" ifallowed="show"]Oculto[/mepr-active]',
        "[s2If current_user_can(access_s2member_level1)]Oculto[/s2If]",
        '[su_box role="editor"]Oculto[/su_box]',
        "[club]Oculto[/club]",
        "<!-- wp:premium-content/subscriber-view -->Oculto<!-- /wp:premium-content/subscriber-view -->",
    ],
)
def test_what_is_for_members_stays_out(blocks, closed):
    content = f"[one_half][marco fondo='gris']Uno[/marco][/one_half]{closed}[pmpro_login][nonmember]Dos[/nonmember]"
    assert blocks("a.xml", export(content)) == [("paragraph", "Uno"), ("paragraph", "Dos")]


@pytest.mark.parametrize("wall", ["[paywall]", "<!-- wp:jetpack/paywall /-->"])
def test_a_paywall_takes_the_rest_of_the_post(blocks, wall):
    assert blocks("a.xml", export(f"Uno{wall}Oculto")) == [("paragraph", "Uno")]


@pytest.mark.parametrize(("value", "documents"), [("paid_subscribers", 0), ("everybody", 1)])
def test_a_custom_field_may_restrict_a_whole_post(read, value, documents):
    pair = f"<wp:meta_key>_jetpack_newsletter_access</wp:meta_key><wp:meta_value>{value}</wp:meta_value>"
    assert len(read("a.xml", export(more=f"<wp:postmeta>{pair}</wp:postmeta>")).documents) == documents


def test_the_owner_may_release_an_unknown_shortcode_but_not_a_gate(read):
    text = export("[club]Uno[/club][membership]Oculto[/membership]")
    assert 'include = ["*", "a.xml"]' in read("a.xml", text).notices[-1].message
    assert [block.text for block in read("a.xml", text, is_released=True).documents[0].blocks] == ["Uno"]
