package dev.ballast.contract;

import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.simulation.Event;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Joints that break. Each load is tried against a strength a tenth above it, and a tenth below. */
abstract class BreakCases extends Cases {
    BreakCases(Backend backend) {
        super(backend);
    }

    static Stream<List<Object>> kindsAndMargins() {
        return Stream.of(JointKind.values())
                .flatMap(kind -> Stream.of(0.9, 1.1).map(margin -> List.<Object>of(kind, margin)));
    }

    private void assertBroken(String id, boolean broken) {
        assertThat(bench.joint(id).isBroken()).isEqualTo(broken);
        assertThat(bench.events(Event.Type.JOINT_BROKE))
                .filteredOn(event -> event.a().equals(id))
                .hasSize(broken ? 1 : 0);
    }

    @ParameterizedTest
    @MethodSource("kindsAndMargins")
    void aJointBreaksAtTheSizeOfItsForceInAnyDirection(List<Object> kindAndMargin) {
        JointKind kind = (JointKind) kindAndMargin.get(0);
        double margin = (Double) kindAndMargin.get(1);
        Entity joint = joint("joint", kind, 0, 0, "box").with(Joint.BREAK_FORCE, 10 * G * margin);
        joint = kind == JointKind.PRISMATIC
                ? joint.with(Joint.AXIS, v(1, 1, 0))
                : kind == JointKind.SIX_DOF ? SixDofCases.locked(joint) : joint;
        bench.setting(PhysicsSettings.GRAVITY, v(1, -1, 0).normalize(G))
                .add(box("box", 1, -1).with(RigidBody.MASS, 10.0), joint)
                .run(1);
        assertBroken("joint", margin < 1);
        assertThat(bench.position("box").y() < -3).isEqualTo(margin < 1);
    }

    @ParameterizedTest
    @CsvSource({"FIXED, 0.9", "FIXED, 1.1", "REVOLUTE, 0.9", "REVOLUTE, 1.1", "PRISMATIC, 0.9", "PRISMATIC, 1.1"})
    void aJointBreaksAtItsTorque(JointKind kind, double margin) {
        bench.add(
                        JointCases.rod(0),
                        joint("joint", kind, 0, 0, "rod")
                                .with(Joint.LIMITS, new Interval(0, 0))
                                .with(Joint.BREAK_TORQUE, G * margin))
                .run(1);
        assertBroken("joint", margin < 1);
    }

    @Test
    void aMotorsEffortCountsAsLoad() {
        bench.add(
                        box("box", 0, 0),
                        joint("joint", JointKind.PRISMATIC, 0, 0, "box")
                                .with(Joint.AXIS, v(0, 1, 0))
                                .with(Joint.MOTOR_MAX_FORCE, 100.0)
                                .with(Joint.BREAK_FORCE, 0.9 * G))
                .run(0.5);
        assertBroken("joint", true);
    }

    @Test
    void eachLinkOfAChainBearsAllBelowIt() {
        for (int link = 0; link < 3; link++) {
            bench.add(
                    ball("ball" + link, 0, -1 - link, 0.2),
                    joint("link" + link, JointKind.SPHERICAL, 0, -0.5 - link, "ball" + link)
                            .with(Joint.BODY1, link == 0 ? "" : "ball" + (link - 1))
                            .with(Joint.BREAK_FORCE, link == 1 ? 1.7 * G : (3.4 - link) * G));
        }
        bench.run(1);
        assertThat(bench.events(Event.Type.JOINT_BROKE)).extracting(Event::a).containsExactly("link1");
    }

    @Test
    void aBrokenJointStaysBrokenThroughASwitchAndAnEditAndItsBodiesCollideAgain() {
        bench.add(
                floor(),
                box("box", 0, 2),
                joint("joint", JointKind.FIXED, 0, 2, "box")
                        .with(Joint.BODY1, "floor")
                        .with(Joint.BREAK_FORCE, 5.0));
        bench.run(0.2).switchBackend().set("box", RigidBody.MASS, 0.1).run(2);
        assertBroken("joint", true);
        assertNear(bench.position("box"), 0, 0.5, 0);
    }
}
