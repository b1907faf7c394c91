package firth.cli;

import firth.core.FirthException;
import java.nio.file.Path;
import java.util.List;

/** What follows a command. Each way of reading it refuses whatever is left over. */
record Arguments(String command, List<String> all) {
    /** All that is not an option, provided that the options are among those given. */
    List<String> words(String... options) {
        for (String argument : all) {
            if (argument.startsWith("-") && !List.of(options).contains(argument)) {
                throw refusal("has no option " + argument);
            }
        }
        return all.stream().filter(argument -> !argument.startsWith("-")).toList();
    }

    boolean has(String option) {
        return all.contains(option);
    }

    void none() {
        if (!all.isEmpty()) {
            throw refusal("takes no arguments");
        }
    }

    Path onePath(String... options) {
        if (words(options).size() != 1) {
            throw refusal("takes one path");
        }
        return Path.of(words(options).getFirst());
    }

    private FirthException refusal(String reason) {
        return new FirthException(command + " " + reason + ". See ./firth help.");
    }
}
