import os
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tertulia.content.sync import sync
from tertulia.core.settings import load_settings
from tertulia.store import open_store

HUGO = {"hugo.toml": 'baseURL = "https://a.es"'}
TEXT = "Texto."
TABLE = "Producto,Precio\nPala,350"


def page(header="title: Pan"):
    return f"---\n{header}\n---\n{TEXT}"


@pytest.fixture
def published(tmp_path):
    """Write files, sync, and return the names of those that have public content."""
    site = tmp_path / "site"
    (site / ".git").mkdir(parents=True)
    with closing(open_store(tmp_path, tmp_path / "index.db")) as store:

        def run(files, root="", year=2025):
            for name, text in files.items():
                (site / name).parent.mkdir(parents=True, exist_ok=True)
                (site / name).write_text(text, encoding="utf-8")
                os.utime(site / name, (1e9 + len(text),) * 2)
            now = datetime(year, 1, 1, tzinfo=UTC)
            run.report = sync(site / root, store, load_settings(site / root), quick=True, now=now)
            with store.index() as index:
                run.warnings = index.contents.warnings
                return {name for name, file in index.files().items() if file.documents or file.format == "csv"}

        yield run


def pages(names):
    return {name: page() if name.endswith(".md") else TEXT for name in names.split()}


@pytest.mark.parametrize(
    ("deciding", "out", "kept"),
    [
        (HUGO, "TODO.md notas/a.md", "content/a.md content/_b.md static/a.txt"),
        ({"web/hugo.toml": ""}, "web/TODO.md", "a.md web/content/a.md"),
        ({"config.toml": 'baseURL = "/"\ncontentDir = "textos"'}, "content/a.md", "textos/a.md"),
        ({"config.toml": 'baseURL = "/"', "hugo.yaml": "edad: 30"}, "", "a.md"),
        ({"hugo.toml": '[[module.mounts]]\nsource = "guias"\ntarget = "content/g"'}, "notas/a.md", "guias/a.md"),
        ({"hugo.toml": "ignoreFiles = ['t/x/', 'tmp.md$', '(']"}, "content/x/a.md content/tmp.md", "content/a.md"),
        (HUGO | {"content/a/index.md": page("draft: true")}, "content/a/n.md content/a/b/n.txt", "content/ab/n.txt"),
        (HUGO | {"content/a/index.es.md": page("headless: true")}, "content/a/n.txt", "content/b.md"),
        (HUGO | {"content/a/index.md": page("draft: true\nx: [")}, "content/a/n.txt", "content/b.md"),
        (HUGO, "content/a/n.md content/a/b/index.md", "content/a/index.md content/a/n.txt"),
        (HUGO | {"content/a/_index.md": page("draft: true")}, "content/a/n.txt", "content/a/b.md"),
        (
            HUGO | {"content/a/_index.md": page("cascade: {draft: true}")},
            "content/a/b.md content/a/c/d/index.md content/a/c/d/n.txt",
            "content/ab/c.md",
        ),
        (HUGO | {"content/a/_index.md": page("cascade: {build: {render: never}}")}, "content/a/b.md", "content/b.md"),
        (HUGO | {"content/a/_index.md": page("cascade: {expiryDate: 2020-01-01}")}, "content/a/b.md", "content/b.md"),
        (HUGO | {"content/a/_index.md": page("cascade: {draft: true")}, "content/a/b.md", "content/b.md"),
        (
            {"hugo.yaml": "cascade:\n- {draft: true, target: {path: '{/a/*,/b/**}', kind: page}}"},
            "content/a/x.md content/b/c/x.md",
            "content/a/c/x.md content/b/c/_index.md",
        ),
        ({"hugo.yaml": "cascade: {draft: true, _target: {environment: development}}"}, "", "content/a.md"),
        (
            {"_config.yml": "exclude: [notas/, ideas.md, '*.txt']\ninclude: [si.txt]"},
            "notas/a.md ideas.md b/a.txt",
            "b/ideas.md b/notas/a.md si.txt",
        ),
        (
            {"_config.yml": "collections: {a: {output: false}, b: {output: true}, c: {}}\ninclude: [_pages]"},
            "_a/x.md _c/x.md _d/x.md _x.md",
            "_b/x.md _pages/x.md blog/_posts/2024-01-01-x.md",
        ),
        ({"_config.yml": "source: web\ncollections: [a]"}, "x.md web/_a/x.md", "web/x.md"),
        (
            {"_config.yml": "defaults:\n- {scope: {path: w/si}, values: {published: true}}\n"
             "- {scope: {path: w}, values: {published: no}}"},
            "w/a.md w/a.txt",
            "a.md w/si/a.md",
        ),
        ({"_config.yml": "defaults: [{scope: {type: posts}, values: {published: false}}]"}, "_posts/a.md", "a.md"),
        ({"_config.yml": "defaults: [1, {scope: 2}]\nexclude: 3\ncollections: 4"}, "", "a.md"),
        (
            {"astro.config.mjs": "x", "src/content.config.ts": "glob({base: './textos/blog'})"},
            "TODO.md src/content/blog/_b.md src/pages/_c/a.md",
            "src/content/blog/a.md textos/blog/a.md public/_a.txt",
        ),
        ({"mkdocs.yml": "draft_docs: |\n  x/\n  !si.md"}, "TODO.md docs/x/a.md", "docs/a.md docs/x/si.md"),
        (
            {".eleventy.js": "x", ".eleventyignore": "notas/", "b/b.11tydata.json": '{"permalink": false}'},
            "notas/a.md b/c/a.md",
            "a.md",
        ),
        ({"pelicanconf.py": "PATH = 'content'"}, "TODO.md", "content/a.md"),
    ],
)  # fmt: skip
def test_only_what_the_generator_publishes_is_read(published, deciding, out, kept):
    assert published(deciding | pages(f"{out} {kept}")) == set(kept.split())


@pytest.mark.parametrize("header", ["headless: true", "build: {render: never}", "_build: {render: link}"])
def test_a_page_that_is_not_rendered_stays_out(published, header):
    assert published({"a.md": page(header), "b.md": page("build: {list: never}")}) == {"b.md"}


@pytest.mark.parametrize(
    ("deciding", "own"),
    [
        ({"hugo.yaml": "cascade: {draft: true}"}, "draft: false"),
        ({"_config.yml": "defaults: [{values: {published: false}}]"}, "published: true"),
        ({"pelicanconf.py": "DEFAULT_METADATA = {\n    'status': 'draft',\n}"}, "Status: published"),
    ],
)
def test_a_page_wins_over_what_it_inherits(published, deciding, own):
    assert published(deciding | {"content/a.md": page(own), "content/b.md": page()}) == {"content/a.md"}


@pytest.mark.parametrize(
    ("name", "hiding", "showing", "follower"),
    [
        ("content/a/_index.md", page("cascade: {draft: true}"), page(), "content/a/b.md"),
        ("content/a/index.md", page("draft: true"), page(), "content/a/b.txt"),
        ("_config.yml", "exclude: [a]", "", "a/b.md"),
        ("_config.yml", "defaults: [{scope: {path: a}, values: {published: false}}]", "", "a/b.md"),
    ],
)
def test_the_next_sync_follows_the_file_that_decides(published, name, hiding, showing, follower):
    files = (HUGO if name.startswith("content") else {}) | pages(f"{follower} content/otro.md")
    assert follower in published(files | {name: showing})
    assert follower not in published({name: hiding})
    assert follower in published({name: showing})
    assert "content/otro.md" not in published.report.read


def test_what_belongs_to_a_scheduled_page_appears_with_it(published):
    files = {
        "content/a/index.md": page("date: 2030-01-01"),
        "content/b/_index.md": page("cascade: {publishDate: 2030-01-01}"),
    } | pages("content/a/n.txt content/b/c.md")
    assert published(HUGO | files) == set()
    assert published({}, year=2031) == set(files)


def test_a_site_above_the_root_still_decides(published):
    files = HUGO | {"content/_index.md": page("cascade: {draft: true}"), "content/a/si.md": page("draft: false")}
    assert published(files | pages("content/a/no.md"), root="content/a") == {"si.md"}


def test_the_owner_may_name_what_the_site_leaves_out(published):
    settings = '[content]\ninclude = ["*", "faq.md", "guias/"]\n'
    settings += '[tables."datos/tienda.csv".columns]\nPrecio = {private = false}'
    files = (
        HUGO
        | pages("content/a.md faq.md guias/a/b.md TODO.md datos/a.md")
        | {"datos/tienda.csv": TABLE, "datos/otra.csv": TABLE}
    )
    assert published(files | {"tertulia.toml": settings}) == {
        "content/a.md",
        "faq.md",
        "guias/a/b.md",
        "datos/tienda.csv",
    }


def test_a_broken_configuration_that_may_exclude_something_shows_nothing(published):
    assert published({"_config.yml": "title: ["} | pages("a.md")) == {"a.md"}
    assert published({"_config.yml": "exclude: [notas"}) == set()
    assert "_config.yml is broken" in published.warnings[0]
