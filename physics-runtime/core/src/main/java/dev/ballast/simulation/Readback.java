package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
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
    private final Sleep sleep;
    private final int substeps;
    private final Consumer<LiveBody> onSleep;

    private final List<Touch> started = new ArrayList<>();
    private final List<LiveBody> lastMoved = new ArrayList<>();
    private final List<Touch> reported = new ArrayList<>();

    /** The bodies that the engine has just put to sleep, with the states that they have if they may. */
    private final Map<LiveBody, BodyState> dozing = new LinkedHashMap<>();

    private final List<LiveBody> restless = new ArrayList<>();
    private final List<LiveBody> runaways = new ArrayList<>();
    private final Vector3d inPlane = new Vector3d();
    private final World.MotionSink motionSink = this::moved;
    private final World.PairSink pairSink = this::touching;
    /** Tells one solve from another; 0 once the world has changed since. */
    private long solve;

    @SuppressWarnings("UnusedVariable") // Storing it keeps the compiler from dropping the reads.
    private long prefetched;

    Readback(
            World world,
            Backend backend,
            Population population,
            Sleep sleep,
            int substeps,
            Consumer<LiveBody> onSleep) {
        this.onSleep = onSleep;
        this.world = world;
        this.flat = backend.manifest().dimension() == Dimension.TWO_D;
        this.reportsContacts = backend.capabilities().contains(Capability.CONTACTS);
        this.population = population;
        this.sleep = sleep;
        this.substeps = substeps;
    }

    void read(int substep) {
        solve = population.events.step() * substeps + substep;
        prefetch();
        world.readMotion(motionSink);
        if (reportsContacts) {
            world.readTouching(pairSink);
        }
        if (!dozing.isEmpty()) {
            putToSleep();
        }
        drain(reported, this::refresh);
        if (substep == substeps - 1) {
            started.forEach(this::refresh);
            drain(started, population.contacts::announceStart);
        }
    }

    private void putToSleep() {
        Set<LiveBody> awake = sleep.restlessAmong(dozing.keySet());
        dozing.keySet().stream().filter(awake::contains).forEach(restless::add);
        dozing.keySet().removeAll(awake);
        dozing.forEach((body, state) -> {
            body.advanceTo(state);
            population.setSleeping(body, true);
        });
        // Some engines forget a sleeper's contacts, so this is the last chance to ask.
        dozing.keySet().forEach(body -> body.colliders.forEach(collider -> collider.touches.forEach(this::refresh)));
        dozing.keySet().forEach(onSleep);
        dozing.clear();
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

    /** Adds what the last solve did to a pair's contact, if that has not been asked yet. */
    void refresh(Touch touch) {
        if (!population.contacts.wasReportedIn(solve, touch) || touch.readInSolve == solve) {
            return;
        }
        boolean sameStep = touch.readInSolve / substeps == solve / substeps;
        double earlier = sameStep && touch.contact != null ? touch.contact.impulse() : 0;
        // A pair that falls asleep within a step keeps the impulse of a whole one.
        boolean asleep = substeps > 1 && !touch.a.body.isMoving() && !touch.b.body.isMoving();
        touch.readInSolve = solve;
        world.readContact(touch.a.slot, touch.b.slot, (point, normal, impulse) -> {
            if (impulse > 0 || earlier == 0) {
                touch.contact = new Contact(
                        touch.a.entity,
                        touch.b.entity,
                        flat ? new Vector3d(point.x(), point.y(), touch.a.body.depth) : point,
                        normal,
                        asleep ? impulse * substeps : earlier + impulse);
            }
        });
    }

    /** Hands over the bodies that the engine put to sleep while they still moved. */
    void drainRestless(Consumer<LiveBody> action) {
        drain(restless, action);
    }

    /** Hands over the bodies that went non-finite. They still have their last sound state. */
    void drainRunaways(Consumer<LiveBody> action) {
        drain(runaways, action);
    }

    private static <T> void drain(List<T> things, Consumer<T> action) {
        things.forEach(action);
        things.clear();
    }

    private void touching(int colliderA, int colliderB) {
        population.contacts.reportSolved(colliderA, colliderB, solve, started);
        if (substeps > 1) {
            // An engine knows only its last solve, so a step's impulse has to be gathered on the way.
            reported.add(Objects.requireNonNull(
                    Touch.between(population.colliders.at(colliderA), population.colliders.at(colliderB))));
        }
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
        boolean dozes = sleeping && !body.sleeping && body.isDynamic();
        Vector3dc place = flat ? inPlane.set(position.x(), position.y(), body.depth) : position;
        if (body.isDynamic() && !dozes) {
            body.advanceTo(BodyState.of(place, rotation, linear, angular, sleeping));
            population.setSleeping(body, sleeping);
        } else {
            body.advanceTo(BodyState.of(place, rotation, body.linearVelocity(), body.angularVelocity(), body.sleeping));
        }
        if (dozes) {
            dozing.put(body, BodyState.of(place, rotation, linear, angular, true));
        }
        population.moved(body);
        lastMoved.add(body);
    }
}
