package firth.internal.train;

import com.google.gson.Gson;
import java.util.LinkedHashMap;
import java.util.Map;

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

    private static final double FINAL_RATE = 0.0001;

    public Mode mode = Mode.CBOW;
    public int dimensions = 100;
    public int window = 5;
    public int minCount = 5;
    public int negatives = 5;
    public int epochs = 5;
    public int lanes = 2;
    public double sample = 1e-3;
    public double learningRate = 0.025;
    public long seed = 1;

    public Settings copy() {
        Gson gson = new Gson();
        return gson.fromJson(gson.toJson(this), Settings.class);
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
        return values;
    }
}
