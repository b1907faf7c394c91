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

/** Fetches a published file. It appears under its name only when it is whole and its checksum is right. */
final class Download {
    private final Source source;
    private final Duration patience;

    /** {@code patience} is the longest wait for a connection, or for the next bytes. */
    Download(Source source, Duration patience) {
        this.source = source;
        this.patience = patience;
    }

    /** Two kernels may do this at once: each writes a temporary file of its own, and both rename the same bytes. */
    Path to(Path folder, Progress progress) {
        try {
            return AtomicFile.write(folder.resolve(source.file()), out -> copy(out, progress), this::verify);
        } catch (FirthException e) {
            throw new FirthException(
                    "Cannot download " + source.address() + ". " + e.getMessage() + " Try again, or put "
                            + source.file() + " in " + folder
                            + " yourself, or set FIRTH_PRACTICE=all to use the practice set.",
                    e);
        }
    }

    private void copy(OutputStream out, Progress progress) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(source.address()).toURL().openConnection();
        connection.setConnectTimeout((int) patience.toMillis());
        connection.setReadTimeout((int) patience.toMillis());
        try {
            byte[] block = new byte[1 << 16];
            long received = 0;
            for (int count; (count = receive(connection, block)) >= 0; received += count) {
                Workers.stopIfInterrupted();
                out.write(block, 0, count);
                progress.advance(count);
                if (received > 10 * source.bytes() + 100_000_000) {
                    throw new FirthException("The server sends far more than the published file holds.");
                }
            }
            if (received < connection.getContentLengthLong()) {
                throw new FirthException("The connection was cut after " + received + " bytes.");
            }
        } finally {
            connection.disconnect();
        }
    }

    /** Reads the next bytes, keeping the network's failures apart from the disk's. */
    private static int receive(HttpURLConnection connection, byte[] block) {
        try {
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new FirthException("The server answered " + connection.getResponseCode() + ".");
            }
            return connection.getInputStream().read(block);
        } catch (IOException e) {
            throw new FirthException("The connection failed (" + e + ").", e);
        }
    }

    private void verify(Path received) {
        if (!source.matches(received)) {
            throw new FirthException("What arrived has the wrong checksum, so it is not the published file.");
        }
    }
}
