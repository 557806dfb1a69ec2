package dev.ballast.formats.internal.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong with a file, as the end of a sentence for the user. */
public final class Flaw extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Flaw(String cause) {
        super(cause);
    }

    /** Returns the item that an index in the file names. */
    public static <T> T item(@Nullable List<T> items, @Nullable Integer index, String sort, String namedBy) {
        if (index == null) {
            throw new Flaw(namedBy + " names no " + sort + ".");
        }
        if (items == null || index < 0 || index >= items.size()) {
            throw new Flaw(namedBy + " names " + sort + " " + index + ", which the file does not have.");
        }
        return items.get(index);
    }

    public static <T> T required(@Nullable T value, String owner, String key) {
        if (value == null) {
            throw new Flaw(owner + " has no \"" + key + "\".");
        }
        return value;
    }

    public static Flaw tooManyEntities() {
        return new Flaw("it would make more than the limit of 1,000,000 entities.");
    }
}
