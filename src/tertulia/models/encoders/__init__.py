"""The local neural models: an embedder and a reranker, run by onnxruntime."""

from tertulia.models.encoders.download import EMBEDDER, RERANKER, models_enabled
from tertulia.models.encoders.models import (
    Models,
    Tuned,
    Vectors,
    fetch_models,
    installed_models,
    load_models,
)
from tertulia.models.encoders.pairs import END, START, Text

__all__ = [
    "EMBEDDER",
    "END",
    "RERANKER",
    "START",
    "Models",
    "Text",
    "Tuned",
    "Vectors",
    "fetch_models",
    "installed_models",
    "load_models",
    "models_enabled",
]
