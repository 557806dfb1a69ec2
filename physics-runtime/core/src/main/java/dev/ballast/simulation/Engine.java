package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Capability;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.blueprint.BackendFit;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** One backend's world, kept in step with the bodies and joints of its dimension. */
final class Engine implements AutoCloseable {
    /** Beyond this a body has exploded, and the next step would overflow the engine's floats. */
    private static final double RUNAWAY_SQUARED = 1e18;

    final Backend backend;
    final BackendFit fit;
    private final World world;
    private final Population population;
    private final int substeps;
    private final List<Touch> started = new ArrayList<>();
    private final List<LiveBody> fellAsleep = new ArrayList<>();
    private final List<LiveBody> runaways = new ArrayList<>();
    private final World.MotionSink motionSink = this::moved;
    private final World.PairSink pairSink = this::touching;
    /** Tells one solve from another, across engines too; 0 once the world has changed since. */
    private long solve;

    Engine(Backend backend, WorldSettings settings, int substeps, Population population) {
        this.backend = backend;
        this.fit = BackendFit.of(backend);
        this.population = population;
        this.substeps = substeps;
        this.world = backend.createWorld(settings);
    }

    void setGravity(Vector3dc gravity) {
        world.setGravity(gravity);
    }

    void add(LiveBody body) {
        solve = 0;
        body.solved = fit.collidersOf(body.plan).stream()
                .<ColliderDefinition>map(plan -> population.colliders.get(plan.id()))
                .toList();
        world.addBody(body.slot, body, body.state());
        body.inEngine = true;
    }

    /** Takes a body out, and its joints with it. */
    void remove(LiveBody body) {
        body.joints.forEach(this::remove);
        if (body.inEngine) {
            solve = 0;
            world.removeBody(body.slot);
            body.inEngine = false;
        }
    }

    void addIfReady(LiveJoint joint) {
        if (!joint.inEngine && joint.isReady() && fit.accepts(joint.plan)) {
            solve = 0;
            world.addJoint(joint.slot, new CentredJoint(joint, fit.can(Capability.JOINT_LIMITS)));
            joint.inEngine = true;
        }
    }

    void remove(LiveJoint joint) {
        if (joint.inEngine) {
            solve = 0;
            world.removeJoint(joint.slot);
            joint.inEngine = false;
        }
    }

    /** Gives the engine a moving body's state as the runtime has it. */
    void push(LiveBody body) {
        if (body.inEngine) {
            solve = 0;
            world.setState(body.slot, body.state());
        }
    }

    /** Runs one step's solves and reads them back. Returns the bodies that went non-finite, which are now out. */
    List<LiveBody> step() {
        runaways.clear();
        for (int i = 0; i < substeps; i++) {
            solve = population.events.step() * substeps + i;
            int soundUntilNow = runaways.size();
            world.step();
            world.readMotion(motionSink);
            readContacts();
            runaways.subList(soundUntilNow, runaways.size()).forEach(this::remove);
        }
        return runaways;
    }

    /** Brings a pair's contact up to date, if the engine still knows it. Substeps share a resting pair's impulse. */
    void refresh(Touch touch) {
        read(touch, substeps);
    }

    private void readContacts() {
        if (fit.can(Capability.CONTACTS)) {
            world.readTouching(pairSink);
        }
        for (Touch touch : started) {
            read(touch, 1);
            population.contacts.announceStart(touch);
        }
        started.clear();
        // Some engines forget a sleeper's contacts, so this is the last chance to ask.
        for (LiveBody body : fellAsleep) {
            body.allColliders.forEach(collider -> collider.touches.forEach(this::refresh));
        }
        fellAsleep.clear();
    }

    private void read(Touch touch, int impulseFactor) {
        if (solve != 0 && touch.seenInSolve == solve && touch.readInSolve != solve) {
            touch.readInSolve = solve;
            world.readContact(
                    touch.a.slot,
                    touch.b.slot,
                    (point, normal, impulse) -> touch.contact =
                            new Contact(touch.a.entity, touch.b.entity, point, normal, impulse * impulseFactor));
        }
    }

    private void touching(int colliderA, int colliderB) {
        population.contacts.report(population.colliders.at(colliderA), population.colliders.at(colliderB), started)
                .seenInSolve = solve;
    }

    private void moved(
            int slot,
            Vector3dc position,
            Quaterniondc rotation,
            Vector3dc linear,
            Vector3dc angular,
            boolean sleeping) {
        LiveBody body = population.bodies.at(slot);
        if (!(position.lengthSquared() + linear.lengthSquared() + angular.lengthSquared() + rotation.lengthSquared()
                < RUNAWAY_SQUARED)) {
            runaways.add(body);
            return;
        }
        body.set(position, rotation, linear, angular);
        population.frames.changed(body);
        // A body that the engine woke within this solve may not have had its pairs looked at yet.
        if (body.isDynamic() ? !body.sleeping : body.hasVelocity()) {
            population.markActive(body);
        }
        if (sleeping && !body.sleeping) {
            fellAsleep.add(body);
        }
        population.setSleeping(body, sleeping);
    }

    @Override
    public void close() {
        world.close();
    }
}
