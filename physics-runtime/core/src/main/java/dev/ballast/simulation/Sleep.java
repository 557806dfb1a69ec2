package dev.ballast.simulation;

import dev.ballast.component.RigidBody;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Decides whether bodies that an engine has put to sleep may stay so. Engines take anything slow for still, each by a
 * measure of its own, and would freeze what drifts, rolls slowly, or has only begun to fall.
 */
final class Sleep {
    /** A speed in m/s, and a spin in rad/s, below which bodies count as still. */
    private record Stillness(double speed, double spin) {
        boolean covers(LiveBody body) {
            return body.linearVelocity().length() < speed
                    && body.angularVelocity().length() < spin;
        }
    }

    /** This leaves room for the trembling of a solver. */
    private static final Stillness SUPPORTED = new Stillness(0.01, Math.toRadians(2));

    private static final Stillness ADRIFT = new Stillness(0.001, Math.toRadians(0.1));

    private final Population population;
    private final boolean knowsContacts;
    private final Predicate<LiveBody> isDriven;
    private final Vector3d gravity = new Vector3d();

    Sleep(Population population, boolean knowsContacts, Predicate<LiveBody> isDriven) {
        this.population = population;
        this.knowsContacts = knowsContacts;
        this.isDriven = isDriven;
    }

    void setGravity(Vector3dc newGravity) {
        gravity.set(newGravity);
    }

    /** Returns those of these bodies that must stay awake. Bodies that touch or are joined share one answer. */
    Set<LiveBody> restlessAmong(Set<LiveBody> dozing) {
        Set<LiveBody> seen = new HashSet<>();
        Set<LiveBody> restless = new HashSet<>();
        for (LiveBody body : dozing) {
            if (!seen.add(body)) {
                continue;
            }
            List<LiveBody> group = new ArrayList<>(List.of(body));
            for (int i = 0; i < group.size(); i++) {
                neighboursOf(group.get(i))
                        .filter(dozing::contains)
                        .filter(seen::add)
                        .forEachOrdered(group::add);
            }
            boolean supported = !knowsContacts || group.stream().anyMatch(member -> isHeldFromOutside(member, dozing));
            if (group.stream().anyMatch(isDriven) || (supported ? travels(group) : drifts(group))) {
                restless.addAll(group);
            }
        }
        return restless;
    }

    private boolean isHeldFromOutside(LiveBody body, Set<LiveBody> dozing) {
        return jointsOf(body).anyMatch(joint -> joint.first == null)
                || !neighboursOf(body).allMatch(dozing::contains);
    }

    /** A stack that sways or a heap that trembles has some part that is still. What rolls or slides has none. */
    private static boolean travels(List<LiveBody> group) {
        return group.stream().noneMatch(SUPPORTED::covers);
    }

    private boolean drifts(List<LiveBody> group) {
        double weighing = group.stream()
                .mapToDouble(body -> body.mass().mass() * body.plan.settings().get(RigidBody.GRAVITY_SCALE))
                .sum();
        Vector3d weight = gravity.mul(weighing, new Vector3d());
        group.forEach(body -> body.plan.restrict(weight, new Vector3d()));
        return weight.lengthSquared() > 0 || !group.stream().allMatch(ADRIFT::covers);
    }

    private Stream<LiveBody> neighboursOf(LiveBody body) {
        Stream<LiveBody> touching = body.colliders.stream()
                .flatMap(collider -> collider.touches.stream()
                        .filter(touch -> !touch.trigger)
                        .map(touch -> touch.other(collider).body));
        return Stream.concat(touching, jointsOf(body).flatMap(joint -> joint.bodies().stream()));
    }

    private Stream<LiveJoint> jointsOf(LiveBody body) {
        return body.joints.stream()
                .filter(joint ->
                        population.holds(joint) && joint.bodies().stream().allMatch(population::holds));
    }
}
