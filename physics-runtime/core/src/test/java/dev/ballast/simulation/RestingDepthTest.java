package dev.ballast.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.internal.Form;
import dev.ballast.simulation.internal.Gap;
import dev.ballast.simulation.internal.Placed;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Hulls that rest on each other at any angle must not be taken to overlap deeply. */
class RestingDepthTest {
    private final Random random = new Random(1);

    private Vector3dc anywhere() {
        return new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble()).sub(0.5, 0.5, 0.5);
    }

    private Form rock() {
        return Form.of(
                new Shape.Hull(ConvexHulls.around(
                                Stream.generate(this::anywhere).limit(12).toList())
                        .orElseThrow()),
                Dimension.THREE_D);
    }

    @Test
    void aHullThatIsPushedIntoAnotherIsNoDeeperThanThePush() {
        double push = 0.005;
        for (int trial = 0; trial < 1000; trial++) {
            Form rock = rock();
            Placed other = new Placed(rock(), Pose.IDENTITY, Dimension.THREE_D);
            Vector3d start = anywhere().normalize(3, new Vector3d());
            Quaterniond turn = Rotations.fromVector(anywhere().mul(6, new Vector3d()));
            Gap apart = new Placed(rock, Pose.of(start, turn), Dimension.THREE_D)
                    .gapTo(other, 9)
                    .orElseThrow();
            Placed pushed = new Placed(
                    rock, Pose.of(start.fma(-apart.distance() - push, apart.normal()), turn), Dimension.THREE_D);

            assertThat(pushed.gapTo(other, 1).orElseThrow().distance())
                    .as("trial %d", trial)
                    .isCloseTo(-push, within(2 * push));
        }
    }
}
