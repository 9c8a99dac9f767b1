"""How each kind of content is searched and shown: a blog, an archive, a shop or a car inventory."""

from functools import cache

from pydantic import BaseModel, field_validator

from tertulia.core.datafiles import load_data
from tertulia.core.records import Preset


class Profile(BaseModel):
    """One preset. `data/presets.yaml` says what each value does."""

    source_type: str
    noun: tuple[str, str]
    page: int
    tiers: bool
    card: list[str]
    sorted_by: list[str]
    generic: frozenset[str]
    tag_label: str = ""

    @field_validator("generic", mode="before")
    @classmethod
    def _split(cls, words: str) -> list[str]:
        return words.split()


@cache
def profile(preset: Preset) -> Profile:
    return Profile.model_validate(load_data("core/presets", "presets")[preset])
