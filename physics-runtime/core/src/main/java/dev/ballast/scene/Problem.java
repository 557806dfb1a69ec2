package dev.ballast.scene;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that a user should know about a scene, and usually about one entity in it. Problems are equal when their
 * severity, entity and message are.
 */
public final class Problem {
    /** How much a problem matters. Later releases may add more. */
    public enum Severity {
        /** The scene runs, but perhaps not as meant. */
        WARNING,
        /** The part concerned stays out of the simulation. */
        ERROR
    }

    private final Severity severity;
    private final @Nullable String entity;
    private final String message;

    private final @Nullable String topic;
    private final List<String> others;
    private final List<Fix> fixes;

    private Problem(
            Severity severity,
            @Nullable String entity,
            String message,
            @Nullable String topic,
            List<String> others,
            List<Fix> fixes) {
        this.severity = severity;
        this.entity = entity;
        this.message = message;
        this.topic = topic;
        this.others = others;
        this.fixes = fixes;
    }

    /** Returns a problem that keeps something from working. The message is whole sentences for the user. */
    public static Problem error(String message) {
        return new Problem(Severity.ERROR, null, message, null, List.of(), List.of());
    }

    /** Returns a problem that leaves the scene working, though perhaps not as meant. */
    public static Problem warning(String message) {
        return new Problem(Severity.WARNING, null, message, null, List.of(), List.of());
    }

    /** Returns this problem as one of an entity. */
    public Problem on(String entityId) {
        return new Problem(severity, entityId, message, topic, others, fixes);
    }

    /** Returns this problem under a heading that like ones share, such as "Bodies with no collider". */
    public Problem about(String heading) {
        return new Problem(severity, entity, message, heading, others, fixes);
    }

    /** Returns this problem as one that also concerns these entities. */
    public Problem involving(String... entityIds) {
        return new Problem(severity, entity, message, topic, List.of(entityIds), fixes);
    }

    /** Returns this problem with one more way to cure it. The first is the one to try first. */
    public Problem withFix(Fix fix) {
        return new Problem(
                severity,
                entity,
                message,
                topic,
                others,
                Stream.concat(fixes.stream(), Stream.of(fix)).toList());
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

    /** Returns the heading that like problems share; the message, where it was given none. */
    public String topic() {
        return topic == null ? message : topic;
    }

    /** Returns the ids of the other entities that it concerns. */
    public List<String> others() {
        return others;
    }

    public List<Fix> fixes() {
        return fixes;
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
