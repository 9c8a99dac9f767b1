import pytest

from tertulia.content.safe_xml import parse_xml
from tertulia.content.tables.files import read_xml_tables
from tertulia.core.records import Money
from tertulia.core.settings import TableSettings


def read_xml(text):
    return read_xml_tables(parse_xml(text.encode()), "t.xml", {}, {})


def test_a_finding_aid_without_its_internal_parts():
    reading = read_xml("""
        <ead xmlns="urn:isbn:1-931666-22-9"><archdesc level="fonds"><did><unittitle>Fondo Textil</unittitle></did><dsc>
          <c01 level="series"><did><unittitle>Actas</unittitle></did>
            <c02><did><unitid>A-1</unitid><unittitle>Libro 1</unittitle><unitdate>ca. 1967</unitdate></did>
              <scopecontent><head>Alcance</head><p>Huelga.</p><p audience="internal">Secreto.</p></scopecontent>
              <controlaccess><subject>Salarios</subject></controlaccess></c02></c01>
          <c01 audience="internal"><did><unittitle>Secreto</unittitle></did></c01>
        </dsc></archdesc></ead>""")
    book = reading.tables[0].records[-1]
    assert (book.id, book.context, book.date, book.summary) == ("A-1", "Actas", "1967", "Huelga.")
    assert book.tags == ["Salarios"]
    assert "Secreto" not in repr(reading)


def test_a_harvest_without_its_deleted_records(said):
    reading = read_xml("""
        <OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"><ListRecords>
          <record><header status="deleted"><identifier>oai:1</identifier></header></record>
          <record><header><identifier>oai:2</identifier></header><metadata><dc>
            <dc:title>Volante</dc:title><dc:identifier>https://example.com/2</dc:identifier>
            <dc:date>2019-05-01T10:00:00Z</dc:date><dc:date>1975</dc:date></dc></metadata></record>
          <resumptionToken>next</resumptionToken></ListRecords></OAI-PMH>""")
    (record,) = reading.tables[0].records
    assert (record.id, record.url, record.period[1]) == ("oai:2", "https://example.com/2", "1975-12-31")
    assert "deleted" in said(reading)
    assert "one page" in said(reading)


def test_a_feed_of_repeated_items():
    car = '<auto><marca>Kia</marca><modelo>{}</modelo><km>300</km><precio moneda="CLP">9990000</precio></auto>'
    found = read_xml(f"<stock>{car.format('Rio')}{car.format('Soul')}</stock>").tables[0].records
    assert [(r.title, r.price) for r in found] == [(f"Kia {m}", Money(9990000, "CLP")) for m in ("Rio", "Soul")]


def test_other_xml_is_no_table():
    assert read_xml("<rss><channel><item><title>Hola</title><date>2020</date></item></channel></rss>") is None
    assert read_xml("<project><dependency><name>a</name></dependency><dependency/></project>") is None


@pytest.mark.parametrize("marks", [('audience="internal"', ""), ("", 'audience="internal"')])
def test_a_finding_aid_that_is_internal_as_a_whole_is_left_out_until_released(said, marks):
    text = "<ead {}><archdesc {}><did><unittitle>Sumarios</unittitle></did></archdesc></ead>".format(*marks)
    reading = read_xml(text)
    assert reading.tables == [] and 'marked audience="internal". To show it, set holds' in said(reading)
    released = read_xml_tables(parse_xml(text.encode()), "t.xml", {"t.xml": TableSettings(holds="catalogue")}, {})
    assert released.tables[0].records[0].title == "Sumarios"
