"""Tables to collections of records: every format, and what each column means. `files` is the way in."""

WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm", ".xls", ".ods"})
FEED_SUFFIXES = frozenset({".json", ".jsonl", ".ndjson"})
TABLE_SUFFIXES = frozenset({".csv", ".tsv"}) | WORKBOOK_SUFFIXES | FEED_SUFFIXES
"""In lower case. XML is told by its root element instead: see `read_xml_tables`."""
DISGUISES = frozenset({".txt", ".html", ".htm"})
"""The suffixes of documents that spreadsheets are also saved as: see `read_disguised_tables`."""
