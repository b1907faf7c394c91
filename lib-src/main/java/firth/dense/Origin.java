package firth.dense;

import firth.internal.train.Network;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How some vectors were made: the settings, and the mean loss of each epoch if they were trained. */
public record Origin(Map<String, String> settings, List<Double> losses) {
    public Origin {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        losses = List.copyOf(losses);
    }

    public static Origin of(String method) {
        return new Origin(Map.of("method", method), List.of());
    }

    static Origin of(Network network) {
        return new Origin(network.settings().describe(), network.losses());
    }

    /** The origin after one more step, such as "centred". */
    Origin then(String step) {
        Map<String, String> changed = new LinkedHashMap<>(settings);
        changed.merge("method", step, (before, next) -> before + ", " + next);
        return new Origin(changed, losses);
    }
}
