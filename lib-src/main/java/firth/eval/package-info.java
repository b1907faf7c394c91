/** Scores for a Space or for predictions, with bootstrap intervals. */
@NullMarked
package firth.eval;

import org.jspecify.annotations.NullMarked;
