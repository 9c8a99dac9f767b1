"""The files that are read. Telling them loads no reader."""

from tertulia.content.documents import DOCUMENT_SUFFIXES
from tertulia.content.tables import TABLE_SUFFIXES

XML_SUFFIXES = (".xml", ".rss", ".atom", ".marcxml")
SUFFIXES = frozenset({*DOCUMENT_SUFFIXES, *TABLE_SUFFIXES, *XML_SUFFIXES})
