"""What a site generator's configuration says of addresses. It is read as text, and never run."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tertulia.content.documents.blocks import web_address
from tertulia.content.sites.configuration import (
    ASTRO_FILES,
    ELEVENTY_FILES,
    JEKYLL_FILES,
    MKDOCS_FILES,
    find_file,
    folders_above,
    literal,
    pelican_code,
    read_data,
    read_text,
    without_comments,
)
from tertulia.content.sites.hugo_addresses import PLACEHOLDER as HUGO_PAGE
from tertulia.content.sites.hugo_configuration import read_configuration
from tertulia.content.sites.jekyll_addresses import PLACEHOLDER as JEKYLL_PAGE

_PELICAN_FIELDS = {"{slug}": "{title_slug}", "{date:%Y}": "{year}", "{date:%m}": "{month}", "{date:%d}": "{day}"}
_ASTRO_PARAMETER = re.compile(r"params:\s*+\{\s*+\w++\s*+:\s*+\w++\.(?:id|slug|data\.(\w++))\s*+,?\s*+\}")
_MAX_ROUTES = 200


@dataclass(frozen=True, slots=True)
class Generator:
    """How a site is published."""

    base_url: str | None
    pattern: str | None = None
    """The address of a file, were the content's root the `sources` folder."""
    sources: str = ""
    """The folder of the files that `pattern` is for, from the site's root and with a trailing slash."""
    apart: tuple[str, ...] = ()
    """Folders inside `sources` that `pattern` is not for."""


def find_generator(folder: Path, names: list[str]) -> tuple[Generator, str] | None:
    """Return the nearest site in or above `folder`, and the way down from it to `folder` (`src/content/`).

    `names` are the documents' files, from `folder`. The search stops at the root of a repository.
    """
    for site, way in folders_above(folder):
        paths = [way + name for name in names]
        try:
            if generator := next(filter(None, (detect(site, paths) for detect in _DETECTORS)), None):
                return generator, way
        except OSError:
            break
    return None


def custom_domain(site: Path) -> str | None:
    """Return the address that a GitHub Pages `CNAME` file gives the site."""
    domain = read_text(site, "CNAME", "public/CNAME", "static/CNAME", "docs/CNAME", "content/extra/CNAME").strip()
    return f"https://{domain}" if re.fullmatch(r"[\w-]++(?:\.[\w-]++)++", domain) else None


def _base(site: Path, address: object, path: object = None) -> str | None:
    """Addresses that a new project comes with, or that serve only its author, are no address."""
    base = web_address(address)
    if base is None or re.search(r"//(?:www\.)?(?:localhost\b|127\.|0\.0\.0\.0|example\.(?:com|org|net)\b)", base):
        base = custom_domain(site)
    prefix = f"/{path.strip('/')}".rstrip("/") if isinstance(path, str) else ""
    return base.rstrip("/").removesuffix(prefix) + prefix if base else None


def _commonest_folder(paths: list[str], parent: str) -> str:
    """Return the subfolder of `parent` that holds most of `paths`, or an empty string."""
    inside = [path.removeprefix(parent) for path in paths if path.startswith(parent)]
    folders = Counter(path.partition("/")[0] for path in inside if "/" in path)
    return folders.most_common(1)[0][0] if folders else ""


def _astro(site: Path, paths: list[str]) -> Generator | None:
    code = read_text(site, *ASTRO_FILES)
    if not code:
        return None
    base = _base(site, literal(code, "site"), literal(code, "base"))
    collection = _commonest_folder(paths, "src/content/")
    if not collection:
        return Generator(base, "/{page}", "src/pages/")
    is_starlight = collection == "docs" and "starlight" in code
    pattern = "/{slug_page}" if is_starlight else _astro_route(site / "src/pages", collection)
    return Generator(base, pattern, f"src/content/{collection}/")


def _astro_route(pages: Path, collection: str) -> str | None:
    """A collection's addresses come from the one dynamic page that lists it with a plain parameter."""
    patterns = set()
    for page in islice(pages.rglob("[[]*].astro"), _MAX_ROUTES):
        code = read_text(page.parent, page.name)
        folder = "".join(f"{part}/" for part in page.parent.relative_to(pages).parts)
        parameter = _ASTRO_PARAMETER.search(code)
        if (
            parameter
            and "[" not in folder
            and re.search(rf"""getCollection\(\s*["']{re.escape(collection)}["']""", code)
        ):
            patterns.add(f"/{folder}{{{parameter[1] or 'slug_page'}}}")
    return patterns.pop() if len(patterns) == 1 else None


def _hugo(site: Path, paths: list[str]) -> Generator | None:
    config = read_configuration(site)
    if "baseurl" not in config:
        return None
    # Each section has a pattern of its own, so every page is given its whole path as it is read.
    return Generator(_base(site, config["baseurl"]), f"/{{{HUGO_PAGE}}}")


def _jekyll(site: Path, paths: list[str]) -> Generator | None:
    config = read_data(site, *JEKYLL_FILES)
    if config is None:
        return None
    return Generator(_base(site, config.get("url"), config.get("baseurl")), f"/{{{JEKYLL_PAGE}}}")


def _pelican(site: Path, paths: list[str]) -> Generator | None:
    if find_file(site, "pelicanconf.py") is None:
        return None
    code = pelican_code(site)
    pattern = literal(code, "ARTICLE_URL") or ("{?}" if "ARTICLE_URL" in without_comments(code) else "{slug}.html")
    fields = re.findall(r"\{[^{}]*+\}", pattern)
    is_known = bool(fields) and set(fields) <= set(_PELICAN_FIELDS) and literal(code, "SLUGIFY_SOURCE") != "basename"
    for name, placeholder in _PELICAN_FIELDS.items():
        pattern = pattern.replace(name, placeholder)
    sources = f"{(literal(code, 'PATH') or 'content').strip('./')}/".lstrip("/")
    return Generator(_base(site, literal(code, "SITEURL")), f"/{pattern}" if is_known else None, sources, ("pages/",))


def _mkdocs(site: Path, paths: list[str]) -> Generator | None:
    config = read_data(site, *MKDOCS_FILES)
    if config is None:
        return None
    pattern = "/{path}.html" if config.get("use_directory_urls") is False else "/{page}"
    sources = f"{str(config.get('docs_dir', 'docs')).strip('./')}/"
    return Generator(_base(site, config.get("site_url")), pattern, sources, apart=("blog/posts/",))


def _eleventy(site: Path, paths: list[str]) -> Generator | None:
    code = read_text(site, *ELEVENTY_FILES)
    if not code:
        return None
    sources = f"{(literal(code, 'input') or '').strip('./')}/".lstrip("/")
    files = (
        f"{at}_data/{stem}.{kind}" for at in (sources, "") for stem in ("metadata", "site") for kind in ("json", "js")
    )
    base = _base(site, literal(read_text(site, *files), "url"), literal(code, "pathPrefix"))
    folders = {folder for path in paths for folder in Path(path).parents}
    data_files = [
        f"{folder}/{folder.name}.{kind}" for folder in folders for kind in ("json", "11tydata.js", "11tydata.json")
    ]
    is_changed = "permalink" in code or any("permalink" in read_text(site, name) for name in data_files)
    return Generator(base, None if is_changed else "/{page}", sources)


def _static(site: Path, paths: list[str]) -> Generator | None:
    """A folder that is published as it is."""
    return Generator(custom_domain(site), "/{file}") if find_file(site, "CNAME") else None


_DETECTORS = (_astro, _hugo, _pelican, _mkdocs, _eleventy, _jekyll, _static)
