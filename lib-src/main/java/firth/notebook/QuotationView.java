package firth.notebook;

import firth.internal.tables.TableBuilder;
import firth.parallels.Quotation;
import firth.parallels.WordChange;
import firth.text.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** How {@link SideBySide} shows a quotation. */
record QuotationView(Quotation quotation, Document document, Document source, List<WordChange> changes) {
    private static final int CHARACTERS_AROUND = 100;

    /** No two kinds differ by colour alone. */
    private static String style(WordChange.Kind kind) {
        return switch (kind) {
            case KEPT -> MarkedText.HIGHLIGHT;
            case CHANGED -> "background-color:#f5b85c;color:#000;text-decoration:underline";
            case MOVED -> "background-color:#9fd4f3;color:#000;font-style:italic";
            case ADDED -> "background-color:transparent;color:inherit;font-weight:bold";
            case DROPPED -> "background-color:transparent;color:inherit;text-decoration:line-through";
        };
    }

    private static String name(WordChange.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    String html() {
        String legend = Stream.of(WordChange.Kind.values())
                .map(kind -> MarkedText.marked(name(kind), style(kind)) + " "
                        + changes.stream()
                                .filter(change -> change.kind() == kind)
                                .count())
                .collect(Collectors.joining(", "));
        return String.format(Locale.ROOT, "<p><b>Score %.1f.</b> Words: %s</p>", quotation.score(), legend)
                + column(document, quotation.start(), quotation.end(), WordChange::start, WordChange::word)
                + column(
                        source,
                        quotation.sourceStart(),
                        quotation.sourceEnd(),
                        WordChange::sourceStart,
                        WordChange::sourceWord);
    }

    private String column(
            Document shown, int start, int end, ToIntFunction<WordChange> place, Function<WordChange, String> word) {
        String text = shown.text();
        int before = start <= CHARACTERS_AROUND ? 0 : text.indexOf(' ', start - CHARACTERS_AROUND, start) + 1;
        MarkedText column = new MarkedText(shown, before == 0 && start > CHARACTERS_AROUND ? start : before);
        for (WordChange change :
                changes.stream().sorted(Comparator.comparingInt(place)).toList()) {
            int at = place.applyAsInt(change);
            column.mark(at, at + word.apply(change).length(), style(change.kind()));
        }
        int limit = end + CHARACTERS_AROUND;
        return column.upTo(limit >= text.length() ? text.length() : Math.max(end, text.lastIndexOf(' ', limit)));
    }

    Table table() {
        return TableBuilder.of(document.title() + " beside " + source.title(), changes)
                .text("Word", WordChange::word)
                .text("In the source", WordChange::sourceWord)
                .text("Change", change -> name(change.kind()))
                .build();
    }

    String text() {
        return document.title() + "\n" + document.text().substring(quotation.start(), quotation.end()) + "\n\n"
                + source.title() + "\n" + source.text().substring(quotation.sourceStart(), quotation.sourceEnd());
    }
}
