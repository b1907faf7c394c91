package firth.cli;

import firth.core.FirthException;
import firth.data.Dataset;
import firth.data.Datasets;
import firth.internal.fetch.Catalogue;
import firth.internal.fetch.Source;
import firth.internal.runtime.Workers;
import firth.internal.tables.TableBuilder;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** The commands about datasets. */
final class DataCommands {
    private DataCommands() {}

    static Table list() {
        List<String> names =
                Stream.concat(Catalogue.CLASSROOM.stream(), Stream.of("scta")).toList();
        String caption = "Datasets in " + Datasets.folder()
                + "\nDownload some by name, or all but scta with: ./firth data classroom\n";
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

    static Table download(List<String> names) {
        List<String> all = names.stream()
                .flatMap(name -> name.equals("classroom") ? Catalogue.CLASSROOM.stream() : Stream.of(name))
                .toList();
        all.forEach(Catalogue::sources); // a mistyped name fails before the first download
        return Dataset.report(all.stream().map(Datasets::named).toArray(Dataset[]::new));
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
                    System.err.println("firth: " + names.get(i) + " is not in " + Datasets.folder() + ". "
                            + String.valueOf(e.getMessage()).replaceFirst(" Try again.*", ""));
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
