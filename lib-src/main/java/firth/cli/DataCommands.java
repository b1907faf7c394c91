package firth.cli;

import firth.core.FirthException;
import firth.data.Datasets;
import firth.encoder.Encoder;
import firth.internal.fetch.Catalogue;
import firth.internal.fetch.Part;
import firth.internal.fetch.Source;
import firth.internal.runtime.Workers;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** The commands about datasets. */
final class DataCommands {
    private DataCommands() {}

    static Table list() {
        List<String> names = Stream.of(Catalogue.CLASSROOM, List.of("scta"), Catalogue.MODELS)
                .flatMap(List::stream)
                .toList();
        String caption = "Datasets in " + Datasets.folder()
                + "\nDownload some by name, or all but scta and the models with: ./firth data classroom\n";
        return TableBuilder.of(caption, names)
                .text("Name", name -> name)
                .text("Here?", name -> Catalogue.isPresent(name, Datasets.folder()) ? "yes" : "no")
                .text(
                        "Download",
                        name -> Catalogue.readable(Catalogue.sources(name).stream()
                                .mapToLong(Source::bytes)
                                .sum()))
                .text("Licence", DataCommands::licence)
                .build();
    }

    private static String licence(String name) {
        List<String> licences =
                Catalogue.sources(name).stream().map(Source::licence).distinct().toList();
        return licences.size() > 2 ? "by work, most non-commercial" : String.join("; ", licences);
    }

    /** Fetches these datasets, and prints what came of each. It fails only at the end, if a file is still missing. */
    static void download(List<String> names) {
        Map<String, List<Source>> datasets = new LinkedHashMap<>();
        names.stream()
                .flatMap(name -> name.equals("classroom") ? Catalogue.CLASSROOM.stream() : Stream.of(name))
                .forEach(name -> datasets.put(name, Catalogue.sources(name))); // a mistyped name fails here
        download(datasets, Datasets.folder());
    }

    static void download(Map<String, List<Source>> datasets, Path folder) {
        List<String> missing = new ArrayList<>();
        Map<String, List<Part>> found = new LinkedHashMap<>();
        datasets.forEach((name, sources) -> {
            List<Part> parts = new ArrayList<>();
            for (Source source : sources) {
                try {
                    parts.addAll(Catalogue.fetch(name, List.of(source), folder));
                } catch (FirthException e) {
                    System.err.println("firth: " + reason(e));
                    missing.add(source.file());
                }
            }
            found.put(name, parts);
        });
        System.out.println(TableText.of(TableBuilder.of("Datasets in " + folder, List.copyOf(found.entrySet()))
                .text("Name", Map.Entry::getKey)
                .text(
                        "Files here",
                        entry -> entry.getValue().size() + " of "
                                + datasets.getOrDefault(entry.getKey(), List.of())
                                        .size())
                .text("Published files?", entry -> published(entry.getValue()))
                .build()));
        if (!missing.isEmpty()) {
            throw new FirthException("Still missing: " + String.join(", ", missing) + ". Run the command again, which"
                    + " fetches only those, or put them in " + folder + " yourself.");
        }
    }

    private static String published(List<Part> parts) {
        if (parts.isEmpty()) {
            return "";
        }
        return parts.stream().allMatch(Part::isPublished) ? "yes" : "not all";
    }

    private static String reason(FirthException e) {
        return String.valueOf(e.getMessage()).replaceFirst(" Try again.*", "");
    }

    /** Fetches the English encoder for a lesson, or says that the lesson is left out. */
    static boolean fetchEncoder(String lesson) {
        try {
            Encoder.english();
            return true;
        } catch (FirthException e) {
            System.err.println("firth: leaving out " + lesson + ". " + e.getMessage());
            return false;
        }
    }

    /** Fetches the lessons' data, and returns the value of FIRTH_PRACTICE that covers whatever could not be had. */
    static String fetchOrPractise() {
        List<String> names = Catalogue.CLASSROOM;
        Set<String> practice = new ConcurrentSkipListSet<>();
        // All at once, so that hosts that do not answer cost one time-out between them.
        try (Workers workers = new Workers(names.size())) {
            workers.run(names.size(), i -> {
                if (Datasets.isPractice(names.get(i))) {
                    practice.add(names.get(i));
                    return;
                }
                try {
                    Datasets.named(names.get(i));
                } catch (FirthException e) {
                    System.err.println("firth: " + names.get(i) + " is not in " + Datasets.folder() + ". " + reason(e));
                    practice.add(names.get(i));
                }
            });
        }
        if (!practice.isEmpty()) {
            System.err.println(
                    "firth: using the small practice set, with FIRTH_PRACTICE=" + String.join(",", practice));
        }
        return String.join(",", practice);
    }
}
