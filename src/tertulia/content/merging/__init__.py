"""Several tables of one kind become one collection, so that they are searched, counted and sorted together."""

from tertulia.content.merging.kinds import group_by_kind, kind_of, subjects_of
from tertulia.content.merging.tables import merge, take_part

__all__ = ["group_by_kind", "kind_of", "merge", "subjects_of", "take_part"]
