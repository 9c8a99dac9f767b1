"""What a story may say. Every scalar arrives as text, so that `say: no` and `say: 1975` mean what they show."""

from typing import Annotated, Literal, Self, TypeAlias, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from tertulia.core.errors import InputError
from tertulia.core.reply import ConversationType, FollowUp, IntentType, Outcome
from tertulia.core.request import parse_request

T = TypeVar("T")


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _can_be_said(message: str) -> str:
    try:
        return parse_request({"message": message}).message
    except InputError as error:
        raise ValueError(str(error).removeprefix("The message ").rstrip(".")) from error


Text: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name: TypeAlias = Annotated[Text, Field(max_length=200)]
Several: TypeAlias = Annotated[list[T], BeforeValidator(_as_list), Field(min_length=1)]
"""A list, or its only item."""
Count: TypeAlias = Annotated[int, Field(ge=0)]
RuleOp: TypeAlias = Literal["eq", "ne", "lt", "lte", "gt", "gte", "between", "contains", "not_contains"]
FilterOp: TypeAlias = Literal[RuleOp, "not_between", "in", "not_in"]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Rule(_Entry):
    """A condition on one field of a cited record."""

    field: Text
    op: RuleOp = "eq"
    value: Several[Text]

    @model_validator(mode="after")
    def _has_its_values(self) -> Self:
        if self.op == "between" and len(self.value) != 2:
            raise ValueError("needs two values for between, as in [1975, 1980]")
        if self.op in ("lt", "lte", "gt", "gte") and len(self.value) != 1:
            raise ValueError(f"needs one value for {self.op}")
        return self


class Filter(_Entry):
    """A filter of the search in force. What is left out may be anything."""

    field: Text
    op: FilterOp | None = None
    value: Several[Text] | None = None


class Order(_Entry):
    field: Text
    direction: Literal["asc", "desc"] = "asc"


class Step(_Entry):
    """A message and what should follow. Only the keys that are written are checked, and null asks for none."""

    say: Annotated[str, AfterValidator(_can_be_said)]
    outcome: Several[Outcome] = []
    intent: Several[IntentType] = []
    follow_up: FollowUp | None = None
    conversation_type: Several[ConversationType] = []
    persona: Text | None = None
    topic: Text | None = None
    filters: list[Filter] = []
    order: Order | None = None
    total: Count = 0
    cites_any: Several[Text] = []
    cites_none: Several[Text] = []
    cites_count: Count = 0
    every_record: Several[Rule] = []
    has: Several[Text] = []
    lacks: Several[Text] = []
    nowhere: Several[Text] = []


class Story(_Entry):
    """One conversation, in a session of its own."""

    name: Text
    role: Name = "visitor"
    user: Name | None = None
    turns: list[Step] = Field(min_length=1)
