"""What the retriever learns from a site: its passages, and each question with those that it should lead to."""

from tertulia.content.keys import title_name
from tertulia.search.shelf import volumes


def shelf_of(site, cases, library):
    """A follow-up has no subject of its own, so it chooses only among the passages of its page."""
    pages = volumes([library.index.record_named(title_name(title)) for title in site.pages], library)
    keys = {page.record.id: list(page.leaves) for page in pages}
    places = {key: place for place, key in enumerate(key for own in keys.values() for key in own)}
    queries = []
    for case in cases:
        page = [places[key] for key in keys.get(case.record_id, [])]
        holding = [places[key] for key, _, _ in case.places]
        query = {"text": f"{case.enquiry.question} {case.enquiry.background}".strip(), "right": holding or page}
        if case.record_id not in case.enquiry.at_hand:
            queries.append(query | {"near": page})
        elif holding:
            queries.append(query | {"among": page})
    texts = [next(iter(library.index.texts_to_embed([key]).values())) for key in places]
    return {"source": site.family, "texts": texts, "queries": queries}
