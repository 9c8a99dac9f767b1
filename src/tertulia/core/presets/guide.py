"""A guide to diagnosing problems, which the owner writes."""

from typing import Self

from pydantic import Field, model_validator

from tertulia.core.validation import Strict, not_among


class Sign(Strict):
    """Something that a customer may report."""

    says: list[str] = Field(min_length=1)
    advice: str = ""
    remedy_tags: list[str] = []


class GuideQuestion(Strict):
    """Either a choice among `options`, which exclude one another, or a yes/no question."""

    ask: str
    options: list[str] = []
    if_yes: str | None = None
    if_no: str | None = None

    @property
    def signs(self) -> list[str]:
        return [*self.options, *filter(None, [self.if_yes, self.if_no])]

    @model_validator(mode="after")
    def _has_answers(self) -> Self:
        if bool(self.options) == bool(self.if_yes or self.if_no):
            raise ValueError("give either options, or if_yes and if_no.")
        return self


class Cause(Strict):
    name: str
    also_called: list[str] = []
    signs: list[str] = Field(min_length=1)
    """The most telling first."""
    confirm: str | None = None
    """A question to ask once this is the likely cause."""
    explanation: str
    use: str = ""
    prevention: str = ""
    remedy_tags: list[str] = []


class Guide(Strict):
    title: str
    url: str | None = Field(default=None, pattern=r"^https?://")
    topics: list[str] = []
    """Words that show that a complaint is about this subject."""
    signs: dict[str, Sign]
    questions: dict[str, GuideQuestion] = {}
    causes: list[Cause] = Field(min_length=1)
    tags: dict[str, str] = {}
    """What each product tag means, as a phrase that reads well after "es"."""

    def question(self, name: str | None) -> GuideQuestion | None:
        """Return one of `questions`, or for `?sign` a yes/no question that the guide gives no words for."""
        if name and name[0] == "?" and name[1:] in self.signs:
            return GuideQuestion(ask="", if_yes=name[1:])
        return self.questions.get(name or "")

    @property
    def choices(self) -> set[str]:
        """The signs that are options of some question."""
        return {sign for question in self.questions.values() for sign in question.options}

    @property
    def symptoms(self) -> set[str]:
        """The signs that some cause has."""
        return {sign for cause in self.causes for sign in cause.signs}

    @model_validator(mode="after")
    def _refers_to_what_exists(self) -> Self:
        signs = [(f"questions.{name}", sign) for name, it in self.questions.items() for sign in it.signs]
        signs += [(f"causes.{cause.name}.signs", sign) for cause in self.causes for sign in cause.signs]
        for key, sign in signs:
            if sign not in self.signs:
                raise ValueError(not_among(key, sign, self.signs))
        for cause in self.causes:
            if cause.confirm and cause.confirm not in self.questions:
                raise ValueError(not_among(f"causes.{cause.name}.confirm", cause.confirm, self.questions))
        return self
