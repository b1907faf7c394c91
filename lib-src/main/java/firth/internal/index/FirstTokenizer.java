package firth.internal.index;

import firth.text.Tokenizer;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The word rules of Firth 0.1. A model saved then must go on reading text as it did in training. */
enum FirstTokenizer implements Tokenizer {
    WHITESPACE("[^\\p{javaWhitespace}\\p{Z}\\x00]++"),
    WORDS("[\\p{L}\\p{Nd}](?:[\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}\\p{Cf}&&[^\\u200b]]++|['’](?=\\p{L}))*+"),
    LATIN("\\p{L}[\\p{L}\\p{Mn}\\p{Mc}\\p{Cf}&&[^\\u200b]]*+");

    private static final Pattern INVISIBLE = Pattern.compile("[\\u00ad\\u2060\\ufeff\\u200e\\u200f]");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern BEFORE_E = Pattern.compile("[ao]+(?=e)");

    private final Pattern token;

    FirstTokenizer(String token) {
        this.token = Pattern.compile(token);
    }

    @Override
    public List<String> tokenize(String text) {
        return token.matcher(text)
                .results()
                .map(found -> fold(INVISIBLE.matcher(found.group()).replaceAll("")))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private String fold(String word) {
        return switch (this) {
            case WHITESPACE -> Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
            case WORDS ->
                Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFKC)
                        .replace('’', '\'');
            case LATIN -> {
                String lower = Normalizer.normalize(word, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
                String letters = StringUtils.replaceChars(ACCENTS.matcher(lower).replaceAll(""), "æœvjy", "eeuii");
                yield BEFORE_E.matcher(letters).replaceAll("");
            }
        };
    }
}
