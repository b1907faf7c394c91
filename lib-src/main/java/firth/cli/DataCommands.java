package firth.cli;

import firth.core.FirthException;
import firth.core.Report;
import firth.core.Workers;
import firth.data.Dataset;
import firth.data.Datasets;
import firth.data.Source;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands about datasets. */
final class DataCommands {
    private DataCommands() {}

    static Report list() {
        List<String> names =
                Stream.concat(Datasets.CLASSROOM.stream(), Stream.of("scta")).toList();
        String caption = "Datasets in " + Datasets.folder()
                + "\nDownload some by name, or all but scta with: ./firth data classroom\n";
        return Report.of(caption, "Name", "Here?", "Download", "Licence").rows(names, name -> {
            List<Source> sources = Datasets.sources(name);
            Set<String> licences =
                    sources.stream().map(Source::licence).collect(Collectors.toCollection(LinkedHashSet::new));
            return List.of(
                    name,
                    Datasets.isPresent(name) ? "yes" : "no",
                    Dataset.readable(sources.stream().mapToLong(Source::bytes).sum()),
                    licences.size() > 2 ? "by work, most non-commercial" : String.join("; ", licences));
        });
    }

    static Report download(List<String> names) {
        List<String> all = names.stream()
                .flatMap(name -> name.equals("classroom") ? Datasets.CLASSROOM.stream() : Stream.of(name))
                .toList();
        all.forEach(Datasets::sources); // a mistyped name fails before the first download
        return Dataset.report(all.stream().map(Datasets::named).toArray(Dataset[]::new));
    }

    /** Fetches the lessons' data, and returns the value of FIRTH_PRACTICE that covers whatever could not be had. */
    static String fetchOrPractise() {
        List<String> names = Datasets.CLASSROOM;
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
