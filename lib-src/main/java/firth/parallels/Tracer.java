package firth.parallels;

import firth.core.Progress;
import firth.internal.runtime.Workers;
import java.util.ArrayList;
import java.util.List;

/** Reads one document, and aligns it with the sources wherever enough seeds line up. */
final class Tracer {
    /** Seeds are aligned, and an alignment is refined, if their evidence is this far above chance. */
    private static final double PROMISING = 6;

    private static final int WORDS_PER_REPORT = 1000;

    /** No word is aligned with more sources than this, so that time grows only with the text. */
    private static final int MOST_AT_ONCE = 16;

    private final Evidence evidence;
    private final Seeds seeds;
    private final Diagonals diagonals;
    private final int limit;
    private final Reading text;
    private final Aligner rough;
    private final Aligner fine;
    private final double enough;

    private final List<Alignment> found = new ArrayList<>();
    /** Those that reach the current word, however weak. A seed inside one of them is nothing new. */
    private final List<Alignment> current = new ArrayList<>();

    private int position;

    /** Only the places of the sources below {@code limit} can be quoted. */
    Tracer(Evidence evidence, Seeds seeds, Diagonals diagonals, int[] words, int limit) {
        this.evidence = evidence;
        this.seeds = seeds;
        this.diagonals = diagonals;
        this.limit = limit;
        text = evidence.read(words);
        rough = new Aligner(evidence, text, false);
        fine = new Aligner(evidence, text, true);
        enough = evidence.rareInSources() + PROMISING;
    }

    /** The alignments, which may overlap. */
    List<Alignment> trace(Progress progress) {
        diagonals.clear();
        Seeds.Reader reader = this::look;
        for (position = 0; position < text.stems.length; position++) {
            diagonals.step();
            seeds.endingAt(text.stems, position, reader);
            Workers.stopIfInterrupted();
            if ((position + 1) % WORDS_PER_REPORT == 0) {
                progress.advance(WORDS_PER_REPORT);
            }
        }
        progress.advance(position % WORDS_PER_REPORT);
        return found;
    }

    private void look(long seed, int words) {
        for (int entry = seeds.first(seed); entry != 0; entry = seeds.next(entry)) {
            int place = seeds.place(entry);
            int lined = diagonals.add(place - position, words);
            if (Integer.bitCount(lined) > 2 && weight(lined) >= enough) {
                align(place);
            }
        }
    }

    private double weight(int words) {
        double sum = 0;
        for (int bits = words; bits != 0; bits &= bits - 1) {
            sum += text.rarity[position - Integer.numberOfTrailingZeros(bits)];
        }
        return sum;
    }

    private void align(int seedEnd) {
        int place = seedEnd;
        // The source may have a pair's stems the other way round.
        while (place > Math.max(0, seedEnd - Seeds.REACH) && evidence.sourceStems[place] != text.stems[position]) {
            place--;
        }
        current.removeIf(alignment -> alignment.last() < position);
        for (Alignment alignment : current) {
            if (alignment.covers(position, place)) {
                return;
            }
        }
        if (current.size() < MOST_AT_ONCE && place < limit) {
            Alignment alignment = rough.through(position, place);
            if (alignment.score() >= enough || alignment.hasRun()) {
                alignment = fine.through(position, place);
                found.add(alignment);
            }
            current.add(alignment);
        }
    }
}
