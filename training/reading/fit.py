"""Fit the linear models of `search/data/weights.yaml`.

python -m training.reading.fit SQUAD XQUAD CACHE [--by-words]
"""

import argparse
import hashlib
import logging
import random
import shelve
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from tertulia.core.datafiles import load_data
from tertulia.models.encoders import load_models
from tertulia.models.encoders.models import READER_FILE
from tertulia.search import matching, ranking
from tertulia.search.documents import quotable_sections
from tertulia.tools.excerpts import quote
from training.reading.cases import Run, cases_of, opened, runs_of, with_portal
from training.reading.linear import fit_chance, fit_choice
from training.reading.sites import read_sites
from training.reading.squad import squad_sites
from training.reading.stories import FOLDERS, opened_folder, story_cases

TARGET = Path(ranking.__file__).parent / "data" / "weights.yaml"
HEADER = "# Linear models over the signs of documents, sections and units, written by training/reading/fit.py.\n"
WORTH = {
    "squad": 1.3,
    "portal": 1,
    "shop": 1,
    "tech": 0.8,
    "home": 0.6,
    "news": 1,
    "chat": 3,
    "counter": 3,
}
MOST_ASKED = {"reader": 25, "judge": 70, "held-out": 0}
KIND_WORTH = {"answer": 1, "page": 1.5, "missing": 0.55, "elsewhere": 0.6}
"""Fewer real questions lack an answer than ours do."""
WHOLE_PAGE_WORTH = 2
"""Long posts leave many more questions to the page as a whole than our short ones do."""
READ_BY = """unit reader reader_page answer_odds answer_chance document asked_coverage context_coverage
    lacks_kind lacks_price code_wanted list_wanted defines is_summary is_link is_unfinished dated_as_asked
    latest_wanted is_whole_table"""
VERDICTS = "reader is_doubted answer_odds answer_chance"
RELATIVE = """document section unit unit_among is_long beside_best latest_wanted length is_summary is_whole_table
    is_bare_code"""
"""Signs that compare rivals, and say nothing of whether any of them answers."""


class Remembering:
    """The reader, with what it has said kept on disk."""

    def __init__(self, cache):
        self._models = load_models()
        self._verdicts = shelve.open(cache / hashlib.sha256(READER_FILE.read_bytes()).hexdigest()[:12])  # noqa: SIM115

    def read(self, question, texts):
        new = [it for it in texts if repr((question, it)) not in self._verdicts]
        for text, verdict in zip(new, self._models.read(question, new), strict=True):
            self._verdicts[repr((question, text))] = verdict
        return [self._verdicts[repr((question, it))] for it in texts]


def begin(sites, cache, models):
    """Only the sites that the reader and the retriever have not learnt from show what their scores are worth."""
    runs = []
    for site in (it for it in sites if it.share != "reader" or not models):
        with opened(site, cache) as library:
            runs += runs_of(cases_of(site, sites, library), library, models)
    for folder in FOLDERS:
        with opened_folder(folder, cache) as (library, character):
            runs += runs_of(story_cases(folder, library, character), library, models)
    return runs


def _worth(run):
    return WORTH[run.case.site.family] * KIND_WORTH[run.case.asked.kind]


class Fitter:
    """Fits each model in turn, and puts it to use at once, since the next one learns from what it chooses."""

    def __init__(self, runs, with_models):
        self.runs, self.with_models = runs, with_models
        self.mode = "with_models" if with_models else "by_words"
        self.fitted = {}

    def choice(self, model, runs, rivals_of, is_right, names=None):
        groups = [
            ([it.signs for it in rivals_of(run)], [is_right(run, it) for it in rivals_of(run)], _worth(run))
            for run in runs
        ]
        learnt = [group for run, group in zip(runs, groups, strict=True) if run.case.site.share != "held-out"]
        self._use(
            model, fit_choice(learnt, names or list(next(rows[0] for rows, _, _ in learnt if rows)), is_first=not names)
        )
        places = defaultdict(list)
        for run in runs:
            rights = [is_right(run, it) for it in ranking.ordered(rivals_of(run), model, self.with_models)]
            places[run.case.site.family].append([any(rights[:first]) for first in (1, 2, 6)])
        print(
            model,
            "right among the first 1, 2, 6:",
            {it: np.mean(hits, 0).round(2).tolist() for it, hits in places.items()},
        )

    def _use(self, model, weights):
        self.fitted[model] = weights
        load_data("search", "weights").setdefault(self.mode, {})[model] = weights
        matching.weights_of.cache_clear()

    def narrow(self):
        answered = [run for run in self.runs if run.case.places]
        located = [run for run in self.runs if run.case.record_id]
        self.choice("document", located, lambda run: run.documents, lambda run, it: it.record.id == run.case.record_id)
        for run in self.runs:
            run.documents = ranking.ordered(run.documents, "document", self.with_models)

        def sections(run):
            right = [it for it in run.documents if it.record.id == run.case.record_id]
            return quotable_sections(run.query, right[0]) if right else []

        self.choice("section", answered, sections, lambda run, it: any(it.leaf.key == at[0] for at in run.case.places))
        by_document = {id(run): ranking.units_of(run.query, run.documents, self.with_models) for run in self.runs}
        for run in self.runs:
            run.found = [candidate for units in by_document[id(run)] for candidate in units]
        self.choice(
            "unit", answered, lambda run: [it for it in run.found if it.record.id == run.case.record_id], Run.is_right
        )
        for run in self.runs:
            run.found = ranking.likeliest_units(by_document[id(run)], self.with_models)

    def read(self, models):
        self.runs = [run for run in self.runs if run.found]
        read = {id(run): ranking.read(run.query, run.found, models) for run in self.runs}
        for candidate in (it for found in read.values() for it in found):
            candidate.signs = candidate.document.signs | candidate.section.signs | candidate.signs
        answered = [run for run in self.runs if run.case.places]
        self.choice("read_unit", answered, lambda run: read[id(run)], Run.is_right, READ_BY.split())
        for run in self.runs:
            run.found = ranking.ordered(read[id(run)], "read_unit", True)

    def judge(self):
        runs = [run for run in self.runs if run.found and run.case.site.share != "held-out"]
        signs = [ranking.judged_signs(run.query, run.found[0], run.passages) for run in runs]
        names = [name for name in signs[0] if name not in RELATIVE.split()]
        rows = defaultdict(list)
        for run, row in zip(runs, signs, strict=True):
            kind, best = run.case.asked.kind, run.found[0]
            rows["relevance"].append((row, kind != "elsewhere", _worth(run)))
            is_quoted = _is_quoted(run)
            if kind != "page":
                rows["in_unit"].append((row, is_quoted, _worth(run)))
            # The one page of a shop's terms is never offered as a whole.
            if not is_quoted and len(run.documents) > 1:
                # An encyclopaedia's article is no answer to a question on one of its facts.
                is_the_page = kind in ("answer", "page") and best.record.id == run.case.record_id
                worth = _worth(run) * (WHOLE_PAGE_WORTH if kind == "page" else 1)
                rows["in_page"].append((row, is_the_page and run.case.site.family != "squad", worth))
        for model, found in rows.items():
            # The reader doubts every unit of a page that is the answer as a whole.
            of_a_page = model == "in_page"
            unread = [it for it in names if it not in VERDICTS.split()]
            self._use(model, fit_chance(found, unread if of_a_page else names, of_a_page=of_a_page))


def _is_quoted(run):
    """Whether the quotation that the best unit leads to holds the answer."""
    excerpts = quote(ranking.Ranking(run.query, run.documents, run.found)).excerpts
    keys = {id(it.passage): it.section.leaf.key for it in run.found}
    return any(
        keys[id(it.passage)] == key and it.span[0] <= start and end <= it.span[1]
        for it in excerpts
        for key, start, end in run.case.places
    )


def _sampled(site):
    """The linear models need far fewer questions than the reader does."""
    most = MOST_ASKED[site.share] if site.family != "squad" else len(site.asked)
    return replace(site, asked=random.Random(0).sample(site.asked, min(most, len(site.asked))))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("squad", "xquad", "cache"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--by-words", action="store_true", help="fit the models that are used with no neural ones")
    options = parser.parse_args()
    options.cache.mkdir(exist_ok=True)
    logging.disable(logging.WARNING)
    sites = [*read_sites(), *squad_sites(options.squad, options.xquad)]
    sites = with_portal([_sampled(it) for it in sites if it.family != "sheets"])
    models = None if options.by_words else Remembering(options.cache)
    fitter = Fitter(begin(sites, options.cache, models), models is not None)
    fitter.narrow()
    if models:
        fitter.read(models)
    fitter.judge()
    weights = yaml.safe_load(TARGET.read_text(encoding="utf-8"))
    weights.setdefault(fitter.mode, {}).update(fitter.fitted)
    TARGET.write_text(HEADER + yaml.safe_dump(weights, default_flow_style=None, width=118), encoding="utf-8")


if __name__ == "__main__":
    main()
