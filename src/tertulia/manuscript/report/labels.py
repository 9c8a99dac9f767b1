"""Short Spanish labels that the summary and the report share."""

from tertulia.manuscript.findings import Analysis, Pattern, Relation
from tertulia.manuscript.text.lexicon import say, table
from tertulia.spanish.folding import fold


def pair_name(one: str, other: str) -> str:
    """Return "Ana y Luis", or "Ana e Inés"."""
    sounds_i = fold(other).startswith(("i", "hi")) and not fold(other).startswith(("hie", "hia"))
    return say("pair_before_i" if sounds_i else "pair", one=one, other=other)


def relation_label(relation: Relation) -> str:
    return str(table("relations.types")[relation.type]["label"])


def chapters_of(relation: Relation) -> str:
    first, last = relation.from_chapter, relation.to_chapter
    key = ("whole_book" if last is None else "up_to") if not first else "from" if last is None else "range"
    return say(f"report.{key}", first=first, last=last)


def chapter_range(pattern: Pattern) -> str:
    first, last = pattern.first_interaction_chapter, pattern.last_interaction_chapter
    return str(first) if first == last else f"{first}–{last}"


def changes(analysis: Analysis) -> str:
    """Return how many alerts are new, unchanged and gone, if there was a draft before."""
    if (since := analysis.since_last_draft) is None:
        return ""
    counts = {name: len(getattr(since, name)) for name in ("new", "unchanged", "gone")}
    return say(
        "report.since_edit" if since.draft == analysis.path.name else "report.since_draft", draft=since.draft, **counts
    )


def excerpt(text: str, limit: int = 240) -> str:
    """Return a passage on one line, cut at a word if it is long, and without control characters."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= limit else line[:limit].rpartition(" ")[0] + "…"
