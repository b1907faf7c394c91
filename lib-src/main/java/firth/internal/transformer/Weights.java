package firth.internal.transformer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import firth.core.FirthException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The tensors of a .safetensors file: eight bytes that give the length of a JSON index, the index, and the numbers. The
 * file is mapped, so the vectors of words that never occur take no memory.
 */
final class Weights {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Entry(String dtype, int[] shape, long[] data_offsets) {}

    /** A matrix, or a vector as one row. */
    record Tensor(String name, int rows, int columns, boolean half, MemorySegment bytes) {
        float[] row(int row) {
            if (row >= rows) {
                throw new FirthException(
                        name + " has no row " + row + ", so the model's files do not belong together.");
            }
            return read((long) row * columns, columns);
        }

        float[] all() {
            return read(0, rows * columns);
        }

        private float[] read(long start, int count) {
            float[] values = new float[count];
            if (half) {
                for (int i = 0; i < count; i++) {
                    values[i] = Float.float16ToFloat(bytes.getAtIndex(ValueLayout.JAVA_SHORT_UNALIGNED, start + i));
                }
            } else {
                MemorySegment.copy(bytes, ValueLayout.JAVA_FLOAT_UNALIGNED, 4 * start, values, 0, count);
            }
            return values;
        }
    }

    private final Map<String, Tensor> tensors = new HashMap<>();

    Weights(Path file) {
        MemorySegment all;
        try (FileChannel channel = FileChannel.open(file)) {
            all = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        }
        try {
            long length = all.get(ValueLayout.JAVA_LONG_UNALIGNED, 0);
            String index = new String(all.asSlice(8, length).toArray(ValueLayout.JAVA_BYTE), UTF_8);
            Gson gson = new Gson();
            JsonParser.parseString(index).getAsJsonObject().asMap().forEach((name, entry) -> {
                if (!name.equals("__metadata__")) {
                    add(name, gson.fromJson(entry, Entry.class), all.asSlice(8 + length));
                }
            });
        } catch (RuntimeException e) {
            throw new FirthException(file + " is cut off or damaged. Get a whole copy.", e);
        }
    }

    private void add(String name, Entry entry, MemorySegment data) {
        if (entry.dtype.equals("F32") || entry.dtype.equals("F16")) {
            boolean half = entry.dtype.equals("F16");
            int size = Arrays.stream(entry.shape).reduce(1, Math::multiplyExact);
            int rows = entry.shape.length == 2 ? entry.shape[0] : 1;
            MemorySegment bytes = data.asSlice(entry.data_offsets[0], (half ? 2L : 4L) * size);
            // A model that was saved with its training head has a prefix, and the first BERTs have older names.
            String usual = name.replaceFirst("^(bert|roberta|mpnet)\\.", "")
                    .replace("Norm.gamma", "Norm.weight")
                    .replace("Norm.beta", "Norm.bias");
            tensors.put(usual, new Tensor(usual, rows, size / rows, half, bytes));
        }
    }

    boolean has(String name) {
        return tensors.containsKey(name);
    }

    Tensor get(String name) {
        Tensor tensor = tensors.get(name);
        if (tensor == null) {
            throw new FirthException("The weights lack " + name + ", or hold it as neither float32 nor float16.");
        }
        return tensor;
    }
}
