package dev.ballast.bullet;

import dev.ballast.backend.BodyType;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The pairs of bodies that do not collide, each for one reason or more. */
final class IgnoredPairs {
    private final Space space;
    private final Map<Set<BulletBody>, Integer> reasons = new HashMap<>();

    IgnoredPairs(Space space) {
        this.space = space;
    }

    void add(BulletBody a, BulletBody b) {
        if (reasons.merge(Set.of(a, b), 1, Integer::sum) > 1) {
            return;
        }
        a.pieces().forEach(piece -> b.pieces().forEach(piece::addToIgnoreList));
        // Bullet stops looking for their contacts, but would go on solving those that it has.
        BulletBody dynamic = a.definition().type() == BodyType.DYNAMIC ? a : b;
        if (dynamic.manifolds().stream().anyMatch(manifold -> manifold.other(dynamic) == (dynamic == a ? b : a))) {
            space.reenter(dynamic);
        }
    }

    void remove(BulletBody a, BulletBody b) {
        if (reasons.merge(Set.of(a, b), -1, Integer::sum) == 0) {
            reasons.remove(Set.of(a, b));
            a.pieces().forEach(piece -> b.pieces().forEach(piece::removeFromIgnoreList));
            // Bullet pairs up bodies only as they come near, which these may be already.
            space.reenter(a.definition().type() == BodyType.DYNAMIC ? a : b);
        }
    }
}
