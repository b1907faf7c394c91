package firth.core;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipException;

/** Firth's one error type. Its message is complete, because a notebook cell does not show causes. */
public final class FirthException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FirthException(String message) {
        super(message);
    }

    public FirthException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Describes a failed file operation, such as {@code cannot("read", path, e)}. */
    public static FirthException cannot(String action, Object file, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException _ ->
                "there is no such file or folder (the current folder is "
                        + Path.of("").toAbsolutePath() + ")";
            case AccessDeniedException _ -> "permission is denied";
            case EOFException _ -> "it ends too soon, so it was probably cut off; get a whole copy";
            case ZipException _ -> "it is damaged (" + cause.getMessage() + "); get a whole copy";
            default -> Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        };
        return new FirthException("Cannot " + action + " " + file + ": " + reason + ".", cause);
    }

    /** Returns a setting's value, or refuses it by name. */
    public static int atLeast(int minimum, String setting, int value) {
        if (value < minimum) {
            throw new FirthException(setting + " must be at least " + minimum + ", but is " + value + ".");
        }
        return value;
    }
}
