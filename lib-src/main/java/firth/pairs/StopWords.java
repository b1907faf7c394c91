package firth.pairs;

import firth.text.Tokenizer;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/** English words that say little about a question's subject. */
public final class StopWords {
    /** The words, in lower case: "the", "of", "what" and so on. */
    public static final Set<String> ENGLISH =
            Collections.unmodifiableSet(new TreeSet<>(Tokenizer.whitespace().tokenize("""
            a an the this that these those some any each every all both other such own same
            i me my mine myself we us our ours you your yours yourself he him his she her hers it its itself
            they them their theirs themselves one
            who whom whose what which when where why how
            am is are was were be been being do does did doing have has had having
            can could will would shall should may might must
            about above after against among at before below between by down during for from in into of off on onto
            out over through to under until up with
            and as because but if nor or so than then though while
            again also here just no not now only there too very more most
            i'm i've it's what's don't doesn't isn't can't
            """)));

    private StopWords() {}
}
