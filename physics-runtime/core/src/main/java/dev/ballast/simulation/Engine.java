package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.blueprint.internal.BackendFit;
import dev.ballast.scene.Problem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.joml.Vector3dc;

/** One backend's world, kept in step with the bodies and joints of its dimension. */
final class Engine implements AutoCloseable {
    final Backend backend;
    final BackendFit fit;
    private final World world;
    private final Population population;
    private final double seconds;
    private final int substeps;
    private final EngineJoints joints;
    private final Sleep sleep;
    private final Readback readback;
    private final BitSet present = new BitSet();

    Engine(Backend backend, WorldSettings settings, int substeps, Population population) {
        this.backend = backend;
        this.population = population;
        this.substeps = substeps;
        fit = BackendFit.of(backend);
        seconds = settings.stepSeconds();
        world = backend.createWorld(settings);
        joints = new EngineJoints(world, fit, population);
        sleep = new Sleep(population, fit.can(Capability.CONTACTS), joints::keepsAwake);
        readback = new Readback(world, backend, population, sleep, substeps, joints::keepLoadsOn);
    }

    void setGravity(Vector3dc gravity) {
        world.setGravity(gravity);
        sleep.setGravity(gravity);
    }

    boolean has(LiveBody body) {
        return present.get(body.slot);
    }

    /** Adds those of these bodies that are in the world, then their ignored pairs, then their joints. */
    void add(List<LiveBody> bodies) {
        readback.forget();
        List<LiveBody> arrivals = bodies.stream()
                .filter(body -> population.holds(body) && !has(body))
                .toList();
        for (LiveBody body : arrivals) {
            world.addBody(body.slot, new SolvedBody(body, fit, solvedColliders(body), seconds), body.state());
            present.set(body.slot);
        }
        if (fit.can(Capability.LAYERS) && !population.ignorers.isEmpty()) {
            addIgnoredPairs(new HashSet<>(arrivals));
        }
        if (fit.can(Capability.LAYERS) && !population.passing.isEmpty()) {
            addPassingPairs(new HashSet<>(arrivals));
        }
        arrivals.forEach(body -> body.joints.forEach(this::add));
    }

    void add(LiveJoint joint) {
        readback.forget();
        joints.addIfReady(joint, this::has);
    }

    /** Takes a body out, and its joints with it. */
    void remove(LiveBody body) {
        body.joints.forEach(this::remove);
        if (has(body)) {
            readback.forget();
            world.removeBody(body.slot);
            present.clear(body.slot);
        }
    }

    void remove(LiveJoint joint) {
        readback.forget();
        joints.remove(joint);
    }

    /** Gives the engine a moving body's state as the runtime has it. */
    void push(LiveBody body) {
        if (has(body)) {
            readback.forget();
            world.setState(body.slot, body.state());
        }
    }

    /** Runs one step's solves, with the forces on these bodies, and reads them back. */
    void step(List<LiveBody> pushed, Consumer<LiveBody> onRunaway, Consumer<LiveJoint> onBreak) {
        for (int i = 0; i < substeps; i++) {
            for (LiveBody body : pushed) {
                if (has(body)) {
                    body.accelerate(seconds);
                    push(body);
                }
            }
            joints.steer(seconds);
            world.step();
            joints.solved();
            readback.read(i);
            List<LiveJoint> overloaded = joints.overloaded();
            // Waking a body where it is leaves the last solve's contacts to be asked for.
            readback.drainRestless(body -> world.setState(body.slot, body.state()));
            readback.drainRunaways(onRunaway);
            overloaded.forEach(onBreak);
        }
    }

    /** Brings a pair's contact up to date, if the engine still knows it. */
    void refresh(Touch touch) {
        readback.refresh(touch);
    }

    Optional<JointLoad> loadOf(LiveJoint joint) {
        return joints.loadOf(joint);
    }

    void castRay(Vector3dc origin, Vector3dc direction, double maxDistance, IntPredicate accepts, World.RaySink sink) {
        world.castRay(origin, direction, maxDistance, accepts, sink);
    }

    /** Returns what the backend has to say about the colliders that it was given. */
    List<Problem> warnings() {
        List<Problem> warnings = new ArrayList<>();
        world.readWarnings((collider, message) ->
                warnings.add(Problem.warning(message).on(population.colliders.at(collider).entity)));
        return warnings;
    }

    Optional<byte[]> saveState() {
        return fit.can(Capability.SNAPSHOTS) ? Optional.of(world.saveState()) : Optional.empty();
    }

    boolean restoreState(byte[] state) {
        joints.steer(seconds);
        return world.restoreState(state);
    }

    private List<LiveCollider> solvedColliders(LiveBody body) {
        return fit.collidersOf(body.plan).stream()
                .map(plan -> population.colliders.get(plan.id()))
                .filter(population::holds)
                .toList();
    }

    private void addIgnoredPairs(Set<LiveBody> arrivals) {
        for (LiveCollider collider : population.ignorers) {
            for (String id : collider.plan.ignored()) {
                for (LiveCollider other : population.collidersOf(id)) {
                    boolean isNew = arrivals.contains(collider.body) || arrivals.contains(other.body);
                    if (isNew && other.body != collider.body && isSolved(collider) && isSolved(other)) {
                        world.ignore(collider.slot, other.slot);
                    }
                }
            }
        }
    }

    private void addPassingPairs(Set<LiveBody> arrivals) {
        for (BodyPair pair : population.passing) {
            LiveBody a = population.bodies.get(pair.a());
            LiveBody b = population.bodies.get(pair.b());
            if ((arrivals.contains(a) || arrivals.contains(b)) && has(a) && has(b)) {
                solvedColliders(a)
                        .forEach(one -> solvedColliders(b).forEach(other -> world.ignore(one.slot, other.slot)));
            }
        }
    }

    private boolean isSolved(LiveCollider collider) {
        return has(collider.body) && solvedColliders(collider.body).contains(collider);
    }

    @Override
    public void close() {
        world.close();
    }
}
