"""What a message means: a short list of small commands. The tagger, an LLM, a button and a program all send these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from tertulia.core.orders import Line, When
from tertulia.core.search import Bound, Order, Search, Words


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_serializer(mode="wrap")
    def _with_its_kind(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        """A state is stored without its defaults, and a command's kind is one."""
        kind = getattr(self, "kind", None)
        return {**dump(self), **({"kind": kind} if kind else {})}


class Term(Value):
    """A word that the catalogue has, as evidence of what is wanted."""

    words: Words
    weight: float = 1.0
    """The chance that it is wanted, times how much it tells."""
    is_firm: bool = True
    """Whether no record will do without it. Any other term is given up when nothing has it."""


class Wanted(Value):
    """What a message says of the records that it is after."""

    terms: tuple[Term, ...] = ()
    """What it names."""
    hints: tuple[Term, ...] = ()
    """Words of its need or its story, which only rank."""
    conditions: tuple[Words, ...] = ()
    """Exclusions and diets."""
    bounds: tuple[Bound, ...] = ()
    currency: str | None = None
    missing: tuple[str, ...] = ()
    """Things asked for that the catalogue lacks, so that nothing can match."""
    unknown: tuple[str, ...] = ()
    """Qualities asked for that the catalogue never mentions, so that any match is only near."""
    need: str = ""
    """What it is for, to search by meaning."""
    story: str = ""
    """All that was said besides the terms and conditions."""
    dropped: tuple[str | Words, ...] = ()
    """Fields and words that no longer matter."""
    others: tuple[str, ...] = ()
    """Fields whose value must differ from what is in view: "de otra marca"."""
    sames: tuple[str, ...] = ()
    order: Order | None = None
    unit: str = ""
    """The unit in which titles or descriptions tell the extreme that is asked for, if no column does."""
    places: tuple[int, int] | None = None
    """The first and last place to show by that order: (1, 1) for "el más barato"."""
    beyond: Order | None = None
    """A direction in which to go past what is in view: "algo más barato"."""
    than: tuple[Term, ...] = ()
    """The record to go past instead: "más barato que el Focus"."""
    is_alternative: bool = False
    """Whether its values are added to those in force: "o un Kia"."""
    names_records: bool = False
    """Whether it has a word for any record at all, such as "carro"."""
    mended: tuple[tuple[str, str], ...] = ()
    """Words taken for a slip, each with what it was taken for."""

    @property
    def words(self) -> list[Words]:
        return [term.words for term in self.terms]

    @property
    def narrows(self) -> bool:
        """Whether it changes which records match."""
        edits = self.dropped or self.others or self.sames or self.beyond
        return bool(self.terms or self.conditions or self.bounds or edits)

    @property
    def names_a_kind(self) -> bool:
        """Whether it says what is sought, be that in the catalogue or not."""
        return bool(self.missing) or any(it.is_topic for it in self.words)

    @property
    def as_said(self) -> str:
        """All the words that say what it is for."""
        return " ".join([*(it.text for it in self.words), *self.missing, self.need, self.story])

    @property
    def is_empty(self) -> bool:
        return not (self.narrows or self.order or self.hints or self.missing or self.unknown or self.need)


class Asked(Value):
    """What is asked of a record."""

    fields: tuple[str, ...] = ()
    lacking: tuple[str, ...] = ()
    """What has no column, as a reply names it."""
    words: tuple[Words, ...] = ()
    """What to look for in the record's own text."""
    question: str = ""
    """The words of a question that no column answers."""
    each_value: bool = False
    """Whether it asks which values there are: "¿qué marcas tienen?", "¿en qué colores viene?"."""
    diet: Words | None = None
    """The diet that it should suit."""

    def __bool__(self) -> bool:
        return bool(self.fields or self.lacking or self.words or self.question)


class Ref(Value):
    """Which records are meant. With nothing set, those in view."""

    ids: tuple[str, ...] = ()
    places: tuple[int, ...] = ()
    """In the last list, from 1, or from -1 for the last."""
    every: int | None = None
    """The whole list, and the length that it is taken to have (0 for any)."""
    is_other: bool = False
    is_pointer: bool = False
    """Whether "ese" or "de esos" was said."""
    named: Wanted | None = None
    described: Wanted | None = None
    """What tells one of the list from the rest, in the visitor's words: "el que habla"."""


class Item(Value):
    ref: Ref = Ref()
    count: int | None = None
    adds: bool = False
    """Whether the count comes on top of what is reserved."""
    amount: tuple[str, float] | None = None
    """A weight, a length or some pieces, in its base unit. The count depends on how the product is sold."""
    is_elliptical: bool = False
    """Whether it may leave its kind to the item before: "dos jabones de coco y uno de avena"."""


class Basket(Value):
    """An order that the customer has yet to confirm."""

    lines: tuple[Line, ...] = ()
    undecided: tuple[Item, ...] = ()
    """What is wanted and could be several records, each with the ids of those."""
    amends: bool = False
    """Whether it takes the place of what staff already have."""

    def __bool__(self) -> bool:
        return bool(self.lines or self.undecided)


class Find(Value):
    kind: Literal["find"] = "find"
    collection: str
    wanted: Wanted
    manner: Literal["new", "refine"] = "new"
    ref: Ref = Ref()
    asked: Asked = Asked()
    counts: bool = False
    more: bool = False
    quantity: int | None = None
    is_unsatisfied: bool = False
    is_a_correction: bool = False


class FindEach(Value):
    """Several products at once."""

    kind: Literal["find_each"] = "find_each"
    collection: str
    items: tuple[Wanted, ...]
    asked: Asked = Asked()


class Open(Value):
    """List a search as it is, from a link, an offer or a program. With none, the one in force."""

    kind: Literal["open"] = "open"
    search: Search | None = None
    more: bool = False


class Drop(Value):
    """Remove one filter, by its place among those that the reply lists."""

    kind: Literal["drop"] = "drop"
    place: int


class Back(Value):
    kind: Literal["back"] = "back"
    to_start: bool = False


class Show(Value):
    kind: Literal["show"] = "show"
    collection: str
    ref: Ref = Ref()
    asked: Asked = Asked()


class Compare(Value):
    kind: Literal["compare"] = "compare"
    collection: str
    refs: tuple[Ref, ...] = ()
    asked: Asked = Asked()


class Similar(Value):
    kind: Literal["similar"] = "similar"
    ref: Ref = Ref()
    is_cheaper: bool = False


class Survey(Value):
    """What a collection holds as a whole."""

    kind: Literal["survey"] = "survey"
    collection: str


class Ask(Value):
    """A question for the pages and the owner's answers."""

    kind: Literal["ask"] = "ask"
    question: str
    background: str = ""
    ruled_out: str = ""
    is_a_problem: bool = False
    is_to_the_owner: bool = False
    """Whether it asks what they do, which no general knowledge can answer: "¿hacen envíos?"."""


class OwnersAnswer(Value):
    """Quote what the owner wrote in the panel for a question like this one."""

    kind: Literal["owners_answer"] = "owners_answer"
    answer: str
    is_sure: bool = True


class Browse(Value):
    """A request for pages about a topic."""

    kind: Literal["browse"] = "browse"
    topic: str
    background: str = ""
    is_an_interest: bool = False
    """Whether the visitor only says what they are into, and asks nothing yet."""


class Read(Value):
    """Something of one page: the one named, or else the one at hand."""

    kind: Literal["read"] = "read"
    part: Literal["opening", "more", "example", "item", "author", "date", "link"]
    page: str | None = None
    heading: str | None = None
    place: int = 0


class Describe(Value):
    """A problem, in the names of the owner's guide."""

    kind: Literal["describe"] = "describe"
    signs: dict[str, bool] = {}
    """Each sign that was mentioned, and whether it is there."""
    cause: str | None = None
    told: str = ""
    """The roots of its words."""
    is_unsure: bool = False
    wants_remedy: bool = False
    photo: Literal["seen", "unseen"] | None = None


class Advise(Value):
    kind: Literal["advise"] = "advise"
    about: Literal["remedy", "usage", "prevent", "outlook", "restock", "choice", "tags"]
    ref: Ref = Ref()
    tags: tuple[str, ...] = ()


class Call(Value):
    kind: Literal["call"] = "call"
    tool: str
    arguments: dict[str, str] = {}
    search: Search | None = None
    """For a parameter that takes one."""
    ref: Ref = Ref()


class Switch(Value):
    kind: Literal["switch"] = "switch"
    persona: str | None


class Reserve(Value):
    kind: Literal["reserve"] = "reserve"
    items: tuple[Item, ...] = (Item(),)
    is_clear: bool = True
    """Nothing is stored or changed for a command that is not clear. It is asked about."""
    waits: bool = False
    """Whether it asks to be told when the product is back."""
    replaces: bool = False
    """Whether it takes the place of the last reservation."""
    removed: tuple[Item, ...] = ()
    """What leaves the order. Their places count among its lines."""
    amends: bool = False
    """Whether it speaks of an order that there is, and so joins it however old."""


class Total(Value):
    """What the order has and comes to. With items, what it would: nothing changes."""

    kind: Literal["total"] = "total"
    items: tuple[Item, ...] = ()
    removed: tuple[Item, ...] = ()


class Checkout(Value):
    """Send the basket to staff."""

    kind: Literal["checkout"] = "checkout"
    basket: Basket | None = None
    """One that was only quoted, in place of the conversation's."""
    is_clear: bool = True


class Estimate(Value):
    """A monthly payment, on the owner's terms. With none, its question goes to the pages."""

    kind: Literal["estimate"] = "estimate"
    question: str = ""
    ref: Ref = Ref()
    months: int | None = None
    down: float | None = None
    down_percent: float | None = None
    financed: float | None = None
    """What is left after the down payment, where they name that instead."""
    change: float = 0
    """What is added to the last down payment, or taken from it."""
    currency: str | None = None


class Cancel(Value):
    kind: Literal["cancel"] = "cancel"
    ref: Ref = Ref()
    """Its places count among the conversation's requests."""
    is_clear: bool = True


class Status(Value):
    kind: Literal["status"] = "status"


class Handoff(Value):
    kind: Literal["handoff"] = "handoff"
    reason: Literal["person", "visit", "complaint"] = "person"
    ref: Ref = Ref()
    when: When | None = None
    """For a visit. An empty one was said and is no real day or time."""
    replaces: bool = False
    """Whether it takes the place of the last visit."""
    is_clear: bool = True


class Give(Value):
    kind: Literal["give"] = "give"
    contact: str | None = Field(default=None, repr=False)
    name: str | None = Field(default=None, repr=False)
    city: Words | None = None
    due: When | None = None
    """When they will collect their order, or want it."""
    is_incomplete: bool = False
    """Whether something was offered as a contact, and is none."""


class Nearby(Value):
    """Another command, confined to the visitor's city."""

    kind: Literal["nearby"] = "nearby"
    command: Find | Call


class Answer(Value):
    """To what the last turn asked. Only a `yes` is enough to ask anything of staff."""

    kind: Literal["answer"] = "answer"
    answer: Literal["yes", "faint", "no", "later"]


class Social(Value):
    kind: Literal["social"] = "social"
    act: str
    """The key of its wording, such as `chitchat.greeting`."""


class Unclear(Value):
    kind: Literal["unclear"] = "unclear"


_OfRecords: TypeAlias = Find | FindEach | Open | Drop | Back | Show | Compare | Similar | Survey | Nearby
_OfPages: TypeAlias = Ask | OwnersAnswer | Browse | Read | Describe | Advise
_OfStaff: TypeAlias = Reserve | Total | Checkout | Estimate | Cancel | Status | Handoff | Give
Command: TypeAlias = Annotated[
    _OfRecords | _OfPages | _OfStaff | Call | Switch | Answer | Social | Unclear, Field(discriminator="kind")
]


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take a message. `chance` comes from its words alone, before anything is searched."""

    commands: tuple[Command, ...]
    chance: float = 1.0
    is_given: bool = False
    """Whether it comes from a button or an owner's rule, and so is not weighed against others."""
    signs: Mapping[str, float] = field(default_factory=dict)
    """What its message was like, for the scorer."""


_UNSHOWN = {"kind", "collection", "background", "told", "need", "story"}


def spell(value: object) -> str:
    """Write a command for people: `Find(wanted=Wanted(terms=[«taladro»]), counts=True)`. Contacts are left out."""
    match value:
        case Term():
            return spell(value.words) + ("" if value.is_firm else f"×{value.weight:.1f}")
        case Words():
            return f"{'not ' * value.negated}«{value.text}»"
        case BaseModel():
            shown = {name: it for name, it in type(value).model_fields.items() if name not in _UNSHOWN}
            given = [name for name, it in shown.items() if getattr(value, name) != it.default]
            parts = (f"{name}={spell(getattr(value, name)) if shown[name].repr else '…'}" for name in given)
            return f"{type(value).__name__}({', '.join(parts)})"
        case tuple():
            return f"[{', '.join(map(spell, value))}]"
        case Line():
            return value.counted
        case float():
            return f"{value:.10g}"
    return str(value)
