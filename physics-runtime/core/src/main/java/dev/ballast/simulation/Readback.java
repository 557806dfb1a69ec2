package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Takes in what an engine reports after each solve: motion, sleep and touching pairs. This is the runtime's hot path. */
final class Readback {
    /** Beyond this a body has exploded, and the next step would overflow the engine's floats. */
    private static final double RUNAWAY_SQUARED = 1e18;

    private final World world;
    private final boolean flat;
    private final boolean reportsContacts;
    private final Population population;
    private final Predicate<LiveBody> mustStayAwake;
    private final int substeps;

    private final List<Touch> started = new ArrayList<>();
    private final List<LiveBody> lastMoved = new ArrayList<>();
    private final List<LiveBody> fellAsleep = new ArrayList<>();
    private final List<LiveBody> restless = new ArrayList<>();
    private final List<LiveBody> runaways = new ArrayList<>();
    private final Vector3d inPlane = new Vector3d();
    private final World.MotionSink motionSink = this::moved;
    private final World.PairSink pairSink = this::touching;
    /** Tells one solve from another; 0 once the world has changed since. */
    private long solve;

    @SuppressWarnings("UnusedVariable") // Storing it keeps the compiler from dropping the reads.
    private long prefetched;

    Readback(World world, Backend backend, Population population, Predicate<LiveBody> mustStayAwake, int substeps) {
        this.world = world;
        this.flat = backend.manifest().dimension() == Dimension.TWO_D;
        this.reportsContacts = backend.capabilities().contains(Capability.CONTACTS);
        this.population = population;
        this.mustStayAwake = mustStayAwake;
        this.substeps = substeps;
    }

    void read(long solveNumber) {
        solve = solveNumber;
        prefetch();
        world.readMotion(motionSink);
        if (reportsContacts) {
            world.readTouching(pairSink);
        }
        for (int i = 0; i < started.size(); i++) {
            readContact(started.get(i), 1);
            population.contacts.announceStart(started.get(i));
        }
        started.clear();
        // Some engines forget a sleeper's contacts, so this is the last chance to ask.
        drain(fellAsleep, body -> body.colliders.forEach(collider -> collider.touches.forEach(this::refresh)));
    }

    /**
     * A large solve drives the bodies out of the processor's cache. In a loop this short it fetches many at once, where
     * {@link #moved} would wait for each in turn.
     */
    private void prefetch() {
        long sum = 0;
        for (int i = 0; i < lastMoved.size(); i++) {
            LiveBody body = lastMoved.get(i);
            sum += body.activeInStep + (body.isDynamic() ? 1 : 0);
        }
        prefetched = sum;
        lastMoved.clear();
    }

    /** Notes that the world has changed, so that the engine is asked nothing more about the last solve. */
    void forget() {
        solve = 0;
    }

    /** Substeps share a resting pair's impulse, so one's is scaled up to the step's. */
    void refresh(Touch touch) {
        readContact(touch, substeps);
    }

    /** Hands over the bodies that the engine put to sleep while a slow motor was moving them. */
    void drainRestless(Consumer<LiveBody> action) {
        drain(restless, action);
    }

    /** Hands over the bodies that went non-finite. They still have their last sound state. */
    void drainRunaways(Consumer<LiveBody> action) {
        drain(runaways, action);
    }

    private static void drain(List<LiveBody> bodies, Consumer<LiveBody> action) {
        bodies.forEach(action);
        bodies.clear();
    }

    private void readContact(Touch touch, int impulseFactor) {
        if (population.contacts.wasReportedIn(solve, touch) && touch.readInSolve != solve) {
            touch.readInSolve = solve;
            world.readContact(
                    touch.a.slot,
                    touch.b.slot,
                    (point, normal, impulse) -> touch.contact = new Contact(
                            touch.a.entity,
                            touch.b.entity,
                            flat ? new Vector3d(point.x(), point.y(), touch.a.body.depth) : point,
                            normal,
                            impulse * impulseFactor));
        }
    }

    private void touching(int colliderA, int colliderB) {
        population.contacts.reportSolved(colliderA, colliderB, solve, started);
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
        // A body that the engine woke within this solve may not have had its pairs looked at yet.
        if (body.isMoving()) {
            population.markActive(body);
        }
        boolean dozes = sleeping && !body.sleeping;
        boolean isRestless = dozes && mustStayAwake.test(body);
        Vector3dc place = flat ? inPlane.set(position.x(), position.y(), body.depth) : position;
        if (body.isDynamic() && !isRestless) {
            body.advanceTo(BodyState.of(place, rotation, linear, angular, sleeping));
            population.setSleeping(body, sleeping);
            if (dozes) {
                fellAsleep.add(body);
            }
        } else {
            body.advanceTo(BodyState.of(place, rotation, body.linearVelocity(), body.angularVelocity(), body.sleeping));
            if (isRestless) {
                restless.add(body);
            }
        }
        population.moved(body);
        lastMoved.add(body);
    }
}
