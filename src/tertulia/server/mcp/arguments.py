"""What each tool takes from a client. A class's docstring is the description that the client's model reads."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from tertulia.core.errors import InputError
from tertulia.core.request import parse_request
from tertulia.core.validation import explain, not_among
from tertulia.server.bodies import Id

MOST_RECORDS = 20


def _cleaned(text: str) -> str:
    return parse_request({"message": text}).message if text.strip() else ""


Query = Annotated[str, Field(max_length=200), AfterValidator(_cleaned)]
_VEHICLES = 'Spanish words as a visitor would type them, such as "honda automático 2020 hasta 300 mil en Puebla".'
_IDS = "The `id` of sources that `ask` or a search returned."


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @classmethod
    def parse(cls, given: Mapping[str, object]) -> Self:
        """Raise `InputError` naming the first mistake. A null argument is one that was left out."""
        for name in given:
            if name not in cls.model_fields:
                raise InputError(not_among("argument", name, cls.model_fields))
        try:
            return cls.model_validate({name: value for name, value in given.items() if value is not None})
        except ValidationError as error:
            raise InputError(explain(error, cls)) from error


class Question(Arguments):
    """Ask the assistant anything about this site's documents and catalogue. It answers in Spanish with cited sources,
    or says that it has no answer. Pass the `session_id` of a reply to follow it up.
    """

    message: str = Field(min_length=1, max_length=2_000, description="A question or a request, in Spanish.")
    session_id: Id | None = Field(default=None, description="From an earlier reply. Without it, a new conversation.")


class Listed(Arguments):
    """Search the catalogue of products or other records. Gives the first matches and how many there are in all."""

    query: Query = Field(
        default="",
        description='Spanish words as a visitor would type them, with any limits or order: "macetas de menos de 3000".',
    )
    tags: list[Id] = Field(default=[], max_length=20, description="Only records with any of these tags or categories.")
    limit: int = Field(default=5, ge=1, le=MOST_RECORDS, description="The most records to give.")
    exclude_ids: list[Id] = Field(default=[], max_length=200, description="Records already seen, for the next page.")
    collection: Id | None = Field(default=None, description="The table to search. Default: the largest.")


class Inventory(Listed):
    """Search the vehicles on offer. Gives the first matches and how many there are in all."""

    query: Query = Field(default="", description=_VEHICLES)


class Records(Arguments):
    """Get records of the catalogue whole: price, availability, description and fields."""

    ids: list[Id] = Field(min_length=1, max_length=MOST_RECORDS, description=_IDS)


class Comparison(Arguments):
    """Compare vehicles side by side, in a table."""

    ids: list[Id] = Field(min_length=2, max_length=5, description=_IDS)


class Problem(Arguments):
    """Find the causes of a customer's problem in the shop's guide. If it ends with a question, call it again with all
    the symptoms and the answer.
    """

    symptoms: str = Field(
        min_length=1, max_length=2_000, description="All that is seen and all that is ruled out, in Spanish sentences."
    )


class Market(Arguments):
    """Get the median, range and trend of the prices of some vehicles, or how one listing compares with its like."""

    query: Query = Field(default="", description=f"{_VEHICLES} Default: every vehicle.")
    record_id: Id | None = Field(default=None, description="In place of `query`, the `id` of one listing to judge.")
    focus: Literal["prices", "trend"] = Field(default="prices", description="What to say first of a `query`.")


class Dealerships(Arguments):
    """List the dealerships that have vehicles of some kind or in some city, with their address and rating."""

    query: Query = Field(default="", description='Spanish words such as "honda en Monterrey". Default: all of them.')
    order: Literal["most_vehicles", "best_rated"] = Field(default="most_vehicles", description="Which come first.")


class Dealership(Arguments):
    """Report on a dealership: its stock and prices against the market, reviews, promotions, or address and hours."""

    name: Query = Field(default="", description="The dealership. Leave it out only for everyone's promotions.")
    topic: Literal["overview", "prices", "reviews", "promotions", "address_and_hours"] = Field(
        default="overview", description="The overview has prices, reviews and promotions."
    )


class Recommendation(Arguments):
    """Recommend the three best-priced vehicles that fit some words and the saved preferences, with reasons."""

    query: Query = Field(default="", description=f"{_VEHICLES} Default: the saved preferences alone.")


class History(Arguments):
    """List the last searches made on this connection, the newest first."""


class Preference(Arguments):
    """Save, show or forget the preferences that recommendations follow. They last for this connection."""

    action: Literal["save", "show", "forget"] = Field(default="save", description="Saving adds to those there are.")
    query: Query = Field(default="", description=f"What to save. {_VEHICLES}")
