import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn

from tertulia.core.errors import ContentError
from tertulia.manuscript import analyze, edits
from tertulia.manuscript.report.comments import commented_docx

INSULT = "—Te odio, Elena, imbécil —dijo Bruno con rabia."


def commented(content):
    """Return each comment's text, with the words that it covers."""
    document, covered, opened = docx.Document(io.BytesIO(content)), {}, set()
    for element in document.element.body.iter():
        if element.tag == qn("w:commentRangeStart"):
            opened.add(int(element.get(qn("w:id"))))
        elif element.tag == qn("w:commentRangeEnd"):
            opened.remove(int(element.get(qn("w:id"))))
        elif element.tag == qn("w:t"):
            covered |= {key: covered.get(key, "") + (element.text or "") for key in opened}
    return [(covered[it.comment_id], it.text) for it in document.comments]


def letters(document):
    """Return each character with its formatting and the tracked change that it is in."""
    texts = document.element.body.iter(qn("w:t"), qn("w:delText"))
    runs = ((text.text, text.getparent()) for text in texts)
    return [(it, run.rPr is not None and run.rPr.xml, run.getparent().tag) for text, run in runs for it in text]


@pytest.fixture
def authors_file(tmp_path):
    document = docx.Document()
    for number in (1, 2):
        document.add_heading(f"Capítulo {number}")
        document.add_paragraph(INSULT)
        document.add_paragraph("—Bueno —dijo Elena.")
    document.add_comment(document.paragraphs[2].runs, "¿Lo dejo así?", "Autora")
    paragraph = document.add_paragraph("Llovía. Sin decir nada, ")
    paragraph.add_run("Bruno").italic = True
    change = f'{nsdecls("w")} w:id="90" w:author="Autora"'
    paragraph._p.append(parse_xml(f"<w:del {change}><w:r><w:delText> besó</w:delText></w:r></w:del>"))
    paragraph._p.append(
        parse_xml(f'<w:ins {change}><w:r><w:t xml:space="preserve"> abofeteó a Elena. Fin.</w:t></w:r></w:ins>')
    )
    document.paragraphs[-1].insert_paragraph_before("Capítulo 3", "Heading 1")
    document.save(tmp_path / "obra.docx")
    cast = "relations: [{between: [Bruno, Elena], type: friend, from_chapter: 2}]"
    (tmp_path / "obra.cast.yaml").write_text(cast, encoding="utf-8")
    return tmp_path / "obra.docx"


def test_each_open_alert_is_a_comment_on_its_passage_with_the_reason_and_the_earlier_scene(novel):
    edits.mark_intentional(analysis := analyze(novel), analysis.alerts[0].id)
    alerts = [it for it in analyze(novel).alerts if not it.intentional]
    comments = commented(commented_docx(analyze(novel)))
    assert [covered for covered, _ in comments] == [it.quote.text for it in alerts]
    for (_, text), alert in zip(comments, alerts, strict=True):
        assert all(part in text for part in (alert.message, *(it.text for it in alert.evidence)))


def test_the_authors_file_keeps_its_text_styles_comments_and_tracked_changes(authors_file):
    content = commented_docx(analyze(authors_file))
    before, after = docx.Document(authors_file), docx.Document(io.BytesIO(content))
    assert letters(after) == letters(before)
    assert after.styles.element.xml == before.styles.element.xml
    own, insult, blow = commented(content)
    assert (own[1], insult[0], blow[0]) == ("¿Lo dejo así?", INSULT, "Bruno abofeteó a Elena")
    assert ["commentRangeStart" in it._p.xml for it in after.paragraphs if it.text == INSULT] == [False, True]
    assert after.element.xpath("//w:ins//w:commentReference") == []


def test_commenting_a_commented_file_repeats_nothing(authors_file):
    authors_file.write_bytes(commented_docx(analyze(authors_file)))
    assert len(commented(commented_docx(analyze(authors_file)))) == 3


def test_a_file_that_cannot_take_comments_says_how_to_save_it(authors_file):
    with zipfile.ZipFile(authors_file) as archive:
        main = archive.read("word/document.xml")
    with zipfile.ZipFile(authors_file, "w") as archive:
        archive.writestr("word/document.xml", main)
    with pytest.raises(ContentError, match="save it as an ordinary"):
        commented_docx(analyze(authors_file))
