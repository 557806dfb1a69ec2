package dev.ballast.simulation;

import dev.ballast.backend.Capability;
import dev.ballast.simulation.internal.Probe;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Wakes sleepers that have lost their reason to rest. Engines do not: most leave a box asleep in mid-air. */
final class Waker {
    private static final double REACH = 0.05;

    private final Population population;
    private final Realms realms;

    Waker(Population population, Realms realms) {
        this.population = population;
        this.realms = realms;
    }

    /** Wakes a body and every sleeper that leans on it or hangs from it, directly or through others. */
    void wakeAround(LiveBody body) {
        if (realms.engineOf(body)
                .filter(engine -> !engine.fit.can(Capability.CONTACTS))
                .isPresent()) {
            wakeAll();
            return;
        }
        Deque<LiveBody> open = new ArrayDeque<>();
        wake(body);
        open.add(body);
        while (!open.isEmpty()) {
            LiveBody next = open.remove();
            Stream<LiveBody> touching = next.colliders.stream()
                    .flatMap(collider -> collider.touches.stream()
                            .filter(touch -> !touch.trigger)
                            .map(touch -> touch.other(collider).body));
            Stream<LiveBody> jointed = next.joints.stream().flatMap(joint -> joint.bodies().stream());
            Stream.concat(touching, jointed).filter(this::wake).forEach(open::add);
        }
    }

    /** Wakes the sleepers where these bodies now are. A dynamic one wakes them itself, by touching them. */
    void wakeInTheWayOf(List<LiveBody> arrivals) {
        for (LiveBody body : arrivals) {
            Space space = population.space(body.dimension);
            List<LiveBody> near = new ArrayList<>();
            body.colliders.stream()
                    .filter(collider -> !body.isDynamic() && !collider.plan.isSensor() && population.holds(collider))
                    .forEach(collider -> space.search(
                            Space.Group.DYNAMIC,
                            Probe.around(space.placed(collider).bounds(), REACH),
                            other -> near.add(other.body)));
            near.stream()
                    .filter(other -> other.sleeping)
                    .sorted(Comparator.comparingInt(other -> other.slot))
                    .forEach(this::wakeAround);
        }
    }

    void wakeBodiesOf(LiveJoint joint) {
        joint.bodies().stream().filter(LiveBody::isDynamic).forEach(this::wakeAround);
    }

    void wakeAll() {
        population.bodies.all().forEach(this::wake);
    }

    private boolean wake(LiveBody body) {
        if (!body.sleeping || !population.holds(body)) {
            return false;
        }
        population.setSleeping(body, false);
        realms.engineOf(body).ifPresent(engine -> engine.push(body));
        return true;
    }
}
