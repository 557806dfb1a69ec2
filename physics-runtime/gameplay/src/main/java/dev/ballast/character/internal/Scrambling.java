package dev.ballast.character.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.character.CharacterState;
import dev.ballast.character.Parkour;
import dev.ballast.scene.Interval;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Vaults and mantles: short routes that run by themselves once they have begun. */
final class Scrambling {
    /** A jump this near an obstacle takes it. In the air, the character has to be at it. */
    private static final double FROM_GROUND = 0.6;

    private static final double FROM_AIR = 0.12;

    /** A ledge must be this much higher than a step, or every stair would be one. */
    private static final double OVER_A_STEP = 0.1;

    private Scrambling() {}

    static boolean tryToBegin(Stride stride) {
        Figure figure = stride.figure;
        boolean grounded = stride.motion.isGrounded();
        if (grounded && !stride.wantsJump()) {
            return false;
        }
        double rise = Math.max(0, stride.motion.velocity.y());
        double lowest = figure.get(CharacterController.STEP_HEIGHT) + OVER_A_STEP;
        Interval heights = new Interval(
                lowest,
                Math.max(lowest, Math.max(figure.get(Parkour.VAULT_HEIGHT), figure.get(Parkour.MANTLE_HEIGHT))));
        return Ledge.find(stride, Motion.NONE, Level.direction(stride.wish), grounded ? FROM_GROUND : FROM_AIR, heights)
                .filter(ledge -> rise * rise <= 2 * figure.gravity() * ledge.height())
                .filter(ledge -> stride.sweep(Motion.NONE, ledge.into(), Math.max(0, ledge.gap() - OVER_A_STEP))
                        .isEmpty())
                .map(ledge -> tryToVault(stride, ledge)
                        || (ledge.height() <= figure.get(Parkour.MANTLE_HEIGHT) && tryToMantle(stride, ledge)))
                .orElse(false);
    }

    static boolean tryToMantle(Stride stride, Ledge ledge) {
        return begin(
                stride,
                CharacterState.Mode.MANTLING,
                ledge,
                ledge.wayOnto(stride),
                2 * stride.figure.get(Parkour.CLIMB_SPEED));
    }

    private static boolean tryToVault(Stride stride, Ledge ledge) {
        Figure figure = stride.figure;
        double speed = Math.max(Level.part(stride.motion.velocity).length(), 2 * figure.get(Parkour.CLIMB_SPEED));
        return ledge.height() <= figure.get(Parkour.VAULT_HEIGHT)
                && begin(
                        stride,
                        CharacterState.Mode.VAULTING,
                        ledge,
                        ledge.wayAcross(stride, figure.get(Parkour.VAULT_DEPTH)),
                        speed);
    }

    private static boolean begin(
            Stride stride, CharacterState.Mode mode, Ledge ledge, Optional<List<Vector3dc>> route, double speed) {
        route.ifPresent(stretches -> {
            stride.grip(mode, ledge.body(), ledge.into());
            stride.motion.route = stretches;
            stride.motion.velocity = ledge.into().mul(speed, new Vector3d());
        });
        return route.isPresent();
    }

    /** The route still slides, so that what has moved into its way is not gone through. */
    static void step(Stride stride) {
        Motion motion = stride.motion;
        Vector3dc stretch = motion.route.get(0);
        double share = Math.min(1, motion.velocity.length() * stride.seconds / stretch.length());
        stride.glide(stretch.mul(share, new Vector3d()));
        motion.route = Stream.concat(
                        share < 1 ? Stream.of(stretch.mul(1 - share, new Vector3d())) : Stream.empty(),
                        motion.route.stream().skip(1))
                .toList();
        if (motion.route.isEmpty()) {
            stride.leave(motion.mode == CharacterState.Mode.VAULTING ? motion.velocity : Motion.NONE);
        }
    }
}
