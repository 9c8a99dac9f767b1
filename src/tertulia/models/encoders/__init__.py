"""The local neural models: an embedder and a reranker, run by onnxruntime."""

from tertulia.models.encoders.download import EMBEDDER, RERANKER, models_enabled
from tertulia.models.encoders.models import Models, Vectors, fetch_models, load_models

__all__ = ["EMBEDDER", "RERANKER", "Models", "Vectors", "fetch_models", "load_models", "models_enabled"]
