package firth.internal.simd;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** JMH benchmarks of the SIMD kernels, beside a plain loop. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class Kernels {
    private final Rows rows = new Rows(200);
    private final Simd simd = rows.simd();
    private final float[] table = rows.allocate(100_000); // large, so that it is aligned as a model's weights are
    private final float[] eight = new float[Simd.BATCH];

    @Benchmark
    public float plainDot() {
        float sum = 0;
        for (int i = 0; i < rows.dimensions(); i++) {
            sum += table[i] * table[rows.length() + i];
        }
        return sum;
    }

    @Benchmark
    public float dot() {
        return simd.dot(table, rows.at(0), table, rows.at(1));
    }

    @Benchmark
    public void add() {
        simd.add(0.5f, table, rows.at(0), table, rows.at(1));
    }

    @Benchmark
    public void eightDots() {
        simd.dots(table, rows.at(8), table, rows.at(0), eight);
    }

    @Benchmark
    public void eightAdds() {
        simd.gather(eight, 0, table, rows.at(0), rows.at(8));
    }
}
