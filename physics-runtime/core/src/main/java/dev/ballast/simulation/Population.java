package dev.ballast.simulation;

import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** All that a simulation holds, apart from its engines: the bodies, colliders and joints, and which of them stirred. */
final class Population {
    final Slots<LiveBody> bodies = new Slots<>();
    final Slots<LiveCollider> colliders = new Slots<>();
    final Slots<LiveJoint> joints = new Slots<>();
    final Events events = new Events();
    final Contacts contacts = new Contacts(colliders, events);
    final FrameRecorder frames = new FrameRecorder();
    /** The colliders that have an ignore list. */
    final Set<LiveCollider> ignorers = new LinkedHashSet<>();

    final Set<LiveBody> held = new LinkedHashSet<>();

    /** The bodies that a command has let pass through each other. */
    final Set<BodyPair> passing = new TreeSet<>();

    /** The joints that have commanded motors or slack. */
    final Set<LiveJoint> steered = new TreeSet<>(Comparator.comparingInt(joint -> joint.slot));

    PSet<String> broken = HashTreePSet.empty();
    PSet<String> stripped = HashTreePSet.empty();

    private final List<Space> spaces =
            Stream.of(Dimension.values()).map(Space::new).toList();
    private final Overlaps overlaps = new Overlaps(this);
    /** The bodies whose pairs the coming or running step must confirm. */
    private final List<LiveBody> active = new ArrayList<>();

    private int awake;

    List<Space> spaces() {
        return spaces;
    }

    Space space(Dimension dimension) {
        return spaces.get(spaces.get(0).dimension == dimension ? 0 : 1);
    }

    /** Tells whether a body is in the world. */
    boolean holds(LiveBody body) {
        return !body.disabled && !stripped.contains(body.id);
    }

    boolean holds(LiveCollider collider) {
        return holds(collider.body) && !stripped.contains(collider.entity);
    }

    boolean holds(LiveJoint joint) {
        return !broken.contains(joint.plan.id()) && !stripped.contains(joint.plan.id());
    }

    /** Returns all the colliders of an entity's body, if the body is its own, or else its own collider. */
    List<LiveCollider> collidersOf(String entity) {
        LiveBody body = bodies.find(entity);
        return body != null
                ? body.colliders
                : Stream.ofNullable(colliders.find(entity)).toList();
    }

    Stream<Touch> touches() {
        return colliders.all().stream()
                .flatMap(collider -> collider.touches.stream().filter(touch -> touch.a == collider));
    }

    /** Counts a body and its colliders in, once its plan and its standing are settled. */
    void enter(LiveBody body) {
        if (holds(body)) {
            awake += body.isDynamic() && !body.sleeping ? 1 : 0;
            markActive(body);
            contacts.watch(body);
        }
        for (LiveCollider collider : body.colliders) {
            if (!holds(collider)) {
                contacts.endAll(collider);
                continue;
            }
            space(body.dimension).add(collider);
            if (!collider.plan.ignored().isEmpty()) {
                ignorers.add(collider);
            }
        }
        frames.changed(body);
    }

    /** Counts a body and its colliders out, before its plan or its standing changes. Its touches stay. */
    void leave(LiveBody body) {
        awake -= holds(body) && body.isDynamic() && !body.sleeping ? 1 : 0;
        Space space = space(body.dimension);
        space.forget(body);
        body.colliders.forEach(space::remove);
        body.colliders.forEach(ignorers::remove);
    }

    /** Holds a body, or lets it go, while it is counted out. */
    void setHeld(LiveBody body, boolean isHeld) {
        body.setHeld(isHeld);
        if (isHeld) {
            held.add(body);
        } else {
            held.remove(body);
        }
    }

    int awakeBodies() {
        return awake;
    }

    /** Sets whether a dynamic body in the world sleeps, with an event if that changes. */
    void setSleeping(LiveBody body, boolean sleeping) {
        if (body.sleeping != sleeping) {
            body.sleeping = sleeping;
            awake += sleeping ? -1 : 1;
            events.raise(sleeping ? Event.Type.SLEPT : Event.Type.WOKE, body.id);
            frames.changed(body);
        }
    }

    /** Notes a body's new place, and its state as it is now. */
    void moved(LiveBody body) {
        frames.record(body);
        space(body.dimension).moved(body);
    }

    void markActive(LiveBody body) {
        if (body.activeInStep != events.step()) {
            if (body.activeInStep != events.step() - 1) {
                contacts.watch(body);
            }
            body.activeInStep = events.step();
            if (body.continuous) {
                body.earlierPosition.set(body.position());
            }
            active.add(body);
        }
    }

    List<LiveBody> active() {
        return active;
    }

    /** Finds the pairs that engines do not report, and then ends those of active bodies that nobody reported. */
    void settlePairs() {
        overlaps.find(active);
        contacts.endMissing();
        active.clear();
    }
}
