import json
from datetime import UTC, datetime
from urllib.parse import quote

import pytest

from tertulia.content.discovery import find_files
from tertulia.content.documents import DOCUMENT_SUFFIXES, read_documents
from tertulia.content.reading import Origin
from tertulia.content.sites.addresses import clues, infer_site
from tertulia.content.stamps import Snapshot
from tertulia.core.settings import ContentSettings, SiteSettings

NOW = datetime(2025, 1, 1, tzinfo=UTC)
POST = "---\ntitle: Año nuevo\ndate: 2024-03-05\n---\nTexto."
ASTRO = {
    "astro.config.mjs": "// site: 'https://viejo.es'\nexport default defineConfig({ site: 'https://a.es' })",
    "src/pages/blog/[...slug].astro": "(await getCollection('blog')).map((post) => ({ params: { slug: post.id } }))",
    "src/content/blog/Uno.md": POST,
}
HUGO = {"hugo.toml": 'baseURL = "https://a.es/"', "content/posts/uno/index.md": POST}
JEKYLL = {"_config.yml": "url: https://a.es\nbaseurl: /web", "_posts/2024-03-05-uno.md": POST}
MKDOCS = {"mkdocs.yml": "site_url: https://a.es/\nx: !!python/name:a.b ''", "docs/guia/uno.md": POST}


@pytest.fixture
def addresses(tmp_path):
    def infer(files, root="", **settings):
        (tmp_path / ".git").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        found = find_files(tmp_path / root, ContentSettings(), DOCUMENT_SUFFIXES)
        readings = {name: read_documents(Snapshot(path), Origin(name, NOW)) for name, path in found.files.items()}
        for name, inheritance in found.inherited.items():
            inheritance.apply(readings[name], inheritance.origin(name, NOW))
        documents = [one for reading in readings.values() for one in reading.documents]
        stored = json.loads(json.dumps([clues(one) for one in documents]))
        site, notices = infer_site(tmp_path / root, stored, SiteSettings(**settings))
        return [one.record.url or site.address(one.record.place) for one in documents], notices

    return infer


@pytest.mark.parametrize(
    ("files", "root", "address"),
    [
        (ASTRO, "", "/blog/uno/"),
        (ASTRO, "src/content/blog", "/blog/uno/"),
        (HUGO, "", "/posts/uno/"),
        (HUGO, "content", "/posts/uno/"),
        (HUGO, "content/posts", "/posts/uno/"),
        (HUGO, "content/posts/uno/index.md", "/posts/uno/"),
        (HUGO | {"hugo.toml": 'baseURL="https://a.es"\n[permalinks]\nposts="/:year/:filename/"'}, "", "/2024/uno/"),
        (JEKYLL, "", "/web/2024/03/05/uno.html"),
        (JEKYLL | {"_config.yml": "permalink: /blog/:title/", "CNAME": "a.es\n"}, "_posts", "/blog/uno/"),
        (MKDOCS, "", "/guia/uno/"),
        (MKDOCS, "docs/guia", "/guia/uno/"),
        (
            {"pelicanconf.py": "SITEURL = ''", "publishconf.py": "SITEURL = 'https://a.es'", "content/1.md": POST},
            "",
            "/ano-nuevo.html",
        ),
        (
            {
                ".eleventy.js": "return {dir: {input: 'src'}}",
                "src/_data/site.json": '{"url": "https://a.es"}',
                "src/b/uno.md": POST,
            },
            "",
            "/b/uno/",
        ),
        ({"CNAME": "a.es", "b/uno.html": "<p>Texto."}, "", "/b/uno.html"),
    ],
)
def test_a_generator_gives_the_address_from_wherever_the_root_is(addresses, files, root, address):
    assert addresses(files, root) == ([f"https://a.es{address}"], [])


@pytest.mark.parametrize(
    ("files", "root"),
    [
        (HUGO | {"hugo.toml": 'baseURL="https://a.es"\n[permalinks]\nposts="/:weekday/:title/"'}, ""),
        (HUGO | {"hugo.toml": "baseURL = ["}, ""),
        ({"hugo.toml": 'baseURL="/"\npermalinks.a="/:title/"', "content/a/b.md": "---\ntitle: a%20b\n---\nX"}, ""),
        (HUGO | {"notas/uno.md": POST}, "notas"),
        (ASTRO | {"src/pages/blog/[...slug].astro": "getCollection('blog'); params: { slug: f(post) }"}, ""),
        (JEKYLL | {"otro/.git/HEAD": "", "otro/_posts/2024-03-05-dos.md": POST}, "otro"),
    ],
)
def test_doubt_gives_no_address_and_names_the_setting(addresses, files, root):
    found, (notice,) = addresses(files, root)
    assert found == [None]
    assert notice.level == "warning"
    assert "url_pattern" in notice.message


@pytest.mark.parametrize(
    ("header", "slug"),
    [
        ("title: ¿Cómo hacer pan & más?", "cómo-hacer-pan-más"),
        ("title: Uno - dos, v1.2", "uno-dos-v1.2"),
        ("title: Uno\nslug: Mi Pan", "mi-pan"),
    ],
)
def test_hugo_falls_back_to_the_title_and_has_a_pattern_for_each_section(addresses, header, slug):
    files = {
        "hugo.toml": 'baseURL="https://a.es"\n[permalinks]\nposts="/:year/:month/:slug/"',
        "content/acerca.md": POST,
        "content/posts/_index.md": POST,
        "content/posts/a.md": f"---\n{header}\ndate: 2024-03-05\n---\nTexto.",
    }
    assert addresses(files) == ([f"https://a.es/{path}/" for path in ("acerca", "posts", f"2024/03/{quote(slug)}")], [])


def test_a_placeholder_base_is_no_base(addresses):
    found, (notice,) = addresses(HUGO | {"hugo.toml": 'baseURL = "https://example.org/"'})
    assert found == ["/posts/uno/"]
    assert "base_url" in notice.message


def test_settings_win_over_the_generator_and_a_document_over_both(addresses):
    own = {"_posts/b.md": "---\npermalink: /mio/\n---\nX", "_posts/c.md": "---\ncanonical_url: https://c.es/x\n---\nX"}
    found = addresses(JEKYLL | own, base_url="https://b.es", url_pattern="/{year}/{slug}")
    assert found == (["https://b.es/2024/uno", "https://b.es/mio/", "https://c.es/x"], [])


def posts(*links):
    return {f"{n}.md": f"---\nroute: ruta-{n}\n---\n[Ver]({link})" for n, link in enumerate(links)}


@pytest.mark.parametrize(
    ("links", "first"),
    [
        (["/blog/ruta-1", "/blog/ruta-2#a", "/doc.pdf"], "/blog/ruta-0"),
        (
            ["/blog/ruta-1", "/blog/ruta-2", "https://a.es/blog/ruta-0", "https://a.es/blog/ruta-1"],
            "https://a.es/blog/ruta-0",
        ),
        (
            ["/blog/ruta-1", "/blog/ruta-2", "https://a.es/blog/ruta-0", "https://a.es/", "https://a.es/yo"],
            "https://a.es/blog/ruta-0",
        ),
        (["https://a.es/p/ruta-1/", "https://a.es/p/ruta-2/", "https://a.es/p/ruta-0/"], "https://a.es/p/ruta-0/"),
        (["/blog/ruta-1", "/blog/ruta-2", "https://ajeno.es/blog/ruta-0"], "/blog/ruta-0"),
        ([f"https://enciclopedia.org/wiki/ruta-{n}" for n in range(4)], None),
        (["/tag/ruta-1", "/tag/ruta-2", "/tag/ruta-0"], None),
        (["/blog/ruta-1", "/otra"], None),
    ],
)
def test_links_between_posts_give_what_they_prove(addresses, links, first):
    assert addresses(posts(*links))[0][0] == first


def test_a_pattern_for_posts_gives_a_download_no_address(addresses):
    found, (notice,) = addresses({"a.md": POST, "b.txt": "Texto."}, base_url="https://a.es", url_pattern="/{slug}")
    assert found == ["https://a.es/a", None]
    assert "b.txt has no {slug}" in notice.message
