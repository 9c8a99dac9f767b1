"""Word what was found in a table."""

from tertulia.answer import cards, values
from tertulia.answer.citations import Cite, Draft
from tertulia.answer.layouts import present, staff_fields
from tertulia.answer.markdown import inert
from tertulia.answer.quotations import teaser
from tertulia.answer.reports import cite, word_remark
from tertulia.answer.wording import Style
from tertulia.core.presets import profile
from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.search import DESCRIPTION
from tertulia.tools.evidence import Basis, Facts, Listing, NoMatch, Shown, Tally
from tertulia.tools.records import held


def word_listing(listing: Listing, style: Style) -> Draft:
    preface: Draft = [word_remark(listing.preface, style) + " "] if listing.preface else []
    draft = [*preface, *_listed(listing, style)]
    if listing.kind == "first" and listing.total > 1:
        # The total and the record that leads it are one claim, and the record is its first source.
        after = next((at + 1 for at, it in enumerate(draft) if isinstance(it, Cite)), len(draft))
        draft.insert(after, _basis(listing, style))
    return draft


def _basis(listing: Listing, style: Style) -> Cite:
    collection, search = listing.collection, listing.search
    said = {"count": _counted(listing.total, collection), "conditions": values.conditions(search, collection, style)}
    return cite(Basis(style.say("basis", **said), search, {"total": listing.total}), style)


def _listed(listing: Listing, style: Style) -> Draft:
    collection, search = listing.collection, listing.search
    alone = len(listing.records) == 1
    if alone and listing.kind in ("list", "first") and not listing.notes and not listing.undated:
        presented = present(listing.records[0], collection, listing.asked, style, is_news=listing.total == 1)
        if presented:
            return presented if listing.total == 1 else [*_heading(listing, style), "\n", *presented]
    draft = _heading(listing, style)
    fields = cards.card_fields(collection, search, listing.asked)
    if alone and not listing.asked:
        fields = list(dict.fromkeys([*fields, *cards.detail_fields(collection, [listing.records[0].record])]))
    fields += staff_fields(collection) if style.layout == "sheet" else []
    fields = list(dict.fromkeys(fields))
    fields += cards.telling_apart([shown.record for shown in listing.records], collection, fields)
    for place, shown in enumerate(listing.records, 1):
        mark = style.say("mark_repeat" if shown.is_repeat else "mark_new") if listing.marks else ""
        if collection.name == DOCUMENTS:
            draft += teaser(shown.record, shown.excerpt, style, mark, shown.is_repeat)
            continue
        described = [DESCRIPTION] * ((alone and not listing.asked) or _needs_its_words(shown, listing))
        draft += [
            f"\n{'' if alone else f'{place}. '}{mark}",
            *cards.card(
                shown,
                collection,
                [*fields, *_telling_why(shown, listing, fields), *described],
                listing.asked,
                search,
                style,
            ),
        ]
    closing = [word_remark(note, style) for note in listing.notes]
    if listing.undated:
        closing.append(
            style.say(
                "undated" if listing.undated > 1 else "undated_one",
                count=values.figure(listing.undated, style.currency),
            )
        )
    if listing.has_more:
        closing.append(style.say("offer_more"))
    return [*draft, "\n\n" + " ".join(closing)] if closing else draft


def _heading(listing: Listing, style: Style) -> Draft:
    collection, search = listing.collection, listing.search
    said = {"count": _counted(listing.total, collection), "conditions": values.conditions(search, collection, style)}
    order = values.order_name(search.order, collection, style) if search.order else None
    basis = _basis(listing, style)
    if listing.kind == "count":
        return [style.say("counted", **said), basis, ":\n"]
    if listing.kind == "first" and listing.total > 1:
        return [style.say("first_by_order", order=order, **said) + ":\n"]
    heading = style.say("found_more" if listing.kind == "more" else "found", **said)
    if listing.total == 1:
        return [heading + ":\n"]
    return [heading, basis, (style.say("ordered", order=order) if order else "") + ":\n"]


def _needs_its_words(shown: Shown, listing: Listing) -> bool:
    """Whether the title leaves it unclear what the record is, or why it was found."""
    if listing.collection.preset == "archive":
        return True
    words = [it for it in listing.search.words if not it.negated]
    return shown.excerpt is not None and held(f"{shown.record.title} {shown.excerpt.text}", words) > held(
        shown.record.title, words
    )


def _telling_why(shown: Shown, listing: Listing, fields: list[str]) -> list[str]:
    """Return the column that has the topic, in an archive's record that shows it nowhere else."""
    record, topics = shown.record, [it for it in listing.search.words if it.is_topic]
    visible = [record.title, record.context, record.summary, *map(record.fields.get, fields)]
    if listing.collection.preset != "archive" or held(" ".join(map(str, filter(None, visible))), topics):
        return []
    return [name for name, value in record.fields.items() if held(str(value), topics)][:1]


def word_facts(facts: Facts, style: Style) -> Draft:
    collection = facts.collection
    records = [shown.record for shown in facts.records]
    fields = facts.asked or cards.detail_fields(collection, records)
    if facts.asked == [DESCRIPTION] or not (facts.asked or facts.as_table):
        fields = [*cards.detail_fields(collection, records), DESCRIPTION]
    draft: Draft = [" ".join(word_remark(note, style) for note in facts.notes) + "\n\n"] if facts.notes else []
    if facts.as_table:
        return [*draft, style.say("compared"), *_table(records, collection, fields, style)]
    if len(records) == 1 and (presented := present(facts.records[0], collection, facts.asked, style, is_news=False)):
        return [*draft, *presented]
    for shown in facts.records:
        bullet = "- " if facts.notes and shown is facts.records[0] else "\n- "
        draft += [bullet * (len(records) > 1), *cards.card(shown, collection, fields, facts.asked, None, style)]
    return draft


def _table(records: list[Record], collection: Collection, fields: list[str], style: Style) -> Draft:
    def escaped(text: str) -> str:
        return text.replace("|", "\\|")

    draft: Draft = ["\n\n| "]
    for record in records:
        draft += [f" | {escaped(cards.name(record))}", Cite(record)]
    draft.append(" |\n|" + " --- |" * (len(records) + 1))
    for field in fields:
        row = [values.value(record, collection, field, style) for record in records]
        if any(row):
            cells = [
                values.label(collection, field, style).capitalize(),
                *(it or style.say("not_stated") for it in row),
            ]
            draft.append(f"\n| {' | '.join(map(escaped, cells))} |")
    return draft


def word_no_match(failure: NoMatch, style: Style) -> Draft:
    collection, search, wider = failure.collection, failure.search, failure.wider
    diets = [it.text for it in search.words if it.diet]
    if diets and not failure.missing and not (wider and any(it.diet for it in wider.words)):
        return [style.say("diet_untold", diet=inert(", ".join(diets)))]
    if failure.missing:
        sentences = [style.say("missing", words=inert(" ".join(failure.missing)))]
    else:
        sentences = [style.say("no_match", conditions=values.conditions(search, collection, style))]
    sentences += [word_remark(note, style) for note in failure.notes]
    if collection.preset == "archive":
        sentences.append(style.say("not_described"))
    if wider is None:
        return [" ".join([*sentences, style.say("try_other_words")])]
    said = {
        "count": _counted(failure.wider_total, collection),
        "conditions": values.conditions(wider, collection, style),
    }
    dropped = [values.condition(it, collection, style) for it in search.conditions if it not in wider.conditions]
    if dropped:
        said |= {"dropped": style.say("that_condition", condition=dropped[0]), "conditions": ""}
    return [" ".join([*sentences, style.say("offer_wider" if dropped else "offer_rest", **said)])]


def word_tally(tally: Tally, style: Style) -> Draft:
    counts = ", ".join(
        f"{inert(value)} ({values.figure(count, style.currency)})" for value, count in tally.counts.items()
    )
    conditions = values.conditions(tally.search, tally.collection, style)
    text = style.say("tally", label=inert(tally.column.label), conditions=conditions, values=counts)
    title = style.say("basis", count=tally.column.label, conditions=conditions)
    basis = cite(Basis(title, tally.search, tally.counts), style)
    draft: Draft = [text + ("" if tally.is_complete else style.say("tally_rest")) + ".", basis]
    return [*draft, "\n\n", *word_listing(tally.listing, style)] if tally.listing else draft


def _counted(total: int, collection: Collection) -> str:
    return f"{values.figure(total, values.currency_of(collection))} {profile(collection.preset).noun[total != 1]}"
