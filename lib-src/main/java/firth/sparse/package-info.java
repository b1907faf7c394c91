/** Counted vectors: contexts, PPMI, TF-IDF and BM25. */
@NullMarked
package firth.sparse;

import org.jspecify.annotations.NullMarked;
