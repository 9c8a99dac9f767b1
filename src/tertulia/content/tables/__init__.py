"""Tables to collections of records: every format, and what each column means."""

from tertulia.content.tables.files import TABLE_SUFFIXES, read_tables, read_xml_tables

__all__ = ["TABLE_SUFFIXES", "read_tables", "read_xml_tables"]
