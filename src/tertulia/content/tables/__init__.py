"""Tables to collections of records: every format, and what each column means."""

from tertulia.content.tables.files import DISGUISES, TABLE_SUFFIXES, read_disguised_tables, read_tables, read_xml_tables

__all__ = ["DISGUISES", "TABLE_SUFFIXES", "read_disguised_tables", "read_tables", "read_xml_tables"]
