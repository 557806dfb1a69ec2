package dev.ballast.contract;

import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A live edit changes only what it names, and wakes what it unsettles. */
abstract class LiveEditCases extends Cases {
    LiveEditCases(Backend backend) {
        super(backend);
    }

    private void assertFallsAtOnce(String id) {
        assertThat(bench.steps(6).velocity(id).y()).isCloseTo(-6 * G * STEP, within(0.05));
    }

    @Test
    void poseAndVelocitySurviveARebuiltShape() {
        bench.add(box("box", 0, 0)
                        .with(RigidBody.LINEAR_VELOCITY, v(2, 0, 0))
                        .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, 1)))
                .run(0.5);
        BodyState before = bench.state("box");
        bench.set("box", Collider.SHAPE, ShapeKind.SPHERE)
                .set("box", RigidBody.MASS, 7.0)
                .set("box", Entity.SCALE, v(2, 2, 2));
        assertThat(bench.state("box")).isEqualTo(before);
        assertNear(bench.run(0.5).velocity("box"), 2, -G, 0);
    }

    @Test
    void contactsSurviveARebuiltShape() {
        bench.add(floor(), box("box", 0, 0.5)).runUntilAsleep("box").forgetEvents();
        bench.set("box", Collider.SIZE, v(2, 1, 2))
                .run(1)
                .set("floor", Collider.FRICTION, 0.9)
                .run(1);
        assertThat(bench.pairLog()).isEmpty();
        assertThat(bench.contacts("box")).hasSize(1);
    }

    @Test
    void aRenameDisturbsNothing() {
        bench.add(floor(), box("box", 0, 0.5))
                .runUntilAsleep("box")
                .set("box", Entity.NAME, "Crate")
                .set(Bench.ROOT, Entity.NAME, "Level")
                .steps(1);
        assertThat(bench.state("box").isSleeping()).isTrue();
    }

    @Test
    void editingThePositionTeleportsAndKeepsTheRest() {
        bench.withoutGravity()
                .add(box("box", 0, 0)
                        .with(RigidBody.LINEAR_VELOCITY, v(1, 0, 0))
                        .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, 1)))
                .run(1);
        double turned = bench.degreesAboutZ("box");
        bench.set("box", Entity.POSITION, v(0, 10, 0));
        assertThat(bench.degreesAboutZ("box")).isEqualTo(turned);
        assertNear(bench.run(1).position("box"), 1, 10, 0);
    }

    @Test
    void editingTheVelocitySetsIt() {
        bench.withoutGravity()
                .add(box("box", 0, 0))
                .runUntilAsleep("box")
                .set("box", RigidBody.LINEAR_VELOCITY, v(0, 2, 0));
        assertNear(bench.run(1).position("box"), 0, 2, 0);
    }

    @Test
    void aStackFallsWhenItsShelfGoes() {
        bench.add(block("shelf", 0, -0.5, 4, 1), box("lower", 0, 0.5), box("upper", 0, 1.5))
                .runUntilAsleep("upper")
                .remove("shelf");
        assertFallsAtOnce("upper");
    }

    @Test
    void aSleeperFallsWhenItsShelfMoves() {
        bench.add(block("shelf", 0, -0.5, 4, 1), box("box", 0, 0.5))
                .runUntilAsleep("box")
                .forgetEvents()
                .set("shelf", Entity.POSITION, v(10, 0, 0));
        assertFallsAtOnce("box");
        assertThat(bench.pairLog()).containsExactly("collisionEnded box shelf");
    }

    @Test
    void aHangingBallFallsWhenItsJointGoes() {
        bench.add(ball("ball", 0, -1, 0.2), joint("rope", JointKind.DISTANCE, 0, 0, "ball"))
                .runUntilAsleep("ball")
                .remove("rope");
        assertFallsAtOnce("ball");
    }

    @Test
    void aSleeperFallsWhenGravityIsTurnedOn() {
        bench.withoutGravity()
                .add(box("box", 0, 0))
                .runUntilAsleep("box")
                .setting(PhysicsSettings.GRAVITY, v(0, -G, 0));
        assertFallsAtOnce("box");
    }

    @Test
    void sceneryPutInsideASleeperPushesItOut() {
        bench.withoutGravity()
                .add(box("box", 0, 0))
                .runUntilAsleep("box")
                .add(block("wall", 0, -0.8, 4, 1))
                .run(1);
        assertThat(bench.position("box").y()).isGreaterThan(0.17);
    }

    @Test
    void withoutItsBodyAColliderStaysAsSceneryWhereItIs() {
        bench.add(at("body", 0, 0).with(RigidBody.COMPONENT))
                .addBelow("body", block("slab", 0, -0.5, 4, 1))
                .run(0.5);
        double top = bench.position("body").y();
        bench.edit(scene -> scene.update("body", body -> body.withoutComponent("rigidBody")))
                .add(box("box", 0, 0))
                .run(2);
        assertNear(bench.position("box"), 0, top + 0.5, 0);
    }

    @Test
    void withoutItsColliderABodyStays() {
        bench.expectingProblems()
                .add(floor(), box("box", 0, 0.5))
                .run(3)
                .edit(scene -> scene.update("box", box -> box.withoutComponent("collider")));
        assertFallsAtOnce("box");
    }

    @Test
    void aJointGoesWithItsBodyAndReturnsWithIt() {
        Entity hook = block("hook", 0, 0, 0.2, 0.2);
        bench.add(
                        hook,
                        ball("ball", 0, -1, 0.2),
                        joint("rope", JointKind.DISTANCE, 0, 0, "ball").with(Joint.BODY1, "hook"))
                .run(1);
        bench.expectingProblems().remove("hook");
        assertThat(bench.frame().joint("rope")).isEmpty();
        assertFallsAtOnce("ball");
        assertNear(bench.add(hook).run(1).position("ball"), 0, -1, 0);
    }

    @Test
    void aJointEditedInMidSwingKeepsItsAuthoredZero() {
        bench.add(
                        JointCases.rod(0),
                        joint("hinge", JointKind.REVOLUTE, 0, 0, "rod").with(Joint.LIMITS, degrees(-20, 0)))
                .run(3);
        bench.set("hinge", Joint.LIMITS, degrees(-50, 0))
                .set("rod", RigidBody.MASS, 3.0)
                .run(3);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(-50, DEGREES);
    }

    @Test
    void aBodyTurnedKinematicStopsWhereItIsAndFallsAgainAfter() {
        bench.add(box("box", 0, 0)).run(0.5).set("box", RigidBody.TYPE, BodyType.KINEMATIC);
        double y = bench.position("box").y();
        assertNear(bench.run(1).position("box"), 0, y, 0);
        bench.set("box", RigidBody.TYPE, BodyType.DYNAMIC);
        assertFallsAtOnce("box");
    }

    @Test
    void aWorldGrowsBeyondItsFirstSize() {
        bench.add(floor(), box("first", 0, 0.5)).run(0.1);
        bench.add(IntStream.range(0, 1500)
                        .mapToObj(i -> block("far" + i, 100 + 2 * i, 0, 1, 1))
                        .toArray(Entity[]::new))
                .add(box("last", 100 + 2 * 1499, 1.2))
                .run(1);
        assertThat(bench.position("first").y()).isCloseTo(0.5, POSITION);
        assertThat(bench.position("last").y()).isCloseTo(1, POSITION);
    }
}
