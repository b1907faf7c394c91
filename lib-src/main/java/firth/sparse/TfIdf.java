package firth.sparse;

/** The two factors of TF-IDF, for documents and queries alike. */
final class TfIdf {
    private TfIdf() {}

    static double tf(double count) {
        return count == 1 ? 1 : 1 + StrictMath.log(count);
    }

    static double idf(int having, int documents) {
        return 1 + StrictMath.log((1.0 + documents) / (1 + having));
    }
}
