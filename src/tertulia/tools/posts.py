"""Find the documents about a topic."""

from collections.abc import Sequence

from tertulia.core.records import Record
from tertulia.search.candidates import coverage
from tertulia.search.library import Library
from tertulia.search.passages import Found, find_passages
from tertulia.search.question import Question
from tertulia.search.ranking import Hints
from tertulia.spanish.sentences import sentences
from tertulia.spanish.words import stems
from tertulia.tools.evidence import Excerpt, Posts
from tertulia.tools.quoting import opening

MOST_POSTS = 3

_ABOUT, _MENTIONED, _SAME_MEANING = 0.66, 0.8, 0.55


def find_posts(topic: Question, label: str, library: Library, hints: Hints) -> Posts | None:
    """Return the documents that are about the topic. Failing that, those that mention it."""
    if any(term.is_name for term in topic.missing):
        return None
    by_record: dict[str, list[Found]] = {}
    for found in find_passages(topic, library, hints.in_focus):
        record_id = found.stored.record_id
        if record_id not in hints.ruled_out and (record_id in hints.in_focus or not hints.only_in_focus):
            by_record.setdefault(record_id, []).append(found)
    records = library.index.records(list(by_record)[:20])
    scores = {record.id: _aboutness(topic, record, by_record[record.id]) for record in records}
    records.sort(key=lambda record: -scores[record.id] - 0.1 * by_record[record.id][0].score)
    if about := [it for it in records if scores[it.id] >= max(_ABOUT, scores[records[0].id] - 0.2)][:MOST_POSTS]:
        excerpts = [opening(record, library) for record in about]
        return Posts([excerpt for excerpt in excerpts if excerpt], label) if any(excerpts) else None
    mentions = [_mention(topic, record, by_record[record.id]) for record in records]
    found_mentions = [mention for mention in mentions if mention][:MOST_POSTS]
    return Posts(found_mentions, label, only_mentioned=True) if found_mentions else None


def _aboutness(topic: Question, record: Record, passages: Sequence[Found]) -> float:
    """A word counts in full in the title, and less and less in the tags, the summary and the headings."""
    held: list[str] = []
    best = 0.0
    headings = " ".join(heading for it in passages for heading in it.stored.passage.headings)
    for text, worth in ((record.title, 1), (" ".join(record.tags), 0.95), (record.summary, 0.85), (headings, 0.72)):
        held += stems(text)
        best = max(best, worth * coverage(topic.terms, held))
    cosine = max((it.cosine for it in passages if it.stored.is_overview), default=0)
    if cosine >= _SAME_MEANING - 0.25 * best and best > 0.2:
        best = max(best, _ABOUT) + cosine / 10
    return best


def _mention(topic: Question, record: Record, passages: Sequence[Found]) -> Excerpt | None:
    for found in passages:
        passage = found.stored.passage
        for part in passage.parts:
            for start, end in sentences(passage.text, part.start, part.end) if part.kind != "code" else []:
                if coverage(topic.terms, stems(passage.text[start:end])) >= _MENTIONED:
                    return Excerpt(record, passage, (start, end), 0.6)
    return None
