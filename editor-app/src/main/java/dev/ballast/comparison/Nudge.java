package dev.ballast.comparison;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Command;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Shifts and turns each body by a hair, in a way that a seed decides. */
final class Nudge {
    private static final double METRES = 0.001;
    private static final double RADIANS = Math.toRadians(0.05);

    private final Random random;

    Nudge(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** A sleeper is left alone, since waking it is no small change. */
    Optional<Command> of(BodyPlan body, BodyState state) {
        if (body.type() != BodyType.DYNAMIC || state.isSleeping()) {
            return Optional.empty();
        }
        Vector3d shift = direction().mul(METRES);
        Vector3d turn = direction().mul(RADIANS);
        body.restrict(shift, turn);
        Quaterniond rotation = new Quaterniond()
                .rotationXYZ(turn.x, turn.y, turn.z)
                .mul(state.rotation())
                .normalize();
        return Optional.of(Command.teleport(body.id(), Pose.of(shift.add(state.position()), rotation)));
    }

    private Vector3d direction() {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }
}
