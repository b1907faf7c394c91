package firth.internal.fetch;

import firth.core.FirthException;
import firth.internal.formats.SctaWork;
import firth.text.Document;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A file or folder of a dataset, and the catalogue's entry that it stands for. */
public record Part(Path path, Source source) {
    public boolean isPublished() {
        return source.matches(path);
    }

    public long bytes() {
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        } catch (IOException e) {
            throw FirthException.cannot("read", path, e);
        }
    }

    /** The documents of a part that is one of the SCTA's works. */
    public List<Document> work() {
        boolean byArticle = source.dataset().equals("aquinas");
        return SctaWork.read(
                path,
                new SctaWork.About(source.title(), byArticle, !source.address().isEmpty()));
    }
}
