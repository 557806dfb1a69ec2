package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Makes the running bodies and joints those of a new blueprint, touching only the ones that differ. */
final class Reconciler {
    /** Reparenting keeps a world pose only to rounding, and must not count as a teleport. */
    private static final double SAME_PLACE = 1e-7;

    private final Population population;
    private final Realms realms;
    private final Waker waker;

    Reconciler(Population population, Realms realms, Waker waker) {
        this.population = population;
        this.realms = realms;
        this.waker = waker;
    }

    /** Fills an empty simulation with bodies in these states, and returns them for the engines to take. */
    List<LiveBody> build(Blueprint blueprint, Function<BodyPlan, BodyState> stateOf) {
        List<LiveBody> bodies = blueprint.bodies().stream()
                .map(plan -> settle(plan, stateOf.apply(plan)))
                .toList();
        blueprint.joints().forEach(this::addJoint);
        return bodies;
    }

    /** Takes bodies out of the world, changes something about them, and puts back those that still belong there. */
    void rebuild(List<LiveBody> bodies, Runnable change) {
        bodies.forEach(waker::wakeAround);
        bodies.forEach(this::withdraw);
        change.run();
        bodies.forEach(population::enter);
        realms.admit(bodies);
        bodies.forEach(body -> body.joints.forEach(waker::wakeBodiesOf));
        waker.wakeInTheWayOf(bodies);
    }

    /** Applies the difference between a frame's blueprint and a new one. */
    void update(Frame before, Blueprint blueprint) {
        SortedSet<String> jointIds = blueprint.jointsDifferingFrom(before.blueprint());
        SortedSet<String> bodyIds = blueprint.bodiesDifferingFrom(before.blueprint());
        jointIds.forEach(this::removeJoint);
        List<LiveBody> edited = bodyIds.stream()
                .flatMap(id -> Stream.ofNullable(population.bodies.find(id)))
                .toList();
        List<LiveCollider> loose =
                edited.stream().flatMap(body -> body.colliders.stream()).toList();
        edited.forEach(waker::wakeAround);
        edited.forEach(this::withdraw);
        forgetWhatIsGone(before.blueprint().scene(), blueprint.scene());
        bodyIds.stream().filter(id -> blueprint.body(id).isEmpty()).forEach(this::removeBody);
        List<LiveBody> arrivals = bodyIds.stream()
                .flatMap(id -> blueprint.body(id).stream())
                .map(plan -> settle(plan, carriedOver(plan, before)))
                .toList();
        loose.stream()
                .filter(collider -> !collider.body.colliders.contains(collider))
                .forEach(this::removeCollider);
        List<LiveJoint> joints = jointIds.stream()
                .flatMap(id -> blueprint.joint(id).stream())
                .map(this::addJoint)
                .toList();
        realms.admit(arrivals);
        for (LiveJoint joint : joints) {
            realms.admit(joint);
            waker.wakeBodiesOf(joint);
        }
        arrivals.forEach(body -> body.joints.forEach(waker::wakeBodiesOf));
        waker.wakeInTheWayOf(arrivals);
    }

    private void withdraw(LiveBody body) {
        realms.engineOf(body).ifPresent(engine -> engine.remove(body));
        population.leave(body);
    }

    /** Being broken or stripped outlasts every edit but the entity's removal. */
    private void forgetWhatIsGone(Scene before, Scene now) {
        List<String> gone = now.entitiesDifferingFrom(before).stream()
                .filter(id -> !now.contains(id))
                .toList();
        population.broken = population.broken.minusAll(gone);
        population.stripped = population.stripped.minusAll(gone);
    }

    /** Returns the state in which an edited body goes on: as it is now, but for what the edit names. */
    private static BodyState carriedOver(BodyPlan plan, Frame before) {
        BodyState start = plan.start();
        Blueprint old = before.blueprint();
        if (old.bodyOf(plan.id())
                .filter(body -> body.dimension() == plan.dimension())
                .isEmpty()) {
            return start;
        }
        Optional<BodyPlan> oldPlan = old.body(plan.id());
        Pose authored = oldPlan.map(BodyPlan::pose).orElseGet(() -> old.worldPose(plan.id()));
        Pose now = before.worldPose(plan.id());
        boolean moved = !authored.position().equals(start.position(), SAME_PLACE);
        boolean turned = !Pose.of(start.position(), authored.rotation()).isCloseTo(start.pose(), SAME_PLACE);
        BodyState state = start.withPose(
                Pose.of(moved ? start.position() : now.position(), turned ? start.rotation() : now.rotation()));
        if (oldPlan.isEmpty()
                || oldPlan.get().type() == BodyType.STATIC
                || (plan.type() != BodyType.DYNAMIC
                        && plan.type() != oldPlan.get().type())) {
            return state;
        }
        BodyState oldStart = oldPlan.get().start();
        BodyState running = before.body(plan.id()).orElseThrow();
        Vector3d linear = new Vector3d(
                oldStart.linearVelocity().equals(start.linearVelocity())
                        ? running.linearVelocity()
                        : start.linearVelocity());
        Vector3d angular = new Vector3d(
                oldStart.angularVelocity().equals(start.angularVelocity())
                        ? running.angularVelocity()
                        : start.angularVelocity());
        plan.restrict(linear, angular);
        return state.withVelocity(linear, angular);
    }

    /** Creates a body, or gives it its new plan, outside any engine. */
    private LiveBody settle(BodyPlan plan, BodyState state) {
        LiveBody body = population.bodies.find(plan.id());
        if (body == null) {
            body = population.bodies.add(plan.id(), slot -> new LiveBody(slot, plan));
            population.frames.added(body);
        }
        body.follow(plan);
        body.sleeping = state.isSleeping();
        body.disabled = false;
        body.set(state);
        List<LiveCollider> colliders = new ArrayList<>(plan.colliders().size());
        for (ColliderPlan collider : plan.colliders()) {
            colliders.add(settle(collider, body));
        }
        body.colliders = colliders;
        population.enter(body);
        return body;
    }

    private LiveCollider settle(ColliderPlan plan, LiveBody body) {
        LiveCollider collider = population.colliders.find(plan.id());
        if (collider == null) {
            return population.colliders.add(plan.id(), slot -> new LiveCollider(slot, plan, body));
        }
        if (collider.plan.isSensor() != plan.isSensor() || !body.dimension.equals(collider.dimension)) {
            population.contacts.endAll(collider);
        }
        collider.dimension = body.dimension;
        collider.form = null;
        collider.plan = plan;
        collider.body = body;
        return collider;
    }

    private void removeBody(String id) {
        LiveBody body = population.bodies.get(id);
        body.colliders = List.of();

        population.held.remove(body);
        population.passing.removeIf(pair -> pair.a().equals(id) || pair.b().equals(id));
        population.frames.removed(body);
        population.bodies.remove(id, body.slot);
    }

    private void removeCollider(LiveCollider collider) {
        population.contacts.endAll(collider);
        population.colliders.remove(collider.entity, collider.slot);
    }

    private LiveJoint addJoint(JointPlan plan) {
        LiveBody first = plan.body1().map(population.bodies::get).orElse(null);
        LiveJoint joint = population.joints.add(
                plan.id(), slot -> new LiveJoint(slot, plan, first, population.bodies.get(plan.body2())));
        joint.bodies().forEach(body -> body.joints.add(joint));
        return joint;
    }

    private void removeJoint(String id) {
        LiveJoint joint = population.joints.find(id);
        if (joint != null) {
            waker.wakeBodiesOf(joint);
            realms.engineOf(joint.second).ifPresent(engine -> engine.remove(joint));
            joint.bodies().forEach(body -> body.joints.remove(joint));
            population.steered.remove(joint);
            population.joints.remove(id, joint.slot);
        }
    }
}
