"""A WordPress export (WXR): its published posts and pages, and nothing of its comments, menus or users."""

import re
from collections import Counter
from datetime import UTC, datetime
from html import escape, unescape

from tertulia.content.documents.blocks import collapse, web_address
from tertulia.content.documents.dates import parse_date
from tertulia.content.documents.entries import Entry, add_entries
from tertulia.content.documents.html import Element
from tertulia.content.documents.paywalls import Gates, why_restricted
from tertulia.content.reading import Notice, Origin, Reading

# Other types are not read even when their status is `publish`: plug-ins keep orders and form messages that way.
_PUBLIC_TYPES = ("post", "page")
_STATUSES = {"private": "it is private", "trash": "it is in the bin"}
_CODE = re.compile(r"\[(code|sourcecode)\b([^\[\]]*+)\](.*?)(?:\[/\1\]|\Z)", re.DOTALL)
_LANGUAGE = re.compile(r"""lang(?:uage)?=["']?([\w+#-]+)""")
_VERBATIM = re.compile(r"(<(pre|code|script|style)\b.*?(?:</\2>|\Z))", re.DOTALL | re.IGNORECASE)
_SHORTCODE = re.compile(r"\[(\[?)(/?)([a-z][\w-]*+)([^\[\]]*+)\](\]?)")
_CORE_SHORTCODES = frozenset({"gallery", "audio", "video", "playlist", "caption", "youtube", "vimeo", "wpvideo"})
_EMBED = re.compile(r"^[ \t]*+https?://[^\s<]++[ \t]*+$", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t\xa0]*+\n")
_TITLE_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|sup|sub|code|small|br|p|div)\b[^<>]*+>", re.IGNORECASE)


def is_export(root: Element) -> bool:
    """Tell a WordPress export from the RSS feed that it resembles."""
    marks = ("channel/{*}wxr_version", "channel/item/{*}post_type", "channel/item/{*}status")
    return root.tag == "rss" and any("wordpress.org/export" in str(e.tag) for m in marks for e in root.iterfind(m))


def read_root(root: Element, origin: Origin) -> Reading:
    """Return the public posts and pages of an export."""
    items = root.findall("channel/item")
    authors = {_wp(user, "author_login"): _wp(user, "author_display_name") for user in root.iterfind("*/{*}author")}
    images = {_wp(item, "post_id"): _wp(item, "attachment_url") for item in items}
    gates = Gates(origin.is_released)
    posts = (item for item in items if _wp(item, "post_type") in _PUBLIC_TYPES)
    entries = (_entry(item, authors, images, gates, origin.now) for item in posts)
    reading = add_entries(Reading("wordpress"), entries, origin.now)
    reading.notices += gates.notices(origin.name)
    others = Counter(_wp(item, "post_type") or "untyped" for item in items)
    if counts := [f"{count} {kind}" for kind, count in others.items() if kind not in _PUBLIC_TYPES]:
        reading.notices.append(Notice("info", f"left out, as neither posts nor pages: {', '.join(counts)}."))
    return reading


def title_text(title: str) -> str:
    """Return a title that may or may not be HTML as text, so that `Vec<T>` keeps its brackets."""
    return collapse(unescape(_TITLE_TAG.sub("", title)))


def _wp(parent: Element, name: str) -> str:
    """The namespace changes with the version of the format, so any is accepted."""
    return parent.findtext(f"{{*}}{name}", "").strip()


def _entry(item: Element, authors: dict[str, str], images: dict[str, str], gates: Gates, now: datetime) -> Entry:
    encoded = {"excerpt" in str(element.tag): element.text or "" for element in item.iterchildren("{*}encoded")}
    meta = {_wp(pair, "meta_key"): _wp(pair, "meta_value") for pair in item.iterchildren("{*}postmeta")}
    due = parse_date(_wp(item, "post_date_gmt"), UTC) or parse_date(_wp(item, "post_date"), now.tzinfo)
    tags = (tag for tag in item.iterchildren("category") if tag.get("domain") != "post_format")
    return Entry(
        key=_wp(item, "guid") or _wp(item, "post_id"),
        title=title_text(item.findtext("title", "")),
        url=web_address(item.findtext("link")),
        date=_wp(item, "post_date") or item.findtext("pubDate", ""),
        content=_as_html(encoded.get(False, ""), gates),
        summary=_as_html(encoded.get(True, ""), gates),
        tags=[unescape(tag.text or "") for tag in tags],
        author=authors.get(_wp(item, "creator"), ""),
        image=web_address(images.get(meta.get("_thumbnail_id", "none"))),
        withheld=_why_withheld(item, has_date=due is not None) or why_restricted(meta),
        due=due.start if due else None,
    )


def _why_withheld(item: Element, has_date: bool) -> str | None:
    status = _wp(item, "status").lower()
    if item.findtext("{*}post_password"):
        return "it has a password"
    if status == "publish" or (status == "future" and has_date):
        return None
    return _STATUSES.get(status, "it is a draft")


def _as_html(content: str, gates: Gates) -> str:
    """Do what WordPress does on display: a blank line ends a paragraph, and shortcodes give way to what they wrap."""
    content = gates.public_part(_CODE.sub(_code_block, content))
    closed = {found[3] for found in _SHORTCODE.finditer(content) if found[2]}
    pieces = _VERBATIM.split(content)
    for index in range(0, len(pieces), 3):
        prose = _SHORTCODE.sub(lambda found: _shortcode(found, closed), pieces[index])
        pieces[index] = _BLANK_LINE.sub("\n<br><br>", _EMBED.sub("", prose))
    del pieces[2::3]
    return "".join(pieces)


def _code_block(found: re.Match[str]) -> str:
    if not found[0].endswith(f"[/{found[1]}]"):
        return found[0]
    language = _LANGUAGE.search(found[2])
    return f'<pre data-language="{language[1] if language else ""}">{escape(unescape(found[3]))}</pre>'


def _shortcode(found: re.Match[str], closed: set[str]) -> str:
    """Brackets with no sign of being a shortcode are prose: `[sic]`, `[cita requerida]`."""
    if found[1] and found[5]:
        return found[0][1:-1]
    name = found[3]
    if name in closed or name in _CORE_SHORTCODES or "_" in name or re.search(r"\s[\w-]++=", found[4]):
        return "\n\n" if name in _CORE_SHORTCODES else ""
    return found[0]
