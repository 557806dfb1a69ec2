package dev.ballast.character.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.feature.internal.Carrier;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Hit;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a character and the bodies that it touches move each other. */
final class Support {
    /** A solver cannot hold up a light body under much more than this many times its mass. */
    private static final double HEAVIEST = 4;

    private Support() {}

    /** Returns the velocity with which its support carries the character's feet in this step. */
    static Vector3dc velocityUnder(Stride stride) {
        return stride.motion
                .support
                .flatMap(id -> Carrier.of(stride.simulation, id))
                .<Vector3dc>map(
                        body -> body.wayOf(stride.feet(), stride.seconds).div(stride.seconds))
                .orElse(Motion.NONE);
    }

    /** Moves and turns the character as its support will move in this step. */
    static void carry(Stride stride) {
        stride.motion.support.flatMap(id -> Carrier.of(stride.simulation, id)).ifPresent(body -> {
            Vector3dc way = body.wayOf(stride.feet(), stride.seconds);
            if (way.lengthSquared() > 0) {
                stride.move(
                        way,
                        stride.figure.rules().withSnap(0),
                        stride.figure.filter().excluding(body.plan().id()));
            }
            double turn = body.state().angularVelocity().y() * stride.seconds;
            stride.pose = Pose.of(
                    stride.pose.position(), Rotations.about(0, 1, 0, turn).mul(stride.pose.rotation()));
            stride.motion.toWall = stride.motion.toWall.rotateY(turn, new Vector3d());
        });
    }

    /** To an engine the character is endlessly heavy, and would hold a raft under. So the two pass each other, and a force stands in. */
    static void weighOn(Stride stride, Hit ground) {
        Carrier.of(stride.simulation, ground.body()).filter(Carrier::isDynamic).ifPresent(body -> {
            double mass = Math.min(
                    stride.figure.get(CharacterController.WEIGHT),
                    HEAVIEST * body.plan().mass().mass());
            stride.simulation.push(Command.passThrough(stride.figure.entity().id(), ground.body()));
            stride.simulation.push(Command.forceAt(
                    ground.body(),
                    stride.simulation
                            .blueprint()
                            .settings()
                            .get(PhysicsSettings.GRAVITY)
                            .mul(mass, new Vector3d()),
                    ground.point()));
        });
    }

    /** Pushes a body toward the character's own speed, and tells whether it is one that can be pushed. */
    static boolean push(Stride stride, Hit wall, Vector3dc velocity) {
        Optional<Carrier> pushed = Carrier.of(stride.simulation, wall.body()).filter(Carrier::isDynamic);
        pushed.ifPresent(body -> {
            Vector3dc into = Level.into(wall);
            // At the height of its centre of mass, a door swings and a crate does not topple.
            Vector3dc point =
                    new Vector3d(wall.point()).setComponent(1, body.center().y());
            double lag = velocity.dot(into) - body.wayOf(point, stride.seconds).dot(into) / stride.seconds;
            double impulse = Math.min(
                    lag * body.massAt(point, into), stride.figure.get(CharacterController.PUSH_FORCE) * stride.seconds);
            if (impulse > 0) {
                stride.simulation.push(Command.impulseAt(wall.body(), into.mul(impulse, new Vector3d()), point));
            }
        });
        return pushed.isPresent();
    }
}
