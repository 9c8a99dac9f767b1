"""The reader's pairs from product sheets, cut as `tools/sheets.py` cuts a record: its description, and its columns."""

from tertulia.spanish.folding import fold


def sheet_rows(site, chance):
    """Yield each question with both texts, and a column's question also with the columns that are left without it."""
    for asked in (it for it in site.asked if it.kind in ("answer", "missing")):
        lines = site.pages[asked.title].split("---\n")[-1].splitlines()
        description = " ".join(it for it in lines if it and not it.startswith("- "))
        columns = [it.removeprefix("- ") for it in lines if it.startswith("- ")]
        chance.shuffle(columns)
        others = [it for it in columns if fold(it) not in fold(asked.around)]
        bodies = {description: "answer", "\n".join(columns): "answer"}
        if others != columns:
            bodies["\n".join(others)] = "changed"
        for body, kind in bodies.items():
            if body and (row := _row(asked, body, kind)) and (row["answers"] or chance.random() < 0.7):
                yield row


def _row(asked, body, kind):
    start = body.lower().find(asked.answers[0].lower()) if asked.answers and kind == "answer" else -1
    answers = start >= 0 and fold(asked.around.removeprefix("- ")) in fold(body)
    return {
        "question": f"{asked.question.rstrip('?')}?",
        "context": f"{asked.title}.",
        "body": body,
        "answers": answers,
        "span": [start, start + len(asked.answers[0])] if answers else None,
        "kind": "answer" if answers else "missing",
        "source": "sheets",
    }
