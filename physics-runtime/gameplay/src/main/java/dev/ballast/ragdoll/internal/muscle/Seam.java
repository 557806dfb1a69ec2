package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.geometry.Pose;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What it takes to go from the end of a clip back to its start. */
final class Seam {
    private static final double NEGLIGIBLE = 1e-3;

    private final Limbs limbs;
    private final List<Pose> atStart;
    private final List<Pose> atEnd;
    private final Optional<Pose> wayBack;

    Seam(Limbs limbs, ClipClock clock) {
        this.limbs = limbs;
        atStart = limbs.goalsAt(clock.start());
        atEnd = limbs.goalsAt(clock.end());
        wayBack = IntStream.range(0, limbs.size())
                .filter(index -> limbs.get(index).role() == Role.LEADING)
                .limit(1)
                .filter(index -> !atStart.get(index).isCloseTo(atEnd.get(index), NEGLIGIBLE))
                .mapToObj(index -> atStart.get(index).mul(atEnd.get(index).inverse()))
                .findFirst();
    }

    /** Returns the move that undoes the clip's root motion. The whole ragdoll makes it in one jump, since a sweep would fling what lies between. */
    Optional<Pose> wayBack() {
        return wayBack;
    }

    /** Tells whether a bone's goal jumps even so. */
    boolean showsOn(int index) {
        Pose end =
                limbs.get(index).aimsInWorld() ? wayBack.orElse(Pose.IDENTITY).mul(atEnd.get(index)) : atEnd.get(index);
        return !end.isCloseTo(atStart.get(index), NEGLIGIBLE);
    }
}
