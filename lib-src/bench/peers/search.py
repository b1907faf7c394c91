"""The peer's side of the search job in SearchJobs.java: bm25s on its fastest backend."""

import time
from pathlib import Path

K1 = 1.2
QUERIES = 5000


def search(file: str, words: str) -> None:
    import bm25s

    texts = Path(file).read_text(encoding="utf-8").splitlines()
    openings = (text.split(maxsplit=40 + int(words))[40 : 40 + int(words)] for text in texts)
    queries = [query for query in openings if len(query) == int(words)][:QUERIES]

    # Numba compiles on a toy index, outside the timings.
    toy = bm25s.BM25(backend="numba", csc_backend="scipy")
    toy.index([["a", "b"], ["b"]], show_progress=False)
    toy.retrieve([["a"]], k=1, n_threads=2, show_progress=False)

    start = time.perf_counter()
    index = bm25s.BM25(k1=K1, backend="numba", csc_backend="scipy")
    tokens = bm25s.tokenize(texts, lower=False, token_pattern=r"\S+", stopwords=[], show_progress=False)
    index.index(tokens, show_progress=False)
    indexed = time.perf_counter()
    _, scores = index.retrieve(queries, k=10, n_threads=2, show_progress=False)
    print("seconds", time.perf_counter() - indexed)
    print("indexing", indexed - start)
    start = time.perf_counter()
    index.retrieve(queries, k=10, n_threads=2, show_progress=False)
    print("again", time.perf_counter() - start)
    # bm25s leaves out the formula's constant factor.
    print("check", scores.mean(dtype=float) * (K1 + 1))
