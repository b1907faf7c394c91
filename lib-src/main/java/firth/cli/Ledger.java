package firth.cli;

import com.google.common.hash.Hashing;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The checksums of the files that were put into a folder, by name. They tell which ones someone has changed since. */
record Ledger(Path file, Map<String, String> checksums) {
    static Ledger read(Path file) throws IOException {
        Map<String, String> checksums = new TreeMap<>();
        if (Files.exists(file)) {
            Files.readAllLines(file).stream()
                    .map(line -> line.split("  ", 2))
                    .filter(entry -> entry.length == 2)
                    .forEach(entry -> checksums.put(entry[1], entry[0]));
        }
        return new Ledger(file, checksums);
    }

    boolean has(String name, byte[] content) {
        return checksum(content).equals(checksums.get(name));
    }

    void put(String name, byte[] content) {
        checksums.put(name, checksum(content));
    }

    void write() {
        AtomicFile.writeText(
                file,
                checksums.entrySet().stream()
                        .map(entry -> entry.getValue() + "  " + entry.getKey() + "\n")
                        .collect(Collectors.joining()));
    }

    private static String checksum(byte[] content) {
        return Hashing.sha256().hashBytes(content).toString();
    }
}
