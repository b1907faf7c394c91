"""The peers' side of each job in Jobs.java. A job prepares its input, and times only what stands under `timed`."""

import csv
import itertools
import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import tei
from scipy import sparse
from search import search  # noqa: F401 (a job, called by its name)

THREADS = 2


@contextmanager
def timed(name: str = "seconds") -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(name, time.perf_counter() - start)


def lines(file: str) -> list[list[str]]:
    with open(file, encoding="utf-8") as text:
        return [line.split() for line in text]


def save(vectors: Any, file: str, words: list[str] | None = None) -> None:
    """Hands vectors over, so that one evaluator scores both sides. Documents go by their line numbers."""
    keys = words or range(1, len(vectors) + 1)
    with open(file, "wb") as out:
        out.write(f"{len(keys)} {len(vectors[0])}\n".encode())
        for key, vector in zip(keys, vectors, strict=True):
            out.write(f"{key} ".encode() + np.asarray(vector, "<f4").tobytes())


def train(
    file: str,
    method: str,
    dimensions: str,
    epochs: str,
    seed: str,
    mode: str,
    out: str,
    sources: str = "",
    quick: bool = False,
) -> None:
    """The file's documents are already shuffled. `mode` is gensim's input mode: a file, or lists in memory."""
    from gensim.models import Doc2Vec, Word2Vec
    from gensim.models.doc2vec import TaggedDocument

    of_words = method in ("CBOW", "skip-gram")
    settings = {"vector_size": int(dimensions), "epochs": int(epochs), "seed": int(seed), "workers": THREADS}
    if of_words:
        model = Word2Vec(sg=method == "skip-gram", **settings)
    else:
        model = Doc2Vec(dm=method == "PV-DM", min_count=10, alpha=0.05 if quick else 0.025, **settings)
    source: dict[str, Any] = {"corpus_file": file}
    if mode == "memory":
        texts = lines(file)
        source = {"corpus_iterable": texts if of_words else [TaggedDocument(t, [i]) for i, t in enumerate(texts)]}
    model.build_vocab(**source)
    with timed():
        model.train(
            **source, total_examples=model.corpus_count, total_words=model.corpus_total_words, epochs=int(epochs)
        )
    if of_words:
        save(model.wv.vectors, out, model.wv.index_to_key)
    else:
        save(model.dv.vectors - (model.dv.vectors.mean(axis=0) if quick else 0), out)
    if sources:
        texts = lines(sources)
        with timed("inference"), ThreadPoolExecutor(THREADS) as pool:
            inferred = list(pool.map(model.infer_vector, texts))
        save(inferred, f"{out}.inferred")


def race(file: str, seed: str, out: str, mode: str) -> None:
    """Few epochs at twice the learning rate, with the vectors centred."""
    train(file, "PV-DBOW", "128", "4", seed, mode, out, quick=True)


def number(documents: Iterable[list[Any]]) -> tuple[list[Any], list[Any]]:
    """The distinct tokens, and each document as their numbers."""
    ids: dict[Any, int] = defaultdict(itertools.count().__next__)
    rows = [np.fromiter(map(ids.__getitem__, tokens), np.int32, len(tokens)) for tokens in documents]
    return list(ids), rows


def number_on_all_cores(job: Callable[[Any], Any], parts: Iterable[Any]) -> tuple[list[Any], list[Any]]:
    """Python tokenizes on one core a process, so each process numbers a part, and the numbers are then joined."""
    ids: dict[Any, int] = defaultdict(itertools.count().__next__)
    rows = []
    with ProcessPoolExecutor(THREADS) as pool:
        for words, documents in pool.map(job, parts):
            renumber = np.fromiter(map(ids.__getitem__, words), np.int32)
            rows += [renumber[document] for document in documents]
    return list(ids), rows


def number_share(file: str, share: int) -> tuple[list[Any], list[Any]]:
    with open(file, encoding="utf-8") as text:
        return number(line.lower().split() for line in itertools.islice(text, share, None, THREADS))


def encode(file: str) -> tuple[list[str], Any, Any]:
    """The words, the commonest first; each token's place among them; and each token's line."""
    words, rows = number_on_all_cores(partial(number_share, file), range(THREADS))
    tokens = np.concatenate(rows)
    order = np.argsort(-np.bincount(tokens), kind="stable")
    line_of = np.repeat(np.arange(len(rows), dtype=np.int32), [len(row) for row in rows])
    return [words[i] for i in order], np.argsort(order).astype(np.int32)[tokens], line_of


def directional(file: str) -> tuple[list[str], Any]:
    words, tokens, line_of = encode(file)
    at = np.flatnonzero(tokens < 10_000)

    def neighbour(offset: int) -> Any:
        place = np.clip(at + offset, 0, len(tokens) - 1)
        return np.where((line_of[place] == line_of[at]) & (place == at + offset), tokens[place] + 1, 0).astype(np.int64)

    def side(step: int) -> Any:
        phrases = neighbour(step) * (len(words) + 1) + neighbour(2 * step)
        kept = phrases != 0
        columns = np.unique(phrases[kept], return_inverse=True)[1]
        cells = (np.ones(len(columns), np.float32), (tokens[at][kept], columns))
        return sparse.csr_array(cells)

    with ThreadPoolExecutor(THREADS) as pool:  # NumPy and SciPy release the interpreter's lock
        matrix = sparse.hstack(list(pool.map(side, (-1, 1))), format="csr")
    matrix.data /= np.repeat(np.sqrt(matrix.multiply(matrix).sum(axis=1)), np.diff(matrix.indptr))
    return words, matrix


def counting(file: str) -> None:
    with timed():
        words, matrix = directional(file)
    print("check", matrix[[words.index("in")]].multiply(matrix[[words.index("de")]]).sum())


def sparse_neighbours(file: str) -> None:
    _, matrix = directional(file)
    total = 0.0
    with timed():
        by_context = matrix.T.tocsr()
        for word in range(0, 10_000, 2):
            scores = (matrix[word : word + 1] @ by_context).toarray()[0]
            scores[word] = -1
            best = np.argpartition(-scores, 10)[:10]
            total += scores[best[np.argsort(-scores[best])[0]]]
    print("check", total / 5000)


def dense_neighbours(file: str) -> None:
    from gensim.models import KeyedVectors

    vectors = KeyedVectors.load_word2vec_format(file, binary=True)
    with timed():
        total = sum(vectors.most_similar(word, topn=10)[0][1] for word in vectors.index_to_key[:10_000:2])
    print("check", total / 5000)


def images(file: str, vectors_file: str) -> None:
    """All pairs at once: pairs of equal shape share one matrix product and one pooling."""
    from gensim.models import KeyedVectors

    vectors = KeyedVectors.load_word2vec_format(vectors_file, binary=True)
    table = np.vstack([vectors.get_normed_vectors(), np.zeros((1, vectors.vector_size), np.float32)])
    with open(file, encoding="utf-8", newline="") as text:
        pairs = [(row["First"], row["Second"]) for row in csv.DictReader(text)]
    word, index = re.compile(r"[^\W_]+(?:'[^\W\d_]+)*"), vectors.key_to_index.get
    with timed():
        ids = [[[index(token, -1) for token in word.findall(text.lower())] for text in pair] for pair in pairs]
        shapes = defaultdict(list)
        for i, (first, second) in enumerate(ids):
            if first and second:
                shapes[len(first), len(second)].append(i)
        result = np.zeros((len(pairs), 10, 10), np.float32)
        for shape, members in shapes.items():
            a, b = (table[np.array([ids[i][side] for i in members])] for side in (0, 1))
            pixels = a @ b.transpose(0, 2, 1)
            for axis, length in enumerate(shape, 1):
                lasts = -(-np.arange(1, 11) * length // 10) - 1
                pixels = np.maximum(
                    np.maximum.reduceat(pixels, np.arange(10) * length // 10, axis), pixels.take(lasts, axis)
                )
            result[members] = pixels
    print("check", result.mean(dtype=np.float64))


def tf_idf(file: str) -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer

    texts = Path(file).read_text(encoding="utf-8").splitlines()
    with timed():
        matrix = TfidfVectorizer(analyzer=str.split, sublinear_tf=True, dtype=np.float32).fit_transform(texts)
    print("check", matrix[0].multiply(matrix[1]).sum())


def svd(file: str, out: str) -> None:
    from sklearn.utils.extmath import randomized_svd

    words, tokens, line_of = encode(file)
    counts = sparse.csr_array((10_000, len(words)), dtype=np.float32)
    for gap in range(1, 6):
        for centre, context in ((tokens[gap:], tokens[:-gap]), (tokens[:-gap], tokens[gap:])):
            kept = (line_of[gap:] == line_of[:-gap]) & (centre < 10_000)
            counts += sparse.csr_array((np.ones(kept.sum(), np.float32), (centre[kept], context[kept])), counts.shape)
    columns = counts.sum(axis=0) ** 0.75
    rows = np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    counts.data = np.maximum(0, np.log(counts.data * columns.sum() / (rows * columns[counts.indices])))
    counts.eliminate_zeros()
    with timed():
        u, values, _ = randomized_svd(counts, 200, n_iter=4, random_state=1)  # as many passes as ours
    save(u * np.sqrt(values), out, words[:10_000])


def number_archive(file: str) -> tuple[list[Any], list[Any]]:
    return number(tei.documents(Path(file)))


def archives(*files: str) -> None:
    with timed():
        _, corpus = number_on_all_cores(number_archive, files)
    print("check", sum(map(len, corpus)) / 1e6)


def twice(job: str, *arguments: str) -> None:
    """The second call's figures replace the first's."""
    for _ in range(2):
        globals()[job](*arguments)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
