package firth.space;

import firth.core.FirthException;
import firth.core.Report;
import firth.core.Reportable;
import java.util.List;
import java.util.stream.Collectors;

/** What the library's own Spaces share: fast look-up, titles, and a table that describes them. */
public abstract class KeyedSpace implements Space, Reportable {
    private final Keys keys;

    protected KeyedSpace(Keys keys) {
        this.keys = keys;
    }

    /** The keys with their titles and tokenizer, for building another Space over the same things. */
    public final Keys index() {
        return keys;
    }

    @Override
    public final List<String> keys() {
        return keys.names();
    }

    @Override
    public final int indexOf(String key) {
        return keys.indexOf(key);
    }

    @Override
    public final int require(String key) {
        if (indexOf(key) < 0 && leftOut().contains(key)) {
            throw new FirthException("The document \"" + key + "\" was left out, because it has no word that was"
                    + " kept. Check its text, or lower the minimum count.");
        }
        return Space.super.require(key);
    }

    @Override
    public final String label(String key) {
        int index = indexOf(key);
        return index < 0 ? key : keys.label(index);
    }

    /** The ids of documents that are not in this Space because none of their words was kept. */
    public final List<String> leftOut() {
        return keys.leftOut();
    }

    /** The start of a description, which always mentions documents that were left out. */
    protected final Report describe(String caption) {
        Report report = Report.of(caption, "Property", "Value").row("keys", keys.size());
        String examples = leftOut().stream().limit(5).collect(Collectors.joining(", "));
        return leftOut().isEmpty()
                ? report
                : report.row("left out, with no known word", leftOut().size() + ", such as " + examples);
    }

    @Override
    public final String toString() {
        return report().toString();
    }
}
