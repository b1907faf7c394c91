package firth.notebook;

import com.google.common.html.HtmlEscapers;
import firth.core.Progress;
import firth.internal.tables.TableText;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** HTML for a cell's output. Styles are inline and colours inherited, to suit untrusted notebooks and both themes. */
final class Html {
    private Html() {}

    static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }

    /** These classes stop "$5 or $10" from being typeset as a formula. */
    static String literal(String html) {
        return "<div class=\"tex2jax_ignore mathjax_ignore\">" + html + "</div>";
    }

    static String table(TableText table) {
        StringBuilder html =
                new StringBuilder("<p style=\"margin:0 0 0.3em\"><b>" + escape(table.caption()) + "</b></p>");
        html.append("<table style=\"margin-left:0;table-layout:auto\"><thead>")
                .append(row("th", table, TableText.Shown::heading))
                .append("</thead><tbody>");
        IntStream.range(0, table.rowCount())
                .forEach(row ->
                        html.append(row("td", table, column -> column.cells().get(row))));
        return literal(html + "</tbody></table>" + table.footnote());
    }

    private static String row(String tag, TableText table, Function<TableText.Shown, String> cell) {
        return table.columns().stream()
                .map(column -> "<%s style=\"text-align:%s\">%s</%1$s>"
                        .formatted(tag, column.numeric() ? "right" : "left", escape(cell.apply(column))))
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    static String progress(Progress.State state) {
        String bar = "<progress max=\"1000\" value=\"" + Math.round(1000 * state.fraction()) + "\"></progress> ";
        return literal((state.ended() ? "" : bar) + "<small>" + escape(state.toString()) + "</small>");
    }
}
