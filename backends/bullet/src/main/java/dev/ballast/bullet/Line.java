package dev.ballast.bullet;

import dev.ballast.backend.BodyType;
import dev.ballast.geometry.MassProperties;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One way in which a joint's second body can move against its first just now: along a direction of the world, or about it.
 *
 * @param anchor1 where a force acts on the first body, in that body's frame; {@code anchor2} likewise
 */
record Line(Link link, boolean angular, Vector3dc direction, Vector3dc anchor1, Vector3dc anchor2) {
    private static final Vector3dc CENTER = new Vector3d();

    static Line about(Link link, Vector3dc direction) {
        return new Line(link, true, direction, CENTER, CENTER);
    }

    Line reversed() {
        return new Line(link, angular, direction.negate(new Vector3d()), anchor1, anchor2);
    }

    /** Returns how far the second anchor lies beyond the first. */
    double separation() {
        return direction.dot(link.second()
                .frame()
                .transform(anchor2)
                .sub(link.first().frame().transform(anchor1)));
    }

    double velocity() {
        return velocity(link.second(), anchor2) - velocity(link.first(), anchor1);
    }

    /** Returns the mass, or the moment, that the two bodies alone set against it. */
    double inertia() {
        return 1 / (give(link.first(), anchor1) + give(link.second(), anchor2));
    }

    private double velocity(BulletBody body, Vector3dc anchor) {
        return (angular ? 0 : direction.dot(body.linearVelocity()))
                + leverage(body, anchor).dot(body.angularVelocity());
    }

    private double give(BulletBody body, Vector3dc anchor) {
        if (body.definition().type() != BodyType.DYNAMIC) {
            return 0;
        }
        MassProperties mass = body.definition().mass();
        Vector3d torque = body.frame().rotation().transformInverse(leverage(body, anchor));
        return (angular ? 0 : 1 / mass.mass())
                + new Vector3d(torque).div(mass.inertia()).dot(torque);
    }

    private Vector3d leverage(BulletBody body, Vector3dc anchor) {
        return angular ? new Vector3d(direction) : body.frame().rotate(anchor).cross(direction);
    }
}
