package firth.internal.transformer;

import firth.core.FirthException;
import firth.core.Progress;
import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import firth.internal.transformer.WordPieces.Tokens;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts texts into pieces that a model can read, runs pieces of one length together, and pools their token vectors. */
public final class Transformer {
    static final String WEIGHTS = "model.safetensors";
    static final List<String> EXPORTS =
            List.of("onnx/model.onnx", "model.onnx", "onnx/model_quantized.onnx", "model_quantized.onnx");

    private static final String EXACT = "32-bit floats";
    /** Enough to make reading the weights worth while, and few enough for a core's cache. */
    private static final int TOKENS_PER_BATCH = 224;

    private static final List<String> PROBES = List.of(
            "How do I learn to swim?",
            "Ça coûte 12,50 € à Zürich 🙂",
            "In principio erat verbum, et verbum erat apud Deum.");

    /** A text's unit vector and, if they were asked for, its tokens and their vectors. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Reading(float[] vector, List<String> tokens, float[][] vectors) {}

    /** The tokens {@code from} to {@code to} of a text, between the marks. Running it adds to {@code pooled}. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Piece(int[] ids, int from, int to, float[] pooled, float[][] vectorsOfText) {}

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Text(List<Piece> pieces, List<String> tokens, float[][] vectors) {}

    private final Config config;
    private final WordPieces wordPieces;
    private final Network network;
    private final String arithmetic;
    private final Path folder;

    private Transformer(Path folder, Config config, WordPieces wordPieces, boolean quantised) {
        this.folder = folder;
        this.config = config;
        this.wordPieces = wordPieces;
        if (config.buildable() && Files.exists(folder.resolve(WEIGHTS))) {
            network = new Bert(new Weights(folder.resolve(WEIGHTS)), config, quantised);
            arithmetic = quantised ? "8-bit integers" : EXACT;
        } else {
            Path export = EXPORTS.stream()
                    .map(folder::resolve)
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow(() -> unsupported(config));
            network = new Exported(Session.of(export), config.width());
            arithmetic = "as in " + export.getFileName();
        }
    }

    static FirthException unsupported(Config config) {
        return new FirthException(
                config.buildable()
                        ? "It has neither " + WEIGHTS + " nor onnx/model.onnx."
                        : "It is of the type \"" + config.type() + "\" and has no onnx/model.onnx. Without one, Firth"
                                + " runs only the usual BERT, RoBERTa, XLM-RoBERTa and MPNet.");
    }

    /** {@code tested} says that the model is known to bear rounding to 8 bits. Any other is tried on a few texts. */
    public static Transformer open(Path folder, String name, boolean tested) {
        for (String file : List.of("config.json", "tokenizer.json")) {
            if (!Files.exists(folder.resolve(file))) {
                throw new FirthException("It has no " + file + ".");
            }
        }
        Config config = Config.read(folder, name);
        WordPieces wordPieces = new WordPieces(folder.resolve("tokenizer.json"), config.lowerCase());
        // MPNet can pass the trial and still round badly on other texts, so only BERT itself is rounded.
        Transformer fast =
                new Transformer(folder, config, wordPieces, config.type().equals("bert"));
        List<Reading> rounded = fast.read(PROBES, "", false);
        if (tested || fast.isExact() || fast.network instanceof Exported) {
            return fast;
        }
        Transformer exact = fast.exact();
        List<Reading> right = exact.read(PROBES, "", false);
        boolean agree = IntStream.range(0, PROBES.size())
                .allMatch(i -> dot(rounded.get(i).vector(), right.get(i).vector()) >= 0.995);
        return agree ? fast : exact;
    }

    public Transformer exact() {
        return new Transformer(folder, config, wordPieces, false);
    }

    public boolean isExact() {
        return arithmetic.equals(EXACT);
    }

    public Config config() {
        return config;
    }

    public String arithmetic() {
        return arithmetic;
    }

    public List<Reading> read(List<String> given, String prefix, boolean withTokens) {
        int[] opening = wordPieces.opening(prefix);
        int room = config.length() - opening.length - wordPieces.closing().length;
        if (room < 1) {
            throw new FirthException("The model reads " + config.length() + " tokens, and its prefix fills them.");
        }
        // A token has about four characters.
        long characters = given.stream().mapToLong(String::length).sum();
        long vectors = 2L * given.size() + characters / (withTokens ? 4 : 4L * room);
        Heap.require(4 * vectors * config.width() + characters, "Encoding these texts", "Encode fewer at a time");
        List<Text> texts = Workers.map(given.size(), i -> cut(given.get(i), opening, room, withTokens));
        List<List<Piece>> batches = batches(texts.stream().flatMap(text -> text.pieces().stream()));
        try (Progress progress = new Progress("Encoding", batches.size())) {
            Workers.forEach(batches.size(), i -> {
                run(batches.get(i), opening.length);
                progress.advance(1);
            });
        }
        return texts.stream().map(this::pool).toList();
    }

    /** Pieces of about equal length, which end where words do unless a word fills half a piece. */
    private Text cut(String text, int[] opening, int room, boolean withTokens) {
        Tokens tokens = wordPieces.tokens(text, withTokens);
        int count = tokens.ids().size();
        float[][] vectors = new float[withTokens ? count : 0][];
        List<Piece> pieces = new ArrayList<>();
        for (int from = 0;
                from < count || pieces.isEmpty();
                from = pieces.getLast().to()) {
            int left = count - from;
            int to = left <= room ? count : from + Math.ceilDiv(left, Math.ceilDiv(left, room));
            int word = tokens.wordStarts().previousSetBit(to);
            to = to < count && 2 * word > from + to ? word : to;
            IntArrayList ids = new IntArrayList(opening);
            ids.addAll(tokens.ids().subList(from, to));
            ids.addElements(ids.size(), wordPieces.closing());
            pieces.add(new Piece(ids.toIntArray(), from, to, new float[config.width()], vectors));
        }
        return new Text(pieces, tokens.names(), vectors);
    }

    /** The longest go first, so that the threads end together. */
    private static List<List<Piece>> batches(Stream<Piece> pieces) {
        List<List<Piece>> batches = new ArrayList<>();
        pieces.sorted(Comparator.comparingInt(piece -> -piece.ids().length)).forEachOrdered(piece -> {
            int length = piece.ids().length;
            if (batches.isEmpty()
                    || batches.getLast().getFirst().ids().length != length
                    || batches.getLast().size() * length >= TOKENS_PER_BATCH) {
                batches.add(new ArrayList<>());
            }
            batches.getLast().add(piece);
        });
        return batches;
    }

    private void run(List<Piece> batch, int opening) {
        float[] all = network.run(batch.stream().map(Piece::ids).toList());
        int width = config.width();
        int start = 0;
        for (Piece piece : batch) {
            int length = piece.ids().length;
            // Either way, a piece counts by its length.
            for (int token = 0; token < length; token++) {
                add(all, start + (config.firstToken() ? 0 : token * width), piece.pooled());
            }
            for (int token = piece.from(); token < Math.min(piece.to(), piece.vectorsOfText().length); token++) {
                int at = start + (opening + token - piece.from()) * width;
                piece.vectorsOfText()[token] = Arrays.copyOfRange(all, at, at + width);
            }
            start += length * width;
        }
    }

    private Reading pool(Text text) {
        float[] sum = text.pieces().getFirst().pooled();
        text.pieces().stream().skip(1).forEachOrdered(piece -> add(piece.pooled(), 0, sum));
        float length = (float) Math.sqrt(dot(sum, sum));
        if (!(length > 0 && Float.isFinite(length))) {
            throw new FirthException("The model gives vectors that are zero or not numbers, so it is damaged.");
        }
        for (int i = 0; i < sum.length; i++) {
            sum[i] /= length;
        }
        return new Reading(sum, text.tokens(), text.vectors());
    }

    private static void add(float[] values, int start, float[] sum) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += values[start + i];
        }
    }

    private static double dot(float[] first, float[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }
}
