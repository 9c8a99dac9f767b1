FROM python:3.13-slim

# Tesseract reads scanned PDFs.
RUN apt-get update \
    && apt-get install -y --no-install-recommends tesseract-ocr tesseract-ocr-spa \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 tertulia

WORKDIR /app
COPY pyproject.toml README.md ./
COPY src src
COPY examples examples
# uv takes the versions that were tested, which pip would not.
ENV UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
RUN pip install --no-cache-dir uv
RUN --mount=type=cache,target=/root/.cache/uv uv sync --no-dev --no-editable --all-extras

# A new volume starts as a copy of this folder, owners included.
RUN mkdir -p /data/content /data/databases /data/cache
RUN chown tertulia /data/content /data/databases /data/cache
ENV PATH=/app/.venv/bin:$PATH TERTULIA_DATA_DIR=/data/databases TERTULIA_CACHE_DIR=/data/cache
VOLUME /data

USER tertulia
EXPOSE 8000
CMD ["tertulia", "serve", "/data/content", "--host", "0.0.0.0", "--port", "8000"]
