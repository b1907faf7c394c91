package firth.bench;

import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The smallest heap in which each large job finishes. A job's peak size says more about the collector than about need. */
final class Footprints {
    private static final int STEP = 100;

    private Footprints() {}

    static void print(String texts, Path out) throws IOException, InterruptedException {
        System.out.println("\n| Job on the 69 works | Smallest heap, MiB |\n|---|--:|");
        print("PV-DM", List.of("train", texts, "PV-DM", "200", "1", "1", "file", out.toString()));
        print("TF-IDF", List.of("tf_idf", texts));
        print("File to sparse vectors", List.of("counting", texts));
    }

    private static void print(String label, List<String> job) throws IOException, InterruptedException {
        int tooFew = 0;
        int enough = 32;
        while (enough - tooFew > 1) {
            int steps = (tooFew + enough) / 2;
            if (finishes(job, steps * STEP)) {
                enough = steps;
            } else {
                tooFew = steps;
            }
        }
        System.out.println("| " + label + " | " + (enough == 32 ? "over 3100" : enough * STEP) + " |");
    }

    private static boolean finishes(List<String> job, int mebibytes) throws IOException, InterruptedException {
        try {
            Side.firth("-Xmx" + mebibytes + "m").run(job);
            return true;
        } catch (FirthException e) {
            return false;
        }
    }
}
