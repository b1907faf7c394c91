package firth.cli;

import firth.core.FirthException;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Points the launch links at the repository that hosting/repository.txt names. */
final class Links {
    private static final Pattern ADDRESS = Pattern.compile("https://github\\.com/([\\w.-]+/[\\w.-]+?)(?:\\.git)?/?");
    private static final Pattern LINK = Pattern.compile(
            "(mybinder\\.org/v2/gh/|colab\\.research\\.google\\.com/github/|(?:git clone |REPOSITORY = ..)https://github\\.com/)[\\w.-]+/[\\w.-]+");

    private Links() {}

    static void rewrite(Path project) throws IOException {
        Path setting = project.resolve("hosting/repository.txt");
        Matcher address = ADDRESS.matcher(Files.readString(setting).strip());
        if (!address.matches()) {
            throw new FirthException(setting + " must hold one address, such as https://github.com/you/firth.");
        }
        for (String name : List.of("README.md", "hosting/colab.ipynb")) {
            Path file = project.resolve(name);
            AtomicFile.writeText(file, LINK.matcher(Files.readString(file)).replaceAll("$1" + address.group(1)));
        }
    }
}
