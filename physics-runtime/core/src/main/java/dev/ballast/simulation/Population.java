package dev.ballast.simulation;

import dev.ballast.backend.BodyType;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** All that a simulation holds, apart from its engines: the bodies, colliders and joints, and which of them stirred. */
final class Population {
    final Slots<LiveBody> bodies = new Slots<>();
    final Slots<LiveCollider> colliders = new Slots<>();
    final Slots<LiveJoint> joints = new Slots<>();
    final Events events = new Events();
    final Contacts contacts = new Contacts(events);
    final FrameRecorder frames = new FrameRecorder();

    /** The bodies whose pairs the coming or running step must confirm. */
    private final List<LiveBody> active = new ArrayList<>();

    private int awake;

    int awakeBodies() {
        return awake;
    }

    /** Sets whether a body sleeps, with an event if that changes. Only dynamic bodies sleep. */
    void setSleeping(LiveBody body, boolean sleeping) {
        if (body.isDynamic() && body.sleeping != sleeping) {
            body.sleeping = sleeping;
            awake += sleeping ? -1 : 1;
            events.raise(sleeping ? Event.Type.SLEPT : Event.Type.WOKE, body.id);
            frames.changed(body);
        }
    }

    /** Counts an awake body in or out, around a change that may alter its type. */
    void count(LiveBody body, int sign) {
        awake += body.isDynamic() && !body.sleeping ? sign : 0;
    }

    void markActive(LiveBody body) {
        if (body.activeInStep != events.step()) {
            body.activeInStep = events.step();
            active.add(body);
        }
    }

    void endMissingContacts() {
        for (int i = 0; i < active.size(); i++) {
            contacts.endMissing(active.get(i));
        }
        active.clear();
    }

    /** Returns a hash of every moving body's state. It is a sum, so that the order of slots does not matter. */
    long hash() {
        long sum = 0;
        for (LiveBody body : bodies.all()) {
            if (body.type() != BodyType.STATIC) {
                Quaterniondc turn = body.rotation;
                long hash = mix(body.id.hashCode(), turn.x(), turn.y(), turn.z(), turn.w());
                for (Vector3dc vector : List.of(body.position, body.linearVelocity, body.angularVelocity)) {
                    hash = mix(hash, vector.x(), vector.y(), vector.z());
                }
                sum += hash;
            }
        }
        return sum;
    }

    private static long mix(long seed, double... numbers) {
        long hash = seed;
        for (double number : numbers) {
            hash = (hash ^ Double.doubleToLongBits(number + 0.0)) * 0x9e3779b97f4a7c15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }
}
