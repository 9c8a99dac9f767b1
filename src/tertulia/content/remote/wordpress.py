"""WordPress's REST API: each post as a feed of one item, and the addresses of its pages."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timezone
from itertools import islice

from lxml.builder import E
from lxml.etree import tostring

from tertulia.content.documents.html import html_prose, html_text
from tertulia.content.remote.addresses import absolute, file_name, site_of
from tertulia.content.remote.links import Frontier
from tertulia.content.remote.listings import Item, items_of
from tertulia.content.remote.products import first, objects, plain
from tertulia.content.remote.visit import Visit
from tertulia.core.errors import ContentError
from tertulia.core.text import xml_text

PER_PAGE = 100
"""The most that WordPress gives."""

_SHORTCODE = re.compile(r"\[/[a-z][\w-]*\]")
_CONTENT = "{http://purl.org/rss/1.0/modules/content/}encoded"
_THUMBNAIL = "{http://search.yahoo.com/mrss/}thumbnail"
_POST_FIELDS = "id,link,date,date_gmt,title,content,excerpt,yoast_head_json,_links,_embedded"
_OPENING = 40


def route(api: str, path: str, query: str = "") -> Callable[[int], str]:
    """Return the address of each page of a list. With plain permalinks, `api` ends in `?rest_route=/`."""
    return lambda number: (
        f"{api.rstrip('/')}/{path}{'&' if '?' in api else '?'}per_page={PER_PAGE}&page={number}{query}"
    )


def read_wordpress(visit: Visit, api: str, frontier: Frontier) -> None:
    """Add the posts. Pages are left to the crawl, since their templates add what the API lacks."""
    for page in items_of(visit, route(api, "wp/v2/pages", "&_fields=id,link"), "link"):
        if url := absolute(plain(page["link"])):
            frontier.add(url)
    posts = items_of(visit, route(api, "wp/v2/posts", f"&_embed=1&_fields={_POST_FIELDS}"), "content")
    links = [link for post in islice(posts, visit.source.max_pages) for link in _take(visit, post, api, frontier)]
    if next(posts, None):
        visit.warnings.append(f"only its newest {visit.source.max_pages:,} posts are read. Raise max_pages.")
    for link in links:
        frontier.add(link, depth=2)


def _take(visit: Visit, post: Item, api: str, frontier: Frontier) -> Iterator[str]:
    """Yield the addresses that are still to be crawled."""
    url, content = absolute(plain(post.get("link"))), first(post["content"])
    html = str(content.get("rendered") or "")
    if not url or site_of(url) != site_of(api) or not visit.fetcher.allows(url):
        return
    if content.get("protected") or first(first(post.get("yoast_head_json")).get("robots")).get("index") == "noindex":
        frontier.cover(url)
        return
    try:
        prose, feed = html_prose(html), _as_feed(post, url, html)
    except ContentError:
        yield url
        return
    # A page builder may leave the API nothing, or only its shortcodes.
    if not prose.blocks or _SHORTCODE.search(html):
        yield url
        return
    frontier.cover(url)
    frontier.skips_archives = True
    visit.add_file(file_name(url, ".rss"), feed)
    yield from filter(None, (absolute(link, url) for link in prose.links))


def _as_feed(post: Item, url: str, html: str) -> bytes:
    embedded = first(post.get("_embedded"))
    groups = embedded.get("wp:term")
    terms = [term for group in (groups if isinstance(groups, list) else ()) for term in objects(group)]
    excerpt = html_text(str(first(post.get("excerpt")).get("rendered") or ""))
    # Where the author wrote no excerpt, WordPress gives the post's first words.
    is_written = excerpt[:_OPENING] not in html_text(html)
    texts = [
        ("title", str(first(post.get("title")).get("rendered") or "")),
        ("link", url),
        ("pubDate", _date(post)),
        ("author", plain(first(embedded.get("author")).get("name"))),
        ("description", str(first(post.get("excerpt")).get("rendered")) if is_written else ""),
        (_CONTENT, html),
        *(("category", plain(term.get("name"))) for term in terms if term.get("slug") != "uncategorized"),
    ]
    item = E.item(*(E(tag, xml_text(text)) for tag, text in texts if text))
    if image := plain(first(embedded.get("wp:featuredmedia")).get("source_url")):
        item.append(E(_THUMBNAIL, url=xml_text(image)))
    return tostring(E.rss(E.channel(item), version="2.0"), encoding="utf-8")


def _date(post: Item) -> str:
    """Return the site's own date with its offset, or a post of today east of Greenwich would look scheduled."""
    try:
        local, universal = (datetime.fromisoformat(str(post.get(key))) for key in ("date", "date_gmt"))
        return local.replace(tzinfo=timezone(local - universal)).isoformat()
    except (ValueError, TypeError):
        return plain(post.get("date"))
