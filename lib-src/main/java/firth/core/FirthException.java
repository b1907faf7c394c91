package firth.core;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileLockInterruptionException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipException;

/** Firth's one error type. Its message is complete, because a notebook cell does not show causes. */
public final class FirthException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * An error with this message.
     *
     * @param message what went wrong, and what to do about it
     */
    public FirthException(String message) {
        super(message);
    }

    /**
     * An error that another one caused.
     *
     * @param message what went wrong, and what to do about it
     * @param cause the error underneath
     */
    public FirthException(String message, Throwable cause) {
        super(message, cause);
    }

    /**
     * Describes a failed file operation, such as {@code cannot("read", path, e)}.
     *
     * @param action what was tried, as a verb
     * @param file the file's path or name
     * @param cause Java's own error
     */
    public static FirthException cannot(String action, Object file, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException _ ->
                "there is no such file or folder (the current folder is "
                        + Path.of("").toAbsolutePath() + ")";
            case AccessDeniedException _ -> "permission is denied";
            case ClosedByInterruptException _, FileLockInterruptionException _ -> "the work was interrupted";
            case CharacterCodingException _ -> "its encoding is broken; save it as UTF-8";
            case EOFException _ -> "it ends too soon, so it was probably cut off; get a whole copy";
            case ZipException _ -> "it is damaged (" + cause.getMessage() + "); get a whole copy";
            default -> Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        };
        return new FirthException("Cannot " + action + " " + file + ": " + reason + ".", cause);
    }

    /**
     * Returns a setting's value, or refuses it by name.
     *
     * @param minimum the least value allowed
     * @param setting its name, for the message
     * @param value the value given
     * @throws FirthException if the value is below the minimum
     */
    public static int atLeast(int minimum, String setting, int value) {
        if (value < minimum) {
            throw new FirthException(setting + " must be at least " + minimum + ", but is " + value + ".");
        }
        return value;
    }
}
