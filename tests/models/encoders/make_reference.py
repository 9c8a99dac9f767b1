"""Write `reference.json`: what sentence-transformers makes of our own sentences, in full precision.

Run it with a Python that has `sentence-transformers`, which the project itself does not need.
"""

import json
from pathlib import Path

import sentence_transformers
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"

TEXTS = [
    "La biblioteca del barrio abre de lunes a viernes, de 9 a 18.",
    "GraphQL es un lenguaje de consultas con el que el cliente pide solo los campos que necesita.",
    "El sustrato de 50 litros cuesta $12.500 y lleva turba, perlita y humus.",
    "Ñandúes y pingüinos 🐧 conviven en la Patagonia; ¡qué frío hace allí!",
    "Run `git commit --amend` to change the last commit.",
    "q onda, tenes algo pa la humedad xfa",
    "El archivo guarda cartas, planos y fotografías que los vecinos donaron tras la inundación de 1987. " * 9,
]
QUESTIONS = [
    "¿A qué hora abre la biblioteca?",
    "cuanto sale el sustrato",
    "¿Qué es GraphQL?",
    "¿Qué hay en el archivo?",
]


def main() -> None:
    vectors = SentenceTransformer(EMBEDDER).encode(TEXTS, normalize_embeddings=True)
    reranker = CrossEncoder(RERANKER, activation_fn=torch.nn.Identity())
    logits = {question: reranker.predict([(question, text) for text in TEXTS]) for question in QUESTIONS}
    reference = {
        "made_with": f"sentence-transformers {sentence_transformers.__version__}, torch {torch.__version__}",
        "texts": TEXTS,
        "vectors": [[round(float(value), 4) for value in vector] for vector in vectors],
        "logits": {question: [round(float(value), 3) for value in row] for question, row in logits.items()},
    }
    text = json.dumps(reference, ensure_ascii=False, separators=(",", ":"))
    Path(__file__).with_name("reference.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
