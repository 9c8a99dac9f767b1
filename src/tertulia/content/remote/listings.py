"""Reading a platform's JSON list, a page at a time."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from tertulia.content.remote.fetching import Answer, is_passing
from tertulia.content.remote.products import objects
from tertulia.content.remote.visit import Visit
from tertulia.core.errors import SourceError

Item = dict[str, Any]


def items_of(visit: Visit, address: Callable[[int], str], sign: str, under: str | None = None) -> Iterator[Item]:
    """Yield the items of a list, or none if the site has no such list. Each has an `id`, and the key `sign`.

    A list that fails part of the way, or that an earlier pass could read, raises `SourceError`.
    """

    def parse(answer: Answer) -> dict[str, Any]:
        try:
            value = json.loads(answer.body.decode("utf-8-sig", "replace"), strict=False)
        except (ValueError, RecursionError):
            value = None
        listed = value.get(under) if under and isinstance(value, dict) else value
        if not isinstance(listed, list):
            raise SourceError("format", f"{answer.url} gave no list. Check that it opens in a browser.")
        pages = answer.headers.get("x-wp-totalpages", "")
        return {
            "items": [it for it in objects(listed) if sign in it],
            "pages": int(pages) if pages.isdecimal() else None,
        }

    seen: set[str] = set()
    for number in range(1, visit.source.max_pages + 1):
        try:
            page = visit.read(address(number), parse)
        except SourceError as error:
            was_read = visit.remembered(address(number)) is not None
            # Shopify refuses to go past 25,000 products, and WordPress past its last page.
            is_the_end = error.cause == "missing" if number > 1 else not was_read
            if not is_the_end and (number > 1 or is_passing(error)):
                raise
            if not is_the_end:
                visit.doubt(f"{address(number)} no longer gives its list.")
            return
        # Some servers ignore the page's number.
        fresh = [item for item in page["items"] if str(item.get("id")) not in seen]
        seen.update(str(item.get("id")) for item in fresh)
        yield from fresh
        if not fresh or number >= (page["pages"] or number + 1):
            return
