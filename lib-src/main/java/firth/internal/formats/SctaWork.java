package firth.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import firth.eval.MarkedQuotation;
import firth.internal.runtime.Workers;
import firth.text.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads one work of the Scholastic Commentaries and Texts Archive. docs/data.md gives the rules. */
public final class SctaWork {
    /** A work's "Author, Title", whether each article is a document, and whether the SCTA's site has it. */
    public record About(String title, boolean byArticle, boolean online) {}

    private static final int FEWEST_WORDS = 20;
    private static final Pattern SENTENCES_ITEM = Pattern.compile("-l(\\d)(?:d(\\d+)|prol)q(\\d+)$");
    private static final Pattern SUMMA_LINK = Pattern.compile("(p1|p2p1|p2p2|p3)-q(\\d+)");
    private static final Map<String, String> SUMMA_PARTS =
            Map.of("p1", "I", "p2p1", "I-II", "p2p2", "II-II", "p3", "III");
    private static final Pattern ARTICLE = Pattern.compile("Articulus (\\d+)");

    /** Where an item stands in one of Aquinas's works: "ST I" and "q. 2". */
    private record Place(String part, String question) {}

    private record Read(Document document, List<Tei.Quote> quotes) {}

    private final Archive archive;
    private final About work;
    private final Map<String, List<String>> filesByItem = new LinkedHashMap<>();
    private final Map<String, Place> summaPlaces = new HashMap<>();

    private SctaWork(Archive archive, About work) {
        this.archive = archive;
        this.work = work;
        for (String name : archive.names()) {
            List<String> path = List.of(name.split("/", -1));
            String folder = path.size() < 2 ? "" : path.get(path.size() - 2);
            Matcher link = SUMMA_LINK.matcher(path.getLast());
            if (folder.equals("symlinks") && link.matches()) {
                String item =
                        new String(archive.input(name).bytes(), UTF_8).strip().replaceFirst(".*/", "");
                summaPlaces.put(item, new Place("ST " + SUMMA_PARTS.get(link.group(1)), "q. " + link.group(2)));
            } else if (name.endsWith(".xml")) {
                filesByItem.computeIfAbsent(folder, _ -> new ArrayList<>()).add(name);
            }
        }
    }

    public static List<Document> read(Path file, About work) {
        return readAll(file, work).stream().map(Read::document).toList();
    }

    /** The quotations that the work's editors trace to the documents with these ids. */
    public static List<MarkedQuotation> marks(Path file, boolean byArticle, Set<String> sources) {
        return readAll(file, new About("", byArticle, false)).stream()
                .flatMap(read -> SctaMarks.of(read.document(), read.quotes(), sources))
                .toList();
    }

    private static List<Read> readAll(Path file, About work) {
        try (Archive archive = new Archive(file)) {
            SctaWork reader = new SctaWork(archive, work);
            List<String> items = List.copyOf(reader.filesByItem.keySet());
            List<Read> documents = Workers.map(items.size(), i -> reader.item(items.get(i))).stream()
                    .flatMap(List::stream)
                    .toList();
            if (documents.isEmpty()) {
                throw new FirthException(
                        file + " holds no Latin TEI in the SCTA's layout. Delete it to download it again.");
            }
            return documents;
        }
    }

    private List<Read> item(String item) {
        for (String name : transcriptions(item)) {
            for (Tei tei : Tei.read(archive.input(name))) {
                if ((tei.language().isEmpty() || tei.language().startsWith("la"))
                        && !tei.text().isEmpty()) {
                    return work.byArticle() ? articles(item, tei) : whole(item, tei);
                }
            }
        }
        return List.of();
    }

    /** The item's transcriptions, the best first: the marked one, then ITEM.xml, then any *ITEM.xml. */
    private List<String> transcriptions(String item) {
        List<String> files = filesByItem.getOrDefault(item, List.of());
        List<String> endings = new ArrayList<>();
        for (String name : files) {
            if (name.endsWith("/transcriptions.xml")) {
                Xml.read(archive.input(name), SctaWork::marked).forEach(file -> endings.add("/" + file));
            }
        }
        endings.addAll(List.of("/" + item + ".xml", item + ".xml"));
        return endings.stream()
                .flatMap(ending -> files.stream().filter(name -> name.endsWith(ending)))
                .distinct()
                .toList();
    }

    private static List<String> marked(XMLStreamReader xml) throws XMLStreamException {
        List<String> files = new ArrayList<>();
        boolean inDefault = false;
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                if (xml.getLocalName().equals("manifestation")) {
                    inDefault = Xml.attribute(xml, "manifestationDefault").equals("true");
                } else if (Xml.attribute(xml, "use-for-extraction").equals("true")
                        || (inDefault && xml.getLocalName().equals("url"))) {
                    files.add(xml.getElementText().strip());
                }
            }
        }
        return files;
    }

    private List<Read> whole(String item, Tei tei) {
        if (tei.text().chars().filter(c -> c <= ' ').limit(FEWEST_WORDS).count() < FEWEST_WORDS - 1) {
            return List.of();
        }
        return List.of(new Read(document(item, work.title() + ", " + tei.title(), tei.text(), ""), tei.quotes()));
    }

    private List<Read> articles(String item, Tei tei) {
        Place place = place(item);
        String citation = place.part() + ", " + place.question();
        if (tei.divisions().isEmpty()) {
            // A question of the Sentences commentary may be one article. In the Summa such an item is a preface.
            return SENTENCES_ITEM.matcher(item).find()
                    ? List.of(new Read(document(item, citation, tei.text(), place.part()), tei.quotes()))
                    : List.of();
        }
        return tei.divisions().stream()
                .filter(division -> !division.text().isEmpty())
                .map(division -> new Read(
                        document(division.id(), citation + heading(division.headings()), division.text(), place.part()),
                        division.quotes()))
                .toList();
    }

    private Place place(String item) {
        Matcher id = SENTENCES_ITEM.matcher(item);
        if (!id.find()) {
            return summaPlaces.getOrDefault(item, new Place(work.title(), item));
        }
        int book = Integer.parseInt(id.group(1));
        String distinction = id.group(2) == null ? "prol." : "d. " + id.group(2);
        return new Place((book == 4 ? "IV" : "I".repeat(book)) + " Sent.", distinction + ", q. " + id.group(3));
    }

    private static String heading(List<String> headings) {
        String joined =
                headings.stream().filter(heading -> !heading.isEmpty()).limit(2).collect(Collectors.joining(": "));
        return joined.isEmpty() ? "" : ", " + ARTICLE.matcher(joined).replaceFirst("a. $1");
    }

    private Document document(String id, String title, String text, String part) {
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("author", work.title().replaceFirst(",.*", ""));
        metadata.put("work", work.title().replaceFirst("[^,]*, ", ""));
        metadata.put("part", part);
        metadata.put("link", work.online() ? "https://scta.info/resource/" + id : "");
        metadata.values().removeIf(String::isEmpty);
        return new Document(id, title, text, metadata);
    }
}
