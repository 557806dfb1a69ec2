package dev.ballast.character.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.character.CharacterState;
import dev.ballast.character.Parkour;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Slide;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;

/** Moving on the ground and through the air. */
final class Walking {
    private static final double FASTEST_FALL = 55;

    private Walking() {}

    static void step(Stride stride) {
        Motion motion = stride.motion;
        Figure figure = stride.figure;
        Vector3d level = steered(stride);
        motion.velocity = new Vector3d(level.x, motion.velocity.y(), level.z);
        if (stride.wantsJump() && motion.sinceGround <= stride.leeway(Parkour.EDGE_GRACE) && figure.jumpSpeed() > 0) {
            stride.jump(level);
        }
        Slide slide = fly(stride, figure.gravity());
        if (slide.ground().isPresent()) {
            land(stride, slide.ground().get());
        } else if (motion.isGrounded()) {
            stride.leave(motion.velocity);
        }
    }

    /** Moves by its velocity under some gravity, and loses what walls and ceilings take of it. */
    static Slide fly(Stride stride, double gravity) {
        Motion motion = stride.motion;
        double rise = Math.max(-FASTEST_FALL, motion.velocity.y() - gravity * stride.seconds);
        Vector3d whole = motion.velocity.add(motion.drift, new Vector3d());
        // The mean speed of the step puts it on the true arc at any tick rate.
        whole.y = (whole.y + rise) / 2;
        Slide slide =
                stride.move(whole.mul(stride.seconds, new Vector3d()), stride.figure.rules(), stride.figure.filter());
        motion.velocity = Level.part(motion.velocity).setComponent(1, slide.hitCeiling() ? Math.min(0, rise) : rise);
        Set<String> met = new HashSet<>();
        for (Hit wall : slide.walls()) {
            if (met.add(wall.body()) && !Support.push(stride, wall, whole)) {
                motion.velocity = Level.stoppedBy(wall, motion.velocity);
                motion.drift = Level.stoppedBy(wall, motion.drift);
            }
        }
        return slide;
    }

    static void land(Stride stride, Hit ground) {
        Motion motion = stride.motion;
        motion.support = Optional.of(ground.body());
        motion.velocity = Level.part(
                motion.isGrounded()
                        ? motion.velocity
                        : new Vector3d(motion.velocity).add(motion.drift).sub(Support.velocityUnder(stride)));
        motion.drift = Motion.NONE;
        motion.toWall = Motion.NONE;
        stride.enter(CharacterState.Mode.GROUNDED);
        Support.weighOn(stride, ground);
    }

    private static Vector3d steered(Stride stride) {
        Figure figure = stride.figure;
        double speed = figure.get(
                stride.controls.isHeld(Controls.SPRINT)
                        ? CharacterController.SPRINT_SPEED
                        : CharacterController.WALK_SPEED);
        double most = figure.get(CharacterController.ACCELERATION)
                * stride.seconds
                * (stride.motion.isGrounded() ? 1 : figure.get(CharacterController.AIR_CONTROL));
        Vector3d level = Level.part(stride.motion.velocity);
        Vector3d change = stride.wish.mul(speed, new Vector3d()).sub(level);
        return level.fma(change.length() <= most ? 1 : most / change.length(), change);
    }
}
