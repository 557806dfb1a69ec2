package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.SixDof;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mirrored assembly moves as the mirror image of the same one unmirrored, and its joint reports the same position. */
abstract class MirrorCases extends Cases {
    MirrorCases(Backend backend) {
        super(backend);
    }

    private static Entity jointOf(String sort) {
        Entity hinge = joint("joint", JointKind.REVOLUTE, 0, 0, "rod");
        Entity sixAxes = joint("joint", JointKind.SIX_DOF, 0, 0, "rod");
        return switch (sort) {
            case "limit" -> hinge.with(Joint.LIMITS, degrees(20, 60));
            case "speed" -> hinge.with(Joint.MOTOR_MAX_FORCE, 100.0).with(Joint.MOTOR_SPEED, 0.5);
            case "rest" ->
                hinge.with(Joint.MOTOR_MAX_FORCE, 100.0)
                        .with(Joint.MOTOR_TARGET, v(0.2, 0, 0))
                        .with(Joint.REST_ROTATION, aboutZ(70));
            case "slider" ->
                joint("joint", JointKind.PRISMATIC, 0, 0, "rod")
                        .with(Joint.AXIS, v(1, 2, 0))
                        .with(Joint.MOTOR_MAX_FORCE, 100.0)
                        .with(Joint.MOTOR_SPEED, 0.5);
            case "ball" ->
                joint("joint", JointKind.SPHERICAL, 0, 0, "rod")
                        .with(Joint.AXIS, v(0, 0, -1))
                        .with(Joint.MOTOR_MAX_FORCE, 100.0)
                        .with(Joint.MOTOR_TARGET, v(0.5, 0.3, 0.4));
            default ->
                sixAxes.with(SixDof.LINEAR_X, new Interval(0.1, 0.1))
                        .with(SixDof.LINEAR_Y, new Interval(0.2, 0.2))
                        .with(SixDof.LINEAR_Z, new Interval(0.3, 0.3))
                        .with(SixDof.ANGULAR_DRIVES.maxForce(), v(100, 100, 100))
                        .with(SixDof.ANGULAR_DRIVES.speed(), v(0.1, 0.2, 0.3));
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"limit", "speed", "rest", "slider", "ball", "sixAxes"})
    void aMirroredJointMovesItsBodyAsTheMirrorImage(String sort) {
        List<Vector3d> scales =
                List.of(v(1, 1, 1), v(-1, 1, 1), v(1, -1, 1), v(1, 1, -1), v(1, -1, -1), v(-1, -1, 1), v(-1, -1, -1));
        for (int i = 0; i < scales.size(); i++) {
            bench.withoutGravity()
                    .add(at("parent" + i, 10 * i, 0).with(Entity.SCALE, scales.get(i)))
                    .addBelow(
                            "parent" + i,
                            JointCases.rod(10).withId("rod" + i).with(RigidBody.LINEAR_DAMPING, 5.0),
                            jointOf(sort)
                                    .withId("joint" + i)
                                    .with(Joint.BODY2, "rod" + i)
                                    .with(Entity.ROTATION, aboutZ(25)));
            bench.addBelow("rod" + i, at("corner" + i, 1, 1));
        }
        Vector3dc start = bench.position("corner0");
        Vector3dc plain = bench.run(2).position("corner0");
        assertThat(plain.distance(start)).isGreaterThan(0.3);
        for (int i = 1; i < scales.size(); i++) {
            Vector3d image = plain.mul(scales.get(i), new Vector3d());
            assertNear(bench.position("corner" + i), 10 * i + image.x, image.y, image.z);
            assertThat(bench.joint("joint" + i).position())
                    .as("under the scale %s", scales.get(i))
                    .isCloseTo(bench.joint("joint0").position(), POSITION);
        }
    }

    @Test
    void aMirroredRodRestsAtItsLowerLimit() {
        bench.add(at("mirror", 0, 0).with(Entity.SCALE, v(-1, 1, 1)))
                .addBelow(
                        "mirror",
                        JointCases.rod(0),
                        joint("joint", JointKind.REVOLUTE, 0, 0, "rod").with(Joint.LIMITS, degrees(-30, 60)));
        assertNear(bench.run(4).position("rod"), -Math.sqrt(0.75), -0.5, 0);
        assertThat(bench.jointDegrees("joint")).isCloseTo(-30, DEGREES);
    }
}
