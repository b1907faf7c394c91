package firth.bench;

import firth.core.FirthException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Firth or its peers: a command that runs one job in a process of its own. */
record Side(List<String> command) {
    /** The variables that would tie OpenBLAS to slower kernels than it chooses for itself. */
    private static final Set<String> HANDICAPS = Set.of("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE");

    static Side firth(String... flags) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(flags));
        command.addAll(List.of(
                "-XX:ActiveProcessorCount=2", "-cp", System.getProperty("java.class.path"), Jobs.class.getName()));
        return new Side(command);
    }

    static Side peers(Path project) {
        return new Side(List.of(
                project.resolve(".firth/peers/bin/python").toString(),
                project.resolve("lib-src/bench/peers/jobs.py").toString()));
    }

    /** Returns the figures that the job printed, by name, and its peak memory as "megabytes". */
    Map<String, Double> run(List<String> job) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(command.stream(), job.stream()).toList()).redirectErrorStream(true);
        builder.environment().keySet().removeAll(HANDICAPS);
        builder.environment().putAll(Map.of("OMP_NUM_THREADS", "2", "OPENBLAS_NUM_THREADS", "2"));
        Process process = builder.start();
        double megabytes = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            megabytes = Math.max(
                    megabytes,
                    peakMegabytes(process.toHandle())
                            + process.children()
                                    .mapToDouble(Side::peakMegabytes)
                                    .sum());
        }
        List<String> lines = process.inputReader().lines().toList();
        if (process.exitValue() != 0) {
            throw new FirthException(job + " failed:\n" + String.join("\n", lines));
        }
        Map<String, Double> figures = new HashMap<>(Map.of("megabytes", megabytes));
        lines.stream()
                .filter(line -> line.matches("[a-z]+ \\S+"))
                .map(line -> line.split(" ", -1))
                .forEach(parts -> figures.put(parts[0], Double.valueOf(parts[1])));
        return figures;
    }

    /** Only Linux tells. Elsewhere, and once the process has ended, this is 0. */
    private static double peakMegabytes(ProcessHandle process) {
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) * 1024 / 1e6 : 0;
        } catch (IOException e) {
            return 0;
        }
    }
}
