package firth.encoder;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.internal.simd.VectorTable;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.internal.transformer.Transformer;
import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * A text as an {@link Encoder} read it: a vector for each token, which depends on the tokens around it. A rare word is
 * several tokens. The model's own marks and prefix are left out.
 *
 * <pre>{@code
 * TokenVectors river = encoder.tokens("We sat on the bank of the river.");
 * river.vector("bank");
 * river.similarities(encoder.tokens("The bank lent us money."))
 * }</pre>
 */
public final class TokenVectors implements Tabular {
    private final Transformer.Reading reading;

    TokenVectors(Transformer.Reading reading) {
        this.reading = reading;
    }

    /** The tokens in order, spelled as in the model's vocabulary, such as "un" and "##likely". */
    public List<String> tokens() {
        return List.copyOf(reading.tokens());
    }

    /** A copy of the whole text's vector, which is what {@link Encoder#embed(String)} gives. */
    public float[] textVector() {
        return reading.vector().clone();
    }

    /**
     * A copy of one token's vector.
     *
     * @param position its place in {@link #tokens}, from 0
     * @throws FirthException if there is no such place
     */
    public float[] vector(int position) {
        if (position < 0 || position >= reading.vectors().length) {
            throw new FirthException(
                    "There is no position " + position + " among " + reading.vectors().length + " tokens.");
        }
        return reading.vectors()[position].clone();
    }

    /**
     * A copy of a token's vector where it first occurs.
     *
     * @param token one of {@link #tokens}
     * @throws FirthException if the text does not have it
     */
    public float[] vector(String token) {
        int position = reading.tokens().indexOf(token);
        if (position < 0) {
            throw new FirthException("There is no token \"" + token + "\". The text's tokens begin "
                    + reading.tokens().stream().limit(40).toList() + ".");
        }
        return vector(position);
    }

    /**
     * The cosines between two texts' tokens, with a row for each of this text's.
     *
     * @param other the text of the columns, from the same encoder
     */
    public float[][] similarities(TokenVectors other) {
        float[][] rows = reading.vectors();
        float[][] columns = other.reading.vectors();
        if (rows.length == 0 || columns.length == 0) {
            return new float[rows.length][columns.length];
        }
        int all = rows.length + columns.length;
        return new VectorTable(all, i -> i < rows.length ? rows[i] : columns[i - rows.length])
                .cosines(
                        IntStream.range(0, rows.length).toArray(),
                        IntStream.range(rows.length, all).toArray());
    }

    @Override
    public Table toTable() {
        float[][] vectors = reading.vectors();
        return TableBuilder.ofPositions("Tokens, each with " + reading.vector().length + " numbers", vectors.length)
                .whole("Position", i -> i)
                .text("Token", reading.tokens()::get)
                .number("First number", i -> vectors[i][0])
                .number("Second number", i -> vectors[i][1])
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
