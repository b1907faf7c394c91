package firth.data;

import firth.core.FirthException;
import firth.internal.formats.Archive;
import firth.internal.formats.Input;
import firth.internal.formats.Sheet;
import firth.internal.formats.Tei;
import firth.internal.runtime.Workers;
import firth.text.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads your own documents from a text file, a table, TEI, a folder of these, or any of them in gzip or zip. */
public final class Texts {
    private static final Sheet.Column TEXT = new Sheet.Column("text", "content", "body", "document");
    private static final Sheet.Column ID = new Sheet.Column("id");
    private static final Sheet.Column TITLE = new Sheet.Column("title");

    private final Sheet.Column text;
    private final Sheet.Column id;
    private final Sheet.Column title;

    private Texts(Sheet.Column text, Sheet.Column id, Sheet.Column title) {
        this.text = text;
        this.id = id;
        this.title = title;
    }

    /**
     * Reads documents. In a text file each line is one, with its line number as id. In a folder each file is one, with
     * its name as id. In a table each row is one, from the columns text, id and title; the others become metadata.
     */
    public static List<Document> read(Path path) {
        return new Texts(TEXT, ID, TITLE).from(path);
    }

    /** Chooses a table's columns, as in {@code Texts.column("abstract").id("doi").from(path)}. */
    public static Texts column(String text) {
        return new Texts(new Sheet.Column(text), ID, TITLE);
    }

    public Texts id(String column) {
        return new Texts(text, new Sheet.Column(column), title);
    }

    public Texts title(String column) {
        return new Texts(text, id, new Sheet.Column(column));
    }

    /** As {@link #read}, with the chosen columns. */
    public List<Document> from(Path path) {
        List<Document> documents = Archive.isArchive(path) ? archive(path) : alone(Input.of(path));
        if (documents.isEmpty()) {
            throw new FirthException(path + " holds no text.");
        }
        return documents;
    }

    private List<Document> archive(Path path) {
        try (Archive archive = new Archive(path)) {
            List<String> names = archive.names();
            if (names.size() == 1
                    && !Files.isDirectory(path)
                    && !names.getFirst().contains("/")) {
                return alone(archive.input(names.getFirst()));
            }
            // Zipping a folder puts its name before every file's. Without it, the zip has the folder's own ids.
            String top = names.isEmpty() || Files.isDirectory(path)
                    ? ""
                    : names.getFirst().replaceFirst("^([^/]*/)?.*", "$1");
            int skip = names.stream().allMatch(name -> name.startsWith(top)) ? top.length() : 0;
            return names.stream()
                    .flatMap(name -> among(archive.input(name), name.substring(skip)).stream())
                    .toList();
        }
    }

    private List<Document> alone(Input input) {
        if (input.is(".xml", ".tei")) {
            return among(input, input.name().replaceFirst(".*[/\\\\]", ""));
        }
        if (isTable(input) || !text.equals(TEXT)) {
            return table(input, "");
        }
        List<String> lines = input.text().lines().map(String::strip).toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .mapToObj(i -> Document.untitled(Integer.toString(i + 1), lines.get(i), Map.of()))
                .toList();
    }

    /** Reads one of a folder's files. */
    private List<Document> among(Input input, String file) {
        Workers.stopIfInterrupted();
        // macOS decomposes the accents in file names, and nobody types them that way.
        String name = Normalizer.normalize(file, Normalizer.Form.NFC).replaceFirst("(?i)(\\.[a-z]{1,4})?(\\.gz)?$", "");
        int slash = name.lastIndexOf('/');
        Map<String, String> metadata =
                new LinkedHashMap<>(slash < 0 ? Map.of() : Map.of("folder", name.substring(0, slash)));
        if (isTable(input)) {
            return table(input, name + ":");
        }
        if (!input.is(".xml", ".tei")) {
            String content =
                    input.text().lines().collect(Collectors.joining("\n")).strip();
            return List.of(new Document(name, name.substring(slash + 1), content, metadata));
        }
        Tei tei = Tei.read(input);
        if (tei.text().isEmpty()) {
            throw new FirthException(
                    input.name() + " has no TEI text: no p, lg, l or ab inside a body. Mend or move it.");
        }
        if (!tei.author().isEmpty()) {
            metadata.put("author", tei.author());
        }
        return List.of(new Document(name, tei.title().isEmpty() ? name : tei.title(), tei.text(), metadata));
    }

    private static boolean isTable(Input input) {
        return input.is(".csv", ".tsv", ".tab");
    }

    /** Rows without an id column are numbered from 1, after a prefix that keeps a folder's tables apart. */
    private List<Document> table(Input input, String prefix) {
        Stream<Sheet.Column> chosen =
                Stream.of(id, title).filter(column -> !column.equals(ID) && !column.equals(TITLE));
        Sheet sheet = new Sheet(input, Stream.concat(Stream.of(text), chosen).toArray(Sheet.Column[]::new));
        List<Integer> used = Stream.of(text, id, title).map(sheet::indexOf).toList();
        Map<String, Document> documents = new LinkedHashMap<>();
        sheet.rows().forEachOrdered(row -> {
            Map<String, String> metadata = new LinkedHashMap<>();
            for (int column = 0; column < sheet.header().size(); column++) {
                String field = sheet.header().get(column).strip().toLowerCase(Locale.ROOT);
                if (!used.contains(column)
                        && !(field.isEmpty() && row.text(column).isEmpty())) {
                    boolean needsName = field.isEmpty() || metadata.containsKey(field);
                    metadata.put(needsName ? "column " + (column + 1) : field, row.text(column));
                }
            }
            String key = sheet.indexOf(id) < 0 ? prefix + (documents.size() + 1) : row.key(id);
            Document document = row.text(title).isBlank()
                    ? Document.untitled(key, row.text(text), metadata)
                    : new Document(key, row.text(title), row.text(text), metadata);
            if (documents.put(key, document) != null) {
                throw row.error("the id \"" + key + "\" was used before. Give each row its own.");
            }
        });
        return List.copyOf(documents.values());
    }
}
