package firth.internal.kernel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import jdk.jshell.SourceCodeAnalysis.Documentation;

/** What Shift+Tab shows: the signature and Javadoc of the name at the cursor, or of the call around it. */
record Help(SourceCodeAnalysis analysis) {
    /** Finds the owner and the name in "T firth.dense.Trainer<T>.epochs(int)". */
    private static final Pattern METHOD = Pattern.compile("([\\w.]+)(?:<[^(]*>)?\\.(\\w+)\\(");

    private static final Pattern STRING_OR_COMMENT = Pattern.compile("\"(?:[^\"\\\\\\n]|\\\\.)*+\"?|'\\\\?.'|//.*");

    /** The help, as HTML. */
    Optional<String> at(String code, int cursor) {
        return questions(code, cursor).stream()
                .map(this::lookUp)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .map(found -> found.stream()
                        .map(this::atItsOwner)
                        .sorted(Comparator.comparingInt(
                                overload -> overload.signature().length()))
                        .map(this::html)
                        .collect(Collectors.joining("\n\n<hr>")));
    }

    /** For a method that is inherited, JShell finds neither the parameters' names nor the Javadoc. */
    private Documentation atItsOwner(Documentation found) {
        Matcher method = METHOD.matcher(found.signature());
        if (found.javadoc() != null || !method.find()) {
            return found;
        }
        return lookUp("((" + method.group(1) + ") null)." + method.group(2) + "(").stream()
                .filter(own -> own.signature().replaceAll(" \\w+(?=[,)])", "").equals(found.signature()))
                .findFirst()
                .orElse(found);
    }

    private String html(Documentation found) {
        String signature = found.signature().replaceFirst("<[^ (]+ extends [^(]*>\\.", ".");
        String comment = found.javadoc();
        if (comment == null && signature.matches("[\\w.]+\\(.*")) { // a constructor, which its class may explain
            comment = lookUp(signature.substring(0, signature.indexOf('('))).stream()
                    .findFirst()
                    .map(Documentation::javadoc)
                    .orElse(null);
        }
        // JShell repeats a record's components.
        return Javadoc.html(
                Errors.tidy(signature).replaceFirst("(\\(.*\\))\\1$", "$1"), Objects.requireNonNullElse(comment, ""));
    }

    /** JShell describes whatever a text ends on, and knows a method only by its opening bracket. */
    private static List<String> questions(String code, int cursor) {
        int end = cursor;
        while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
            end++;
        }
        String before = code.substring(0, end);
        List<String> questions = new ArrayList<>();
        if (end > 0 && Character.isJavaIdentifierPart(code.charAt(end - 1))) {
            questions.add(before + "(");
            questions.add(before);
        }
        // The call that the cursor is in, or has just closed.
        String outsideStrings = STRING_OR_COMMENT
                .matcher(before)
                .replaceAll(text -> " ".repeat(text.group().length()));
        int depth = 0;
        for (int i = end - (before.endsWith(")") ? 2 : 1); i >= 0; i--) {
            depth += outsideStrings.charAt(i) == ')' ? 1 : outsideStrings.charAt(i) == '(' ? -1 : 0;
            if (depth < 0) {
                questions.add(before.substring(0, i + 1));
                break;
            }
        }
        return questions;
    }

    /** JShell reads the text as a method's body, where a cell's own methods and imports are out of place. */
    private List<Documentation> lookUp(String question) {
        String last = question;
        for (CompletionInfo first = analysis.analyzeCompletion(last);
                first.completeness().isComplete() && !first.remaining().isBlank();
                first = analysis.analyzeCompletion(last)) {
            last = first.remaining();
        }
        return Stream.of(question, last, "class Cell { " + last, "Object value = " + last)
                .distinct()
                .map(text -> analysis.documentation(text, text.length(), true))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
