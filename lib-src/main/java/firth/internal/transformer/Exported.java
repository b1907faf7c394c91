package firth.internal.transformer;

import firth.core.FirthException;
import firth.internal.transformer.Session.Input;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A model that came as an .onnx file. It may share one scale in a batch, so it gets one text at a time. */
record Exported(Session session, int width) implements Network {
    @Override
    public float[] run(List<int[]> sequences) {
        int length = sequences.getFirst().length;
        long[] ones = new long[length];
        Arrays.fill(ones, 1);
        FloatBuffer all = FloatBuffer.allocate(sequences.size() * length * width);
        for (int[] ids : sequences) {
            float[] vectors = session.run(Map.of(
                    "input_ids", row(Arrays.stream(ids).asLongStream().toArray()),
                    "attention_mask", row(ones),
                    "token_type_ids", row(new long[length])));
            if (vectors.length != length * width) {
                throw new FirthException("Its first output is not a vector of " + width + " floats for each token.");
            }
            all.put(vectors);
        }
        return all.array();
    }

    private static Input row(long[] values) {
        return new Input(LongBuffer.wrap(values), 1, values.length);
    }
}
