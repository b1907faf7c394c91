package firth.internal.formats;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A column that a reader looks for, by the names that it may go by. Case, spaces and punctuation do not matter. */
public final class Column {
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private final List<String> names;
    private final boolean required;

    private Column(List<String> names, boolean required) {
        this.names = names;
        this.required = required;
    }

    public static Column required(String... names) {
        return new Column(List.of(names), true);
    }

    public static Column optional(String... names) {
        return new Column(List.of(names), false);
    }

    List<String> names() {
        return names;
    }

    boolean isRequired() {
        return required;
    }

    /** The position of the heading that has the earliest of the names, or -1. */
    int indexIn(List<String> header) {
        List<String> plain = header.stream().map(Column::plain).toList();
        return names.stream()
                .mapToInt(name -> header.contains(name) ? header.indexOf(name) : plain.indexOf(plain(name)))
                .filter(i -> i >= 0)
                .findFirst()
                .orElse(-1);
    }

    static String plain(String name) {
        String folded = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String plain = PUNCTUATION.matcher(folded).replaceAll("");
        return plain.isEmpty() ? CharMatcher.whitespace().trimFrom(folded) : plain;
    }

    @Override
    public String toString() {
        return String.join(" or ", names);
    }
}
