package firth.internal.formats;

import com.google.common.base.CharMatcher;
import java.util.stream.Collectors;

/** The text of one file, with its title and author, or "" where the file gives none. */
record Prose(String title, String author, String text) {
    /** A text with a paragraph on each line, and no empty lines. */
    static Prose ofLines(String title, String lines) {
        return new Prose(
                title,
                "",
                lines.lines()
                        .map(line -> unwrapped(line.replace("\u00ad", ""))) // a soft hyphen is not seen
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.joining("\n")));
    }

    /** Each run of white space as one space. */
    static String unwrapped(String paragraph) {
        return CharMatcher.whitespace().trimAndCollapseFrom(paragraph, ' ');
    }
}
