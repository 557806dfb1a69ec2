package dev.ballast.room;

/** The server's answer to a write that it did not take as it was. It is immutable. */
public final class Correction {
    private final String entity;
    private final String field;
    private final String reason;

    Correction(String entity, String field, String reason) {
        this.entity = entity;
        this.field = field;
        this.reason = reason;
    }

    public String entity() {
        return entity;
    }

    public String field() {
        return field;
    }

    /** Returns {@code unknown}, {@code notOwner}, {@code notAnIntent}, {@code invalid} or {@code adjusted}. Later releases may add more. */
    public String reason() {
        return reason;
    }

    @Override
    public String toString() {
        return entity + "." + field + ": " + reason;
    }
}
