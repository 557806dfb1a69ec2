package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.WorldManifold;

/** Two fixtures that touch, from when Box2D says that they begin until it says that they end. */
final class Touch {
    final long address;
    final Collider.Part a;
    final Collider.Part b;
    final Box2dBody bodyA;
    final Box2dBody bodyB;
    final int idA;
    final int idB;
    final boolean nearSeam;
    boolean ended;

    /** The last step that solved it, or 0, and its impulse in that step. */
    long step;

    double impulse;

    float pointX;
    float pointY;
    /** The normal points from A to B. */
    float normalX;

    float normalY;
    float separation = Float.POSITIVE_INFINITY;

    Touch(Contact contact) {
        address = ContactPointer.addressOf(contact);
        a = Collider.Part.of(contact.getFixtureA());
        b = Collider.Part.of(contact.getFixtureB());
        bodyA = a.collider().body;
        bodyB = b.collider().body;
        idA = a.collider().id;
        idB = b.collider().id;
        nearSeam = a.hasNeighbours() || b.hasNeighbours();
    }

    boolean isBetween(int one, int other) {
        return (idA == one && idB == other) || (idA == other && idB == one);
    }

    /** Takes the normal and the deepest point. */
    void measure(Contact contact) {
        WorldManifold manifold = contact.getWorldManifold();
        float[] separations = manifold.getSeparations();
        int deepest = manifold.getNumberOfContactPoints() > 1 && separations[1] < separations[0] ? 1 : 0;
        pointX = manifold.getPoints()[deepest].x;
        pointY = manifold.getPoints()[deepest].y;
        normalX = manifold.getNormal().x;
        normalY = manifold.getNormal().y;
        separation = separations[deepest];
    }

    /** Tells whether it only grazes a corner or an edge that lies inside a body. A deep one has to push, wherever it is. */
    boolean isSnag() {
        return separation > -2 * PolygonCore.SKIN && (a.isCovered(normalX, normalY) || b.isCovered(-normalX, -normalY));
    }
}
