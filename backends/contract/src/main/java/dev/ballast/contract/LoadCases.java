package dev.ballast.contract;

import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Capability;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.simulation.JointLoad;
import dev.ballast.simulation.Simulation;
import org.assertj.core.data.Percentage;
import org.joml.Vector2d;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The loads of joints that cannot break, which are read only when someone asks. */
abstract class LoadCases extends Cases {
    private static final Percentage CLOSE = Percentage.withPercentage(3);

    LoadCases(Backend backend) {
        super(backend);
    }

    @BeforeEach
    void onlyWithLoads() {
        Assumptions.assumeTrue(
                backend.capabilities().contains(Capability.JOINT_LOADS), "The backend reports no loads.");
    }

    private JointLoad load(String id) {
        return bench.simulation().jointLoad(id).orElseThrow();
    }

    private Bench hang() {
        return bench.add(
                box("box", 0, -1).with(RigidBody.MASS, 10.0), joint("joint", JointKind.SPHERICAL, 0, 0, "box"));
    }

    @ParameterizedTest
    @EnumSource(JointKind.class)
    void aHangingMassPullsWithItsWeightInAnyDirection(JointKind kind) {
        Entity joint = joint("joint", kind, 0, 0, "box");
        joint = kind == JointKind.PRISMATIC
                ? joint.with(Joint.AXIS, v(1, 1, 0))
                : kind == JointKind.SIX_DOF ? SixDofCases.locked(joint) : joint;
        bench.setting(PhysicsSettings.GRAVITY, v(1, -1, 0).normalize(G))
                .add(box("box", 1, -1).with(RigidBody.MASS, 10.0), joint)
                .run(0.3);

        assertThat(load("joint").force()).isCloseTo(10 * G, CLOSE);
        assertThat(load("joint").torque()).isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aLevelArmTurnsAFixedJointWithItsWeightTimesItsReach(int substeps) {
        bench.setting(PhysicsSettings.SUBSTEPS, substeps)
                .add(box("arm", 1.5, 0).with(RigidBody.MASS, 2.0), joint("joint", JointKind.FIXED, 0, 0, "arm"))
                .run(0.3);

        assertThat(load("joint").force()).isCloseTo(2 * G, CLOSE);
        assertThat(load("joint").torque()).isCloseTo(2 * G * 1.5, CLOSE);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "1, 4", "-1, 4"})
    void eitherEndOfAHingesLimitBearsTheArmWhateverAMotorAdds(int sign, double motor) {
        bench.add(
                        JointCases.rod(0),
                        joint("joint", JointKind.REVOLUTE, 0, 0, "rod")
                                .with(Joint.AXIS, v(0, 0, sign))
                                .with(Joint.LIMITS, degrees(-20, 20))
                                .with(Joint.MOTOR_SPEED, 1.0)
                                .with(Joint.MOTOR_MAX_FORCE, motor))
                .run(3);

        assertThat(load("joint").torque()).isCloseTo(G * Math.cos(Math.toRadians(20)), CLOSE);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "1, 4", "-1, 4"})
    void eitherEndOfASlidersLimitBearsTheWeightWhateverAMotorAdds(int sign, double motor) {
        bench.add(
                        box("box", 0, 0),
                        joint("joint", JointKind.PRISMATIC, 0, 0, "box")
                                .with(Joint.AXIS, v(0, sign, 0))
                                .with(Joint.LIMITS, new Interval(-0.2, 0.2))
                                .with(Joint.MOTOR_SPEED, 1.0)
                                .with(Joint.MOTOR_MAX_FORCE, motor))
                .run(3);

        assertThat(load("joint").force()).isCloseTo(G, CLOSE);
    }

    @ParameterizedTest
    @CsvSource({"-1, 0, 50", "1, 0, 50", "0, -1, 20", "0, 1, 20"})
    void eachSideOfAnOvalConeBearsTheArm(double pullY, double pullZ, double rest) {
        bench.onlyIn(Dimension.THREE_D);
        bench.setting(PhysicsSettings.GRAVITY, v(0, G * pullY, G * pullZ))
                .add(
                        JointCases.rod(0),
                        joint("joint", JointKind.SPHERICAL, 0, 0, "rod")
                                .with(Joint.SWING_LIMIT, new Vector2d(Math.toRadians(20), Math.toRadians(50))))
                .run(3);
        assertThat(load("joint").force()).isCloseTo(G, CLOSE);
        assertThat(load("joint").torque()).isCloseTo(G * Math.cos(Math.toRadians(rest)), CLOSE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void eitherEndOfATwistLimitBearsTheArm(int sign) {
        bench.onlyIn(Dimension.THREE_D);
        bench.add(
                        JointCases.rod(0),
                        joint("joint", JointKind.SPHERICAL, 0, 0, "rod")
                                .with(Joint.AXIS, v(0, 0, sign))
                                .with(Joint.SWING_LIMIT, new Vector2d(Math.toRadians(10)))
                                .with(Joint.TWIST_LIMITS, degrees(-20, 20)))
                .run(3);
        assertThat(load("joint").torque()).isCloseTo(G * Math.cos(Math.toRadians(20)), CLOSE);
    }

    @Test
    void eachLinkOfAChainBearsAllBelowIt() {
        for (int link = 0; link < 3; link++) {
            bench.add(
                    ball("ball" + link, 0, -1 - link, 0.2),
                    joint("link" + link, JointKind.SPHERICAL, 0, -0.5 - link, "ball" + link)
                            .with(Joint.BODY1, link == 0 ? "" : "ball" + (link - 1)));
        }
        bench.run(0.4);

        for (int link = 0; link < 3; link++) {
            assertThat(load("link" + link).force()).isCloseTo((3 - link) * G, CLOSE);
        }
    }

    @Test
    void aSleepingJointKeepsItsLoadThroughASwitchAndARestore() {
        hang().runUntilAsleep("box").run(0.5);
        assertThat(load("joint").force()).isCloseTo(10 * G, CLOSE);

        bench.switchBackend().steps(2);
        assertThat(load("joint").force()).isCloseTo(10 * G, CLOSE);

        bench.simulation().restore(bench.simulation().save());
        assertThat(load("joint").force()).isCloseTo(10 * G, CLOSE);
    }

    @Test
    void thereIsNoLoadBeforeTheFirstStepNorForAnythingButAJoint() {
        hang();
        assertThat(bench.simulation().jointLoad("joint")).isEmpty();

        bench.steps(1);
        assertThat(bench.simulation().jointLoad("joint")).isPresent();
        assertThat(bench.simulation().jointLoad("box")).isEmpty();
        assertThat(bench.simulation().jointLoad("nothing")).isEmpty();
    }

    @Test
    void aJointGivesTheLoadThatBrokeItAndThenNone() {
        hang().set("joint", Joint.BREAK_FORCE, 50.0).steps(1);
        assertThat(bench.joint("joint").isBroken()).isTrue();
        assertThat(load("joint").force()).isCloseTo(10 * G, CLOSE);

        assertThat(bench.steps(1).simulation().jointLoad("joint")).isEmpty();
    }

    @Test
    void askingNeverChangesTheMotion() {
        bench.add(
                JointCases.rod(0),
                box("box", 3, 0),
                joint("hinge", JointKind.REVOLUTE, 0, 0, "rod").with(Joint.LIMITS, degrees(-60, 60)),
                joint("ball", JointKind.SPHERICAL, 2, 0, "box").with(Joint.BODY1, "rod"));
        try (Simulation unasked = Simulation.start(bench.scene(), bench.project())) {
            for (int step = 0; step < 120; step++) {
                unasked.step();
                bench.steps(1);
                assertThat(load("hinge").force() + load("ball").force()).isFinite();
                assertThat(bench.simulation().hash()).isEqualTo(unasked.hash());
            }
        }
    }
}
