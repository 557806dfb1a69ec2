package dev.ballast.water.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class DisplacementTest {
    /** The reference counts the points of a fine grid that are in both boxes. */
    @Test
    void aBoxAtAnyPoseDisplacesWhatItSharesWithTheWater() {
        Random random = new Random(7);
        Vector3dc water = new Vector3d(1, 0.5, 0.8);
        Vector3dc half = new Vector3d(0.9, 0.7, 0.4);
        for (int trial = 0; trial < 20; trial++) {
            Pose pose = Pose.of(
                    new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1))
                            .mul(water),
                    Rotations.fromAngles(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6)));
            int side = 60;
            Vector3d sum = new Vector3d();
            int inside = 0;
            for (int i = 0; i < side * side * side; i++) {
                Vector3d point = new Vector3d(i % side, i / side % side, i / side / side)
                        .add(0.5, 0.5, 0.5)
                        .mul(2.0 / side)
                        .sub(1, 1, 1)
                        .mul(water);
                Vector3d local = pose.transformInverse(point).absolute();
                if (local.x < half.x() && local.y < half.y() && local.z < half.z()) {
                    sum.add(point);
                    inside++;
                }
            }
            Displacement displacement = new Displacement(water);

            displacement.add(Surfaces.of(new Shape.Box(half), 4), pose, 1);

            assertThat(displacement.volume()).isCloseTo(3.2 * inside / Math.pow(side, 3), within(0.005));
            assertThat(displacement.centroid().distance(sum.div(inside))).isLessThan(0.005);
        }
    }
}
