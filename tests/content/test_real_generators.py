"""What is public, and where, is compared with what Hugo and Jekyll themselves build."""

import os
import re
import shutil
import subprocess
from datetime import UTC, datetime
from urllib.parse import unquote

import pytest

from tertulia.content.discovery import find_files
from tertulia.content.files import read_file
from tertulia.content.sites.addresses import clues, infer_site
from tertulia.content.sites.rules import Inheritance
from tertulia.content.stamps import Snapshot
from tertulia.content.suffixes import SUFFIXES
from tertulia.core.settings import Settings

HUGOS = os.environ.get("TERTULIA_TEST_HUGO", shutil.which("hugo") or "").split(os.pathsep)
BASE = 'baseURL = "https://a.es/"\ndisableKinds = ["taxonomy", "term", "rss", "sitemap"]\n'
TWO = 'defaultContentLanguage = "es"\n[languages.es]\nweight = 1\n[languages.en]\nweight = 2\n'
MOUNT = '[[module.mounts]]\nsource = "content"\ntarget = "content"\n'
FILTERED = {
    "content/a.md": "",
    "content/x/b.md": "",
    "content/x/y/c.md": "",
    "content/z/d.md": "",
    "content/ok-e.md": "",
}
FUTURE = "date: 2090-01-01"


def write(site, settings, pages):
    """Each page's text is its own path, by which it is told in the output."""
    files = {
        name: f"---\n{header or 'title: Pan'}\n---\nFICHERO{name.encode().hex()}\n" for name, header in pages.items()
    }
    (site / ".git").mkdir()
    for name, text in (settings | files).items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")


def built(output):
    found = {}
    for page in output.rglob("*.html"):
        if mark := re.search(r"FICHERO(\w+)", page.read_text(encoding="utf-8")):
            address = page.relative_to(output).as_posix().removesuffix("index.html")
            found[bytes.fromhex(mark[1]).decode()] = f"https://a.es/{address}"
    return found


def ours(site):
    listing, documents = find_files(site, Settings().content, SUFFIXES), {}
    for name, path in listing.files.items():
        inherited = listing.inherited.get(name, Inheritance())
        origin = inherited.origin(name, datetime.now(UTC))
        reading = read_file(Snapshot(path), origin, Settings(), {})
        inherited.apply(reading, origin)
        documents |= dict.fromkeys([name] * len(reading.documents), *reading.documents)
    address = infer_site(site, [clues(it) for it in documents.values()], Settings().site)[0].address
    return {name: unquote(address(it.record.place) or "") for name, it in documents.items()}


HUGO_SITES = {
    "production": (
        {
            "config/_default/hugo.toml": BASE.replace("a.es", "pruebas.es"),
            "config/production/hugo.toml": BASE + "ignoreFiles = ['pruebas/']\n[[cascade]]\ndraft = true\n"
            "[cascade._target]\npath = '/labs/**'",
            "config/production/permalinks.toml": 'posts = "/p/:title/"',
            "config/development/hugo.toml": "ignoreFiles = ['posts/']",
        },
        {"content/posts/a.md": "", "content/pruebas/b.md": "", "content/labs/c.md": ""},
    ),
    "languages": (
        {"hugo.toml": BASE + TWO + '[languages.en.permalinks]\nposts = "/news/:title/"'},
        dict.fromkeys(
            ["content/a.es.md", "content/a.en.md", "content/b.md", "content/c.fr.md", "content/d/index.en.md",
             "content/posts/e.en.md", "content/posts/e.md"], ""),
    ),
    "one language": ({"hugo.toml": BASE + 'defaultContentLanguage = "es"'}, {"content/a.es.md": ""}),
    "a folder each": (
        {"hugo.toml": BASE + "defaultContentLanguageInSubdir = true\n"
         + TWO.replace("weight = 1", 'contentDir = "content/es"').replace("weight = 2", 'contentDir = "content/en"')},
        {"content/es/a.md": "", "content/en/b.md": ""},
    ),
    "disabled": (
        {"hugo.toml": BASE + 'disableLanguages = ["en"]\n' + TWO},
        {"content/a.md": "", "content/a.en.md": "", "content/b/index.en.md": ""},
    ),
    "disabled folder": (
        {"hugo.toml": BASE + 'disableLanguages = ["en"]\n' + TWO + 'contentDir = "ingles"'},
        {"content/a.md": "", "ingles/b.md": ""},
    ),
    "dates in names": (
        {"hugo.toml": BASE + '[frontmatter]\ndate = [":filename", ":default"]\n[permalinks]\nt = "/:year/:day/:slug/"'},
        {"content/p/2024-03-05-Mi riego.md": "", "content/p/2024-03-06-x.md": "slug: otro",
         "content/p/2024-03-07.md": "",
         "content/t/2020-01-02-b.md": "title: B\ndate: 2024-03-05", "content/t/2020-01-03_c/index.md": "",
         "content/t/d.md": "title: D\npublishDate: 2022-02-02",
         "content/p/2021-01-02-10-20-30-hora.md": ""},
    ),
    "titles": (
        {"hugo.toml": BASE + '[permalinks]\nt = "/:day/:title/"'},
        {"content/t/a.md": "title: CI/CD en C++ y C#\ndate: 2024-03-05T23:30:00-08:00",
         "content/t/b.md": "title: ¿Qué es TCP / IP?\ndate: 2024-03-06", "content/p/2024-03-05-a b.md": ""},
    ),
    "future": ({"hugo.toml": BASE}, {"content/a.md": "", "content/b.md": FUTURE}),
    "buildFuture": (
        {"hugo.toml": BASE + "buildFuture = true"},
        {"content/b.md": FUTURE, "content/c.md": "expiryDate: 2020-01-01", "content/d.md": f"{FUTURE}\ndraft: true"},
    ),
    "mounted elsewhere": (
        {"hugo.toml": BASE + '[[module.mounts]]\nsource = "guias"\ntarget = "content/ayuda"'},
        {"guias/a.md": "", "content/b.md": ""},
    ),
    "excludeFiles": ({"hugo.toml": BASE + MOUNT + 'excludeFiles = ["x/**", "ok-*.md"]'}, FILTERED),
    "files left out": ({"hugo.toml": BASE + MOUNT + 'files = ["! x/**", "! ok-*"]'}, FILTERED),
    "files taken": ({"hugo.toml": BASE + MOUNT + 'files = ["! x/y/**", "{x,z}/**"]'}, FILTERED),
    "files of one folder": ({"hugo.toml": BASE + MOUNT + 'files = ["*.md"]'}, FILTERED),
}  # fmt: skip


@pytest.mark.skipif(not all(HUGOS), reason="hugo is not installed")
@pytest.mark.parametrize("hugo", HUGOS)
@pytest.mark.parametrize("case", HUGO_SITES)
def test_pages_and_addresses_are_those_that_hugo_builds(tmp_path_factory, hugo, case):
    site, output = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("output")
    version = re.search(r"v0\.(\d+)", subprocess.run([hugo, "version"], capture_output=True, text=True).stdout)[1]
    if (case.startswith("files") and int(version) < 153) or (case == "excludeFiles" and int(version) > 162):
        pytest.skip("this Hugo has the other kind of mount filter")
    settings, pages = HUGO_SITES[case]
    common = {"layouts/_default/single.html": "{{ .Content }}", ".tool-versions": f"hugo 0.{version}.0"}
    write(site, settings | common, pages)
    subprocess.run([hugo, "--source", site, "--destination", output], check=True, capture_output=True)
    assert ours(site) == built(output) != {}


POSTS = {
    "_posts/2024-03-05-mi primer post.md": "",
    "_posts/2024-03-05-Año_nuevo, ¿y qué.md": "categories: Huerta riego",
    "_posts/2024-03-05-noche.md": "date: 2024-03-05 23:30:00 -0500",
    "_posts/2024-03-05-madrugada.md": "date: 2024-03-05 01:30:00 +0900",
    "_posts/2024-03-05-sin-zona.md": "date: 2024-03-05 01:30:00",
    "_posts/2024-03-05-sin-segundos.md": "date: 2024-03-05 01:30\ncategory: Dos palabras",
    "_posts/viejos/2024-3-7-corto.md": "slug: Otro Nombre",
    "blog/_posts/2024-03-06-en-carpeta.md": "categories: [Poda]",
    "_posts/2090-01-01-luego.md": "",
    "quienes somos.md": "",
    "ayuda/index.md": "",
    "_guias/riego/Goteo.md": "",
}


@pytest.mark.skipif(not shutil.which("jekyll"), reason="jekyll is not installed")
@pytest.mark.parametrize(
    "config",
    [
        "",
        "timezone: America/Bogota\nfuture: true",
        "timezone: Europe/Madrid\npermalink: pretty",
        "permalink: /blog/:categories/:short_year/:i_month/:slug/",
    ],
)
def test_pages_and_addresses_are_those_that_jekyll_builds(tmp_path_factory, config):
    site, output = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("output")
    write(site, {"_config.yml": f"url: https://a.es\ncollections: {{guias: {{output: true}}}}\n{config}"}, POSTS)
    command = ["jekyll", "build", "--source", site, "--destination", output, "--disable-disk-cache"]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"TZ": "UTC", "LC_ALL": "C.UTF-8"})
    assert ours(site) == built(output) != {}
