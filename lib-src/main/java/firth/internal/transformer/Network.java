package firth.internal.transformer;

import java.util.List;

/** Turns token ids into token vectors. */
interface Network {
    /** The vectors of all tokens, one after another, for sequences that have the same length. */
    float[] run(List<int[]> sequences);
}
