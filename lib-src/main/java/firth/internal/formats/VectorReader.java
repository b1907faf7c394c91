package firth.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import firth.core.FirthException;
import firth.dense.DenseSpace;
import firth.dense.Origin;
import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import firth.text.Tokenizer;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** Parses one file of word vectors. The formats are defined on bytes, with keys in UTF-8. */
final class VectorReader {
    private static final int LONGEST_LINE = 1 << 21;
    private static final Pattern HEADER = Pattern.compile("(\\d{1,18})[ \\t]+(\\d{1,9})");
    private static final String FEWER = "Load fewer rows with VectorFiles.read(path, 100_000)";

    private final String name;
    private final InputStream in;
    private final @Nullable Charset encoding;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final Map<String, float[]> vectors = new LinkedHashMap<>();
    private int dimensions;
    private int line;
    private int rows;
    private int notUtf8;

    /** Keys are in {@code encoding}. Without one they are UTF-8, as the formats say, or failing that Windows-1252. */
    VectorReader(String name, InputStream raw, @Nullable Charset encoding) throws IOException {
        this.name = name;
        InputStream buffered = new BufferedInputStream(raw, 1 << 16);
        buffered.mark(8);
        String start = HexFormat.of().formatHex(buffered.readNBytes(4));
        buffered.reset();
        refuseModels(start);
        Charset whole = start.startsWith("fffe") || start.startsWith("feff") ? UTF_16 : encoding;
        boolean wide = whole != null && whole.name().contains("UTF-16");
        this.encoding = wide ? UTF_8 : encoding;
        this.in = !wide
                ? buffered
                : new BufferedInputStream(
                        ReaderInputStream.builder()
                                .setReader(new InputStreamReader(
                                        buffered, Objects.requireNonNull(whole).newDecoder()))
                                .setCharset(UTF_8)
                                .get(),
                        1 << 16);
    }

    /** Other tools' own files are often mistaken for vectors. Their first four bytes tell them apart. */
    private void refuseModels(String start) {
        String what = switch (start) {
            case "ba164f2f" -> "a fastText .bin model. Use the .vec file that is published beside it";
            case "934e554d" -> "a NumPy array, which has no keys. Save the vectors with gensim's save_word2vec_format";
            case "504b0304" -> "a zip archive. End its name in .zip or, if Firth saved it, use DenseSpace.load(path)";
            default ->
                start.matches("800[2-5].*")
                        ? "a Python pickle, such as gensim's own format. Save the vectors with save_word2vec_format"
                        : "";
        };
        if (!what.isEmpty()) {
            throw new FirthException(name + " is " + what + ".");
        }
    }

    /** Whether the file starts like the Embedding Projector's vectors: numbers with tabs between them, and no key. */
    boolean lacksKeys(boolean hasLabels) throws IOException {
        in.mark(100);
        String start = new String(in.readNBytes(100), UTF_8).replace("\ufeff", "");
        in.reset();
        return start.matches(hasLabels ? "(?s)\\s*-?[\\d.].*" : "(?s)\\s*-?\\d+\\.\\d+([eE][-+]?\\d+)?\t-?\\d.*");
    }

    /** Reads rows of bare numbers, one for each of these keys. */
    DenseSpace read(List<String> keys, int limit) throws IOException {
        for (String text; rows < limit && (text = nextLine()) != null; ) {
            List<String> fields = fields(text);
            if (rows == 0) {
                dimensions = fields.size();
                requireRoom(Math.min(keys.size(), limit));
            }
            if (fields.size() != dimensions) {
                throw error(dimensions + " numbers are expected, but there are " + fields.size() + ".");
            }
            if (rows == keys.size()) {
                throw error("there are more vectors than the " + keys.size() + " labels. Give each vector one.");
            }
            add(keys.get(rows), numbers(fields, 0));
            Workers.stopIfInterrupted();
        }
        if (rows == 0 || rows < Math.min(keys.size(), limit)) {
            throw new FirthException(
                    name + " has " + rows + " vectors for " + keys.size() + " labels. Give each vector one.");
        }
        return space();
    }

    DenseSpace read(int limit) throws IOException {
        String first = nextLine();
        if (first == null) {
            throw new FirthException(name + " is empty.");
        }
        Matcher header = HEADER.matcher(first);
        long promised = header.matches() ? Long.parseLong(header.group(1)) : -1;
        dimensions = promised >= 0
                ? Integer.parseInt(header.group(2))
                : fields(first).size() - 1;
        if (dimensions < 1 || dimensions > 100_000 || promised == 0) {
            throw error("this is not the start of a word2vec, GloVe or fastText .vec file.");
        }
        if (promised < 0) {
            addText(first);
        } else {
            requireRoom(Math.min(promised, limit));
        }
        boolean binary = promised >= 0 && !textFollows();
        while (rows < limit && (binary ? nextBinary() : nextText())) {
            if (promised < 0 && rows % 4096 == 0) {
                requireRoom(rows / 2); // half of what the rows so far need is already taken
            }
            Workers.stopIfInterrupted();
        }
        if (promised >= 0 && rows < limit && rows != promised) {
            throw new FirthException(name + " promises " + promised + " vectors in its first line, but " + rows
                    + " were found. It may be cut off: get a whole copy.");
        }
        return space();
    }

    private DenseSpace space() {
        List<float[]> values = List.copyOf(vectors.values());
        Map<String, String> origin =
                new LinkedHashMap<>(Map.of("method", "read from " + name.replaceFirst(".*[/\\\\]", "")));
        if (values.size() < rows) {
            origin.put("repeated keys passed over", Integer.toString(rows - values.size()));
        }
        if (notUtf8 > 0) {
            origin.put("keys read as Windows-1252", Integer.toString(notUtf8));
        }
        return DenseSpace.of(
                List.copyOf(vectors.keySet()), Tokenizer.whitespace(), values::get, new Origin(origin, List.of()));
    }

    /** The rows are held twice for a moment, and a key costs about as much as 30 numbers. */
    private void requireRoom(long count) {
        Heap.requireFloats(count * (dimensions + 30L), 2, "Reading " + name, FEWER);
    }

    /** Looks ahead: in a text file the first row is made of the characters that numbers are written with. */
    private boolean textFollows() throws IOException {
        int length = 2000 + 40 * dimensions;
        in.mark(length);
        String ahead = new String(in.readNBytes(length), StandardCharsets.ISO_8859_1).stripLeading();
        in.reset();
        String row = ahead.lines().findFirst().orElse("").replaceFirst("^[^ \\t]*", "");
        String start = ahead.substring(0, Math.min(ahead.length(), ahead.indexOf(' ') + 1 + 4 * dimensions));
        boolean controls = start.chars().anyMatch(c -> c < ' ' && !Character.isWhitespace(c));
        return !controls
                && row.length() >= Math.min(2 * dimensions, 8)
                && row.chars().allMatch(c -> c < 127);
    }

    private boolean nextText() throws IOException {
        String text = nextLine();
        if (text != null) {
            addText(text);
        }
        return text != null;
    }

    /** The last fields are the numbers, since GloVe's files have keys with spaces in them, such as ". . .". */
    private void addText(String text) {
        List<String> fields = fields(text);
        int start = fields.size() - dimensions;
        if (start < 1 || (start > 1 && fields.get(start - 1).matches("-?\\d*\\.\\d+(?:[eE].*)?|-?\\d"))) {
            throw error(
                    "a key and " + dimensions + " numbers are expected, but there are " + fields.size() + " fields.");
        }
        add(String.join(" ", fields.subList(0, start)), numbers(fields, start));
    }

    private float[] numbers(List<String> fields, int start) {
        float[] vector = new float[dimensions];
        for (int i = 0; i < dimensions; i++) {
            try {
                vector[i] = Float.parseFloat(fields.get(start + i));
            } catch (NumberFormatException e) {
                throw error("\"" + fields.get(start + i) + "\" is not a number like 0.25.");
            }
        }
        return vector;
    }

    /** Only a space or a tab separates. A no-break space can be part of a key, or all of it. */
    private static List<String> fields(String text) {
        return Collections.list(new StringTokenizer(text, " \t")).stream()
                .map(Object::toString)
                .toList();
    }

    private boolean nextBinary() throws IOException {
        String key = until(' ', ' ');
        if (key == null || (key.trim().isEmpty() && peek() < 0)) {
            return false;
        }
        byte[] bytes = in.readNBytes(4 * dimensions);
        if (bytes.length < 4 * dimensions) {
            throw new FirthException(
                    name + " ends in the middle of vector " + (rows + 1) + ". It may be cut off: get a whole copy.");
        }
        float[] vector = new float[dimensions];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(vector);
        line++;
        add(key.replace("\n", ""), vector); // some tools end a row with a newline, and some do not
        return true;
    }

    private int peek() throws IOException {
        in.mark(1);
        int next = in.read();
        in.reset();
        return next;
    }

    /** Of two rows with one key the first is kept, as in gensim. */
    private void add(String key, float[] vector) {
        for (float value : vector) {
            if (!(Math.abs(value) < 1e15f)) {
                throw error("the vector of \"" + key + "\" holds " + value + ". Remove the row.");
            }
        }
        rows++;
        vectors.putIfAbsent(key, vector);
    }

    private @Nullable String nextLine() throws IOException {
        for (String text; (text = until('\n', '\r')) != null; ) {
            String trimmed = (++line == 1 ? text.replace("\ufeff", "") : text).trim();
            if (!trimmed.isEmpty()) {
                return trimmed;
            }
        }
        return null;
    }

    /** The text before the next of these two bytes, or null at the end of the file. */
    private @Nullable String until(char end, char otherEnd) throws IOException {
        buffer.reset();
        byte[] block = new byte[512];
        for (boolean found = false; !found; ) {
            in.mark(block.length);
            int count = in.readNBytes(block, 0, block.length);
            if (count == 0) {
                return buffer.size() == 0 ? null : decoded();
            }
            int length = 0;
            while (length < count && block[length] != end && block[length] != otherEnd) {
                length++;
            }
            found = length < count;
            buffer.write(block, 0, length);
            in.reset();
            in.skipNBytes(found ? length + 1 : length);
            if (found && block[length] == '\r' && peek() == '\n') {
                in.skipNBytes(1);
            }
            if (buffer.size() > LONGEST_LINE) {
                throw error("the next row is over 2 MB long, so this is not a file of word vectors.");
            }
        }
        return decoded();
    }

    /** Row by row, since the original word2vec cuts a long key in mid-character, and that must spoil no other key. */
    private String decoded() {
        byte[] bytes = buffer.toByteArray();
        if (encoding != null) {
            try {
                return encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            } catch (CharacterCodingException e) {
                throw error("the next key is not " + encoding + ", the encoding that was named.");
            }
        }
        if (Utf8.isWellFormed(bytes)) {
            return new String(bytes, UTF_8);
        }
        notUtf8++;
        String text = new String(bytes, Charset.forName("windows-1252"));
        return text.contains("\ufffd") ? new String(bytes, StandardCharsets.ISO_8859_1) : text;
    }

    private FirthException error(String problem) {
        return new FirthException(name + ", line " + line + ": " + problem);
    }
}
