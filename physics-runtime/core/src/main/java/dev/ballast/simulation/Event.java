package dev.ballast.simulation;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that happened in a step. A step's events come ordered by type, then by entity ids. */
public final class Event {
    /** The sorts of event. Later releases may add more. */
    public enum Type {
        COLLISION_ENDED("collisionEnded"),
        TRIGGER_EXITED("triggerExited"),
        COLLISION_STARTED("collisionStarted"),
        TRIGGER_ENTERED("triggerEntered"),
        JOINT_BROKE("jointBroke"),
        WOKE("woke"),
        SLEPT("slept");

        private final String key;

        Type(String key) {
            this.key = key;
        }

        /** Returns the permanent name, as the command line prints it. */
        public String key() {
            return key;
        }
    }

    static final Comparator<Event> ORDER = Comparator.comparing(Event::type)
            .thenComparing(Event::a)
            .thenComparing(event -> event.b == null ? "" : event.b);

    private final long step;
    private final Type type;
    private final String a;
    private final String bodyA;
    private final @Nullable String b;
    private final @Nullable String bodyB;
    private final @Nullable Contact contact;

    Event(
            long step,
            Type type,
            String a,
            String bodyA,
            @Nullable String b,
            @Nullable String bodyB,
            @Nullable Contact contact) {
        this.step = step;
        this.type = type;
        this.a = a;
        this.bodyA = bodyA;
        this.b = b;
        this.bodyB = bodyB;
        this.contact = contact;
    }

    /** Returns the step, counted from 1. */
    public long step() {
        return step;
    }

    public Type type() {
        return type;
    }

    /** Returns the entity of the body, the joint or the sensor; otherwise, of two colliders, the one whose id sorts first. */
    public String a() {
        return a;
    }

    /** Returns the other collider's entity. */
    public Optional<String> b() {
        return Optional.ofNullable(b);
    }

    /** Returns the entity of the first collider's body, which may be gone by now. Without colliders, it is {@link #a()}. */
    public String bodyA() {
        return bodyA;
    }

    /** Returns the entity of the other collider's body. */
    public Optional<String> bodyB() {
        return Optional.ofNullable(bodyB);
    }

    /** Returns the first contact of a collision that started. */
    public Optional<Contact> contact() {
        return Optional.ofNullable(contact);
    }

    @Override
    public String toString() {
        return step + " " + type.key + " " + a + (b == null ? "" : " " + b);
    }
}
