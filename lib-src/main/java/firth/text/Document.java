package firth.text;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A text with a name: {@code new Document("1", "A title", "The text.")}.
 *
 * @param id its key in every Space, which no other document may have
 * @param title what tables and maps show for it
 * @param text the text
 * @param metadata anything else about it, such as {@code work}, {@code author}, {@code link} or a spreadsheet's columns
 */
public record Document(String id, String title, String text, Map<String, String> metadata) {
    public Document {
        Objects.requireNonNull(id, "A document needs an id.");
        Objects.requireNonNull(title, "A document needs a title.");
        Objects.requireNonNull(text, "A document needs a text.");
        metadata = metadata.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(metadata));
    }

    public Document(String id, String title, String text) {
        this(id, title, text, Map.of());
    }

    /**
     * Documents for bare texts, numbered from 1 and titled by their first words.
     *
     * @param texts one for each document
     */
    public static List<Document> numbered(List<String> texts) {
        return IntStream.range(0, texts.size())
                .mapToObj(i -> untitled(Integer.toString(i + 1), texts.get(i), Map.of()))
                .toList();
    }

    /** A document titled by its first words. */
    public static Document untitled(String id, String text, Map<String, String> metadata) {
        return new Document(id, opening(text, 60), text, metadata);
    }

    /**
     * One piece of metadata, or "" if this document lacks it.
     *
     * @param field its name, such as a column's heading; case, spaces and punctuation do not matter
     */
    public String get(String field) {
        return find(field).orElse("");
    }

    Optional<String> find(String field) {
        return Optional.ofNullable(metadata.get(field))
                .or(() -> metadata.entrySet().stream()
                        .filter(entry -> letters(entry.getKey()).equals(letters(field)))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    private static String letters(String field) {
        String words = String.join("", Tokenizer.words().tokenize(field)).replace("'", "");
        return words.isEmpty() ? field : words;
    }

    private static String opening(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int space = text.lastIndexOf(' ', length);
        return text.substring(0, space > length / 2 ? space : text.offsetByCodePoints(0, length / 2)) + " …";
    }

    @Override
    public String toString() {
        return title + " [" + id + "]\n" + opening(text, 400);
    }
}
