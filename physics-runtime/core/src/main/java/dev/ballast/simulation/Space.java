package dev.ballast.simulation;

import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.internal.Form;
import dev.ballast.simulation.internal.Placed;
import dev.ballast.simulation.internal.Probe;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The runtime's own picture of where one dimension's colliders are. It needs no engine. */
final class Space {
    /** The groups that searches choose among. */
    enum Group {
        SENSORS,
        STATIC,
        KINEMATIC,
        DYNAMIC;

        static Group of(LiveCollider collider) {
            return collider.plan.isSensor()
                    ? SENSORS
                    : switch (collider.body.type()) {
                        case STATIC -> STATIC;
                        case KINEMATIC -> KINEMATIC;
                        case DYNAMIC -> DYNAMIC;
                    };
        }
    }

    final Dimension dimension;
    private final Map<Group, ColliderIndex> groups = new EnumMap<>(Group.class);
    private final Map<Shape, Form> forms = new WeakHashMap<>();
    /** The dynamic bodies that have moved since their solid colliders were last placed. */
    private final List<LiveBody> displaced = new ArrayList<>();

    Space(Dimension dimension) {
        this.dimension = dimension;
        Stream.of(Group.values())
                .forEach(group -> groups.put(
                        group, new ColliderIndex(collider -> placed(collider).bounds())));
    }

    boolean has(Group group) {
        return !index(group).isEmpty();
    }

    void add(LiveCollider collider) {
        index(Group.of(collider)).add(collider);
    }

    void remove(LiveCollider collider) {
        index(Group.of(collider)).remove(collider);
    }

    /** Notes a body's new place: at once for the few that every step searches, and for dynamic solids only once asked. */
    void moved(LiveBody body) {
        if (!body.displaced && body.isDynamic()) {
            body.displaced = true;
            displaced.add(body);
        }
        if (!body.isDynamic() || has(Group.SENSORS)) {
            for (LiveCollider collider : body.colliders) {
                if (Group.of(collider) != Group.DYNAMIC) {
                    index(Group.of(collider)).moved(collider);
                }
            }
        }
    }

    /** Forgets a body that has left this dimension, or the simulation. */
    void forget(LiveBody body) {
        if (body.displaced) {
            displaced.remove(body);
            body.displaced = false;
        }
    }

    void search(Group group, Probe probe, Consumer<LiveCollider> visitor) {
        if (group == Group.DYNAMIC) {
            for (LiveBody body : displaced) {
                body.colliders.forEach(index(Group.DYNAMIC)::moved);
                body.displaced = false;
            }
            displaced.clear();
        }
        index(group).search(probe, visitor);
    }

    Placed placed(LiveCollider collider) {
        if (collider.form == null) {
            collider.form = formOf(collider.plan.shape());
        }
        return new Placed(collider.form, collider.worldPose(), dimension);
    }

    Placed placed(Shape shape, Pose pose) {
        return new Placed(formOf(shape), pose, dimension);
    }

    /** A form may hold its shape's points, but never the shape, so the weak key can go. */
    private Form formOf(Shape shape) {
        return forms.computeIfAbsent(shape, same -> Form.of(shape, dimension));
    }

    private ColliderIndex index(Group group) {
        return Objects.requireNonNull(groups.get(group));
    }
}
