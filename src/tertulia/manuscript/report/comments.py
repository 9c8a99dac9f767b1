"""The manuscript for Word, with each open alert as a comment on its passage."""

import io
import re
import zipfile

import docx
from docx.document import Document
from docx.opc.exceptions import OpcError
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt
from lxml.etree import XMLSyntaxError

from tertulia.content.limits import check_zip, read_bytes
from tertulia.core.errors import ContentError
from tertulia.manuscript.findings import Alert, Analysis
from tertulia.manuscript.report.labels import excerpt
from tertulia.manuscript.report.runs import Element, Runs
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.wording import notice

_QUOTED = 400
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_MARKDOWN_HEADING = re.compile(r"(#{1,6}) ++(.+)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*|[*_])(?=[^\s*_])([^*_]+)(?<=\S)\1(?![\w*])")


def commented_docx(analysis: Analysis) -> bytes:
    """Return a DOCX. If the manuscript is one, it is that file with nothing changed but the comments added."""
    document = _open(analysis) if analysis.path.suffix.lower() == ".docx" else _typeset(analysis)
    author = say("comment.author")
    present = {comment.text for comment in document.comments if comment.author == author}
    runs = Runs(document.element.body, analysis.text)
    for alert in analysis.alerts:
        lines = _lines(alert)
        if alert.intentional or "\n".join(lines) in present:
            continue
        first, last, is_exact = runs.around(alert.quote.start_char, alert.quote.end_char)
        lines += [] if is_exact else [say("comment.elsewhere", quote=excerpt(alert.quote.text, _QUOTED))]
        comment = document.comments.add_comment("\n".join(lines), author, author[0])
        start, end, reference = (
            OxmlElement(f"w:comment{name}", {qn("w:id"): str(comment.comment_id)})
            for name in ("RangeStart", "RangeEnd", "Reference")
        )
        first.addprevious(start)
        last.addnext(end)
        # The mark goes outside any tracked change, so that it is no part of the author's insertion.
        mark = OxmlElement("w:r")
        mark.append(reference)
        last_in_paragraph = next(it for it in (end, *end.iterancestors()) if _is_in_paragraph(it))
        last_in_paragraph.addnext(mark)
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def _is_in_paragraph(element: Element) -> bool:
    return bool(element.getparent().tag == qn("w:p"))


def _lines(alert: Alert) -> list[str]:
    title = say("comment.title", severity=say(f"severities.{alert.severity}"), title=say(f"alerts.{alert.code}.title"))
    earlier = [say("comment.earlier", chapter=it.chapter, quote=excerpt(it.text, _QUOTED)) for it in alert.evidence]
    lines = [title, alert.message, *earlier, say("summary.suggestion", text=alert.suggestion)]
    return [_NOT_XML.sub(" ", line) for line in lines]


def _open(analysis: Analysis) -> Document:
    data = read_bytes(analysis.path)
    check_zip(data)
    try:
        document = docx.Document(io.BytesIO(data))
        if document.element.body is None:
            raise ValueError("it has no body")
    except (OpcError, KeyError, ValueError, AttributeError, XMLSyntaxError, zipfile.BadZipFile) as error:
        raise ContentError(notice("not_word", file=analysis.path.name)) from error
    return document


def _typeset(analysis: Analysis) -> Document:
    """Return all the text as a plain document, with its chapters as headings and its emphasis in italics or bold."""
    document, text = docx.Document(), analysis.text
    document.core_properties.author = document.core_properties.comments = ""
    font = document.styles["Normal"].font
    font.name, font.size = "Georgia", Pt(12)
    document.styles["Normal"].element.get_or_add_rPr().append(OxmlElement("w:lang", {qn("w:val"): "es-ES"}))
    titles, position = {chapter.title for chapter in analysis.chapters}, 0
    blocks: list[str] = []
    for paragraph in analysis.paragraphs:
        blocks += [*text[position : paragraph.start].splitlines(), text[paragraph.start : paragraph.end]]
        position = paragraph.end
    # Adding at the end would search the whole body each time.
    end = document.add_paragraph()
    for block in (*blocks, *text[position:].splitlines()):
        if not (line := " ".join(_NOT_XML.sub(" ", block).split())):
            continue
        heading = _MARKDOWN_HEADING.fullmatch(line)
        line = heading[2] if heading else line
        written = end.insert_paragraph_before(style="Heading 1" if line in titles else "Heading 2" if heading else None)
        parts = _EMPHASIS.split(line)
        written.add_run(parts[0])
        for mark, inner, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            setattr(written.add_run(inner), "bold" if mark == "**" else "italic", True)
            written.add_run(after)
    return document
