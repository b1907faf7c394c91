package firth.internal.transformer;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What a model's JSON files say, read as sentence-transformers reads them.
 *
 * @param buildable whether {@link BertGraph} knows these layers
 * @param length the most tokens that the model reads at once, the marks at the ends included
 * @param firstToken whether a text's vector is its first token's, and not the mean
 */
public record Config(
        String type,
        boolean buildable,
        int width,
        int layers,
        int heads,
        float epsilon,
        int firstPosition,
        int length,
        boolean firstToken,
        boolean lowerCase,
        String queryPrefix,
        String passagePrefix) {

    static final List<String> FILES = List.of(
            "config.json",
            "tokenizer.json",
            "tokenizer_config.json",
            "modules.json",
            "sentence_bert_config.json",
            "config_sentence_transformers.json",
            "1_Pooling/config.json");

    /** These count positions from after the id of their padding. */
    private static final Set<String> LIKE_ROBERTA = Set.of("roberta", "xlm-roberta", "camembert", "mpnet");
    /** The e5 models were trained with prefixes, and only their cards say so. */
    private static final Pattern E5 = Pattern.compile("(?i)(?<![a-z0-9])e5-(small|base|large)(?!-instruct)");

    boolean isMpnet() {
        return type.equals("mpnet");
    }

    static Config read(Path folder, String name) {
        JsonObject model = object(folder.resolve("config.json"));
        JsonObject sentences = object(folder.resolve("sentence_bert_config.json"));
        JsonObject prompts =
                object(folder.resolve("config_sentence_transformers.json")).get("prompts") instanceof JsonObject given
                        ? given
                        : new JsonObject();
        requireEncoder(model, folder);
        String type = text(model, "model_type", "");
        int firstPosition = LIKE_ROBERTA.contains(type) ? (int) number(model, "pad_token_id", 1) + 1 : 0;
        double positions = number(model, "max_position_embeddings", 512) - firstPosition;
        double stated = number(object(folder.resolve("tokenizer_config.json")), "model_max_length", positions);
        boolean e5 = E5.matcher(name + " " + text(model, "_name_or_path", "")).find();
        return new Config(
                type,
                (type.equals("bert") || LIKE_ROBERTA.contains(type))
                        && text(model, "hidden_act", "gelu").equals("gelu")
                        && text(model, "position_embedding_type", "absolute").equals("absolute"),
                (int) number(model, "hidden_size", number(model, "dim", number(model, "d_model", 768))),
                (int) number(model, "num_hidden_layers", 12),
                (int) number(model, "num_attention_heads", 12),
                (float) number(model, "layer_norm_eps", 1e-12),
                firstPosition,
                (int) Math.min(positions, number(sentences, "max_seq_length", stated)),
                poolsFirstToken(object(folder.resolve("1_Pooling/config.json"))),
                text(sentences, "do_lower_case", "").equals("true"),
                text(prompts, "query", e5 ? "query: " : ""),
                text(prompts, "passage", text(prompts, "document", e5 ? "passage: " : "")));
    }

    private static void requireEncoder(JsonObject model, Path folder) {
        String architecture = model.get("architectures") instanceof JsonArray list && !list.isEmpty()
                ? list.get(0).getAsString()
                : "";
        if (architecture.matches(".*(Classification|QuestionAnswering|LMHeadModel|CausalLM|Generation)")) {
            throw new FirthException("It is a " + architecture + ", not a sentence encoder.");
        }
        if (json(folder.resolve("modules.json")) instanceof JsonArray modules) {
            for (JsonElement module : modules) {
                String kind = text(module.getAsJsonObject(), "type", "").replaceFirst(".*\\.", "");
                if (!Set.of("Transformer", "Pooling", "Normalize").contains(kind)) {
                    throw new FirthException("It has a " + kind + " module, which Firth cannot run.");
                }
            }
        }
    }

    private static boolean poolsFirstToken(JsonObject pooling) {
        List<String> modes = pooling.keySet().stream()
                .filter(key -> key.startsWith("pooling_mode"))
                .map(key -> text(pooling, key, "").equals("true") ? key : text(pooling, key, "several"))
                .filter(mode -> !mode.equals("false"))
                .map(mode -> mode.replaceAll("pooling_mode_|_tokens?", ""))
                .toList();
        if (!Set.of(List.of(), List.of("mean"), List.of("cls")).contains(modes)) {
            throw new FirthException("It pools by " + String.join(" and ", modes) + ", and Firth by mean or cls.");
        }
        if (text(pooling, "include_prompt", "").equals("false")) {
            throw new FirthException("It leaves its prefix out of the pooling, which Firth cannot do.");
        }
        return modes.contains("cls");
    }

    private static String text(JsonObject json, String key, String otherwise) {
        return json.get(key) instanceof JsonPrimitive value ? value.getAsString() : otherwise;
    }

    private static double number(JsonObject json, String key, double otherwise) {
        JsonElement value = json.get(key);
        if (value == null || value.isJsonNull()) {
            return otherwise;
        }
        double number = NumberUtils.toDouble(text(json, key, ""), Double.NaN);
        if (Double.isNaN(number)) {
            throw new FirthException("Its " + key + " is " + value + ", which is not a number.");
        }
        return number;
    }

    private static JsonObject object(Path file) {
        if (json(file) instanceof JsonObject object) {
            return object;
        }
        throw new FirthException(file + " is damaged. Get a whole copy.");
    }

    /** A file that is not there says nothing. */
    private static JsonElement json(Path file) {
        try {
            return Files.exists(file) ? JsonParser.parseString(Files.readString(file)) : new JsonObject();
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        } catch (JsonParseException e) {
            throw new FirthException(file + " is damaged. Get a whole copy.", e);
        }
    }
}
