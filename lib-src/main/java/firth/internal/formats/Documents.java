package firth.internal.formats;

import firth.core.FirthException;
import firth.internal.runtime.Workers;
import firth.text.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes documents of a file, a folder or a zip, whatever the formats in it.
 *
 * @param encoding a charset's name, or "" to detect it
 * @param byParagraph whether to cut each text into its paragraphs
 */
public record Documents(TextTable table, String encoding, boolean byParagraph) {
    private static final Pattern BLANK_LINE = Pattern.compile("\\n\\h*+\\n");
    private static final Pattern LINE_BREAK = Pattern.compile("\\n");

    public List<Document> read(Path path) {
        List<Document> documents =
                Input.guarded(path, file -> Archive.isArchive(file) ? archive(file) : alone(Input.of(file)));
        if (documents.stream().allMatch(document -> document.text().isBlank())) {
            throw new FirthException(path + " holds no text.");
        }
        return documents;
    }

    private List<Document> archive(Path path) {
        try (Archive archive = new Archive(path)) {
            List<String> names = archive.names();
            boolean isZip = !Files.isDirectory(path);
            if (isZip && names.size() == 1 && !names.getFirst().contains("/")) {
                return alone(archive.input(names.getFirst()));
            }
            // Zipping a folder puts its name before every file's. Without it, the zip has the folder's own ids.
            String top = isZip && !names.isEmpty() ? names.getFirst().replaceFirst("(?s)^([^/]*/)?.*", "$1") : "";
            int skip = names.stream().allMatch(name -> name.startsWith(top)) ? top.length() : 0;
            Map<String, String> fileById = new HashMap<>();
            List<Document> documents = new ArrayList<>();
            for (String name : names) {
                Workers.stopIfInterrupted();
                for (Document document : among(archive.input(name).in(encoding), stem(name.substring(skip)))) {
                    String earlier = fileById.put(document.id(), name);
                    if (earlier != null) {
                        throw new FirthException("In " + path + ", " + earlier + " and " + name + " both give the id \""
                                + document.id() + "\". Move one out, or give each its own name or ids.");
                    }
                    documents.add(document);
                }
            }
            return List.copyOf(documents);
        }
    }

    private List<Document> alone(Input file) {
        Input input = file.in(encoding);
        Format format = Format.of(input);
        if (isTable(input, format) || (table.isChosen() && (format == Format.TEXT || format == Format.UNKNOWN))) {
            return rows(input, "");
        }
        if (format != Format.TEXT) {
            return among(input, stem(input.name().replaceFirst("(?s).*[/\\\\]", "")));
        }
        List<String> texts =
                byParagraph ? paragraphs(plain(input), BLANK_LINE) : input.lines(all -> all.map(String::strip));
        return IntStream.range(0, texts.size())
                .filter(i -> !texts.get(i).isBlank())
                .mapToObj(i -> Document.untitled(Integer.toString(i + 1), texts.get(i), Map.of()))
                .toList();
    }

    /** A file's name without its ending. macOS decomposes the accents in it, and nobody types them that way. */
    private static String stem(String file) {
        return Normalizer.normalize(file, Normalizer.Form.NFC)
                .replaceFirst("(?i)(\\.([a-z]{1,4}|xhtml|jsonl|ndjson|markdown))?(\\.gz)?$", "");
    }

    private boolean isTable(Input input, Format format) {
        return switch (format) {
            case DELIMITED, JSON, WORKBOOK -> true;
            case TEXT -> table.startsLikeTable(input);
            default -> false;
        };
    }

    private List<Document> rows(Input input, String prefix) {
        return cut(table.documents(input, prefix), BLANK_LINE);
    }

    /** Reads one of a folder's files. */
    private List<Document> among(Input input, String name) {
        Format format = Format.of(input);
        if (isTable(input, format)) {
            return rows(input, name + ":");
        }
        List<Prose> texts = switch (format) {
            case TEXT -> List.of(new Prose("", "", plain(input)));
            case TEI -> tei(input);
            case HTML -> List.of(Html.read(input));
            case WORD ->
                List.of(Format.withLibrary(
                        input, "a Word file", "org.zwobble.mammoth:mammoth:1.7.0", () -> Word.read(input)));
            case PDF ->
                List.of(Format.withLibrary(input, "a PDF", "org.apache.pdfbox:pdfbox:3.0.8", () -> Pdf.read(input)));
            default -> throw Format.unknown(input);
        };
        List<Document> documents = IntStream.range(0, texts.size())
                .mapToObj(i -> document(name, texts.size() == 1 ? name : name + ":" + (i + 1), texts.get(i)))
                .toList();
        return cut(documents, format == Format.TEXT ? BLANK_LINE : LINE_BREAK);
    }

    private static Document document(String file, String id, Prose prose) {
        int slash = file.lastIndexOf('/');
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("folder", file.substring(0, Math.max(0, slash)));
        metadata.put("author", prose.author());
        metadata.values().removeIf(String::isEmpty);
        String title = prose.title().isEmpty() ? id.substring(slash + 1) : prose.title();
        return new Document(id, title, prose.text(), metadata);
    }

    private static String plain(Input input) {
        return input.text().lines().collect(Collectors.joining("\n")).strip();
    }

    private static List<Prose> tei(Input input) {
        List<Tei> texts = Tei.read(input);
        if (texts.stream().allMatch(tei -> tei.text().isEmpty())) {
            throw new FirthException(input.name() + " has no TEI text: no words in the text element of a TEI element."
                    + " Firth reads no other XML. Mend it, or move it out of the folder.");
        }
        return texts.stream()
                .map(tei -> new Prose(tei.title(), tei.author(), tei.text()))
                .toList();
    }

    private List<Document> cut(List<Document> documents, Pattern between) {
        if (!byParagraph) {
            return documents;
        }
        List<Document> parts = new ArrayList<>();
        for (Document whole : documents) {
            Map<String, String> metadata = new LinkedHashMap<>(whole.metadata());
            metadata.putIfAbsent("work", whole.title());
            List<String> texts = paragraphs(whole.text(), between);
            for (int i = 0; i < texts.size(); i++) {
                parts.add(Document.untitled(whole.id() + ":" + (i + 1), texts.get(i), metadata));
            }
        }
        return List.copyOf(parts);
    }

    private static List<String> paragraphs(String text, Pattern between) {
        return between.splitAsStream(text)
                .map(Prose::unwrapped)
                .filter(paragraph -> !paragraph.isEmpty())
                .toList();
    }
}
