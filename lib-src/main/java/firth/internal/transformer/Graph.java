package firth.internal.transformer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes down a computation as an ONNX model. Each value has a name. The field numbers are those of onnx.proto. */
final class Graph {
    /** The prefix of ONNX Runtime's own operators, each of which does the work of several standard ones. */
    static final String FUSED = "com.microsoft";

    private static final int FLOAT = 1, UINT8 = 2, INT8 = 3, INT64 = 7;

    private final Message graph = new Message().text(2, "encoder");
    private int values;

    /** An input of floats, of any shape. */
    String input(String name) {
        graph.message(11, declare(name));
        return name;
    }

    private static Message declare(String name) {
        return new Message().text(1, name).message(2, new Message().message(1, new Message().number(1, FLOAT)));
    }

    String floats(float[] numbers, int... shape) {
        return floats(MemorySegment.ofArray(numbers), shape);
    }

    String floats(MemorySegment numbers, int... shape) {
        return constant(FLOAT, numbers, shape);
    }

    String scalar(float number) {
        return floats(new float[] {number});
    }

    String signedBytes(byte[] numbers, int... shape) {
        return constant(INT8, MemorySegment.ofArray(numbers), shape);
    }

    String unsignedByte(int number) {
        return constant(UINT8, MemorySegment.ofArray(new byte[] {(byte) number}));
    }

    String longs(long... numbers) {
        return constant(INT64, MemorySegment.ofArray(numbers), numbers.length);
    }

    private String constant(int type, MemorySegment bytes, int... shape) {
        String name = "v" + values++;
        Message tensor = new Message();
        Arrays.stream(shape).forEach(size -> tensor.number(1, size));
        graph.message(5, tensor.number(2, type).text(8, name).bytes(9, bytes));
        return name;
    }

    String apply(String operator, String... inputs) {
        return apply(operator, Map.of(), inputs);
    }

    /** An attribute is a Float or an Integer. An empty name leaves out an optional input. */
    String apply(String operator, Map<String, Number> attributes, String... inputs) {
        String name = "v" + values++;
        Message node = new Message();
        Arrays.stream(inputs).forEach(input -> node.text(1, input));
        node.text(2, name).text(4, operator.replace(FUSED + ".", "")).text(7, operator.startsWith(FUSED) ? FUSED : "");
        new TreeMap<>(attributes).forEach((key, value) -> {
            Message attribute = new Message().text(1, key);
            node.message(
                    5,
                    value instanceof Float real
                            ? attribute.real(2, real).number(20, 1)
                            : attribute.number(3, value.longValue()).number(20, 2));
        });
        graph.message(1, node);
        return name;
    }

    /** The finished model, in memory that the arena owns. */
    ByteBuffer model(String output, Arena arena) {
        return new Message()
                .number(1, 8)
                .message(7, graph.message(12, declare(output)))
                .message(8, new Message().number(2, 18))
                .message(8, new Message().text(1, FUSED).number(2, 1))
                .join(arena);
    }

    /** A Protocol Buffers message, kept in parts so that the weights are copied only once. */
    private static final class Message {
        private final List<MemorySegment> parts = new ArrayList<>();
        private long size;

        Message number(int field, long value) {
            return varint(8L * field).varint(value);
        }

        Message real(int field, float value) {
            return varint(8L * field + 5).add(MemorySegment.ofArray(new float[] {value}));
        }

        Message text(int field, String value) {
            return bytes(field, MemorySegment.ofArray(value.getBytes(UTF_8)));
        }

        Message bytes(int field, MemorySegment value) {
            return varint(8L * field + 2).varint(value.byteSize()).add(value);
        }

        Message message(int field, Message value) {
            varint(8L * field + 2).varint(value.size);
            value.parts.forEach(this::add);
            return this;
        }

        /** Seven bits to a byte, whose top bit says that more follow. */
        private Message varint(long value) {
            long rest = value >>> 7;
            add(MemorySegment.ofArray(new byte[] {(byte) (rest == 0 ? value : value | 128)}));
            return rest == 0 ? this : varint(rest);
        }

        private Message add(MemorySegment part) {
            parts.add(part);
            size += part.byteSize();
            return this;
        }

        ByteBuffer join(Arena arena) {
            MemorySegment all = arena.allocate(size);
            long at = 0;
            for (MemorySegment part : parts) {
                MemorySegment.copy(part, 0, all, at, part.byteSize());
                at += part.byteSize();
            }
            return all.asByteBuffer();
        }
    }
}
