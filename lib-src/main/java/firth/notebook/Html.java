package firth.notebook;

import firth.core.Progress;
import firth.core.Report;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** HTML for a cell's output. Styles are inline and colours inherited, to suit untrusted notebooks and both themes. */
public final class Html {
    private Html() {}

    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** These classes stop "$5 or $10" from being typeset as a formula. */
    static String literal(String html) {
        return "<div class=\"tex2jax_ignore mathjax_ignore\">" + html + "</div>";
    }

    static String table(Report report) {
        List<List<String>> cells = report.shownCells();
        List<String> styles = IntStream.range(0, report.columns().size())
                .mapToObj(column -> report.first(Report.SHOWN_ROWS).rows().stream()
                        .allMatch(row -> row.get(column) instanceof Number))
                .map(numeric -> " style=\"text-align:" + (numeric ? "right" : "left") + "\">")
                .toList();
        StringBuilder html =
                new StringBuilder("<p style=\"margin:0 0 0.3em\"><b>" + escape(report.caption()) + "</b></p>");
        html.append("<table style=\"margin-left:0;table-layout:auto\"><thead>")
                .append(row("th", report.columns(), styles))
                .append("</thead><tbody>");
        cells.forEach(row -> html.append(row("td", row, styles)));
        return literal(html + "</tbody></table>" + report.footnote());
    }

    private static String row(String tag, List<String> cells, List<String> styles) {
        return IntStream.range(0, cells.size())
                .mapToObj(i -> "<" + tag + styles.get(i) + escape(cells.get(i)) + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    static String progress(Progress.State state) {
        String bar = "<progress max=\"1000\" value=\"" + Math.round(1000 * state.fraction()) + "\"></progress> ";
        return literal((state.ended() ? "" : bar) + "<small>" + escape(state.toString()) + "</small>");
    }
}
