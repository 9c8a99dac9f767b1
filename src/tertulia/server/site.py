"""What the page and the widget are told about the site, from the settings or else from the content."""

import re
from collections import Counter
from typing import Literal

from pydantic import BaseModel, Field

from tertulia.answer.wording import Style
from tertulia.assistant.resources import Resources
from tertulia.content.remote.sheets import sheet_download
from tertulia.core.datafiles import load_data
from tertulia.core.records import fullest_first
from tertulia.core.request import MAX_IMAGE_BYTES, MAX_MESSAGE_CHARACTERS
from tertulia.core.settings import Voice
from tertulia.dialogue.suggestions import MOST_SUGGESTIONS, starters
from tertulia.search.library import Library
from tertulia.server.origins import host_of

_MOST_IMAGE_HOSTS = 20
_KINDS = ("category", "subjects", "doc_type", "brand")
_PLAIN_NAME = re.compile(r"[^\W\d_]{3,}( [^\W\d_]+){0,3}")


class SiteProfile(BaseModel):
    name: str
    welcome: str
    suggestions: list[str] = Field(description="Questions that this content can answer.")
    accent: str
    position: Literal["right", "left"]
    voice: Voice
    image_hosts: list[str] = Field(description="The only hosts whose photos a page may load.")
    max_message_characters: int = MAX_MESSAGE_CHARACTERS
    max_photo_bytes: int = MAX_IMAGE_BYTES


def published_at(resources: Resources) -> str | None:
    """Return the site's base URL, from the settings, as the sync inferred it, or else the first source's."""
    sites = (source.url for source in resources.settings.sources if not sheet_download(source.url))
    with resources.store.index() as index:
        return resources.settings.site.base_url or index.contents.site.base_url or next(sites, None)


def describe_site(resources: Resources) -> SiteProfile:
    settings, base_url = resources.settings, published_at(resources)
    with resources.library() as library:
        character, catalogue = resources.character(library), library.catalogue
        style = Style(
            settings.replies.personality,
            voice=character.settings.voice,
            name=character.settings.name,
            overrides=[character.wording, load_data("server", "wording")],
        )
        about = style.say(f"about_{catalogue.preset if catalogue else 'blog'}")
        suggestions, image_hosts = settings.server.suggestions, settings.server.image_hosts
        return SiteProfile(
            name=style.name or style.say("unnamed"),
            welcome=settings.server.welcome or style.say("welcome", about=about),
            suggestions=_suggestions(library, style) if suggestions is None else suggestions,
            accent=settings.server.accent,
            position=settings.server.position,
            voice=style.address,
            image_hosts=_image_hosts(library, base_url) if image_hosts is None else image_hosts,
        )


def _suggestions(library: Library, style: Style) -> list[str]:
    """Suggest the catalogue's commonest kinds of thing, keeping a place for a document."""
    documents = [style.say(it.says.key, **it.says.values) for it in starters(library)]
    columns = fullest_first(library.catalogue.columns if library.catalogue else [])
    values = Counter(next((it.values for kind in _KINDS for it in columns if it.concept == kind and it.values), {}))
    names = [value for value, _ in values.most_common() if _PLAIN_NAME.fullmatch(value)]
    searches = [style.say("suggest_category", value=name) for name in names[: MOST_SUGGESTIONS - bool(documents)]]
    return [*searches, *documents][:MOST_SUGGESTIONS]


def _image_hosts(library: Library, base_url: str | None) -> list[str]:
    def in_tables() -> list[str | None]:
        hosts = Counter(host_of(image) for table in library.collections for image in library.index.images(table))
        return [host for host, _ in hosts.most_common(_MOST_IMAGE_HOSTS)]

    return list(dict.fromkeys(filter(None, [host_of(base_url), *library.remember(("image hosts",), in_tables)])))
