import pytest

from tertulia.content.limits import MAX_NESTING
from tertulia.content.safe_xml import parse_xml
from tertulia.core.errors import ContentError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_a_wrong_declaration_after_blank_lines_does_no_harm(encoding):
    assert parse_xml('\n\n<?xml version="1.0" encoding="UTF-8"?><a>año</a>'.encode(encoding)).text == "año"


def test_neither_a_dtd_nor_an_external_entity_is_loaded(tmp_path):
    (tmp_path / "other.txt").write_text("ajeno")
    (tmp_path / "other.dtd").write_text('<!ENTITY fromdtd "ajeno">')
    subset = f'<!ENTITY out SYSTEM "{(tmp_path / "other.txt").as_uri()}"><!ENTITY in "propio">'
    xml = f'<!DOCTYPE a SYSTEM "{(tmp_path / "other.dtd").as_uri()}" [{subset}]><a>&in;&out; &fromdtd;</a>'
    assert parse_xml(xml.encode()).text == "propio &fromdtd;"


def test_an_entity_bomb_is_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    with pytest.raises(ContentError, match="entities"):
        parse_xml(f'<!DOCTYPE a [<!ENTITY e0 "ja">{entities}]><a>&e9;</a>'.encode())


@pytest.mark.parametrize("depth", [MAX_NESTING + 1, 5000])
def test_nesting_is_limited(depth):
    parse_xml(b"<a>" * MAX_NESTING + b"</a>" * MAX_NESTING)
    with pytest.raises(ContentError, match="nested"):
        parse_xml(b"<a>" * depth + b"</a>" * depth)


def test_the_usual_slips_of_exporters_are_mended():
    assert parse_xml(b"<a>A&B\x0ba&ntilde;o <![CDATA[&nbsp;&]]></a>").text == "A&B año &nbsp;&"


def test_a_cut_file_is_refused_with_its_line():
    with pytest.raises(ContentError, match="line 2"):
        parse_xml(b"<a>\n<b>")
