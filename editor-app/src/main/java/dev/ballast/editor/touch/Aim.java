package dev.ballast.editor.touch;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.recording.Act;
import dev.ballast.simulation.Command;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Works out pokes and shots. */
public final class Aim {
    /** What a poke adds to the speed of a free body's centre of mass, in m/s. */
    public static final double POKE_SPEED = 4;

    private Aim() {}

    /** Returns a poke along a line of sight. In 2D, where that leads out of the plane, it goes toward the body's middle, or else up. */
    public static Act.Touch poke(BodyPlan body, Pose pose, Vector3dc point, Vector3dc sight) {
        Vector3d way = new Vector3d(sight);
        if (body.dimension() == Dimension.TWO_D) {
            pose.transform(body.mass().frame().position()).sub(point, way).setComponent(2, 0);
            double gyration = Math.sqrt(body.mass().inertia().z() / body.mass().mass());
            if (way.length() < gyration / 2) {
                way.set(0, 1, 0);
            }
        }
        return new Act.Touch(
                "Poked",
                body.id(),
                Command.impulseAt(
                        body.id(), way.normalize(POKE_SPEED * body.mass().mass()), point));
    }

    /** Returns the velocity of the low arc that goes a way at a speed; where none does, that of the longest throw in its direction. */
    public static Vector3d lob(Vector3dc way, double speed, Vector3dc gravity) {
        double lead = speed * speed + way.dot(gravity);
        double room = lead * lead - gravity.lengthSquared() * way.lengthSquared();
        double timeSquared = room < 0 || lead <= 0
                ? 2 * way.length() / gravity.length()
                : 2 * way.lengthSquared() / (lead + Math.sqrt(room));
        Vector3d velocity = way.fma(-timeSquared / 2, gravity, new Vector3d()).normalize(speed);
        return velocity.isFinite() ? velocity : new Vector3d(0, speed, 0);
    }
}
