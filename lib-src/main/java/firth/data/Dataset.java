package firth.data;

import firth.core.FirthException;
import firth.core.Progress;
import firth.core.Tabular;
import firth.eval.Analogy;
import firth.eval.MarkedQuotation;
import firth.eval.Parallel;
import firth.eval.Rating;
import firth.internal.fetch.Catalogue;
import firth.internal.fetch.Part;
import firth.internal.fetch.Source;
import firth.internal.formats.Input;
import firth.internal.formats.SctaWork;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.pairs.Pair;
import firth.text.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** The files of one dataset, as found on this computer. Showing it says what they are, and whether they are the published ones. */
public final class Dataset implements Tabular {
    private final String name;
    private final List<Part> parts;
    private final boolean practice;
    private final List<Source> missing;
    private final Map<Part, Boolean> published = new ConcurrentHashMap<>();

    Dataset(String name, List<Part> parts, boolean practice) {
        this(name, parts, practice, List.of());
    }

    Dataset(String name, List<Part> parts, boolean practice, List<Source> missing) {
        this.missing = missing;
        this.name = name;
        this.parts = List.copyOf(parts);
        this.practice = practice;
    }

    /** The dataset's first file. */
    public Path path() {
        return parts.getFirst().path();
    }

    /** Whether this is the small model-written practice set. */
    public boolean isPractice() {
        return practice;
    }

    /** Whether every file is here, with its published checksum. Only then can a run replicate a published figure. */
    public boolean isPublished() {
        return missing.isEmpty() && parts.stream().allMatch(this::isPublished);
    }

    private boolean isPublished(Part part) {
        return !practice && published.computeIfAbsent(part, Part::isPublished);
    }

    /** The texts of {@code wikipedia}, {@code aquinas}, {@code quotations}, {@code scta} or a single work. */
    public List<Document> documents() {
        if (!isScta()) {
            return Texts.read(path());
        }
        return Input.guarded(Datasets.folder(), _ -> works());
    }

    private boolean isScta() {
        return Set.of("aquinas", "quotations", "scta").contains(name);
    }

    /**
     * The quotations of five words or more that the SCTA's editors marked in this work, and traced to some sources.
     * Most true quotations are not marked.
     *
     * @param sources the documents of the works that are quoted
     * @throws FirthException if this dataset is not the SCTA's
     */
    public List<MarkedQuotation> quotationsOf(List<Document> sources) {
        if (!isScta()) {
            throw new FirthException(
                    "Only the SCTA's works have marked quotations. Try Datasets.work(\"Peter Lombard\").");
        }
        Set<String> ids = sources.stream().map(Document::id).collect(Collectors.toSet());
        return Input.guarded(
                Datasets.folder(),
                _ -> parts.stream()
                        .flatMap(part ->
                                SctaWork.marks(
                                        part.path(), part.source().dataset().equals("aquinas"), ids)
                                        .stream())
                        .toList());
    }

    private List<Document> works() {
        List<Document> documents = new ArrayList<>();
        try (Progress progress = new Progress(
                "Reading TEI", parts.stream().mapToLong(Part::bytes).sum())) {
            for (Part part : parts) {
                documents.addAll(part.work());
                progress.advance(part.bytes());
            }
        }
        return List.copyOf(documents);
    }

    /** The labelled questions of {@code quora}. */
    public List<Pair> pairs() {
        return Pairs.read(path());
    }

    /** The pairs of article ids in {@code parallels}. */
    public List<Parallel> parallels() {
        return parts.stream()
                .flatMap(part -> Judgements.wittsParallels(part.path()).stream())
                .distinct()
                .toList();
    }

    /** The rated words of {@code wordsim} or {@code simlex}. */
    public List<Rating> ratings() {
        return Judgements.ratings(path());
    }

    /** The questions of {@code analogies}. */
    public List<Analogy> analogies() {
        return Judgements.analogies(path());
    }

    @Override
    public Table toTable() {
        return report(this);
    }

    /**
     * One table that says which files several datasets are, and whether they are the published ones.
     *
     * @param datasets those that a lesson uses
     */
    public static Table report(Dataset... datasets) {
        List<List<String>> rows = new ArrayList<>();
        for (Dataset dataset : datasets) {
            dataset.parts.forEach(part -> rows.add(dataset.describe(part)));
            dataset.missing.forEach(source -> rows.add(
                    List.of(source.file(), "", "missing: its download failed", source.licence(), source.title())));
        }
        String caption;
        if (Stream.of(datasets).anyMatch(Dataset::isPractice)) {
            caption = "Running on the PRACTICE SET, because FIRTH_PRACTICE is set. It is tiny and model-written: the"
                    + " code works on it, but its figures mean nothing.";
        } else if (Stream.of(datasets).allMatch(Dataset::isPublished)) {
            caption = "Running on the published data.";
        } else {
            caption =
                    "Running on data that is not all the published data, so figures will differ from the published ones.";
        }
        return TableBuilder.of(caption, rows)
                .text("File", row -> row.get(0))
                .text("Size", row -> row.get(1))
                .text("Published file?", row -> row.get(2))
                .text("Licence", row -> row.get(3))
                .text("Source", row -> row.get(4))
                .build();
    }

    private List<String> describe(Part part) {
        String file = String.valueOf(part.path().getFileName()).replaceFirst("(-[0-9a-f]{7})[0-9a-f]{33}", "$1…");
        boolean standIn = !practice && !isPublished(part);
        return List.of(
                file,
                Catalogue.readable(part.bytes()),
                isPublished(part) ? "yes" : "no",
                part.source().licence() + (standIn ? " (of the published file)" : ""),
                (standIn ? "in place of: " : "") + part.source().title());
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
