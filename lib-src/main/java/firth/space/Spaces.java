package firth.space;

import firth.core.FirthException;

/** Builds Spaces from other Spaces. */
public final class Spaces {
    private Spaces() {}

    /**
     * Mixes two Spaces: {@code Spaces.blend(bm25, doc2vec, 0.3)}. Their scales differ, so a query's scores in each are
     * first turned into standard deviations above their mean. That makes a blend's similarity asymmetric.
     *
     * @param first the Space whose keys the blend has
     * @param second the other one; a key that it lacks counts as average there
     * @param share the second's share, from 0 to 1
     * @throws FirthException if the share is outside that range
     */
    public static Space blend(Space first, Space second, double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new FirthException("The share of a blend must be from 0 to 1, but is " + share + ".");
        }
        return new Blend(first, second, share);
    }
}
