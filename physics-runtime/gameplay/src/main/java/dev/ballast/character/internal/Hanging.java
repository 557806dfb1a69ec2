package dev.ballast.character.internal;

import dev.ballast.character.CharacterState;
import dev.ballast.character.Parkour;
import dev.ballast.scene.Interval;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Catching a ledge, moving along it, and leaving it upward or downward. */
final class Hanging {
    private static final double WITHIN = 0.2;

    /** It hangs this far out from the edge, so that the way up is free. */
    private static final double CLEARANCE = 0.003;

    /** It sinks to arm's length, and closes on the wall, at this speed. */
    private static final double SETTLING = 4;

    private Hanging() {}

    static boolean tryToBegin(Stride stride) {
        if (stride.motion.isGrounded() || stride.wantsDrop()) {
            return false;
        }
        double rise = Math.max(0, stride.motion.velocity.y());
        Optional<Ledge> caught = find(stride, Motion.NONE, Level.direction(stride.wish), 0)
                // A jump that will come within a mantle is left to do so.
                .filter(ledge -> rise == 0
                        || rise * rise
                                < 2
                                        * stride.figure.gravity()
                                        * (ledge.height() - stride.figure.get(Parkour.MANTLE_HEIGHT)));
        caught.ifPresent(ledge -> stride.grip(CharacterState.Mode.HANGING, ledge.body(), ledge.into()));
        return caught.isPresent();
    }

    static void step(Stride stride) {
        Ledge ledge = find(stride, Motion.NONE, stride.motion.toWall, WITHIN).orElse(null);
        if (ledge == null || stride.wantsDrop()) {
            stride.letGo();
            return;
        }
        stride.motion.toWall = ledge.into();
        stride.motion.support = Optional.of(ledge.body());
        if (stride.wantsJump() && stride.steers(ledge.into().negate(new Vector3d()))) {
            stride.kickOff();
        } else if (!(wantsUp(stride) && Scrambling.tryToMantle(stride, ledge))) {
            shimmy(stride, ledge);
        }
    }

    private static boolean wantsUp(Stride stride) {
        return stride.wantsJump() || (stride.figure.isFlat() && stride.controls.forward() > 0.5);
    }

    private static void shimmy(Stride stride, Ledge ledge) {
        Vector3d way = Level.across(stride.wish, ledge.into())
                .mul(stride.figure.get(Parkour.CLIMB_SPEED) / 2 * stride.seconds);
        if (find(stride, Level.direction(way).mul(0.1).add(way), ledge.into(), WITHIN)
                .isEmpty()) {
            way.zero();
        }
        double most = SETTLING * stride.seconds;
        way.fma(Math.max(-most, Math.min(most, ledge.gap() - CLEARANCE)), ledge.into());
        way.y = Math.max(-most, Math.min(most, ledge.height() - stride.figure.get(Parkour.REACH)));
        stride.glide(way).ground().ifPresent(ground -> Walking.land(stride, ground));
    }

    private static Optional<Ledge> find(Stride stride, Vector3dc offset, Vector3dc direction, double slack) {
        double reach = stride.figure.get(Parkour.REACH);
        return Ledge.find(stride, offset, direction, WITHIN + slack, new Interval(reach / 2, reach + slack));
    }
}
