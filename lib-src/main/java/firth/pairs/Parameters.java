package firth.pairs;

import firth.core.FirthException;
import firth.internal.index.Spelling;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Firth must know of XGBoost's parameters. XGBoost only logs a name that it does not know, and carries on. */
final class Parameters {
    /** Without num_parallel_tree, since the best round is found by counting one tree to a round. */
    private static final List<String> NAMES = List.of("""
            alpha base_score booster colsample_bylevel colsample_bynode colsample_bytree device
            disable_default_eval_metric eta eval_metric feature_selector gamma grow_policy interaction_constraints
            lambda max_bin max_cached_hist_node max_delta_step max_depth max_leaves min_child_weight
            monotone_constraints normalize_type nthread objective one_drop rate_drop refresh_leaf sample_type
            sampling_method scale_pos_weight seed seed_per_iteration skip_drop subsample top_k tree_method updater
            validate_parameters verbosity""".split("\\s"));

    private static final Map<String, String> ALIASES = Map.of(
            "learning_rate", "eta",
            "min_split_loss", "gamma",
            "n_jobs", "nthread",
            "random_state", "seed",
            "reg_alpha", "alpha",
            "reg_lambda", "lambda");

    /** Some take a suffix, as in "ndcg@5-". The error "mape" is not among them. */
    private static final Pattern RISING_METRICS = Pattern.compile("(ams|auc|aucpr|map|ndcg|pre)([@-].*)?");

    private Parameters() {}

    /** A parameter's main name, so that the later of two settings wins whichever name each used. */
    static String require(String parameter) {
        String name = ALIASES.getOrDefault(parameter, parameter);
        if (NAMES.contains(name)) {
            return name;
        }
        List<String> close = Spelling.close(
                parameter,
                Stream.concat(NAMES.stream(), ALIASES.keySet().stream().sorted())
                        .toList());
        throw new FirthException("Boosting has no parameter \"" + parameter + "\". "
                + (close.isEmpty() ? "Choose from " : "Close spellings: ")
                + String.join(", ", close.isEmpty() ? NAMES : close) + ".");
    }

    /** Whether more is better, for a value of eval_metric. */
    static boolean rises(String metric) {
        return RISING_METRICS.matcher(metric).matches();
    }
}
