package dev.ballast.bullet;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.World;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Keeps each body's manifolds as Bullet starts and ends them, so that a step reads only those of awake bodies. Bullet's
 * own list holds the sleepers' too.
 */
final class BulletContacts {
    private record Pair(int low, int high) {
        static Pair of(int a, int b) {
            return new Pair(Math.min(a, b), Math.max(a, b));
        }
    }

    private final BulletBodies bodies;
    private final Map<Long, Manifold> manifolds = new HashMap<>();
    private final Map<Pair, Touch> earlierSubsteps = new LinkedHashMap<>();

    BulletContacts(BulletBodies bodies) {
        this.bodies = bodies;
    }

    void started(long address) {
        ended(address);
        Manifold manifold = Manifold.at(address);
        manifolds.put(address, manifold);
        onMovingSides(manifold, body -> body.add(manifold));
    }

    void ended(long address) {
        Manifold manifold = manifolds.remove(address);
        if (manifold != null) {
            onMovingSides(manifold, body -> body.remove(manifold));
        }
    }

    /** Forgets the manifolds of a body that has left Bullet's world, not all of which Bullet announces. */
    void forget(BulletBody body) {
        Collection<Manifold> candidates =
                body.definition().type() == BodyType.STATIC ? manifolds.values() : body.manifolds();
        candidates.stream()
                .filter(manifold -> manifold.bodyA() == body || manifold.bodyB() == body)
                .toList()
                .forEach(manifold -> ended(manifold.address()));
    }

    /** A static body keeps no list: it is never awake, and a floor's would be long to search. */
    private static void onMovingSides(Manifold manifold, Consumer<BulletBody> action) {
        if (manifold.bodyA().definition().type() != BodyType.STATIC) {
            action.accept(manifold.bodyA());
        }
        if (manifold.bodyB().definition().type() != BodyType.STATIC) {
            action.accept(manifold.bodyB());
        }
    }

    void beginStep() {
        earlierSubsteps.clear();
    }

    /** Copies the present contacts before another substep replaces them. */
    void keepSubstep() {
        forEachTouching(manifold -> earlierSubsteps.merge(
                Pair.of(manifold.colliderA(), manifold.colliderB()), manifold.touch(), Touch::plus));
    }

    void readTouching(World.PairSink sink) {
        earlierSubsteps.keySet().forEach(pair -> sink.touching(pair.low(), pair.high()));
        forEachTouching(manifold -> sink.touching(manifold.colliderA(), manifold.colliderB()));
    }

    void readContact(int colliderA, int colliderB, World.ContactSink sink) {
        Pair pair = Pair.of(colliderA, colliderB);
        BulletBody body = bodies.withCollider(colliderA);
        if (body.definition().type() != BodyType.DYNAMIC) {
            body = bodies.withCollider(colliderB);
        }
        Touch touch = earlierSubsteps.get(pair);
        for (Manifold manifold : body.manifolds()) {
            if (Pair.of(manifold.colliderA(), manifold.colliderB()).equals(pair)) {
                touch = touch == null ? manifold.touch() : touch.plus(manifold.touch());
            }
        }
        if (touch != null) {
            touch.report(colliderA, sink);
        }
    }

    private void forEachTouching(Consumer<Manifold> action) {
        bodies.forEachStepped(body -> {
            for (Manifold manifold : body.manifolds()) {
                boolean visitedFromOtherSide = body == manifold.bodyB() && bodies.wasStepped(manifold.bodyA());
                if (!visitedFromOtherSide && manifold.touches()) {
                    action.accept(manifold);
                }
            }
        });
    }
}
