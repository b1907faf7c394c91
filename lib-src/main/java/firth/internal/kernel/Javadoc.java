package firth.internal.kernel;

import com.google.common.html.HtmlEscapers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Lays out a Javadoc comment for a tooltip. JShell's own formatter runs sentences together. */
final class Javadoc {
    private static final Pattern INLINE_TAG = Pattern.compile("\\{@(\\w+)[ \\t]*");

    private Javadoc() {}

    static String html(String signature, String comment) {
        String body = inlineTags(comment.replaceAll("(?m)^ ", ""))
                .replace("<pre><code>\n", "<pre><code>")
                .replaceAll("(?m)^ *@param +(\\S+)", "<br><code>$1</code>:")
                .replaceAll("(?m)^ *@return ", "<br>Returns ")
                .replaceAll("(?m)^ *@(?:throws|exception) +(?:\\w+\\.)*(\\w+)", "<br>Throws <code>$1</code>")
                .replaceAll("(?m)^ *@(since|author|see|jls|jvms|spec)\\b.*", "")
                .replaceAll("(?m)^ *@(apiNote|implNote|implSpec)", "<br>");
        return "<p><b><code>" + escape(signature) + "</code></b></p>\n<div>" + body.strip() + "</div>";
    }

    /** For front ends that show no HTML. */
    static String plain(String html) {
        return StringEscapeUtils.unescapeHtml4(html.replaceAll("</?[a-zA-Z][^>]*>", ""));
    }

    private static String inlineTags(String text) {
        StringBuilder html = new StringBuilder();
        int done = 0;
        for (Matcher tag = INLINE_TAG.matcher(text); tag.find(done); ) {
            int end = closingBrace(text, tag.end());
            String inside = text.substring(tag.end(), end);
            html.append(text, done, tag.start())
                    .append(
                            switch (tag.group(1)) {
                                case "return" -> "Returns " + inlineTags(inside) + ".";
                                case "link", "linkplain" ->
                                    "<code>"
                                            + escape(inside.replaceFirst("^#", "")
                                                    .replace('#', '.')) + "</code>";
                                case "snippet" -> "<pre>" + escape(inside.replaceFirst("^[^:]*:", "")) + "</pre>";
                                default -> "<code>" + escape(inside) + "</code>";
                            });
            done = Math.min(end + 1, text.length());
        }
        return html.append(text, done, text.length()).toString();
    }

    private static int closingBrace(String text, int start) {
        int depth = 1;
        for (int i = start; i < text.length(); i++) {
            depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return text.length();
    }

    private static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }
}
