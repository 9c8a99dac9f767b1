"""Words that the collection lacks. Only one in the place of the thing sought may mean that nothing matches."""

import re
from collections.abc import Mapping, Sequence

from tertulia.core.search import Words
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.scanner import TAKEN
from tertulia.dialogue.catalogue.tokens import Token
from tertulia.search.qualities import is_quality
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.frequency import commonness
from tertulia.spanish.verbs import is_verb

_NOISE = re.compile(r"(?:j[aeiou])+j?|[aeiouh]+|[a-zñ]{1,2}|\w+(?:mente|isim[oa]s?)")
_TO_ONE_PERSON = ("tienes", "tenes", "tiene", "quiero", "necesito")
_RARE, _EVERYDAY = 3.3, 5.3


class Strangers:
    """`matches` gives the condition of each token that has one. `goes_on` says whether a search is in force."""

    def __init__(
        self, tokens: Sequence[Token], matches: Mapping[int, Words], vocabulary: Vocabulary, goes_on: bool
    ) -> None:
        self._goes_on = goes_on
        self._tokens = tokens
        self._matches = matches
        self._vocabulary = vocabulary

    def sort(self, positions: Sequence[int], typed: Mapping[str, str], edit: Edit) -> None:
        """Put each word among those that are `missing`, those left `unapplied`, or neither."""
        missing: set[int] = set()
        for at in positions:
            token = self._tokens[at]
            if token.negated or token.is_verb or _NOISE.fullmatch(token.key):
                continue
            if token.is_idle or (
                token.key.isalpha() and commonness(token.key) > _EVERYDAY and not typed.get(token.key, "").istitle()
            ):
                edit.ignored.append(token.key)
                continue
            goes_on = at - 1 in missing and self._tokens[at - 1].run == token.run
            if goes_on or self._is_sought(at, edit) or self._is_required(at):
                missing.add(at)
            if (word := typed.get(token.key, token.key)) not in [*edit.missing, *edit.unapplied]:
                (edit.missing if at in missing else edit.unapplied).append(word)

    def _is_sought(self, at: int, edit: Edit) -> bool:
        """Whether it is what is asked for: "¿tienen X?", or an X that opens the message."""
        token = self._tokens[at]
        if self._only_introduces(at) or (
            self._goes_on and not self._matches and ("more" in edit.acts or edit.order) and TAKEN in token.before[-3:]
        ):
            return False
        if token.previous == "algo" and (self._matches or edit.bounds):
            # "Algo amplio y automático" still has something to look for.
            return False
        if token.is_requested:
            # "¿Tienes novia?" may be meant for the assistant. "¿Tienen tesla?" is meant for the shop.
            is_personal = token.lead_in in _TO_ONE_PERSON and commonness(token.key) > 3.8
            edit.cues.add("may_request" if is_personal else "requests")
            earlier = [it for it in self._matches if it < at and self._tokens[it].run == token.run]
            return not any(self._matches[it].leads for it in earlier)
        talk = next((it for it in range(at, len(self._tokens)) if self._tokens[it].is_small_talk), len(self._tokens))
        others = [it for it in self._matches if self._tokens[it].run != token.run or not at < it < talk]
        return token.lead_in is None and not others and not self._is_an_aside(token, edit)

    def _is_an_aside(self, token: Token, edit: Edit) -> bool:
        """Whether a word that opens its clause is only an exclamation beside an order, an amount or a question."""
        is_beside = (edit.searches or edit.asks) and not self._matches
        return bool(
            is_beside
            and (token.previous == TAKEN or ((self._goes_on or edit.names_records) and token.previous in ("", "de")))
        )

    def _only_introduces(self, at: int) -> bool:
        """Whether the thing sought comes after it: "puros afiches", "revista La Gotera", "quería cachar si hay…"."""
        token, following = self._tokens[at], self._matches.get(at + 1)
        if token.key.endswith(("ar", "er", "ir")) and token.following in ("si", "que", "algo", "un", "una", "a"):
            return token.previous == token.lead_in
        is_an_order = token.following in ("el", "la", "los", "las", "un", "una", "que") and token.lead_in is None
        if is_an_order and self._goes_on and is_verb(re.sub("(?:le|te|me)$", "", token.key), after_pronoun=True):
            return True
        if following and token.key.endswith(("ado", "ada", "ados", "adas")) and token.following in ("en", "por"):
            return True
        if following and not self._vocabulary.profile.tiers and token.following in ("el", "la", "los", "las"):
            return True
        is_a_value = (
            following is not None and token.following == self._key(at + 1) and bool(following.leads or following.cells)
        )
        return is_a_value and not token.is_requested

    def _is_required(self, at: int) -> bool:
        """Whether it narrows the thing sought in a way that no other record would make up for: a brand, a colour."""
        token = self._tokens[at]
        if is_quality(token.key) or not token.key.isalpha():
            return True
        if token.previous in ("marca", "sobre") or (
            token.previous == "en" and commonness(token.key) < 4.6 and "para" not in token.before
        ):
            return True
        before = self._matches.get(at - 1) if self._tokens[at - 1].run == token.run else None
        if not self._vocabulary.profile.tiers:
            is_of_something = (
                at > 0
                and (before or self._vocabulary.is_generic(self._key(at - 1)))
                and len({*map(id, self._matches.values())}) < 2
            )
            return bool(is_of_something) and bool({"de", "del"} & set(token.before[-2:]))
        if at and token.previous == self._key(at - 1) and self._vocabulary.is_generic(token.previous):
            return commonness(token.key) < 3.6
        if not before or "para" in token.before[-2:]:
            return False
        brands = {column.name for column in self._vocabulary.columns if column.concept == "brand"}
        is_a_model = self._vocabulary.collection.preset == "cars" and (before.leads or before.slot in brands)
        return (is_a_model and token.previous == self._key(at - 1)) or (
            commonness(token.key) < _RARE and (before.is_topic or before.slot in brands)
        )

    def _key(self, at: int) -> str:
        return self._tokens[at].key if at < len(self._tokens) else ""
