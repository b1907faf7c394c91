package firth.bench;

import firth.data.Datasets;
import firth.dense.DenseSpace;
import firth.dense.Doc2Vec;
import firth.dense.Doc2VecModel;
import firth.eval.Parallel;
import firth.eval.Retrieval;
import firth.text.Corpus;
import firth.text.Tokenizer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Replicates the model card on all 69 works, as lesson 04 does on two. Give this file to {@code ./firth run}. */
public final class Card {
    private Card() {}

    public static void main(String[] arguments) {
        Tokenizer cardTokens = text -> Tokenizer.latin().tokenize(text).stream()
                .filter(token -> token.length() >= 2 && token.length() <= 15)
                .toList();
        Corpus corpus = Corpus.of(Datasets.scta().documents(), cardTokens);
        Doc2VecModel model = Doc2Vec.distributedMemory()
                .dimensions(200)
                .minCount(10)
                .epochs(100)
                .train(corpus);

        List<Parallel> parallels = Datasets.parallels().parallels();
        Set<String> sources = parallels.stream().map(Parallel::source).collect(Collectors.toSet());
        DenseSpace inferred = model.infer(corpus.documents().stream()
                .filter(document -> sources.contains(document.id()))
                .toList());
        Retrieval withinScriptum = Retrieval.of(parallels)
                .among(corpus.where("work", "Scriptum"))
                .among(id -> !corpus.document(id).get("part").isEmpty());
        System.out.println(corpus);
        System.out.println(withinScriptum.evaluate(model.documents().queriedWith(inferred)));
    }
}
