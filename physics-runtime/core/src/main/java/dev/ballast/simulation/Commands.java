package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.Motor;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Carries out a step's commands. Forces and impulses become changes of velocity here, so that no engine needs them. */
final class Commands {
    private static final int MOST_COMPLAINTS = 100;

    /** A held body that is this near its target, for each metre from the origin, has only an engine's rounding to cover. */
    private static final double ROUNDING = 1e-6;

    private final Population population;
    private final Holds holds;
    private final Passings passings;
    private final JointCommands jointCommands;
    private final Realms realms;
    private final Waker waker;
    private final Reconciler reconciler;
    private final Supplier<Blueprint> blueprint;
    private final List<Command> queue = new ArrayList<>();
    private final Set<LiveBody> pushed = new LinkedHashSet<>();
    /** Kinematic bodies on their way to a target, each with the velocities that it returns to. */
    private final Map<LiveBody, BodyState> guided = new LinkedHashMap<>();

    private final Map<LiveBody, Target> targets = new LinkedHashMap<>();
    private final Set<Problem> complaints = new LinkedHashSet<>();

    /** Where a kinematic body is going, and the share of the way that it goes in this step. */
    private record Target(Pose pose, double share) {}

    Commands(Population population, Realms realms, Waker waker, Reconciler reconciler, Supplier<Blueprint> blueprint) {
        this.population = population;
        this.realms = realms;
        this.waker = waker;
        this.reconciler = reconciler;
        this.blueprint = blueprint;
        holds = new Holds(population, reconciler);
        passings = new Passings(population, reconciler);
        jointCommands = new JointCommands(population, realms, waker);
    }

    List<Command> queue() {
        return queue;
    }

    /** Returns a warning for each entity that a command could not act on. */
    Collection<Problem> complaints() {
        return complaints;
    }

    /** Carries out the queue. */
    void carryOut(double seconds) {
        apply(true);
        List<LiveBody> held = holds.settle();
        passings.settle();
        apply(false);
        queue.clear();
        jointCommands.settle(seconds);
        held.forEach(this::stopUnlessMoved);
        guideToTargets(seconds);
    }

    /** Carries out what was queued since {@link #carryOut}, and returns the bodies that forces act on during the step. */
    List<LiveBody> beforeSolve(double seconds) {
        if (!queue.isEmpty()) {
            queue.stream().filter(command -> !command.isStanding()).forEach(command -> command.applyTo(this));
            queue.removeIf(command -> !command.isStanding());
            guideToTargets(seconds);
        }
        return pushed.isEmpty() ? List.of() : List.copyOf(pushed);
    }

    private void guideToTargets(double seconds) {
        targets.forEach((body, target) -> guide(body, target.pose(), seconds / target.share()));
        targets.clear();
    }

    private void apply(boolean first) {
        for (Command command : queue) {
            if (command.comesFirst() == first) {
                command.applyTo(this);
            }
        }
    }

    private void stopUnlessMoved(LiveBody body) {
        Target target = targets.get(body);
        if (target == null
                || target.pose()
                        .isCloseTo(body.pose(), ROUNDING * (1 + body.position().length()))) {
            targets.remove(body);
            if (body.isMoving()) {
                changeVelocity(body.id, same -> body.setVelocity(new Vector3d(), new Vector3d()));
            }
        }
    }

    void hold(String entity) {
        find(entity, BodyType.DYNAMIC).ifPresent(holds::add);
    }

    void passThrough(String entity, String other) {
        find(entity, BodyType.values())
                .ifPresent(one -> find(other, BodyType.values()).ifPresent(two -> passings.add(one, two)));
    }

    void drive(String entity, JointAxis axis, Motor motor) {
        LiveJoint joint = population.joints.find(entity);
        if (joint == null) {
            complain(entity, "has no joint");
        } else {
            jointCommands.add(joint, axis, motor);
        }
    }

    void afterSolve() {
        for (LiveBody body : pushed) {
            body.force.zero();
            body.torque.zero();
        }
        pushed.clear();
        guided.forEach((body, own) -> {
            body.setVelocity(own.linearVelocity(), own.angularVelocity());
            sendState(body);
        });
        guided.clear();
    }

    void addForce(String entity, Vector3dc force, @Nullable Vector3dc point, Vector3dc torque) {
        find(entity, BodyType.DYNAMIC)
                .filter(LiveBody::isDynamic)
                .filter(population::holds)
                .ifPresent(body -> {
                    body.force.add(force);
                    body.torque.add(torque).add(moment(body, force, point));
                    pushed.add(body);
                    waker.wakeAround(body);
                });
    }

    void kick(String entity, Vector3dc impulse, @Nullable Vector3dc point, Vector3dc angularImpulse) {
        find(entity, BodyType.DYNAMIC)
                .filter(LiveBody::isDynamic)
                .ifPresent(body -> changeVelocity(
                        entity,
                        same -> body.kick(impulse, moment(body, impulse, point).add(angularImpulse))));
    }

    void changeVelocity(String entity, Consumer<LiveBody> change) {
        find(entity, BodyType.DYNAMIC, BodyType.KINEMATIC).ifPresent(body -> {
            waker.wakeAround(body);
            change.accept(body);
            body.restrictVelocity();
            sendState(body);
        });
    }

    void teleport(String entity, Pose pose) {
        find(entity, BodyType.values()).ifPresent(body -> {
            targets.remove(body);
            Runnable move = () -> body.set(body.state().withPose(inDimensionOf(body, pose)));
            if (body.type() == BodyType.STATIC) {
                reconciler.rebuild(List.of(body), move);
                return;
            }
            waker.wakeAround(body);
            move.run();
            population.moved(body);
            population.markActive(body);
            sendState(body);
            waker.wakeInTheWayOf(List.of(body));
        });
    }

    void moveTo(String entity, Pose pose, double share) {
        find(entity, BodyType.KINEMATIC)
                .ifPresent(body -> targets.put(body, new Target(inDimensionOf(body, pose), share)));
    }

    /** Gives a kinematic body, for this step, the velocities that would take it to a pose in so many seconds. */
    private void guide(LiveBody body, Pose target, double seconds) {
        if (!population.holds(body)) {
            return;
        }
        if (!body.isHeld()) {
            guided.putIfAbsent(body, body.state());
        }
        changeVelocity(body.id, same -> {
            Vector3d way = target.transform(body.mass().frame().position()).sub(body.centerOfMass());
            Quaterniond turn = target.rotation().mul(body.rotation().conjugate(new Quaterniond()), new Quaterniond());
            body.setVelocity(way.div(seconds), Rotations.toVector(turn).div(seconds));
        });
    }

    void setStripped(String entity, boolean strip) {
        Scene scene = blueprint.get().scene();
        if (!scene.contains(entity)) {
            complain(entity, "is not in the scene");
            return;
        }
        List<String> ids = scene.subtree(entity).stream()
                .map(Entity::id)
                .filter(id -> population.stripped.contains(id) != strip)
                .toList();
        Stream<LiveBody> owners = ids.stream()
                .flatMap(id -> blueprint.get().bodyOf(id).stream())
                .map(plan -> population.bodies.get(plan.id()));
        Stream<LiveBody> jointed = ids.stream()
                .flatMap(id -> Stream.ofNullable(population.joints.find(id)))
                .flatMap(joint -> joint.bodies().stream())
                .filter(LiveBody::isDynamic);
        reconciler.rebuild(
                Stream.concat(owners, jointed).distinct().toList(),
                () -> population.stripped =
                        strip ? population.stripped.plusAll(ids) : population.stripped.minusAll(ids));
    }

    private void sendState(LiveBody body) {
        population.frames.changed(body);
        realms.engineOf(body).ifPresent(engine -> engine.push(body));
    }

    private Optional<LiveBody> find(String entity, BodyType... types) {
        Optional<LiveBody> body = blueprint
                .get()
                .bodyOf(entity)
                .map(plan -> population.bodies.get(plan.id()))
                .filter(found ->
                        List.of(types).contains(found.type()) || List.of(types).contains(found.plan.type()));
        if (body.isEmpty()) {
            complain(
                    entity,
                    "has no "
                            + Stream.of(types)
                                    .map(type -> type.name().toLowerCase(Locale.ROOT))
                                    .collect(Collectors.joining(" or "))
                            + " body");
        }
        return body;
    }

    private void complain(String entity, String why) {
        if (complaints.size() < MOST_COMPLAINTS) {
            complaints.add(Problem.warning("A command had no effect, because this entity " + why + ".")
                    .on(entity));
        }
    }

    private static Vector3d moment(LiveBody body, Vector3dc push, @Nullable Vector3dc point) {
        return point == null
                ? new Vector3d()
                : body.centerOfMass().negate().add(point).cross(push);
    }

    private static Pose inDimensionOf(LiveBody body, Pose pose) {
        return body.dimension == Dimension.THREE_D
                ? pose
                : Pose.of(
                        new Vector3d(pose.position().x(), pose.position().y(), body.depth),
                        Rotations.about(0, 0, 1, Rotations.twistAboutZ(pose.rotation())));
    }
}
