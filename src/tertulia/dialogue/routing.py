"""With tables and documents side by side, send each message to the one that it is for."""

import re
from dataclasses import replace
from functools import cached_property

from tertulia.core.datafiles import load_data, one_line
from tertulia.core.search import PRICE
from tertulia.dialogue.catalogue.conversation import read_against, respond
from tertulia.dialogue.catalogue.results import Asking
from tertulia.dialogue.catalogue.small_talk import is_small_talk
from tertulia.dialogue.catalogue.tokens import REQUESTS
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.prose import ask_documents
from tertulia.dialogue.terms import is_beside_the_point, terms_of_sale
from tertulia.search.question import read_question
from tertulia.spanish.spelling import INTERROGATIVES
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import stems, words

_DATA = load_data("dialogue", "messages")
_WANTS_AN_EXPLANATION = re.compile(rf"\b(?:{one_line(_DATA['explanation'])})\b")
_REFERS_BACK = re.compile(r"\b(?:lo|la|donde) \w+$")


def ask_tables(turn: Turn) -> Move | None:
    """Return the answer of the table that best accounts for the message, or that of the documents."""
    asking = max((read_against(turn, table) for table in turn.library.collections.values()), key=_grasp)
    return ask_documents(turn) if is_small_talk(asking) and not turn.message.business else _Route(asking).answer()


def names_what_pages_lack(turn: Turn) -> bool:
    """Whether the message has a kind of product in it that no document mentions."""
    edits = (read_against(turn, table).edit for table in turn.library.collections.values())
    kinds = (it.text for edit in edits for it in edit.words if it.leads)
    return any(not any(map(turn.library.passage_count, stems(kind))) for kind in kinds)


def _grasp(asking: Asking) -> tuple[float, bool]:
    """How much of the message a table accounts for. A tie goes to the one under discussion."""
    edit = asking.edit
    understood = sum(1 + it.leads for it in edit.words) + len(edit.positions) + len([*edit.bounds, *edit.asked]) / 2
    return understood - len(edit.missing) - len([*edit.unapplied, *edit.mended]) / 2, asking.state.search is not None


class _Route:
    def __init__(self, asking: Asking) -> None:
        self._asking = asking
        self._edit = asking.edit
        self._turn = asking.turn
        business = asking.turn.message.business
        is_a_column = business and any(
            business in words(it.label) for it in asking.vocabulary.columns if it.meaning == "flag"
        )
        self._business = "" if is_a_column else business

    def answer(self) -> Move | None:
        edit = self._edit
        if self._is_only_talk:
            return self._ask_pages(is_likely=False)
        # To quote the discount that the pages offer everyone is not to agree one.
        asks_of_discounts = "haggle" in edit.acts and re.search(_DATA["discounts"], self._turn.message.bare)
        if asks_of_discounts and (published := self._ask_pages(is_likely=False)):
            return published
        if self._is_about_a_record or not self._is_for_the_pages:
            move = respond(self._asking)
            may_be_prose = edit.strange or edit.asks or self._is_an_open_question
            if move and (move.outcome == "answered" or not (may_be_prose or move.doubtful)):
                return move
            in_pages = self._in_pages or self._is_an_open_question
            answer = self._ask_pages(is_likely=in_pages and not edit.missing)
            return answer if answer and (move is None or in_pages or not answer.doubtful) else move
        answer = self._ask_pages(is_likely=self._in_pages)
        # A guess is no answer about terms of sale that the pages never mention.
        if answer and not (answer.doubtful and self._business and not self._in_pages and not self._subject):
            # The terms are quoted rightly, and may still say nothing of Uruguay.
            return replace(answer, doubtful=True) if self._business and self._has_a_stranger else answer
        if section := self._business and not self._names_a_thing and terms_of_sale(self._turn):
            return replace(section, doubtful=self._has_a_stranger)
        is_only_business = self._business and not (edit.asks or edit.bounds or self._names_a_thing)
        is_offered = re.search(_DATA["trade_in"], self._turn.message.bare) and not edit.cues & {"afresh"}
        return None if is_only_business or is_offered else respond(self._asking)

    def _ask_pages(self, is_likely: bool) -> Move | None:
        answer = ask_documents(self._turn, is_likely=is_likely, subject=self._subject)
        if answer and answer.doubtful and self._subject and self._business:
            # The terms may be the same for every product, and then its words only mislead.
            general = ask_documents(self._turn, is_likely=is_likely)
            answer = general if general and not general.doubtful else answer
        return answer if answer and not is_beside_the_point(self._turn, answer) else None

    @cached_property
    def _names_a_thing(self) -> bool:
        """Whether it names a product or a value. The words for the terms of sale may resemble one, and do not count."""
        turn, edit = self._turn, self._edit
        if self._business and edit.words:
            edit = read_against(replace(turn, message=turn.message.without_business()), self._asking.collection).edit
        return any(it.leads or it.cells for it in edit.words)

    @property
    def _is_an_open_question(self) -> bool:
        """Whether it asks "¿qué luz necesitan las plantas?", in words that the pages have as well as some products."""
        roots = [root for it in self._edit.words for root in stems(it.text)]
        opening = self._turn.message.bare.partition(" ")[0]
        return opening in INTERROGATIVES and sum(self._turn.library.passage_count(it) > 0 for it in roots) > 1

    @property
    def _has_a_stranger(self) -> bool:
        """Whether the message names something that neither the table nor the pages do."""
        missing = read_question(self._turn.message.core, self._turn.library).missing
        conditions = [it for it in re.findall(_DATA["condition_of_sale"], self._turn.message.bare) if not is_verb(it)]
        return any((it.is_name and it.written in self._edit.strange) or it.word in conditions for it in missing)

    @cached_property
    def _in_pages(self) -> bool:
        """Whether the pages mention something that the table does not."""
        said = [*self._edit.strange, self._business]
        return any(self._turn.library.passage_count(root) for word in said for root in stems(word))

    @property
    def _is_only_talk(self) -> bool:
        """Whether a sentence that asks for nothing merely shares a word or two with some descriptions."""
        edit, vocabulary = self._edit, self._asking.vocabulary
        if vocabulary.collection.preset != "shop" or self._business or len(self._turn.message.bare.split()) < 4:
            return False
        is_named = any(
            it.cells
            or it.slot
            or it.negated
            or (vocabulary.is_in_titles(it.phrases) and it.text not in edit.mended.values())
            for it in edit.words
        )
        asks_for_something = edit.cues or edit.acts or edit.asks or edit.bounds or edit.order or edit.positions
        requests = REQUESTS & set(words(self._turn.message.core))
        return bool(edit.words and edit.strange) and not is_named and not (asks_for_something or requests)

    @property
    def _is_about_a_record(self) -> bool:
        """ "¿En qué sucursal lo tienen?" has a word of the business, and is asked of the car."""
        edit = self._edit
        if edit.asked == [PRICE] and self._business:
            return False
        refers = edit.positions or "pointer" in edit.acts or _REFERS_BACK.search(self._turn.message.bare)
        return bool(refers and edit.asked and self._asking.in_view and not edit.strange and not edit.words)

    @property
    def _is_for_the_pages(self) -> bool:
        edit = self._edit
        goes_on = self._turn.state.documents and "afresh" not in edit.cues and not (edit.asks or edit.positions)
        sets_nothing = not (edit.searches or edit.positions or "pointer" in edit.acts or "checks" in edit.cues)
        explains = _WANTS_AN_EXPLANATION.search(self._turn.message.bare)
        return "haggle" not in edit.acts and bool(
            self._business
            or explains
            or (goes_on and edit.strange)
            or ((sets_nothing or (edit.asks and not edit.searches)) and self._in_pages)
        )

    @property
    def _subject(self) -> str:
        """What a question that names nothing is about: the product in view, or the place just given for it."""
        state = self._asking.state
        if not state.search or self._names_a_thing:
            return ""
        records = self._asking.in_view[:1] if state.selected else []
        given = " ".join(str(record.fields[it]) for record in records for it in state.asked if it in record.fields)
        return given or ("" if self._business else state.search.topic or "")
