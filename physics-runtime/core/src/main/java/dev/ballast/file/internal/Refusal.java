package dev.ballast.file.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Why a file cannot be read or saved, raised by code that does not know the file's name. */
public final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    private final int line;

    public Refusal(String cause) {
        this(0, cause);
    }

    /** Lines count from 1; any less means the whole file. */
    public Refusal(int line, String cause) {
        super(cause);
        this.line = line;
    }

    /** For what fills the heap though it is within the limits. */
    public static Refusal outOfMemory() {
        return new Refusal("it needs more memory than Java has been given");
    }

    /** Returns this for a caller outside the package, who cannot ask for the line. */
    public IOException withLineInWords() {
        return line > 0 ? new IOException("line " + line + ": " + getMessage(), this) : this;
    }

    /** Returns the failure as a whole sentence, such as "Cannot read a.scene.json, line 3: ...". */
    public static IOException explain(String verb, Path file, IOException failure) {
        return explain(verb, file.toString(), failure);
    }

    public static IOException explain(String verb, String file, IOException failure) {
        String where = failure instanceof Refusal refusal && refusal.line > 0 ? ", line " + refusal.line : "";
        String cause = causeOf(failure);
        return new IOException(
                "Cannot " + verb + " " + file + where + ": " + cause + (cause.endsWith(".") ? "" : "."), failure);
    }

    private static String causeOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
    }
}
