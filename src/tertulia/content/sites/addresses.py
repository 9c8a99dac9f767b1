"""Where documents are published, when they do not say. A wrong address is worse than none, so doubt gives none."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tertulia.content.documents.places import MARKDOWN_SUFFIXES, SOURCE_FOLDER
from tertulia.content.reading import Document, Notice
from tertulia.content.sites.crosslinks import base_from_links, parse_links, pattern_from_links
from tertulia.content.sites.generators import Generator, find_generator
from tertulia.core.settings import FILE_NAME, SiteSettings
from tertulia.core.site import PLACEHOLDER, Site

_MAX_LINKS = 60
_LONGEST_LINK = 200
_PATH_PLACEHOLDERS = ("{page}", "{slug_page}", "{path}", "{file}")


def clues(document: Document) -> dict[str, Any]:
    """Return the little, as JSON values, that `infer_site` needs of a document. One with its own URL gives none."""
    if document.record.url or not document.record.place:
        return {}
    links = dict.fromkeys(link.partition("#")[0].partition("?")[0] for link in document.links)
    useful = [link for link in links if link.startswith(("/", "http://", "https://")) and len(link) <= _LONGEST_LINK]
    return {"place": document.record.place, "links": sorted(useful, key=lambda link: link[0] != "/")[:_MAX_LINKS]}


def infer_site(root: Path, clues: Sequence[dict[str, Any]], settings: SiteSettings) -> tuple[Site, list[Notice]]:
    """Return the site of the content at `root`, with a warning while some documents have no full address.

    The base URL and the pattern each come from the settings, else the site's generator, else the posts' links.
    """
    places = [clue["place"] for clue in clues if clue]
    base_url, pattern = settings.base_url, settings.url_pattern
    if places and not (base_url and pattern):
        folder = root.resolve() if root.is_dir() else root.resolve().parent
        names = [place.get("file", "") for place in places]
        if found := find_generator(folder, names):
            base_url = base_url or found[0].base_url
            pattern = pattern or _generator_pattern(*found, places)
        links = parse_links([clue["links"] for clue in clues if clue])
        pattern = pattern or pattern_from_links(places, links, base_url)
        base_url = base_url or (base_from_links(places, links, pattern) if pattern else None)
        if base_url and not pattern and not found and all(name.endswith((".html", ".htm", ".pdf")) for name in names):
            pattern = "/{file}"
    site = Site(base_url, pattern, settings.shop_url or settings.base_url)
    return site, _warnings(site, places)


def _generator_pattern(generator: Generator, way: str, places: Sequence[Mapping[str, str]]) -> str | None:
    """Return the generator's pattern as seen from the content's root, unless it would misplace some document."""
    pattern = _relocated(generator, way)
    site = Site(None, pattern)
    addressed = [(place, site.address(place)) for place in places if "permalink" not in place]
    for place, address in addressed:
        if address and ("//" in address or not _is_covered(generator, way + place.get("file", ""))):
            return None
    return pattern if any(address for _, address in addressed) else None


def _relocated(generator: Generator, way: str) -> str | None:
    pattern = generator.pattern
    placeholder = next((name for name in _PATH_PLACEHOLDERS if name in (pattern or "")), None)
    if pattern is None or placeholder is None:
        return pattern
    if way.startswith(generator.sources):
        between = way.removeprefix(generator.sources)
        return pattern.replace(placeholder, (between.lower() if "slug" in placeholder else between) + placeholder)
    is_usual = not way and SOURCE_FOLDER.fullmatch(generator.sources) and "page" in placeholder
    return pattern.replace(placeholder, "{site_page}") if is_usual else None


def _is_covered(generator: Generator, path: str) -> bool:
    inside = path.removeprefix(generator.sources)
    if not path.startswith(generator.sources) or inside.startswith(generator.apart):
        return False
    is_page = path.lower().endswith(MARKDOWN_SUFFIXES)
    return not is_page if generator.pattern == "/{file}" else is_page or path.lower().endswith(".html")


def _warnings(site: Site, places: Sequence[Mapping[str, str]]) -> list[Notice]:
    pathless = [place for place in places if site.address(place) is None]
    lacking = pathless if site.base_url else places
    if not lacking:
        return []
    wanted = [] if site.base_url else ['base_url = "https://example.com"']
    cause = ""
    if pathless and site.url_pattern is None:
        wanted.append('url_pattern = "/blog/{slug}"')
    elif pathless:
        missing = next(name for name in PLACEHOLDER.findall(site.url_pattern or "") if name not in pathless[0])
        cause = f" {pathless[0].get('file', 'One')} has no {{{missing}}} for {site.url_pattern}."
        wanted.append("a url_pattern that fits it")
    subject = "1 document has" if len(lacking) == 1 else f"{len(lacking)} documents have"
    advice = f"Write {' and '.join(wanted)} under [site] in {FILE_NAME}."
    return [Notice("warning", f"{subject} no full web address.{cause} {advice}")]
