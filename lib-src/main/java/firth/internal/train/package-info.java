/** The training loop of word2vec and doc2vec. */
@NullMarked
package firth.internal.train;

import org.jspecify.annotations.NullMarked;
