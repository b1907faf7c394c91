package firth.bench;

import firth.data.Texts;
import firth.internal.train.Scaling;
import firth.internal.train.Settings;
import firth.text.Corpus;
import firth.text.Tokenizer;
import java.nio.file.Path;

/** What more cores do for each mode, in five epochs at the default number of lanes. */
final class Lanes {
    private Lanes() {}

    static void print(Inputs inputs) {
        Scaling.printHeading();
        print("PV-DM, Aquinas", inputs.texts("aquinas"), Settings.Mode.PV_DM, 200, 10);
        print("PV-DBOW, Aquinas", inputs.texts("aquinas"), Settings.Mode.PV_DBOW, 200, 10);
        print("CBOW, Wikipedia", inputs.wikipedia(), Settings.Mode.CBOW, 100, 5);
        print("Skip-gram, Wikipedia", inputs.wikipedia(), Settings.Mode.SKIP_GRAM, 100, 5);
    }

    private static void print(String label, String file, Settings.Mode mode, int dimensions, int minCount) {
        Settings settings = new Settings();
        settings.mode = mode;
        settings.dimensions = dimensions;
        settings.minCount = minCount;
        settings.epochs = 5;
        Scaling.print(label, Corpus.of(Texts.read(Path.of(file)), Tokenizer.whitespace()), settings);
    }
}
