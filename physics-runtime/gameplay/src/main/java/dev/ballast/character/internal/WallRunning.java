package dev.ballast.character.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.character.CharacterState;
import dev.ballast.character.Parkour;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Ray;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A sprint along a wall beside the character. In 2D there is no beside, so it runs up a wall before it. */
final class WallRunning {
    private static final double WITHIN = 0.25;
    private static final double GRAVITY_SHARE = 0.12;
    private static final double UPRIGHT = 0.3;

    /** Any faster upward, it is still in its jump. */
    private static final double FASTEST_RISE = 1.5;

    private WallRunning() {}

    static boolean tryToBegin(Stride stride) {
        Motion motion = stride.motion;
        Figure figure = stride.figure;
        if (motion.isGrounded()
                || !stride.controls.isHeld(Controls.SPRINT)
                || figure.get(Parkour.WALL_RUN_TIME) == 0
                || motion.velocity.y() > FASTEST_RISE) {
            return false;
        }
        Vector3d level = Level.part(motion.velocity);
        Vector3d side = Level.direction(level).rotateY(Math.PI / 2);
        Stream<Vector3d> looks = figure.isFlat()
                ? Stream.of(Level.direction(stride.wish))
                : Stream.of(side, side.negate(new Vector3d()));
        double walk = figure.get(CharacterController.WALK_SPEED);
        Optional<Hit> found = looks.flatMap(look -> wallAlong(stride, look).stream())
                // It must touch the ground, or another wall, before it takes the same again.
                .filter(wall -> Level.into(wall).dot(motion.toWall) < 0.9)
                .filter(wall -> figure.isFlat()
                        || (Level.across(level, Level.into(wall)).length() >= walk
                                && keepsOn(stride, Level.into(wall))))
                .findFirst();
        found.ifPresent(wall -> {
            stride.grip(CharacterState.Mode.WALL_RUNNING, wall.body(), Level.into(wall));
            motion.velocity = figure.isFlat()
                    ? new Vector3d(0, walk, 0)
                    : Level.across(level, motion.toWall).setComponent(1, FASTEST_RISE);
        });
        return found.isPresent();
    }

    static void step(Stride stride) {
        Motion motion = stride.motion;
        Figure figure = stride.figure;
        double time = figure.get(Parkour.WALL_RUN_TIME);
        Hit wall = wallAlong(stride, motion.toWall).orElse(null);
        if (stride.wantsJump()) {
            stride.kickOff();
        } else if (wall == null
                || motion.secondsInMode >= time
                || stride.wantsDrop()
                || !keepsOn(stride, motion.toWall)) {
            stride.leave(motion.velocity);
        } else if (!(figure.isFlat() && Scrambling.tryToBegin(stride))) {
            motion.toWall = Level.into(wall);
            motion.support = Optional.of(wall.body());
            motion.velocity = Level.across(motion.velocity, motion.toWall);
            stride.glide(motion.toWall.mul(wall.distance() / 2, new Vector3d()));
            Walking.fly(
                            stride,
                            figure.isFlat()
                                    ? figure.get(CharacterController.WALK_SPEED) / time
                                    : GRAVITY_SHARE * figure.gravity())
                    .ground()
                    .ifPresent(ground -> Walking.land(stride, ground));
        }
    }

    private static boolean keepsOn(Stride stride, Vector3dc into) {
        return stride.figure.isFlat()
                ? stride.steers(into)
                : stride.steers(Level.direction(Level.across(stride.motion.velocity, into)))
                        && stride.wish.dot(into) > -0.5;
    }

    private static Optional<Hit> wallAlong(Stride stride, Vector3dc direction) {
        return direction.lengthSquared() == 0
                ? Optional.empty()
                : stride.sweep(Motion.NONE, direction, WITHIN)
                        .filter(wall -> Math.abs(wall.normal().y()) < UPRIGHT)
                        .filter(wall -> stride.figure.isFlat() || isFace(stride, wall));
    }

    /** At a wall's end the capsule meets the corner, whose normal would swing the run round it. */
    private static boolean isFace(Stride stride, Hit wall) {
        Figure figure = stride.figure;
        Vector3d from = stride.feet().setComponent(1, wall.point().y());
        Vector3dc into =
                stride.motion.mode == CharacterState.Mode.WALL_RUNNING ? stride.motion.toWall : Level.into(wall);
        return stride.queries
                .castRay(Ray.of(from, into, figure.radius() + 2 * WITHIN), figure.filter())
                .isPresent();
    }
}
