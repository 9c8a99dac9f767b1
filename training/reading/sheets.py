"""The reader's pairs from product sheets, cut as `tools/sheets.py` cuts a record: its description, and its columns."""

import random

from tertulia.spanish.folding import fold


def sheet_groups(site):
    """Yield each question with both texts, and a column's question also with the columns that are left without it."""
    chance = random.Random(site.name)
    for asked in (it for it in site.asked if it.kind in ("answer", "missing")):
        lines = site.pages[asked.title].split("---\n")[-1].splitlines()
        description = " ".join(it for it in lines if it and not it.startswith("- "))
        columns = [it.removeprefix("- ") for it in lines if it.startswith("- ")]
        chance.shuffle(columns)
        others = [it for it in columns if fold(it) not in fold(asked.around)]
        bodies = dict.fromkeys([description, "\n".join(columns), "\n".join(others)])
        rows = sorted((_row(asked, body) for body in bodies if body), key=lambda row: "span" not in row)
        yield {"source": "sheets", "kind": asked.kind, "rows": rows}


def _row(asked, body):
    start = body.lower().find(asked.answers[0].lower()) if asked.answers else -1
    answers = start >= 0 and fold(asked.around.removeprefix("- ")) in fold(body)
    row = {"question": f"{asked.question.rstrip('?')}?", "context": f"{asked.title}.", "body": body}
    return (
        row | {"labels": {"answers": answers}} | ({"span": [start, start + len(asked.answers[0])]} if answers else {})
    )
