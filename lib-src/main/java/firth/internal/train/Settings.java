package firth.internal.train;

import com.google.gson.Gson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that decides a training's result. A trainer changes only fresh copies. */
public final class Settings {
    /** What predicts each word. */
    public enum Mode {
        CBOW("CBOW"),
        SKIP_GRAM("skip-gram"),
        PV_DM("PV-DM"),
        PV_DBOW("PV-DBOW");

        final String title;

        Mode(String title) {
            this.title = title;
        }

        public boolean learnsWords() {
            return this != PV_DBOW;
        }

        boolean learnsDocuments() {
            return this == PV_DM || this == PV_DBOW;
        }
    }

    /** The value of a setting that is left to {@link Defaults}. */
    static final int OPEN = 0;

    private static final double FINAL_RATE = 0.0001;

    public Mode mode = Mode.CBOW;
    public int dimensions = 100;
    public int window = 5;
    public int minCount = OPEN;
    public int negatives = 5;
    public int epochs = OPEN;
    public int lanes = OPEN;
    public double sample = 1e-3;
    public double learningRate = 0.025;
    public long seed = 1;

    /** The epochs of the model that this training continues. */
    public int earlierEpochs;

    /** The settings that were derived from the corpus, if any were. */
    @Nullable
    String derived;

    public Settings copy() {
        Gson gson = new Gson();
        return gson.fromJson(gson.toJson(this), Settings.class);
    }

    /** Whether another training has these settings, as far as they are not left open. */
    boolean allows(Settings other) {
        Settings filled = copy();
        filled.minCount = minCount == OPEN ? other.minCount : minCount;
        filled.epochs = epochs == OPEN ? other.epochs : epochs;
        filled.lanes = lanes == OPEN ? other.lanes : lanes;
        filled.derived = other.derived;
        return filled.describe().equals(other.describe());
    }

    /** The names of the settings that are left open. */
    List<String> open() {
        return Map.of("epochs", epochs, "lanes", lanes, "minCount", minCount).entrySet().stream()
                .filter(setting -> setting.getValue() == OPEN)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** The settings for continuing a training that had these. The epochs and lanes must suit the next corpus. */
    public Settings reopened() {
        Settings next = copy();
        next.earlierEpochs = allEpochs();
        next.epochs = OPEN;
        next.lanes = OPEN;
        next.derived = null;
        return next;
    }

    int allEpochs() {
        return earlierEpochs + epochs;
    }

    /** The learning rate falls in a straight line as {@code done} goes from 0 to 1. */
    float rate(double done) {
        return (float) (learningRate + (Math.min(FINAL_RATE, learningRate) - learningRate) * done);
    }

    public Map<String, String> describe() {
        Map<String, String> values = new LinkedHashMap<>(Map.of("method", mode.title));
        new Gson()
                .toJsonTree(this)
                .getAsJsonObject()
                .asMap()
                .forEach((name, value) -> values.put(name, value.getAsString()));
        values.remove("mode");
        values.remove("earlierEpochs", "0");
        open().forEach(name -> values.put(name, "to suit the corpus"));
        Optional.ofNullable(values.remove("derived"))
                .ifPresent(names -> values.put("chosen to suit the corpus", names));
        return values;
    }
}
