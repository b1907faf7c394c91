package firth.internal.train;

import java.util.ArrayList;
import java.util.List;

/**
 * What the lanes read between two merges: a hand of pieces for each. {@code from} and {@code to} count the epoch's tokens
 * that are read before it and after it.
 */
record Round(List<List<Piece>> hands, long from, long to) {
    /** A round is this small a part of the training so far: young weights change fast, so lanes soon drift apart. */
    private static final int AGE_IN_ROUNDS = 40;
    /** In PV-DM the documents would make up for what the words have yet to hear from the other lanes. */
    private static final int AGE_IN_ROUNDS_OF_PV_DM = 150;

    // The tokens that a lane reads in a round. In a short one it borrows more rows for each; a long one needs a large
    // desk.
    private static final int SHORTEST = 3_000;
    private static final int LONGEST = 64_000;

    /** Deals one epoch's pieces out, in their order. Earlier epochs have read {@code age} tokens. */
    static List<Round> deal(List<Piece> pieces, Settings settings, long age) {
        int lanes = settings.lanes;
        int ageInRounds = settings.mode == Settings.Mode.PV_DM ? AGE_IN_ROUNDS_OF_PV_DM : AGE_IN_ROUNDS;
        long tokens = pieces.stream().mapToLong(Piece::length).sum();
        List<Round> rounds = new ArrayList<>();
        int next = 0;
        for (long read = 0; read < tokens; ) {
            long from = read;
            long wanted = Math.clamp((age + read) / ageInRounds / lanes, SHORTEST, LONGEST);
            long share = Math.min(wanted, Math.ceilDiv(tokens - read, lanes));
            List<List<Piece>> hands = new ArrayList<>();
            for (int lane = 1; lane <= lanes; lane++) {
                int first = next;
                while (next < pieces.size() && read < from + lane * share) {
                    read += pieces.get(next++).length();
                }
                hands.add(pieces.subList(first, next));
            }
            rounds.add(new Round(hands, from, read));
        }
        return rounds;
    }

    long tokens() {
        return to - from;
    }
}
