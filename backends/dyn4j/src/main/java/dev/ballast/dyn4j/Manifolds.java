package dev.ballast.dyn4j;

import dev.ballast.backend.Material;
import java.util.List;
import java.util.function.Predicate;
import org.dyn4j.collision.manifold.ClippingManifoldSolver;
import org.dyn4j.collision.manifold.IndexedManifoldPointId;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.manifold.ManifoldPoint;
import org.dyn4j.collision.manifold.ManifoldPointId;
import org.dyn4j.collision.manifold.ManifoldSolver;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.contact.ContactUpdateHandler;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.EdgeFeature;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;
import org.dyn4j.world.WorldCollisionData;
import org.jspecify.annotations.Nullable;

/**
 * Finds the contact of a pair of pieces. dyn4j knows of a contact only while shapes overlap, so a body that merely rests
 * on another would touch it on and off; here they touch from a small gap on.
 */
final class Manifolds implements ContactUpdateHandler {
    private static final double TOUCHING_GAP = 0.004;

    /** A solid pushes out what is deeper in it than this, even across a seam, so that nothing stays inside. */
    private static final double SEAM_DEPTH = 0.05;

    /** How many times longer than the way through a seam the next way out may be. */
    private static final double DETOUR_FACTOR = 3;

    private static final ManifoldPointId LEFT = new IndexedManifoldPointId(0, 0, 0);
    private static final ManifoldPointId RIGHT = new IndexedManifoldPointId(0, 0, 1);

    private final ManifoldSolver clipper = new ClippingManifoldSolver();
    private final Transform nearer = new Transform();

    void update(WorldCollisionData<Dyn4jBody> pair, Settings settings) {
        boolean touched = pair.isManifoldCollision();
        pair.reset();
        Piece a = Piece.of(pair.getFixture1());
        Piece b = Piece.of(pair.getFixture2());
        pair.setManifoldCollision(
                a.collider().canTouch(b.collider()) && find(a, b, pair.getPenetration(), pair.getManifold()));
        if (touched || pair.isManifoldCollision()) {
            pair.getContactConstraint().update(pair.getManifold(), settings, this);
        }
    }

    private boolean find(Piece a, Piece b, Penetration penetration, Manifold manifold) {
        Transform atA = a.collider().body().getTransform();
        Transform atB = b.collider().body().getTransform();
        Gap gap = contactGap(a, atA, b, atB);
        if (gap == null) {
            return false;
        }
        Vector2 normal = gap.normal();
        // The clipper drops points that do not overlap, so it is shown the shapes closer together than they are.
        double shift = a.getShape() instanceof Circle || b.getShape() instanceof Circle ? 0 : TOUCHING_GAP;
        nearer.set(atB);
        nearer.translate(-shift * normal.x, -shift * normal.y);
        penetration.setNormal(normal);
        penetration.setDepth(shift - gap.width());
        if (!clipper.getManifold(penetration, a.getShape(), atA, b.getShape(), nearer, manifold)) {
            return false;
        }
        List<ManifoldPoint> points = manifold.getPoints();
        points.forEach(point -> point.setDepth(point.getDepth() - shift));
        if (points.size() == 2) {
            // The clipper's ids change whenever two parallel faces swap roles, which would lose the impulses of a
            // stack.
            boolean leftFirst = normal.cross(points.get(0).getPoint())
                    > normal.cross(points.get(1).getPoint());
            points.set(0, renamed(points.get(0), leftFirst ? LEFT : RIGHT));
            points.set(1, renamed(points.get(1), leftFirst ? RIGHT : LEFT));
        }
        return true;
    }

    private static ManifoldPoint renamed(ManifoldPoint point, ManifoldPointId id) {
        ManifoldPoint renamed = new ManifoldPoint(id);
        renamed.setPoint(point.getPoint());
        renamed.setDepth(point.getDepth());
        return renamed;
    }

    /** Returns the gap along which two pieces push each other, or null if they are apart or only meet in a seam. */
    private static @Nullable Gap contactGap(Piece a, Transform atA, Piece b, Transform atB) {
        Gap gap = Gap.between(a.getShape(), atA, b.getShape(), atB, TOUCHING_GAP);
        if (gap.width() > TOUCHING_GAP || !Double.isFinite(gap.width())) {
            return null;
        }
        Predicate<Vector2> open =
                axis -> !a.seams().hide(axis, atA) && !b.seams().hide(axis.getNegative(), atB);
        if (open.test(gap.normal())) {
            return gap;
        }
        if (a.getShape() instanceof Wound && b.getShape() instanceof Wound) {
            // A corner that is driven into a notch would be left by each side to the other.
            Gap detour = Gap.between(
                    a.getShape(),
                    atA,
                    b.getShape(),
                    atB,
                    TOUCHING_GAP,
                    open.and(axis -> hasFace(a, atA, axis) || hasFace(b, atB, axis.getNegative())));
            if (detour.width() > DETOUR_FACTOR * (gap.width() - 2 * TOUCHING_GAP)) {
                return detour;
            }
        }
        boolean solid = !(a.getShape() instanceof Segment || b.getShape() instanceof Segment);
        return solid && gap.width() < -SEAM_DEPTH ? gap : null;
    }

    private static boolean hasFace(Piece piece, Transform at, Vector2 normal) {
        return piece.getShape().getFarthestFeature(normal, at) instanceof EdgeFeature face
                && Math.abs(face.getEdge().dot(normal)) < 1e-9;
    }

    @Override
    public double getFriction(BodyFixture a, BodyFixture b) {
        return materialOf(a).frictionAgainst(materialOf(b));
    }

    @Override
    public double getRestitution(BodyFixture a, BodyFixture b) {
        return materialOf(a).restitutionAgainst(materialOf(b));
    }

    private static Material materialOf(BodyFixture fixture) {
        return Piece.of(fixture).collider().material();
    }

    @Override
    public double getRestitutionVelocity(BodyFixture a, BodyFixture b) {
        return BodyFixture.DEFAULT_RESTITUTION_VELOCITY;
    }

    @Override
    public void begin(Contact contact) {}

    @Override
    public void persist(Contact before, Contact now) {}

    @Override
    public void end(Contact contact) {}
}
