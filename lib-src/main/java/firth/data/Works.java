package firth.data;

import firth.core.FirthException;
import firth.internal.fetch.Catalogue;
import firth.internal.fetch.Source;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.List;

/** The SCTA's works in the catalogue, by name. */
final class Works {
    private Works() {}

    /** The SCTA's own name for a work: its archive's, without the commit. */
    static String id(Source work) {
        return work.file().replaceFirst("-[0-9a-f]{40}\\.zip$", "");
    }

    static List<Source> all() {
        return Catalogue.sources("scta");
    }

    /** Looks a work up as a corpus does a document: by its id, or by words of its author and title. */
    static Source find(String name) {
        List<Source> works = all();
        List<Document> titles = works.stream()
                .map(work -> new Document(id(work), work.title(), work.title()))
                .toList();
        try {
            return works.get(titles.indexOf(Corpus.of(titles, Tokenizer.words()).find(name)));
        } catch (FirthException e) {
            throw new FirthException(e.getMessage() + "\nDatasets.works() lists the SCTA's works.", e);
        }
    }
}
