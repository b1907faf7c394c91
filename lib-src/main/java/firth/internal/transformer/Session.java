package firth.internal.transformer;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import firth.core.FirthException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A model that ONNX Runtime has loaded. Several threads may run it at once, and each run stays on its own thread. */
final class Session {
    private static final Cleaner CLEANER = Cleaner.create();

    /** Floats or longs. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Input(Buffer values, long... shape) {}

    private interface Opener {
        OrtSession open(OrtSession.SessionOptions options) throws OrtException;
    }

    private final OrtSession session;

    private Session(Opener opener) {
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            environment().setTelemetry(false);
            options.setIntraOpNumThreads(1);
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL); // errors come as exceptions
            options.setMemoryPatternOptimization(false); // a pattern serves one shape, and ours keep changing
            OrtSession opened = opener.open(options);
            CLEANER.register(this, () -> close(opened));
            session = opened;
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    static Session of(ByteBuffer model) {
        return new Session(options -> environment().createSession(model, options));
    }

    static Session of(Path file) {
        return new Session(options -> {
            // Without this, an export's 8-bit products may overflow on processors that lack VNNI.
            options.addConfigEntry("session.x64quantprecision", "1");
            return environment().createSession(file.toString(), options);
        });
    }

    private static OrtEnvironment environment() {
        return OrtEnvironment.getEnvironment();
    }

    /** The first output. Inputs that the model does not take are left out. */
    float[] run(Map<String, Input> inputs) {
        Map<String, OnnxTensor> tensors = new HashMap<>();
        try {
            for (Map.Entry<String, Input> input : inputs.entrySet()) {
                if (session.getInputNames().contains(input.getKey())) {
                    tensors.put(input.getKey(), tensor(input.getValue()));
                }
            }
            try (OrtSession.Result result = session.run(tensors)) {
                FloatBuffer output = result.get(0) instanceof OnnxTensor first ? first.getFloatBuffer() : null;
                return output == null ? new float[0] : output.array();
            }
        } catch (OrtException e) {
            throw failure(e);
        } finally {
            tensors.values().forEach(OnnxTensor::close);
            Reference.reachabilityFence(this);
        }
    }

    private static OnnxTensor tensor(Input input) throws OrtException {
        return input.values() instanceof FloatBuffer floats
                ? OnnxTensor.createTensor(environment(), floats, input.shape())
                : OnnxTensor.createTensor(environment(), (LongBuffer) input.values(), input.shape());
    }

    private static void close(OrtSession session) {
        try {
            session.close();
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    private static FirthException failure(OrtException e) {
        return new FirthException(
                "ONNX Runtime cannot run the model, which is damaged or of a kind that Firth does not know ("
                        + String.valueOf(e.getMessage()).strip() + ").",
                e);
    }
}
