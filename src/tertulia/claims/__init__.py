"""Cut a model's stream into sentences, and check each one against the evidence before it is shown."""

from tertulia.claims.checking import check
from tertulia.claims.stream import Sentence, SentenceStream
from tertulia.claims.verdict import Ground, Support, Verdict

__all__ = ["Ground", "Sentence", "SentenceStream", "Support", "Verdict", "check"]
