/** Learned and compressed vectors: word2vec, doc2vec and SVD. */
@NullMarked
package firth.dense;

import org.jspecify.annotations.NullMarked;
