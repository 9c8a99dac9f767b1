import pytest

KIND = ["—Te quiero, Elena —dijo Bruno.", "Elena lo abrazó."]
PLAIN = ["—Llueve, Elena —dijo Bruno.", "—Ya —dijo Elena."]
HARSH = ["—Te odio, Elena —dijo Bruno.", "Elena lo abofeteó."]


def book(*scenes):
    return [block for number, scene in enumerate(scenes, 1) for block in (f"Capítulo {number}", *scene)]


@pytest.mark.parametrize(
    ("scenes", "trend"),
    [
        ((HARSH, PLAIN, KIND), "improving"),
        ((KIND, PLAIN, HARSH), "deteriorating"),
        ((KIND, PLAIN, KIND), "stable"),
        ((HARSH,), "stable"),
    ],
)
def test_trend(read, scenes, trend):
    [pattern] = read(*book(*scenes)).patterns
    assert pattern.tone_trend == trend


def test_totals_cover_both_directions(read):
    [pattern] = read(*book(["Llovía."], KIND, PLAIN, KIND)).patterns
    assert (pattern.total_interactions, pattern.interactions_by_type) == (6, {"dialogue": 4, "physical": 2})
    assert (pattern.first_interaction_chapter, pattern.last_interaction_chapter) == (2, 4)
    assert pattern.average_tone == "affectionate"


def test_variance_tells_a_stormy_pair_from_a_calm_one(read):
    [stormy], [calm] = read(*book(KIND, HARSH)).patterns, read(*book(PLAIN, PLAIN)).patterns
    assert stormy.average_tone == calm.average_tone == "neutral"
    assert stormy.tone_variance > 0.4
    assert calm.tone_variance == 0


def test_the_busiest_pair_comes_first(example):
    totals = [pattern.total_interactions for pattern in example.patterns]
    assert totals == sorted(totals, reverse=True)
    assert sum(totals) == len(example.interactions)
