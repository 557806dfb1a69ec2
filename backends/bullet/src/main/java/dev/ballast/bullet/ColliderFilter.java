package dev.ballast.bullet;

import dev.ballast.backend.ColliderDefinition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Decides which colliders may touch, by their layers and the ignored pairs. Bullet asks when two pieces come near.
 * Only where the parts of a compound differ must each contact point be judged as well.
 */
final class ColliderFilter {
    private final Map<Integer, Set<Integer>> ignored = new HashMap<>();
    /** The parts of compounds that ignore something. */
    private final Set<Integer> choosyParts = new HashSet<>();

    boolean allows(ColliderDefinition a, ColliderDefinition b) {
        return (a.layers() & b.collidesWith()) != 0
                && (b.layers() & a.collidesWith()) != 0
                && (ignored.isEmpty() || !ignored.getOrDefault(a.id(), Set.of()).contains(b.id()));
    }

    /** Bullet asks again about all of a body's neighbours whenever its bounds move, so the usual case is quick. */
    boolean allowsAny(Piece a, Piece b) {
        if (a.isSingle() && b.isSingle() && ignored.isEmpty()) {
            return a.layersMeet(b);
        }
        for (ColliderDefinition partA : a.colliders()) {
            for (ColliderDefinition partB : b.colliders()) {
                if (allows(partA, partB)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tells whether an ignored pair needs {@link NewContacts}. */
    boolean judgesPoints() {
        return !choosyParts.isEmpty();
    }

    /** Makes a collider of a body ignore another. It takes a call for each of the two. */
    void ignore(BulletBody body, int collider, int other) {
        ignored.computeIfAbsent(collider, unused -> new HashSet<>()).add(other);
        if (body.definition().colliders().size() > 1) {
            choosyParts.add(collider);
        }
    }

    void forget(BulletBody body) {
        for (ColliderDefinition collider : body.definition().colliders()) {
            for (int other : List.copyOf(ignored.getOrDefault(collider.id(), Set.of()))) {
                drop(collider.id(), other);
                drop(other, collider.id());
            }
        }
    }

    private void drop(int collider, int other) {
        Set<Integer> others = Objects.requireNonNull(ignored.get(collider));
        others.remove(other);
        if (others.isEmpty()) {
            ignored.remove(collider);
            choosyParts.remove(collider);
        }
    }
}
