"""The cast file: what an editor has declared or corrected about a manuscript."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, field_validator, model_validator
from pydantic_core import ErrorDetails

from tertulia.content.decoding import decode
from tertulia.content.limits import read_bytes
from tertulia.core.errors import ContentError, SettingsError
from tertulia.manuscript.findings import AlertCode, RelationType
from tertulia.manuscript.text.lexicon import table
from tertulia.manuscript.wording import notice
from tertulia.spanish.folding import fold

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, value: Any) -> Any:
        return {key: item for key, item in value.items() if item is not None} if isinstance(value, dict) else value


class DeclaredCharacter(_Entry):
    name: Text
    aliases: list[Text] = []
    not_aliases: list[Text] = []
    """Names that the analysis would take for this person's, and are not."""
    narrator: bool = False
    gender: Literal["male", "female"] | None = None

    @field_validator("aliases", "not_aliases", mode="before")
    @classmethod
    def _list_one(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value


class DeclaredRelation(_Entry):
    """For `parent`, the parent goes first."""

    between: tuple[Text, Text]
    type: RelationType
    from_chapter: int | None = Field(default=None, ge=0)
    to_chapter: int | None = Field(default=None, ge=0)
    landmarks: dict[int, str] = {}
    """What each of those two chapters is recognised by, once its number has changed."""

    @property
    def key(self) -> str:
        return self.model_dump_json()

    @field_validator("type", mode="before")
    @classmethod
    def _translate(cls, value: Any) -> Any:
        """Accept `ENEMY` and `enemigos` for `enemy`."""
        word = fold(str(value)).strip()
        spanish = (kind for kind, entry in table("relations.types").items() if word in fold(entry["nouns"]).split())
        return next(spanish, word)

    @model_validator(mode="after")
    def _check_chapters(self) -> Self:
        if self.to_chapter is not None and self.to_chapter < (self.from_chapter or 0):
            raise ValueError(f"it ends in chapter {self.to_chapter}, before it starts. Swap the two numbers")
        return self


class Anchor(_Entry):
    """A passage, known by its words and those around it so that it can be found after the manuscript is edited."""

    quote: Text
    before: str = ""
    after: str = ""


class IntentionalMark(Anchor):
    """With a `code` it excuses that alert; with none, the interactions in the passage."""

    code: AlertCode | None = None
    between: tuple[Text, Text] | None = None
    note: str = ""


class SpeakerCorrection(Anchor):
    speaker: Text
    addressee: Text | None = None


class CastFile(_Entry):
    characters: list[DeclaredCharacter] = []
    not_characters: list[Text] = []
    known_names: list[Text] = []
    """Those that the entries below may use even if a later draft does not."""
    relations: list[DeclaredRelation] = []
    not_relations: list[DeclaredRelation] = []
    intentional: list[IntentionalMark] = []
    speakers: list[SpeakerCorrection] = []

    @field_validator("characters", mode="before")
    @classmethod
    def _accept_bare_names(cls, value: Any) -> Any:
        return (
            [{"name": item} if isinstance(item, str) else item for item in value] if isinstance(value, list) else value
        )

    @model_validator(mode="after")
    def _check_characters(self) -> Self:
        names = [fold(character.name) for character in self.characters]
        for character in self.characters:
            if names.count(fold(character.name)) > 1:
                raise ValueError(f'"{character.name}" is listed twice. Join the two entries')
        if sum(character.narrator for character in self.characters) > 1:
            raise ValueError("more than one character is the narrator. Keep one")
        return self


def default_cast_path(manuscript: Path) -> Path:
    return manuscript.with_suffix(".cast.yaml")


def read_cast_file(path: Path) -> CastFile:
    """Read a cast file; raise `SettingsError`, with the entry at fault, if it cannot be used."""
    try:
        # Every value stays text until validation, so that a character called "No" is not a boolean.
        content = yaml.load(decode(read_bytes(path)), _Loader)
    except ContentError as error:
        raise SettingsError(f"{path}: {error}") from error
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line, problem = mark.line + 1 if mark else 1, getattr(error, "problem", "it cannot be read")
        raise SettingsError(notice("bad_yaml", file=path, line=line, problem=problem)) from error
    return validate_cast(content or {}, path)


def validate_cast(content: object, path: Path) -> CastFile:
    try:
        return CastFile.model_validate(content)
    except ValidationError as error:
        raise SettingsError(f"{path}: {_explain(error.errors()[0])}.") from error


class _Loader(yaml.SafeLoader):
    yaml_implicit_resolvers = {
        initial: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for initial, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def fetch_alias(self) -> None:
        """Refuse an alias, since a few that repeat each other would fill the memory."""
        raise yaml.MarkedYAMLError(problem="aliases such as *name are not read", problem_mark=self.get_mark())

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """Refuse a repeated key, whose first entries would silently be lost."""
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f'"{key.value}" appears twice', problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def _explain(error: ErrorDetails) -> str:
    place = ", ".join(f"entry {part + 1}" if isinstance(part, int) else part for part in error["loc"])
    if "between" in error["loc"]:
        return f"{place.partition('between')[0]}between: give two names, as in [Pedro, María]"
    problem = {
        "extra_forbidden": "this key is unknown. Check its spelling",
        "missing": "this key is required. Add it",
        "model_type": "expected keys and values, such as `characters:` and `relations:` or those of their entries",
        "enum": f'"{str(error["input"])[:40]}" is unknown. Use {error.get("ctx", {}).get("expected")}',
    }.get(error["type"], error["msg"].removeprefix("Value error, "))
    return f"{place}: {problem}" if place else problem
