"""Put the held-out sites' questions to `consult`, and print how it does. `TERTULIA_MODELS=off` measures words alone.

python -m training.reading.evaluate CACHE
"""

import logging
import sys
from collections import Counter, defaultdict
from pathlib import Path

from tertulia.spanish.folding import fold
from tertulia.tools.consulting import consult
from tertulia.tools.evidence import Quotation
from training.reading.cases import cases_of, opened
from training.reading.sites import read_sites


def outcome(case, evidence):
    if evidence is None:
        return "declined"
    quoted = fold(" ".join(it.text for it in evidence.excerpts if it.record.id == case.record_id))
    holds = quoted and all(fold(answer) in quoted for answer in case.asked.answers)
    if case.asked.kind in ("answer", "page") and holds:
        return "right"
    return "wrong" if isinstance(evidence, Quotation) and evidence.stance != "doubtful" else "wrong but flagged"


def main():
    logging.disable(logging.WARNING)
    sites, outcomes = read_sites(), defaultdict(Counter)
    for site in (it for it in sites if it.share == "held-out"):
        with opened(site, Path(sys.argv[1])) as library:
            for case in cases_of(site, sites, library):
                outcomes[case.asked.kind][outcome(case, consult(case.enquiry, library).evidence)] += 1
    for kind, counts in outcomes.items():
        shares = ", ".join(f"{name} {100 * count / counts.total():.0f}%" for name, count in counts.most_common())
        print(f"{kind} ({counts.total()}): {shares}")


if __name__ == "__main__":
    main()
