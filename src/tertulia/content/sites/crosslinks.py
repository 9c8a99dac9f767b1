"""What the links between posts tell of their addresses."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from tertulia.core.site import Site

# Placeholders that tell documents apart, but are not what an address ends in or only repeat another one.
_NOT_NAMES = frozenset(
    {"file", "page", "slug_page", "site_page", "dated_slug", "stated_slug", "hugo_page", "permalink", "title"}
)
_FROM_THE_FILE = ("slug", "filename", "path", "title_slug")
_DATE_PARTS = ("year", "month", "day")
_MIN_POSTS = 2
_MIN_POSTS_ON_A_HOST = 3
_FAMILIAR_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Link:
    """A link in the document numbered `source`. `origin` is empty for one that starts at the site's root."""

    source: int
    origin: str
    path: str


def parse_links(written: Sequence[Sequence[str]]) -> list[Link]:
    """Return the links of each document in turn, without those that no address can be learnt from."""
    links = []
    for source, addresses in enumerate(written):
        for address in addresses:
            try:
                parts = urlsplit(address)
            except ValueError:
                continue
            if parts.hostname not in ("localhost", "127.0.0.1") and bool(parts.scheme) == bool(parts.netloc):
                origin = f"{parts.scheme}://{parts.netloc.lower()}" if parts.netloc else ""
                links.append(Link(source, origin, unquote(parts.path)))
    return links


def pattern_from_links(places: Sequence[Mapping[str, str]], links: Sequence[Link], base_url: str | None) -> str | None:
    """Return the pattern that explains how the posts link to each other, if one clearly does."""
    base = urlsplit(base_url or "")
    own = [link for link in links if link.origin.partition("//")[2] in ("", base.netloc.lower())]
    pattern = _best_pattern(places, own, _MIN_POSTS)
    if pattern is None and base_url is None:
        by_origin: defaultdict[str, list[Link]] = defaultdict(list)
        for link in links:
            by_origin[link.origin].append(link)
        origin = _most_linked(links)
        pattern = _best_pattern(places, by_origin[origin], _MIN_POSTS_ON_A_HOST) if origin else None
        return pattern if pattern and base_from_links(places, links, pattern) == origin else None
    prefix = base.path.rstrip("/")
    return pattern.removeprefix(prefix) if pattern and pattern.startswith(f"{prefix}/") else pattern


def base_from_links(places: Sequence[Mapping[str, str]], links: Sequence[Link], pattern: str) -> str | None:
    """Return the one host at which posts link to other posts by their address under `pattern`.

    It must be seen to serve two posts or, for a pattern with a fixed prefix, serve one and be a home to the posts. A
    host that a post links to under its own name is its subject, such as an encyclopedia, or a mirror.
    """
    site = Site(None, pattern)
    posts = {_bare(unquote(address)): n for n, place in enumerate(places) if (address := site.address(place))}
    posts.pop("", None)
    served: defaultdict[str, set[int]] = defaultdict(set)
    about: defaultdict[str, set[int]] = defaultdict(set)
    for link in links:
        if link.origin and (post := posts.get(_bare(link.path))) is not None:
            (about if post == link.source else served)[link.origin].add(post)
    prefix = pattern.partition("{")[0]
    origins = [
        origin
        for origin, seen in served.items()
        if len(seen) > 2 * len(about[origin]) and (len(seen) >= _MIN_POSTS or _is_home(origin, prefix, links, posts))
    ]
    return max(origins) if len({origin.partition("//")[2] for origin in origins}) == 1 else None


def _is_home(origin: str, prefix: str, links: Sequence[Link], posts: Mapping[str, int]) -> bool:
    """Tell whether many of the posts link to a host, and every page of it that they name under `prefix` is a post."""
    there = [link for link in links if link.origin == origin]
    under_prefix = {_bare(link.path) for link in there if link.path.startswith(prefix)}
    is_familiar = len({link.source for link in there}) >= max(_MIN_POSTS_ON_A_HOST, _FAMILIAR_SHARE * len(posts))
    return prefix != "/" and is_familiar and under_prefix <= {*posts, _bare(prefix)}


def _bare(path: str) -> str:
    return path.removesuffix("/index.html").rstrip("/")


def _most_linked(links: Sequence[Link]) -> str | None:
    counts = Counter(origin for origin, _ in {(link.origin, link.source) for link in links if link.origin})
    return max(counts, key=lambda origin: (counts[origin], origin), default=None)


def _best_pattern(places: Sequence[Mapping[str, str]], links: Sequence[Link], least: int) -> str | None:
    names = _names(places)
    targets: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    slashes: Counter[tuple[str, str]] = Counter()
    for link in links:
        for shape, key, post in _explanations(link, names, places):
            targets[shape, key].add(post)
            slashes[shape, key] += 1 if link.path.endswith("/") else -1
    if not targets:
        return None
    # Where the evidence is even, a key that the author wrote wins over one made from the file's name.
    best = max(targets, key=lambda rule: (len(targets[rule]), -_rank(rule[1]), rule[0].count("{"), rule))
    unexplained = max((len(posts - targets[best]) for rule, posts in targets.items() if rule != best), default=0)
    if len(targets[best]) < max(least, 3 * unexplained):
        return None
    if any(link.origin for link in links) and not _explains_most(best[0], len(targets[best]), links):
        return None
    return best[0].replace("{}", f"{{{best[1]}}}") + "/" * (slashes[best] > 0)


def _explains_most(shape: str, posts: int, links: Sequence[Link]) -> bool:
    """On somebody else's site, only a few of the pages under a prefix happen to share a post's name."""
    prefix = shape.partition("{")[0]
    paths = {_bare(link.path) for link in links if link.path.startswith(prefix)}
    return 2 * posts > sum(path.count("/") == shape.count("/") for path in paths)


def _rank(key: str) -> int:
    return _FROM_THE_FILE.index(key) + 1 if key in _FROM_THE_FILE else 0


def _names(places: Sequence[Mapping[str, str]]) -> dict[str, list[tuple[str, int]]]:
    """Return, for each value that is one document's alone, its key and that document."""
    owners: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for post, place in enumerate(places):
        for key, value in place.items():
            if "page" in place and key.isidentifier() and key not in _NOT_NAMES and key not in _DATE_PARTS:
                owners[key, value.strip("/")].append(post)
    names: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
    for (key, value), posts in owners.items():
        if len(posts) == 1 and value and not value.isdigit():
            names[value].append((key, posts[0]))
    return names


def _explanations(
    link: Link, names: Mapping[str, list[tuple[str, int]]], places: Sequence[Mapping[str, str]]
) -> Iterator[tuple[str, str, int]]:
    """Yield each way the link may be another post's address: its shape (`/blog/{}`), the key in it, and the post."""
    path = _bare(link.path)
    suffix = ".html" if path.endswith(".html") else ""
    steps = path.removesuffix(suffix).split("/")
    if "{" in path or not {"tag", "tags", "category", "categories", "categoria", "etiqueta"}.isdisjoint(steps[:-1]):
        return
    for cut in range(1, len(steps)):
        for key, post in names.get("/".join(steps[cut:]), ()):
            if post != link.source:
                yield "/".join([*_dated(steps[:cut], places[post]), "{}"]) + suffix, key, post


def _dated(steps: list[str], place: Mapping[str, str]) -> Iterator[str]:
    parts = list(_DATE_PARTS)
    for step in steps:
        yield f"{{{parts.pop(0)}}}" if parts and step == place.get(parts[0]) else step
