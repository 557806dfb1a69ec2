package dev.ballast.scene;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that a user should know about a scene, and usually about one entity in it. */
public final class Problem {
    /** How much a problem matters. */
    public enum Severity {
        /** The scene runs, but perhaps not as meant. */
        WARNING,
        /** The part concerned stays out of the simulation. */
        ERROR
    }

    private final Severity severity;
    private final @Nullable String entity;
    private final String message;

    private Problem(Severity severity, @Nullable String entity, String message) {
        this.severity = severity;
        this.entity = entity;
        this.message = message;
    }

    public static Problem error(String message) {
        return new Problem(Severity.ERROR, null, message);
    }

    public static Problem warning(String message) {
        return new Problem(Severity.WARNING, null, message);
    }

    /** Returns this problem as one of an entity. */
    public Problem on(String entityId) {
        return new Problem(severity, entityId, message);
    }

    public Severity severity() {
        return severity;
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Returns the id of the entity; nothing for a problem of the whole scene or project. */
    public Optional<String> entity() {
        return Optional.ofNullable(entity);
    }

    public String message() {
        return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem that
                && severity == that.severity
                && Objects.equals(entity, that.entity)
                && message.equals(that.message);
    }

    @Override
    public int hashCode() {
        return Objects.hash(severity, entity, message);
    }

    @Override
    public String toString() {
        return severity.name().toLowerCase(Locale.ROOT) + ": " + (entity == null ? "" : entity + ": ") + message;
    }
}
