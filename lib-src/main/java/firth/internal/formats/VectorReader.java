package firth.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses one file of word vectors. The formats are defined on bytes, with keys in UTF-8. */
public final class VectorReader {
    private static final int LONGEST_LINE = 1 << 21;
    private static final Pattern HEADER = Pattern.compile("(\\d{1,18})[ \\t]+(\\d{1,9})");
    private static final String FEWER = "Load fewer rows with VectorFiles.read(path, 100_000)";

    private final String name;
    private final InputStream in;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final Map<String, float[]> vectors = new LinkedHashMap<>();
    private int dimensions;
    private int line;
    private int rows;

    public VectorReader(String name, InputStream in) {
        this.name = name;
        this.in = new BufferedInputStream(in, 1 << 16);
    }

    public DenseSpace read(int limit) throws IOException {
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
            throw error("this is not the start of a word2vec, GloVe or fastText .vec file in UTF-8.");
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
        List<float[]> values = List.copyOf(vectors.values());
        Map<String, String> origin =
                new LinkedHashMap<>(Map.of("method", "read from " + name.replaceFirst(".*[/\\\\]", "")));
        if (values.size() < rows) {
            origin.put("repeated keys passed over", Integer.toString(rows - values.size()));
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
        float[] vector = new float[dimensions];
        for (int i = 0; i < dimensions; i++) {
            try {
                vector[i] = Float.parseFloat(fields.get(start + i));
            } catch (NumberFormatException e) {
                throw error("\"" + fields.get(start + i) + "\" is not a number like 0.25.");
            }
        }
        add(String.join(" ", fields.subList(0, start)), vector);
    }

    /** Only a space or a tab separates. A no-break space can be part of a key, or all of it. */
    private static List<String> fields(String text) {
        return Collections.list(new StringTokenizer(text, " \t")).stream()
                .map(Object::toString)
                .toList();
    }

    private boolean nextBinary() throws IOException {
        String key = until(' ');
        if (key == null || (key.trim().isEmpty() && atEnd())) {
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

    private boolean atEnd() throws IOException {
        in.mark(1);
        boolean ended = in.read() < 0;
        in.reset();
        return ended;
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
        for (String text; (text = until('\n')) != null; ) {
            String trimmed = (++line == 1 ? text.replace("\ufeff", "") : text).trim();
            if (!trimmed.isEmpty()) {
                return trimmed;
            }
        }
        return null;
    }

    private @Nullable String until(char end) throws IOException {
        buffer.reset();
        byte[] block = new byte[512];
        for (boolean found = false; !found; ) {
            in.mark(block.length);
            int count = in.read(block);
            if (count < 0) {
                return buffer.size() == 0 ? null : buffer.toString(UTF_8);
            }
            int length = 0;
            while (length < count && block[length] != end) {
                length++;
            }
            found = length < count;
            if (line == 0 && new String(block, 0, length, UTF_8).strip().contains("\r")) {
                throw new FirthException(
                        name + " has old Mac line ends (CR), or is not a file of word vectors. Save it with LF.");
            }
            buffer.write(block, 0, length);
            in.reset();
            in.skipNBytes(found ? length + 1 : length);
            if (buffer.size() > LONGEST_LINE) {
                throw error("the next row is over 2 MB long, so this is not a file of word vectors.");
            }
        }
        return buffer.toString(UTF_8);
    }

    private FirthException error(String problem) {
        return new FirthException(name + ", line " + line + ": " + problem);
    }
}
