package firth.notebook;

import firth.text.Document;

/** One column of a {@link SideBySide}: a document's text with some stretches marked, from left to right. */
final class MarkedText {
    static final String HIGHLIGHT = "background-color:#f0e442;color:#000";

    private final Document document;
    private final StringBuilder html = new StringBuilder();
    private int at;

    /** Shows the text from this character on. */
    MarkedText(Document document, int from) {
        this.document = document;
        at = from;
        html.append(from > 0 ? "… " : "");
    }

    static String marked(String text, String style) {
        return "<mark style=\"" + style + "\">" + Html.escape(text) + "</mark>";
    }

    void mark(int start, int end, String style) {
        int from = Math.max(at, start); // a tokenizer's tokens may overlap
        if (from < end) {
            html.append(Html.escape(document.text().substring(at, from)));
            html.append(marked(document.text().substring(from, end), style));
            at = end;
        }
    }

    /** The column, which ends at this character. On a narrow screen the second moves under the first. */
    String upTo(int end) {
        String link = document.get("link").matches("https?://\\S+")
                ? " (<a style=\"color:inherit;text-decoration:underline\" href=\"" + Html.escape(document.get("link"))
                        + "\">source</a>)"
                : "";
        String rest = document.text().substring(at, Math.max(at, end))
                + (end < document.text().length() ? " …" : "");
        return "<div style=\"display:inline-block;vertical-align:top;width:47%;min-width:280px;margin-right:2%;word-wrap:break-word\"><p><b>"
                + Html.escape(document.title()) + "</b>" + link
                + "</p><div dir=\"auto\" style=\"max-height:26em;overflow:auto;white-space:pre-wrap\">"
                + html + Html.escape(rest) + "</div></div>";
    }
}
