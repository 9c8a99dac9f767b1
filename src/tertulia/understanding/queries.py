"""A program's words for a search, where there is no conversation and no chatter."""

from dataclasses import replace

from tertulia.core.records import Collection
from tertulia.core.search import Search
from tertulia.dialogue.flows.catalogue.fitting import by_itself
from tertulia.search.records import Finder
from tertulia.search.vocabulary import Vocabulary
from tertulia.understanding.linking.phrases import FIGURES, ORDERS, phrases_of
from tertulia.understanding.linking.wanting import Linker
from tertulia.understanding.tagging import tag
from tertulia.understanding.tagging.tags import Span

_CONDITIONS = ("not", "diet", *FIGURES, *ORDERS)


def read_query(text: str, collection: Collection, finder: Finder, is_staff: bool) -> Search:
    """Return the search for words such as "honda automático hasta 300 mil". Every span of them is a condition."""
    vocabulary = Vocabulary(collection, finder.library)
    tagging = tag(text, "start", vocabulary.presence, finder.library.models)
    spans = [replace(it, role=it.role if it.role in _CONDITIONS else "what", chance=1) for it in tagging.spans]
    untagged = tagging.words_outside(spans)
    is_all_untagged = not spans
    spans += [
        Span("what", it.text, it.start, it.end)
        for it in untagged
        if is_all_untagged or not it.text.isalpha() or vocabulary.presence(it.text.lower()) == "named"
    ]
    if " " not in text and any(map(str.isdigit, text)) and any(map(str.isalpha, text)):
        # A code is one name, whatever its parts look like.
        spans = [Span("what", text, 0, len(text))]
    phrases = phrases_of(replace(tagging, spans=tuple(sorted(spans, key=lambda it: it.start))))
    wanted = Linker(vocabulary, None, [], is_staff).wanted(phrases)
    says_nothing = not (wanted.narrows or wanted.missing or wanted.order or wanted.names_records)
    if tagging.words and says_nothing:
        wanted = wanted.model_copy(update={"missing": (text,)})
    return by_itself(wanted, collection.name, finder)
