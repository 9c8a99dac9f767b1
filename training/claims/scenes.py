"""Labelled claims with their evidence: our own scenes, and the training split of InferES."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from tertulia.answer.claims import Ground, SentenceStream
from tertulia.answer.claims.evidence import read_evidence
from tertulia.answer.claims.premise import premise

ROOT = Path(__file__).parents[2]
_READER_S_SCENES = ROOT / "training/claims/reader"
_SCENES = [*sorted(ROOT.glob("training/claims/*/*.yaml")), ROOT / "benchmarks/data/claims-tuning.yaml"]
_ONE_JUDGED_IN = 6


@dataclass(frozen=True)
class Claim:
    source: str
    text: str
    grounds: list[Ground]
    cited: list[int]
    is_true: bool
    share: str
    """`reader` if the reader learns from it. The others are `judge`, and show what its score is worth."""


def read_claims(inferes: Path) -> Iterator[Claim]:
    for file in _SCENES:
        for scene in yaml.safe_load(file.read_text(encoding="utf-8")):
            grounds = [Ground(**ground) for ground in scene["grounds"]]
            source = "twins" if file.parent == _READER_S_SCENES else "claims"
            share = _share(grounds[0].text) if source == "twins" else "judge"
            for label in ("faithful", "altered", "unsupported"):
                for written in scene[label]:
                    yield from _claims(source, written, grounds, label == "faithful", share)
    for row in map(json.loads, inferes.read_text(encoding="utf-8").splitlines()):
        if row["split"] == "train" and row["method"] != "Automated":
            grounds = [Ground("", row["evidence"])]
            yield from _claims("inferes", row["claim"], grounds, row["supported"], _share(row["evidence"]))


def _share(text: str) -> str:
    return "reader" if zlib.adler32(text.encode()) % _ONE_JUDGED_IN else "judge"


def _claims(source: str, written: str, grounds: list[Ground], is_true: bool, share: str) -> Iterator[Claim]:
    """Yield nothing for a claim of several sentences, since its label is not each one's."""
    stream = SentenceStream()
    sentences = [*stream.feed(written), *stream.close(complete=True)]
    if len(sentences) == 1:
        yield Claim(source, sentences[0].text, grounds, [number - 1 for number in sentences[0].cited], is_true, share)


def claim_groups(inferes: Path) -> Iterator[dict]:
    """Yield what the reader learns from."""
    for claim in read_claims(inferes):
        context, body = premise(claim.text, [read_evidence(it) for it in claim.grounds])
        row = {"question": claim.text, "context": context, "body": body, "labels": {"bears_out": claim.is_true}}
        yield {"source": claim.source, "kind": "claim", "share": claim.share, "rows": [row]}
