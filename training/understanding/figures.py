"""How well taggings agree with the labels."""

from collections import Counter, defaultdict
from statistics import harmonic_mean

import numpy as np

from tertulia.understanding.tagging.labels import KINDS, choices, kind_of
from tertulia.understanding.tagging.tags import Span, Tagging
from training.understanding.corpus import Marked
from training.understanding.examples import Example

Read = list[tuple[Example, Tagging]]

_WORTH_WEIGHING = 0.05
"""Nearly every act of every message is rightly given no chance, which would hide any error in the rest."""


def span_verdicts(example: Example, tagging: Tagging) -> list[tuple[Span, bool]]:
    """Return each span found, and whether its words, its role and its field are all those of a labelled one."""
    labelled = {(it.first, it.end, it.role, it.field) for it in example.spans}
    return [(span, (*_places(example, span), span.role, span.field) in labelled) for span in tagging.spans]


def figures(read: Read) -> dict[str, float]:
    return _act_figures(read) | _word_figures(read) | _detail_figures(read) | _span_figures(read)


def print_table(columns: dict[str, dict[str, float]]) -> None:
    print(f"{'%':44}", *(f"{name:>8}" for name in columns))
    for row in next(iter(columns.values())):
        print(f"{row:44}", *(f"{100 * column[row]:8.1f}" for column in columns.values()))


def _act_figures(read: Read) -> dict[str, float]:
    exact, likeliest, chances = [], [], []
    for example, tagging in read:
        labelled = {"chat" if act.startswith("chat.") else act for act in example.message.acts}
        acts = {act: chance for act, chance in tagging.acts.items() if not act.startswith("chat.")}
        best = max(acts, key=acts.__getitem__)
        exact.append({best} | {act for act, chance in acts.items() if chance > 0.5} == labelled)
        likeliest.append(best in labelled)
        chances += [(chance, act in labelled) for act, chance in acts.items() if chance > _WORTH_WEIGHING]
    return {
        f"act set right ({len(read)} messages)": np.mean(exact),
        "likeliest act right": np.mean(likeliest),
        "act calibration error": _calibration_error(chances),
    }


def _word_figures(read: Read) -> dict[str, float]:
    chances = []
    for example, tagging in read:
        wanted = {
            token.start for it in example.spans if it.kind == "what" for token in example.tokens[it.first : it.end]
        }
        chances += [(word.chances["what"], word.start in wanted) for word in tagging.words]
    return {
        "wanted words: precision": np.mean([is_wanted for chance, is_wanted in chances if chance > 0.5]),
        "wanted words: recall": np.mean([chance > 0.5 for chance, is_wanted in chances if is_wanted]),
        "wanted words: calibration error": _calibration_error([it for it in chances if it[0] > _WORTH_WEIGHING]),
    }


def _detail_figures(read: Read) -> dict[str, float]:
    """Judge the direction and the field wherever a span of the right kind was found, whatever its edges."""
    verdicts = defaultdict(list)
    for example, tagging in read:
        for labelled in example.spans:
            found = next((span for span in tagging.spans if _meets(example, span, labelled)), None)
            for name in choices(labelled.kind) if found else ():
                row = f"direction of {labelled.kind}s" if name == "role" else "field"
                verdicts[row].append(getattr(found, name) == getattr(labelled, name))
    return {f"{row} right": np.mean(verdicts[row]) for row in ("direction of bounds", "direction of orders", "field")}


def _span_figures(read: Read) -> dict[str, float]:
    labelled = Counter(span.kind for example, _ in read for span in example.spans)
    verdicts = [verdict for example, tagging in read for verdict in span_verdicts(example, tagging)]
    found = Counter(kind_of(span.role) for span, _ in verdicts)
    right = Counter(kind_of(span.role) for span, is_right in verdicts if is_right)
    return {
        "span calibration error": _calibration_error([(span.chance, is_right) for span, is_right in verdicts]),
        "span F1, right role and any overlap": _loose_f1(read),
        f"exact span F1 ({labelled.total()})": 2 * right.total() / (found.total() + labelled.total()),
    } | {f"  {it} ({labelled[it]})": 2 * right[it] / (found[it] + labelled[it]) for it in KINDS if labelled[it]}


def _loose_f1(read: Read) -> float:
    found, labelled = [], []
    for example, tagging in read:
        pairs = [
            (it, at) for it in tagging.spans for at in example.spans if it.role == at.role and _meets(example, it, at)
        ]
        found += [any(span is it for it, _ in pairs) for span in tagging.spans]
        labelled += [any(span is at for _, at in pairs) for span in example.spans]
    return harmonic_mean([np.mean(found), np.mean(labelled)])


def _places(example: Example, span: Span) -> tuple[int, int]:
    places = [at for at, token in enumerate(example.tokens) if token.is_word and span.start <= token.start < span.end]
    return places[0], places[-1] + 1


def _meets(example: Example, span: Span, labelled: Marked) -> bool:
    first, end = _places(example, span)
    return kind_of(span.role) == labelled.kind and first < labelled.end and labelled.first < end


def _calibration_error(chances: list[tuple[float, bool]]) -> float:
    """Return the mean gap between the chance given and the share that came true, over ten equal bins."""
    gaps: Counter[int] = Counter()
    for chance, came_true in chances:
        gaps[min(int(chance * 10), 9)] += chance - came_true
    return sum(map(abs, gaps.values())) / len(chances)
