"""Write what the reader and the retriever learn from: `groups.jsonl` and `shelves.jsonl`.

TERTULIA_MODELS=off python -m training.networks.examples SQUAD XQUAD INFERES CACHE
"""

import argparse
import json
import logging
from pathlib import Path

from training.claims.scenes import claim_groups
from training.needs.examples import need_shelves
from training.reading.cases import cases_of, opened
from training.reading.pairs import groups_of
from training.reading.sheets import sheet_groups
from training.reading.shelves import shelf_of
from training.reading.sites import read_sites
from training.reading.squad import squad_sites


def read_lines(file):
    with file.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def of_sites(sites, cache):
    groups, shelves = [], []
    with_pages = [it for it in sites if it.family != "sheets"]
    for site in sites:
        if site.family == "sheets":
            own = list(sheet_groups(site))
        else:
            with opened(site, cache) as library:
                cases = list(cases_of(site, with_pages, library))
                own = list(groups_of(site, cases, library))
                shelves.append(shelf_of(site, cases, library) | {"share": site.share})
        groups += [it | {"share": site.share} for it in own]
    return groups, shelves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("squad", "xquad", "inferes", "cache"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    options.cache.mkdir(exist_ok=True)
    logging.disable(logging.WARNING)
    sites = [it for it in (*read_sites(), *squad_sites(options.squad, options.xquad)) if it.share != "held-out"]
    groups, shelves = of_sites(sites, options.cache)
    groups += claim_groups(options.inferes)
    for name, rows in (("groups", groups), ("shelves", [*shelves, *need_shelves()])):
        lines = [json.dumps(row, ensure_ascii=False) + "\n" for row in rows]
        (options.cache / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")
        print(f"{name}: {len(lines)}")


if __name__ == "__main__":
    main()
