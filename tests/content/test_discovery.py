import pytest

from tertulia.content.discovery import find_files
from tertulia.core.errors import ContentError
from tertulia.core.settings import ContentSettings

SUFFIXES = {".md", ".txt", ".json", ".html", ".xml", ".docx", ".csv", ".pdf"}


def listing(root, names, **settings):
    for name in names.split():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return find_files(root, ContentSettings(**settings), SUFFIXES)


@pytest.mark.parametrize(
    "name",
    [
        ".notas.md", "package.json", "tsconfig.app.json", "robots.txt", "requirements-dev.txt", "sitemap-0.xml",
        "LICENSE.md", "tertulia.toml", "~$carta.docx", "credentials.json", "contraseñas.txt", "foto.png",
    ],
)  # fmt: skip
def test_files_that_are_not_content(tmp_path, name):
    found = listing(tmp_path, f"a.md {name}")
    assert (list(found.files), list(found.skipped)) == (["a.md"], [name])


def test_names_that_only_resemble_machinery_are_content(tmp_path):
    names = "README.md build/a.md licencias-libres.md passwords.md public/a.md templates/a.md x.CSV"
    assert list(listing(tmp_path, names).files) == names.split()


def test_a_skipped_folder_is_listed_once(tmp_path):
    found = listing(tmp_path, ".git/a.md node_modules/a/b.md node_modules/c.md entorno/pyvenv.cfg entorno/a.txt")
    assert found.skipped == {".git/": "hidden", "entorno/": "dependencies", "node_modules/": "dependencies"}


@pytest.mark.parametrize(
    ("machinery", "content"),
    [
        ("hugo.toml public/a.html layouts/a.html archetypes/default.md README.md", "content/a.md"),
        ("config.toml public/a.html themes/t/a.md", "content/a.md"),
        ("_config.yml _site/a.html _layouts/a.html _data/gente.csv", "_posts/a.md"),
        ("package.json dist/a.html src/layouts/a.html", "public/a.pdf src/content/a.md"),
        ("web/mkdocs.yml web/site/a.html", "site/a.md web/docs/a.md"),
        ("pelicanconf.py output/a.html", "content/a.md"),
    ],
)
def test_only_the_sources_of_a_site_are_content(tmp_path, machinery, content):
    assert list(listing(tmp_path, f"{machinery} {content}").files) == content.split()


def test_links_are_never_followed(tmp_path):
    listing(tmp_path, "fuera/a.md web/b.md")
    root = tmp_path / "web"
    (root / "a.md").symlink_to(tmp_path / "fuera/a.md")
    (root / "carpeta").symlink_to(tmp_path / "fuera")
    (root / "bucle").symlink_to(root)
    found = listing(root, "")
    assert list(found.files) == ["b.md"]
    assert found.skipped["a.md"] == found.skipped["carpeta"] == "a link out of the folder"


def test_include_and_exclude_are_written_as_in_gitignore(tmp_path):
    names = "a.md blog/b.md blog/viejo/c.md blog/viejo/d.md blog/e.txt"
    found = listing(tmp_path, names, include=["blog/**/*.md"], exclude=["blog/viejo/*", "!d.md"])
    assert list(found.files) == ["blog/b.md", "blog/viejo/d.md"]


def test_include_brings_back_what_it_spells_out_but_never_a_dotfile(tmp_path):
    found = listing(tmp_path, "vendor/a.md node_modules/b.md .x/c.md", include=["*.md", "vendor/", ".x/"])
    assert list(found.files) == ["vendor/a.md"]


def test_names_are_composed(tmp_path):
    assert list(listing(tmp_path, "gui\u0301a.md").files) == ["guía.md"]


def test_the_root_may_be_one_file(tmp_path):
    listing(tmp_path, "a.md b.png")
    assert find_files(tmp_path / "a.md", ContentSettings(), SUFFIXES).files == {"a.md": tmp_path / "a.md"}
    for name, cause in (("b.png", "format"), ("c.md", "does not exist")):
        with pytest.raises(ContentError, match=cause):
            find_files(tmp_path / name, ContentSettings(), SUFFIXES)
