package dev.ballast.dyn4j;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;

/** Bounds each piece for the broad phase. Those of a body with CCD cover its whole way, so that two such bodies meet. */
final class PieceBounds implements AABBProducer<CollisionItem<Dyn4jBody, BodyFixture>> {
    @Override
    public AABB compute(CollisionItem<Dyn4jBody, BodyFixture> item) {
        AABB bounds = new AABB(0, 0, 0, 0);
        compute(item, bounds);
        return bounds;
    }

    @Override
    public void compute(CollisionItem<Dyn4jBody, BodyFixture> item, AABB bounds) {
        Dyn4jBody body = item.getBody();
        item.getFixture().getShape().computeAABB(body.getTransform(), bounds);
        if (body.isBullet()) {
            bounds.union(body.travel().boundsOf(Piece.of(item.getFixture())));
        }
    }
}
