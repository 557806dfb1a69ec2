package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import dev.ballast.backend.ColliderDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A collider, which is one fixture or several. */
final class Collider {
    private static final double ROUGHEST = 1e6;
    private static final Vector2dc HAIR = new Vector2d(0.8317e-9, 0.3719e-9);

    /** What a fixture stands for. */
    record Part(Collider collider, Piece piece) {
        static Part of(Fixture fixture) {
            return (Part) fixture.getUserData();
        }

        boolean hasNeighbours() {
            return piece instanceof Convex convex && convex.hasNeighbours();
        }

        /** Tells whether a neighbouring piece covers the spot that pushes this way, in world space. */
        boolean isCovered(double pushX, double pushY) {
            return piece instanceof Convex convex
                    && convex.hasNeighbours()
                    && convex.isCovered(collider.body.place().rotateInverse(pushX, pushY));
        }
    }

    final int id;
    final Box2dBody body;
    final ColliderDefinition definition;
    final List<Piece> pieces;
    /** Those that go on, and those that ended in the last step. */
    final List<Touch> touches = new ArrayList<>(0);

    private final Set<Collider> ignored = new HashSet<>(0);

    Collider(Box2dBody body, ColliderDefinition definition) {
        this.id = definition.id();
        this.body = body;
        this.definition = definition;
        pieces = Pieces.of(definition.shape(), body.fromOrigin(definition.pose()));
    }

    static float frictionOf(double friction) {
        return (float) Math.min(friction, ROUGHEST);
    }

    void createFixtures() {
        FixtureDef fixture = new FixtureDef();
        fixture.friction = frictionOf(definition.material().friction());
        fixture.restitution = Floats.of(definition.material().restitution());
        for (Piece piece : pieces) {
            fixture.shape = piece.toShape();
            body.engineBody.createFixture(fixture).setUserData(new Part(this, piece));
            fixture.shape.dispose();
        }
    }

    /** A point on the line between two pieces is in neither, but has one of them on each side. */
    boolean contains(Vector2dc point) {
        return isInAPiece(point)
                || (isInAPiece(point.add(HAIR, new Vector2d())) && isInAPiece(point.sub(HAIR, new Vector2d())));
    }

    private boolean isInAPiece(Vector2dc point) {
        return pieces.stream().anyMatch(piece -> piece.contains(point));
    }

    boolean collidesWith(Collider other) {
        return (definition.layers() & other.definition.collidesWith()) != 0
                && (other.definition.layers() & definition.collidesWith()) != 0
                && !ignored.contains(other);
    }

    void ignore(Collider other) {
        ignored.add(other);
        other.ignored.add(this);
    }

    void forgetIgnored() {
        ignored.forEach(other -> other.ignored.remove(this));
    }
}
