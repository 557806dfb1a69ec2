package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.JointDef;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.geometry.Rotations;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The two bodies of a joint, with its frames in the spaces of Box2D's bodies. */
final class Ends {
    private static final double NO_DISTANCE = 1e-9;

    final Box2dBody first;
    final Box2dBody second;
    final Place frame1;
    final Place frame2;
    /** The second body's angle less the first's where the joint's is zero. Its whole turns are those nearest now. */
    final double reference;

    private final boolean measuresDistance;

    Ends(JointDefinition definition, Box2dBody first, Box2dBody second) {
        this.first = first;
        this.second = second;
        frame1 = first.fromOrigin(definition.frame1());
        frame2 = second.fromOrigin(definition.frame2());
        reference = turn() - Rotations.wrap(turn() + frame2.angle() - frame1.angle());
        measuresDistance = definition.kind() == JointKind.DISTANCE;
    }

    /** Returns the second body's angle less the first's. */
    double turn() {
        return second.angle - first.angle;
    }

    double angle() {
        return turn() - reference;
    }

    Row row(JointAxis axis) {
        Place anchor1 = first.place().mul(frame1);
        Vector2d point = second.place().transform(frame2.x(), frame2.y());
        if (axis.isAngular()) {
            return new Row(
                    true,
                    point,
                    new Vector2d(),
                    angle(),
                    second.spin - first.spin,
                    first.inertia.inverseMoment() + second.inertia.inverseMoment());
        }
        Vector2d apart = Piece.between(anchor1.position(), point);
        Vector2d direction = measuresDistance && apart.length() > NO_DISTANCE
                ? new Vector2d(apart).normalize()
                : axis == JointAxis.LINEAR_X ? anchor1.rotate(1, 0) : anchor1.rotate(0, 1);
        double lever1 = Piece.cross(Piece.between(first.centre, point), direction);
        double lever2 = Piece.cross(Piece.between(second.centre, point), direction);
        return new Row(
                false,
                point,
                direction,
                apart.dot(direction),
                second.velocity.dot(direction)
                        + second.spin * lever2
                        - first.velocity.dot(direction)
                        - first.spin * lever1,
                inverseMass(first, lever1) + inverseMass(second, lever2));
    }

    private static double inverseMass(Box2dBody body, double lever) {
        return body.inertia.inverseMass() + body.inertia.inverseMoment() * lever * lever;
    }

    /** Returns the acceleration that gravity alone gives a row. */
    double fall(Row row) {
        Vector2 gravity = second.engineBody.getWorld().getGravity();
        return (second.inertia.gravityScale() - first.inertia.gravityScale())
                * (gravity.x * row.direction().x() + gravity.y * row.direction().y());
    }

    /** Pushes the bodies apart along a row through the next solve. */
    void push(Row row, double force) {
        push(first.engineBody, row, -force);
        push(second.engineBody, row, force);
    }

    private static void push(Body body, Row row, double force) {
        if (row.isAngular()) {
            body.applyTorque(Floats.of(force), true);
        } else {
            body.applyForce(Floats.of(new Vector2d(row.direction()).mul(force)), Floats.of(row.point()), true);
        }
    }

    Joint create(JointDef definition, boolean collideConnected) {
        definition.bodyA = first.engineBody;
        definition.bodyB = second.engineBody;
        definition.collideConnected = collideConnected;
        return second.engineBody.getWorld().createJoint(definition);
    }

    void destroy(@Nullable Joint joint) {
        if (joint != null) {
            second.engineBody.getWorld().destroyJoint(joint);
        }
    }
}
