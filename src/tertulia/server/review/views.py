"""What the page is told: the findings that it may edit, and the manuscript a stretch at a time."""

import re
from bisect import bisect_right
from dataclasses import asdict
from typing import Any

from tertulia.manuscript.text.lexicon import say, table
from tertulia.manuscript.text.passages import chapter_at
from tertulia.server.review.workbench import Snapshot

_BEFORE, _AFTER = 2_000, 8_000


def state(snapshot: Snapshot) -> dict[str, Any]:
    analysis = snapshot.analysis
    return {
        "revision": snapshot.revision,
        "text_revision": snapshot.text_revision,
        "problem": snapshot.problem,
        "can_undo": snapshot.can_undo,
        "cast_file": analysis.cast_path.name,
        "notices": [notice.spanish for notice in analysis.notices],
        "offered_cast": analysis.offered_cast and analysis.offered_cast.name,
        "removed": analysis.removed,
        "labels": {
            "tones": table("wording.tones"),
            "types": table("wording.types"),
            "relations": {kind: entry["label"] for kind, entry in table("relations.types").items()},
        },
        **{name: [*map(asdict, getattr(analysis, name))] for name in ("chapters", "characters", "relations", "alerts")},
    }


def stretch(snapshot: Snapshot, start: int, end: int | None) -> dict[str, Any]:
    """Return the paragraphs around a span, or those from an offset on, each with what was found in it."""
    analysis = snapshot.analysis
    paragraphs, chapter = analysis.paragraphs, chapter_at(analysis.chapters, start)
    opening = max(start - _BEFORE * (end is not None), chapter.start_char)
    closing = min(max(start, opening) + _AFTER, chapter.end_char)
    first = min(bisect_right(paragraphs, opening, key=lambda it: it.end), len(paragraphs) - 1)
    last = max(bisect_right(paragraphs, closing - 1, key=lambda it: it.start), first + 1)
    previous = None
    if first:
        behind = paragraphs[first - 1]
        previous = max(behind.end - _AFTER, chapter_at(analysis.chapters, behind.start).start_char)
    return {
        "title": say("report.chapter", chapter=paragraphs[first].scene.chapter),
        "text_revision": snapshot.text_revision,
        "previous": previous,
        "next": paragraphs[last].start if last < len(paragraphs) else None,
        "paragraphs": [
            {
                "parts": _parts(analysis.text, it.start, it.end, (start, end or start)),
                "opens_scene": index > first and it.scene is not paragraphs[index - 1].scene,
                "speeches": [
                    asdict(speech) | {"text": analysis.text[speech.start_char : speech.end_char]}
                    for speech in analysis.speeches
                    if it.start <= speech.start_char < it.end
                ],
                "interactions": [asdict(act) for act in analysis.interactions if it.start <= act.start_char < it.end],
            }
            for index, it in enumerate(paragraphs[first:last], first)
        ],
    }


def _parts(text: str, start: int, end: int, marked: tuple[int, int]) -> list[str]:
    """Cut a paragraph before and after the marked span here, since a browser counts characters in another way."""
    one, other = (min(max(offset, start), end) for offset in sorted(marked))
    return [re.sub(r"\s+", " ", part) for part in (text[start:one], text[one:other], text[other:end])]
