package dev.ballast.comparison;

import dev.ballast.backend.BodyState;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Follows one body through two runs. */
final class Gap {
    /** Engines sink a body to different depths as it lands. A gap that closes within this many seconds is no parting. */
    private static final double LASTING_SECONDS = 0.25;

    /** Two bodies still move as one while they are within this share of the tolerance, and would not cross it in a second. */
    private static final double TOGETHER = 0.5;

    private final Tolerance tolerance;
    private final boolean turnCounts;
    private Apart now = Apart.NOT;
    private Apart most = Apart.NOT;
    private @Nullable When began;
    private @Nullable When passed;
    private boolean lasted;

    Gap(Tolerance tolerance, boolean turnCounts) {
        this.tolerance = tolerance;
        this.turnCounts = turnCounts;
    }

    void measure(BodyState a, BodyState b, When when) {
        now = new Apart(
                a.position().distance(b.position()), turnCounts ? degreesBetween(a.rotation(), b.rotation()) : 0);
        most = most.max(now);
        if (lasted) {
            return;
        }
        Apart eachSecond = new Apart(
                a.linearVelocity().distance(b.linearVelocity()),
                turnCounts ? Math.toDegrees(a.angularVelocity().distance(b.angularVelocity())) : 0);
        if (now.in(tolerance) <= TOGETHER && eachSecond.in(tolerance) <= 1) {
            began = null;
        } else if (began == null) {
            began = when;
        }
        if (now.in(tolerance) <= 1) {
            passed = null;
        } else if (passed == null) {
            passed = when;
        } else {
            lasted = when.seconds() - passed.seconds() >= LASTING_SECONDS;
        }
    }

    Apart now() {
        return now;
    }

    Apart most() {
        return most;
    }

    /** A gap that is open at the end counts, however new it is. */
    Optional<Parting> parting() {
        return began == null || passed == null ? Optional.empty() : Optional.of(new Parting(began, passed));
    }

    private static double degreesBetween(Quaterniondc a, Quaterniondc b) {
        Quaterniond turn = a.conjugate(new Quaterniond()).mul(b);
        return Math.toDegrees(2 * Math.atan2(Vector3d.length(turn.x, turn.y, turn.z), Math.abs(turn.w)));
    }
}
