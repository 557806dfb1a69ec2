package dev.ballast.jolt;

import dev.ballast.backend.ColliderDefinition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** The pairs of colliders that must not touch. Where they cover two bodies, Jolt keeps those apart with no listener. */
final class IgnoredColliders {
    private final JoltBodies bodies;
    private final IgnoredPairs wholeBodies;
    private final Map<Integer, Set<Integer>> partners = new HashMap<>();

    /** How many pairs of colliders two bodies ignore, under each of the two. */
    private final Map<JoltBody, Map<JoltBody, Integer>> counts = new HashMap<>();

    private int partlyIgnored;

    IgnoredColliders(JoltBodies bodies, IgnoredPairs wholeBodies) {
        this.bodies = bodies;
        this.wholeBodies = wholeBodies;
    }

    void add(int colliderA, int colliderB) {
        if (!partnersOf(colliderA).add(colliderB)) {
            return;
        }
        partnersOf(colliderB).add(colliderA);
        JoltBody a = bodies.withCollider(colliderA);
        JoltBody b = bodies.withCollider(colliderB);
        int count = countsOf(a).merge(b, 1, Integer::sum);
        countsOf(b).put(a, count);
        if (count == 1) {
            partlyIgnored++;
        }
        if (coversBoth(a, b, count)) {
            partlyIgnored--;
            wholeBodies.add(a, b);
        }
        bodies.distrustContactsOf(a);
    }

    /** Drops the pairs of a body that is about to go. */
    void forget(JoltBody body) {
        countsOf(body).forEach((other, count) -> {
            countsOf(other).remove(body);
            if (coversBoth(body, other, count)) {
                wholeBodies.remove(body, other);
            } else {
                partlyIgnored--;
            }
        });
        counts.remove(body);
        for (ColliderDefinition collider : body.definition().colliders()) {
            partnersOf(collider.id()).forEach(other -> partnersOf(other).remove(collider.id()));
            partners.remove(collider.id());
        }
        wholeBodies.forget(body);
    }

    /** Tells whether the parts of two bodies may touch, by their layers, their joints and these pairs. */
    boolean mayTouch(JoltBody a, int subShapeA, JoltBody b, int subShapeB) {
        return Layers.meet(a.partAt(subShapeA), b.partAt(subShapeB))
                && !partners.getOrDefault(a.colliderAt(subShapeA), Set.of()).contains(b.colliderAt(subShapeB))
                && !wholeBodies.contains(a, b);
    }

    boolean needsListener() {
        return partlyIgnored > 0;
    }

    /** Names each pair twice, in no particular order. */
    void forEach(BiConsumer<Integer, Integer> action) {
        partners.forEach((collider, others) -> others.forEach(other -> action.accept(collider, other)));
    }

    private static boolean coversBoth(JoltBody a, JoltBody b, int count) {
        return count == (long) a.colliderCount() * b.colliderCount();
    }

    private Set<Integer> partnersOf(int collider) {
        return partners.computeIfAbsent(collider, unused -> new HashSet<>());
    }

    private Map<JoltBody, Integer> countsOf(JoltBody body) {
        return counts.computeIfAbsent(body, unused -> new HashMap<>());
    }
}
