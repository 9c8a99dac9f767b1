"""The assistant's own words, which live in `data/`, and how an owner's replace them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import get_args

from tertulia.answer.markdown import inert
from tertulia.core.datafiles import load_data
from tertulia.core.errors import SettingsError
from tertulia.core.presets.personas import Layout, Phrases
from tertulia.core.settings import Personality, Voice
from tertulia.core.validation import not_among

"""By key: a text, a list of variants, or either of those for each personality."""

_BY_VOICE = re.compile(r"<([^<>|]*)\|([^<>|]*)\|([^<>|]*)>")
_ALWAYS_FILLED = ("assistant", "i_am", "introduction", "goal")
_MUST_BE_HONEST = ("chitchat.identity", "i_am", "i_am_named")


@cache
def _defaults() -> Phrases:
    return {
        key: it for name in ("wording", "service", "orders", "cars") for key, it in load_data("answer", name).items()
    }


@dataclass(frozen=True, slots=True)
class Style:
    """How one reply is worded."""

    personality: Personality = "friendly"
    max_words: int = 500
    cite_sources: bool = True
    variant: int = 0
    """Chooses among the wordings of a phrase, so that a conversation does not repeat itself."""
    voice: Voice | None = None
    name: str | None = None
    goal: str = ""
    layout: Layout = "cards"
    currency: str | None = None
    """That of the catalogue, whose country's way of writing figures is followed."""
    overrides: Sequence[Phrases] = ()
    """Wording that comes before ours, the first that has a key winning."""

    @property
    def address(self) -> Voice:
        return self.voice or ("usted" if self.personality == "professional" else "tú")

    def say(self, key: str, /, **values: object) -> str:
        """Return the phrase `key` with `values` in it. They must already be inert."""
        entry = next((it[key] for it in self.overrides if key in it), None) or _defaults()[key]
        if isinstance(entry, dict):
            entry = entry.get(self.personality, entry["friendly"])
        variants = [entry] if isinstance(entry, str) else entry
        text = self.voiced(variants[self.variant % len(variants)])
        return text.format(**{name: self._filled(name) for name in _ALWAYS_FILLED if f"{{{name}}}" in text}, **values)

    def voiced(self, text: str) -> str:
        """Return text with one form of each `<tú|vos|usted>`."""
        return _BY_VOICE.sub(lambda forms: forms[1 + get_args(Voice).index(self.address)], text)

    def listed(self, items: list[str], last: str = "and") -> str:
        """Return "a, b y c"."""
        return f"{', '.join(items[:-1])} {self.say(last)} {items[-1]}" if len(items) > 1 else "".join(items)

    def _filled(self, placeholder: str) -> str:
        if placeholder == "goal":
            return inert(self.voiced(self.goal))
        if placeholder == "assistant":
            return inert(self.name) if self.name else self.say("unnamed")
        if placeholder == "i_am":
            return self.say("i_am_named" if self.name else "i_am")
        return self.say("introduction") if self.name else ""


def check_wording(phrases: object, where: str) -> Phrases:
    """Return an owner's wording; raise `SettingsError` for an unknown key or placeholder, or a claim to be human."""
    if not isinstance(phrases, dict):
        raise SettingsError(f"{where} should map keys to phrases.")
    for key, entry in phrases.items():
        if key not in _defaults():
            raise SettingsError(f"{where}: {not_among('key', key, _defaults())}")
        texts = [entry] if isinstance(entry, str) else entry
        if not isinstance(texts, list) or not texts or not all(isinstance(text, str) and text for text in texts):
            raise SettingsError(f"{where}: {key} should be a text or a list of texts.")
        for text in texts:
            if problem := _problem(key, text):
                raise SettingsError(f"{where}: {problem}")
    return phrases


def _problem(key: str, text: str) -> str | None:
    default = _defaults()[key]
    ours = [
        it
        for entry in (default.values() if isinstance(default, dict) else [default])
        for it in ([entry] if isinstance(entry, str) else entry)
    ]
    # A phrase that fills a placeholder cannot hold one of those, but for the name.
    general = (
        ["assistant"] * (key != "unnamed")
        if key in ("unnamed", "i_am", "i_am_named", "introduction")
        else _ALWAYS_FILLED
    )
    allowed = sorted({*general, *(name for it in ours for name in _placeholders(it))})
    try:
        unknown = [name for name in _placeholders(text) if name not in allowed]
    except ValueError:
        return f"{key} has a brace that is not closed. Write a real one twice, as {{{{."
    if unknown:
        return not_among(f"{key}: the placeholder", unknown[0], allowed)
    if "|" in _BY_VOICE.sub("", text) and "<" in _BY_VOICE.sub("", text):
        return f"{key} should give three forms, as <tú|vos|usted> does."
    if key in _MUST_BE_HONEST and "automátic" not in text and "{i_am}" not in text:
        return f'{key} must say that the assistant is "automático".'
    return None


def _placeholders(text: str) -> list[str]:
    """A format or a conversion is returned as part of the name, which no phrase allows."""
    fields = Formatter().parse(text)
    return [
        name + (f":{form}" if form else "") + (f"!{to}" if to else "")
        for _, name, form, to in fields
        if name is not None
    ]
