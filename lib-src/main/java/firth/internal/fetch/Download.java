package firth.internal.fetch;

import firth.core.FirthException;
import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import javax.net.ssl.SSLHandshakeException;

/** Fetches a published file. It appears under its name only when it is whole and its checksum is right. */
final class Download {
    private static final int TRIES = 3;
    private static final Set<Integer> PASSING_STATUSES = Set.of(408, 429, 500, 502, 503, 504);

    /** A failure that another try may not meet: a busy server, or a connection that broke once it was made. */
    private static final class Passing extends RuntimeException {
        private static final long serialVersionUID = 1;

        Passing(String message) {
            super(message);
        }
    }

    private final Source source;
    private final Duration patience;
    private final Proxies proxies;

    /** The most bytes that any try has received, so that the bar counts none twice. */
    private long counted;

    /** {@code patience} is the longest wait for a connection, or for the next bytes. */
    Download(Source source, Duration patience) {
        this(source, patience, Proxies.ofEnvironment());
    }

    Download(Source source, Duration patience, Proxies proxies) {
        this.source = source;
        this.patience = patience;
        this.proxies = proxies;
    }

    /** Two kernels may do this at once: each writes a temporary file of its own, and both rename the same bytes. */
    Path to(Path folder, Progress progress) {
        List<String> failures = new ArrayList<>();
        for (String address : source.addresses()) {
            try {
                return persist(URI.create(address), folder.resolve(source.file()), progress);
            } catch (FirthException e) {
                Workers.stopIfInterrupted();
                failures.add("Cannot download " + address + ". " + e.getMessage());
            }
        }
        throw new FirthException(String.join(" ", failures) + " Try again, or put " + source.file() + " in " + folder
                + " yourself, or set FIRTH_PRACTICE=all to use the practice set.");
    }

    private Path persist(URI address, Path file, Progress progress) {
        for (int tries = 1; ; tries++) {
            try {
                return AtomicFile.write(file, out -> copy(address, out, progress), this::verify);
            } catch (Passing e) {
                if (tries == TRIES) {
                    throw new FirthException(e.getMessage() + " It was tried " + TRIES + " times.", e);
                }
                LockSupport.parkNanos(patience.dividedBy(10).multipliedBy(tries).toNanos());
                giveUpIfStopped();
            }
        }
    }

    /** Leaves the thread's flag set, so that no further address is tried either. */
    private static void giveUpIfStopped() {
        if (Thread.currentThread().isInterrupted()) {
            throw new FirthException("It was stopped.");
        }
    }

    private void copy(URI address, OutputStream out, Progress progress) throws IOException {
        HttpURLConnection connection = proxies.open(address);
        connection.setConnectTimeout((int) patience.toMillis());
        connection.setReadTimeout((int) patience.toMillis());
        try {
            connect(connection, address);
            byte[] block = new byte[1 << 16];
            long received = 0;
            for (int count; (count = receive(connection, block)) >= 0; ) {
                giveUpIfStopped();
                out.write(block, 0, count);
                received += count;
                progress.advance(Math.max(0, received - counted));
                counted = Math.max(counted, received);
                if (received > 10 * source.bytes() + 100_000_000) {
                    throw new FirthException("The server sends far more than the published file holds.");
                }
            }
            if (received < connection.getContentLengthLong()) {
                throw new Passing("The connection was cut after " + received + " bytes.");
            }
        } finally {
            connection.disconnect();
        }
    }

    /** A host that cannot be reached is not tried again, so that a computer without a network soon gets on. */
    private void connect(HttpURLConnection connection, URI address) {
        try {
            connection.connect();
        } catch (IOException e) {
            String way = proxies.serverFor(address)
                    .map(proxy -> " through the proxy " + proxy)
                    .orElse("");
            String advice = e instanceof SSLHandshakeException
                    ? " If your network inspects TLS, name its certificate's file in SSL_CERT_FILE."
                    : "";
            throw new FirthException("The connection" + way + " failed (" + e + ")." + advice, e);
        }
    }

    /** Reads the next bytes, keeping the network's failures apart from the disk's. */
    private static int receive(HttpURLConnection connection, byte[] block) {
        try {
            int status = connection.getResponseCode();
            if (status != HttpURLConnection.HTTP_OK) {
                String answer = "The server answered " + status + ".";
                throw PASSING_STATUSES.contains(status) ? new Passing(answer) : new FirthException(answer);
            }
            return connection.getInputStream().read(block);
        } catch (IOException e) {
            throw new Passing("The connection failed (" + e + ").");
        }
    }

    private void verify(Path received) {
        if (!source.matches(received)) {
            throw new FirthException("What arrived has the wrong checksum, so it is not the published file.");
        }
    }
}
