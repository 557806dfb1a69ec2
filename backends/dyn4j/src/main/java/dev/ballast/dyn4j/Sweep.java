package dev.ballast.dyn4j;

import org.dyn4j.geometry.Interval;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * Continuous collisions. dyn4j's own stop a polygon just short of a wall, where no contact forms, and let it through in
 * the next step. This stops a body a little way inside, and also keeps watch over pairs that already touch.
 */
final class Sweep {
    /** How deep a piece may get, unless it is small. It is more than a resting one sinks, so that sliding goes on. */
    private static final double DEPTH = 0.02;

    private static final double LEAST_DEPTH = 1e-4;
    private static final int MOST_ADVANCES = 200;

    private final Dyn4jBody body;
    private final Travel travel;
    private double firstShare = 1;
    private @Nullable Dyn4jBody firstHit;

    private Sweep(Dyn4jBody body) {
        this.body = body;
        travel = body.travel();
    }

    /**
     * Takes a body that has just moved back to the first thing that it ran into, where either of them has CCD. The next
     * step's contact does the rest.
     */
    static void stopAtFirstHit(Space space, Dyn4jBody body) {
        Sweep sweep = new Sweep(body);
        body.getFixtures().forEach(fixture -> sweep.search(space, Piece.of(fixture)));
        Dyn4jBody hit = sweep.firstHit;
        if (hit != null) {
            stop(space, body, hit, sweep.firstShare);
            stop(space, hit, body, sweep.firstShare);
        }
    }

    private static void stop(Space space, Dyn4jBody body, Dyn4jBody other, double share) {
        if (!body.isDynamic()) {
            return;
        }
        space.wake(body);
        body.rewindTo(share);
        if (other.isKinematic()) {
            // That cannot be held back, so it takes this body along for the rest of the step.
            Vector2 centre = body.getWorldCenter();
            Vector2 rest =
                    centre.to(other.getWorldPoint(other.travel().at(share).getInverseTransformed(centre)));
            body.move(
                    body.lockedPosition().x() ? 0 : rest.x,
                    body.lockedPosition().y() ? 0 : rest.y,
                    0);
        }
        space.placed(body);
    }

    private void search(Space space, Piece piece) {
        if (!body.isBullet() && travel.shift().getMagnitude() + piece.lever() * Math.abs(travel.turn()) < DEPTH) {
            return;
        }
        space.getBroadphaseDetector().detectIterator(travel.boundsOf(piece)).forEachRemaining(item -> {
            Dyn4jBody owner = item.getBody();
            Piece other = Piece.of(item.getFixture());
            if (owner != body
                    && (body.isBullet() || owner.isBullet())
                    && owner.isFinite()
                    && piece.collider().canTouch(other.collider())) {
                advance(piece, other);
            }
        });
    }

    /** Advances a pair by steps too short to take it past the allowed depth, until it is nearly there or the way ends. */
    private void advance(Piece piece, Piece other) {
        double halfWidth = (body.isBullet() ? piece : other).halfWidth();
        Travel otherTravel = other.collider().body().travel();
        Vector2 shift = travel.shift().difference(otherTravel.shift());
        double swing = piece.lever() * Math.abs(travel.turn()) + other.lever() * Math.abs(otherTravel.turn());
        if (shift.getMagnitude() + swing < halfWidth / 2) {
            return;
        }
        double depth = Interval.clamp(halfWidth / 2, LEAST_DEPTH, DEPTH);
        double share = 0;
        Gap gap = gapAt(share, piece, other, otherTravel);
        double narrowest = Math.min(-depth, gap.width() - depth / 2);
        for (int i = 0; i < MOST_ADVANCES && gap.width() > narrowest + depth / 4; i++) {
            double closing = shift.dot(gap.normal()) + swing;
            share += closing > 0 ? (gap.width() - narrowest) / closing : 1;
            if (share >= firstShare) {
                return;
            }
            gap = gapAt(share, piece, other, otherTravel);
        }
        firstShare = share;
        firstHit = other.collider().body();
    }

    private Gap gapAt(double share, Piece piece, Piece other, Travel otherTravel) {
        return Gap.between(
                piece.getShape(), travel.at(share), other.getShape(), otherTravel.at(share), Double.POSITIVE_INFINITY);
    }
}
