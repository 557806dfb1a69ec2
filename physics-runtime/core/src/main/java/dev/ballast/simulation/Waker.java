package dev.ballast.simulation;

import dev.ballast.backend.Capability;
import dev.ballast.geometry.Bounds;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
            Stream<LiveBody> touching = next.allColliders.stream()
                    .flatMap(collider -> collider.touches.stream().map(touch -> touch.other(collider).body));
            Stream<LiveBody> jointed = next.joints.stream().flatMap(joint -> joint.bodies().stream());
            Stream.concat(touching, jointed).filter(this::wake).forEach(open::add);
        }
    }

    /** Wakes the sleepers where these bodies now are. A dynamic one wakes them itself, by touching them. */
    void wakeInTheWayOf(List<LiveBody> arrivals) {
        Optional<Bounds> area = arrivals.stream()
                .filter(body -> !body.isDynamic())
                .flatMap(body -> body.allColliders.stream())
                .map(LiveCollider::worldBounds)
                .reduce(Bounds::union);
        if (area.isPresent()) {
            for (LiveCollider collider : population.colliders.all()) {
                if (collider.body.sleeping && areNear(collider.worldBounds(), area.get())) {
                    wakeAround(collider.body);
                }
            }
        }
    }

    void wakeAll() {
        population.bodies.all().forEach(this::wake);
    }

    private boolean wake(LiveBody body) {
        if (!body.sleeping || body.disabled) {
            return false;
        }
        population.setSleeping(body, false);
        realms.engineOf(body).ifPresent(engine -> engine.push(body));
        return true;
    }

    private static boolean areNear(Bounds a, Bounds b) {
        return IntStream.range(0, 3)
                .allMatch(axis -> a.min().get(axis) <= b.max().get(axis) + REACH
                        && b.min().get(axis) <= a.max().get(axis) + REACH);
    }
}
