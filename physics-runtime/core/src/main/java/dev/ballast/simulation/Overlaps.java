package dev.ballast.simulation;

import dev.ballast.backend.BodyType;
import dev.ballast.geometry.Dimension;
import dev.ballast.simulation.internal.Placed;
import dev.ballast.simulation.internal.Probe;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the pairs that no engine has to solve: those with a sensor, and those of a kinematic body with another that is
 * not dynamic. Engines disagree most about these, so the runtime finds them itself.
 */
final class Overlaps {
    private static final double TOUCHING = 0.005;

    private final Population population;
    private final List<Touch> started = new ArrayList<>();

    Overlaps(Population population) {
        this.population = population;
    }

    /** Reports every such pair of these bodies. */
    void find(List<LiveBody> active) {
        for (Space space : population.spaces()) {
            boolean sensors = space.has(Space.Group.SENSORS);
            if (sensors || space.has(Space.Group.KINEMATIC)) {
                for (LiveBody body : active) {
                    if (body.dimension == space.dimension && (sensors || !body.isDynamic())) {
                        body.colliders.stream().filter(population::holds).forEach(collider -> findFor(collider, space));
                    }
                }
            }
        }
        started.forEach(population.contacts::announceStart);
        started.clear();
    }

    private void findFor(LiveCollider collider, Space space) {
        LiveBody body = collider.body;
        Placed placed = space.placed(collider);
        boolean swept = body.continuous;
        Vector3d wayBack = swept ? body.earlierPosition.sub(body.position(), new Vector3d()) : new Vector3d();
        Probe probe = new Probe(placed.bounds(), wayBack, TOUCHING);
        for (Space.Group group : Space.Group.values()) {
            if (concerns(collider, group)) {
                space.search(group, probe, other -> test(collider, placed, wayBack, other, space));
            }
        }
    }

    private static boolean concerns(LiveCollider collider, Space.Group group) {
        if (group == Space.Group.STATIC && collider.body.type() == BodyType.STATIC) {
            return false;
        }
        return group == Space.Group.SENSORS
                || collider.plan.isSensor()
                || (group != Space.Group.DYNAMIC && !collider.body.isDynamic());
    }

    private void test(LiveCollider collider, Placed placed, Vector3dc wayBack, LiveCollider other, Space space) {
        boolean bothStatic = collider.body.type() == BodyType.STATIC && other.body.type() == BodyType.STATIC;
        if (bothStatic || !collider.meets(other) || areJointedApart(collider.body, other.body)) {
            return;
        }
        Placed theirs = space.placed(other);
        if (collider.plan.isSensor() || other.plan.isSensor()) {
            if (placed.overlapWith(theirs).isPresent() || passedThrough(collider, placed, wayBack, other, theirs)) {
                population.contacts.report(collider, other, started);
            }
            return;
        }
        if (population.passing.contains(BodyPair.of(collider.body, other.body))) {
            return;
        }
        placed.gapTo(theirs, TOUCHING).ifPresent(gap -> {
            Touch touch = population.contacts.report(collider, other, started);
            Vector3dc point = gap.point();
            Contact contact = new Contact(
                    collider.entity,
                    other.entity,
                    new Vector3d(
                            point.x(), point.y(), space.dimension == Dimension.TWO_D ? touch.a.body.depth : point.z()),
                    gap.normal(),
                    0);
            touch.contact = touch.a == collider ? contact : contact.flipped();
        });
    }

    /** A fast body can cross a thin sensor between two steps. One that was already inside has simply left. */
    private static boolean passedThrough(
            LiveCollider collider, Placed placed, Vector3dc wayBack, LiveCollider other, Placed theirs) {
        double length = wayBack.length();
        return length > 0
                && Touch.between(collider, other) == null
                && placed.sweep(wayBack.div(length, new Vector3d()), length, theirs, false)
                        .isPresent();
    }

    private boolean areJointedApart(LiveBody one, LiveBody other) {
        return one.joints.stream()
                .anyMatch(joint ->
                        !joint.plan.collideConnected() && joint.bodies().contains(other) && population.holds(joint));
    }
}
