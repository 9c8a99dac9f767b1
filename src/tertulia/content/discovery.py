"""Which files under a path are content. Their names decide it, and the rules of the site that they are part of."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from fnmatch import translate
from pathlib import Path
from typing import TYPE_CHECKING

from tertulia.content.decoding import decode
from tertulia.content.documents.publication import say_held
from tertulia.content.limits import MAX_NESTING
from tertulia.content.private_names import why_private_file, why_private_folder
from tertulia.content.sites.rules import Inheritance
from tertulia.content.sites.sites import PlacedSite, site_around, site_in
from tertulia.content.stamps import current_digest
from tertulia.core.errors import ContentError, SettingsError
from tertulia.core.settings import FILE_NAME, ContentSettings, is_settings_name, misnamed_settings

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

EXCLUDED, NOT_INCLUDED = "excluded in the settings", "not included in the settings"


def _any_of(globs: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs.split())), re.IGNORECASE)


_DEPENDENCIES = _any_of(
    "node_modules bower_components jspm_packages vendor venv virtualenv site-packages __pycache__ __macosx *.egg-info "
    "*.dist-info wp-admin wp-includes"
)
_GENERATOR_FOLDERS = _any_of("_site _build _layouts _includes _sass _data _plugins _templates _next _astro")
_CONFIGURATION = _any_of(
    "package.json package-lock.json npm-shrinkwrap.json composer.json bower.json deno.json tsconfig*.json "
    "jsconfig*.json manifest.json *.config.* *.11tydata.* config.json config.xml configuration.json settings.json "
    "appsettings*.json vercel.json now.json firebase.json netlify.json renovate.json biome.json turbo.json "
    "angular.json components.json wrangler.json hugo.json hugo_stats.json pom.xml phpunit.xml web.xml "
    "browserconfig.xml crossdomain.xml opensearch.xml sitemap*.xml *sitemap.xml search_index.json robots.txt "
    "humans.txt ads.txt app-ads.txt security.txt llms.txt llms-full.txt requirements*.txt constraints.txt "
    "runtime.txt cmakelists.txt 404.html 404.md 500.html"
)
_PROJECT_PAPERS = re.compile(
    r"(?:(?:un)?licen[cs]es?|copying|ofl)(?:-(?:mit|apache|bsd|cc|[al]?gpl)[\w.-]*)?(?:\.(?:md|txt|html))?"
    r"|(?:licencia|notice|changelog|contributing|code_of_conduct)\.(?:md|txt)",
    re.IGNORECASE,
)
# A file that marks a folder as a project's root, and what else in that folder is then machinery or output.
_COMMON = "readme.* agents.md claude.md security.md layouts templates themes theme partials tests scripts config"
_PROJECTS = [
    (_any_of(marks), _any_of(f"{_COMMON} {machinery}"))
    for marks, machinery in (
        ("package.json", "dist build out coverage"),
        ("hugo.toml hugo.y*ml hugo.json archetypes", "public resources archetypes assets data i18n"),
        ("_config.yml _config.yaml _config.toml", "public scaffolds feed.xml atom.xml"),
        ("pelicanconf.py", "output cache plugins pelican-plugins"),
        ("mkdocs.yml mkdocs.yaml", "site overrides"),
        ("gatsby-config.*", "public"),
    )
]
_SOURCE_CODE = _any_of("components layouts templates partials styles i18n locales")


@dataclass(slots=True)
class Listing:
    """What is under a path, by relative POSIX name and in order of name."""

    files: dict[str, Path] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    """Why each is not content. A folder is listed once, with a trailing slash, and nothing in it is."""
    inherited: dict[str, Inheritance] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Surroundings:
    """What the folders above a file say of it."""

    in_project: bool = False
    site: PlacedSite | None = None
    unpublished: str | None = None
    """Why the site leaves it out."""
    private: str | None = None
    """Why a folder above it is held back."""

    def of(self, name: str, is_named: bool) -> "_Surroundings":
        """Return those of a file or folder in this one. An `include` pattern that names it overrules the site."""
        reason = self.unpublished or (self.site.why_not(name) if self.site else None)
        if reason and is_named and self.site:
            return replace(self, site=replace(self.site, is_chosen=True), unpublished=None)
        return replace(self, unpublished=reason) if reason else self


def find_files(
    root: Path,
    settings: ContentSettings,
    suffixes: Collection[str],
    tables: Collection[str] = (),
    now: datetime | None = None,
) -> Listing:
    """List the files of a folder whose lower-case suffix is in `suffixes`, or the one file that `root` is.

    A file given as `root` was chosen by its owner, so only its format is checked. `tables` are the names that have
    table settings, which are read though their site does not publish them. Raises `ContentError`, naming `root`, if
    that cannot be read, and `SettingsError` for a wrong pattern.
    """
    now = now or datetime.now(UTC)
    try:
        if root.is_dir():
            search = _Search(root.resolve(), settings, suffixes, tables, now)
            search.walk(root, "", _Surroundings(site=site_around(root.resolve(), now)))
            search.note_style_sheets()
            search.listing.warnings += _about_settings(root)
            return search.listing
        if not root.is_file():
            problem = "is not a regular file or folder" if root.exists() else "does not exist"
            raise ContentError(f"{root} {problem}. Give the path of a file or folder of content.")
    except OSError as error:
        raise ContentError(f"{root} cannot be opened ({error.strerror}). Check its permissions.") from error
    if root.suffix.lower() not in suffixes:
        raise ContentError(f"{root} is in a format that is not read. Use one of {', '.join(sorted(suffixes))}.")
    name, site = _readable(root.name), site_around(root.resolve().parent, now)
    inheritance = replace(site.inheritance(name) if site else Inheritance(), is_released=True)
    return Listing({name: root}, inherited={name: inheritance}, warnings=_about_settings(root.parent))


def _about_settings(folder: Path) -> list[str]:
    files = misnamed_settings(folder)
    if files and (folder / FILE_NAME).exists():
        advice = f"only what it hides is followed. Move that to {FILE_NAME}, and delete it."
        return [f"{file.name} is a second file of settings, and {advice}" for file in files]
    return [f"{file.name} was read as the settings. Rename it to {FILE_NAME}." for file in files]


class _Search:
    def __init__(
        self, root: Path, settings: ContentSettings, suffixes: Collection[str], tables: Collection[str], now: datetime
    ) -> None:
        self.listing = Listing()
        self._root = root
        self._suffixes = suffixes
        self._tables = {*tables, *(name.rpartition("#")[0] for name in tables)}
        self._now = now
        self._settings_files = {file.name for file in misnamed_settings(root)}
        self._include = patterns_of("include", settings.include) if settings.include else None
        self._exclude = patterns_of("exclude", settings.exclude) if settings.exclude else None
        self._may_prune = not any(pattern.startswith("!") for pattern in settings.exclude)
        self._named = {part for pattern in settings.include if pattern[:1] != "!" for part in pattern.split("/")}

    def walk(self, folder: Path, prefix: str, around: _Surroundings) -> None:
        with os.scandir(folder) as scan:
            entries = sorted(scan, key=lambda entry: entry.name)
        names = [entry.name for entry in entries]
        machinery = _machinery(names)
        if around.in_project and prefix.endswith("src/"):
            machinery.append(_SOURCE_CODE)
        site = (site_in(folder, names, prefix, self._now) if prefix else None) or around.site
        if site and site.prefix == prefix and site.rules.warning:
            self.listing.warnings.append(prefix + site.rules.warning)
        around = replace(around, in_project=around.in_project or bool(machinery), site=site)
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            own = _readable(entry.name)
            name = prefix + own + "/" * is_folder
            try:
                reason = self._why_never(entry) or self._why_not(entry, own, name, machinery)
                inside = around if reason else around.of(name, is_named=own in self._named)
                if not reason and (private := self._why_private(own, name, around)) != inside.private:
                    inside = replace(inside, private=private)
                if reason := reason or (None if self._has_table(name) else inside.unpublished or inside.private):
                    self.listing.skipped[name] = reason
                elif is_folder:
                    self.walk(Path(entry.path), name, inside)
                elif name in self.listing.files:
                    self.listing.skipped[ascii(prefix + entry.name)] = "its name reads the same as another's"
                else:
                    self.listing.files[name] = folder / entry.name
                    self._note_terms(own, name, inside)
            except OSError as error:
                self.listing.skipped[name] = f"cannot be opened ({error.strerror})"

    def _note_terms(self, own: str, name: str, around: _Surroundings) -> None:
        inheritance = around.site.inheritance(name) if around.site else Inheritance()
        if inheritance := replace(inheritance, is_released=own in self._named):
            self.listing.inherited[name] = inheritance

    def note_style_sheets(self) -> None:
        """A page is read again when a style sheet changes, since that may hide some of it."""
        sheets = [self._root / name for name in self.listing.skipped if name.lower().endswith(".css")]
        styles = " ".join(current_digest(sheet) for sheet in sheets)
        for name in self.listing.files if styles else ():
            if name.lower().endswith((".html", ".htm", ".xhtml")):
                self.listing.inherited[name] = replace(self.listing.inherited.get(name, Inheritance()), styles=styles)

    def _why_private(self, own: str, name: str, around: _Surroundings) -> str | None:
        if own in self._named:
            return None
        is_folder = name.endswith("/")
        reason = why_private_folder(own, bool(around.site)) if is_folder else why_private_file(name, self._named)
        return say_held(name, reason) if reason else around.private

    def _has_table(self, name: str) -> bool:
        return name in self._tables or (name.endswith("/") and any(it.startswith(name) for it in self._tables))

    def _why_never(self, entry: os.DirEntry[str]) -> str | None:
        """Return what no setting can make content."""
        if entry.name.startswith("."):
            return "hidden"
        if entry.name.startswith("~$"):
            return "an Office lock file"
        if is_settings_name(entry.name) or entry.name in self._settings_files:
            return "configuration"
        if entry.is_symlink():
            is_inside = Path(os.path.realpath(entry.path)).is_relative_to(self._root)
            return "a link to elsewhere in the folder" if is_inside else "a link out of the folder"
        return None if entry.is_dir() or entry.is_file() else "not a regular file"

    def _why_not(self, entry: os.DirEntry[str], own: str, name: str, machinery: list[re.Pattern[str]]) -> str | None:
        is_folder = entry.is_dir()
        if self._exclude and (self._may_prune or not is_folder) and self._exclude.match_file(name):
            return EXCLUDED
        if own not in self._named and (reason := _why_not_by_default(entry, own, machinery)):
            return reason
        if is_folder:
            return f"more than {MAX_NESTING} folders deep" if name.count("/") > MAX_NESTING else None
        if own[own.rfind(".") :].lower() not in self._suffixes:
            return "not a format that is read"
        return NOT_INCLUDED if self._include and not self._include.match_file(name) else None


def _why_not_by_default(entry: os.DirEntry[str], own: str, machinery: list[re.Pattern[str]]) -> str | None:
    """Return why this is not content unless an `include` pattern spells out its name."""
    if entry.is_dir():
        if _DEPENDENCIES.match(own) or Path(entry.path, "pyvenv.cfg").exists():
            return "dependencies"
        if _GENERATOR_FOLDERS.match(own):
            return "a site generator's own files or output"
    elif _CONFIGURATION.match(own):
        return "configuration"
    elif _PROJECT_PAPERS.fullmatch(own):
        return "a licence or project notes"
    return "a site generator's own files or output" if any(pattern.match(own) for pattern in machinery) else None


def is_machinery(name: str) -> bool:
    """Whether a file's name is that of some program's configuration, or marks its folder as a project."""
    return bool(_CONFIGURATION.match(name) or _machinery([name]))


def _machinery(names: list[str]) -> list[re.Pattern[str]]:
    """Hugo and Zola also go by a plain `config` file, which marks a site only beside a `content` folder."""
    if "content" in names and not {"config.toml", "config.yaml", "config.yml", "config"}.isdisjoint(names):
        names = [*names, "hugo.toml"]
    return [machinery for marks, machinery in _PROJECTS if any(map(marks.match, names))]


def patterns_of(setting: str, patterns: list[str]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(_readable(pattern.removeprefix("./")) for pattern in patterns)
    except (ValueError, re.error) as error:
        raise SettingsError(f"content.{setting}: {error}. Write patterns as in .gitignore.") from error


def _readable(name: str) -> str:
    """Names come decomposed from macOS, and in Latin-1 from old archives."""
    try:
        return name if name.isascii() else decode(os.fsencode(name))
    except ContentError:
        return ascii(name).strip("'")
