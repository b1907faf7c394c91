package firth.internal.simd;

import firth.core.FirthException;
import java.util.Arrays;

/** Where rows of floats lie in one flat array. */
public record Rows(int dimensions) {
    /**
     * G1 puts a large array at the start of a region, and an array's header is 16 bytes. Skipping 12 floats then
     * starts every row on a cache line, where a load is twice as fast as across two.
     */
    private static final int SKIP = 12;

    public Rows {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            throw new FirthException(
                    "Firth computes with the Vector API. Start Java with --add-modules=jdk.incubator.vector.");
        }
    }

    /** A row's length with the zeros that pad it to whole registers. */
    public int length() {
        return (dimensions + Simd.BLOCK - 1) & -Simd.BLOCK;
    }

    public int at(int row) {
        return SKIP + row * length();
    }

    public long floats(long rows) {
        return SKIP + rows * length();
    }

    public float[] allocate(int rows) {
        return new float[Math.toIntExact(floats(rows))];
    }

    public float[] get(float[] table, int row) {
        return Arrays.copyOfRange(table, at(row), at(row) + dimensions);
    }

    public void set(float[] table, int row, float[] vector) {
        System.arraycopy(vector, 0, table, at(row), dimensions);
    }

    public void copy(float[] source, int sourceRow, float[] table, int row) {
        System.arraycopy(source, at(sourceRow), table, at(row), length());
    }

    public Simd simd() {
        return new Simd(length());
    }
}
