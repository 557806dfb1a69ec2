package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Axes;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import java.util.List;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Layers, ignore lists and axis locks. */
abstract class FilterCases extends Cases {
    FilterCases(Backend backend) {
        super(backend);
    }

    private boolean isHeldUp(String id) {
        return bench.position(id).y() > 0.4;
    }

    @ParameterizedTest
    @CsvSource({
        "1, 2, 2, 1, true",
        "1, 2, 2, 3, false",
        "1, 3, 2, 1, false",
        "31, 20, 20, 31, true",
        "31, 20, 4, 31, false",
        "1 17, 5 6, 6 30, 17, true"
    })
    void collidersTouchOnlyWhereEachIsOnALayerThatTheOtherCollidesWith(
            String own, String ownMask, String floors, String floorMask, boolean touch) {
        bench.add(floor().with(Collider.LAYERS, List.of(floors.split(" ")))
                .with(Collider.COLLIDES_WITH, List.of(floorMask.split(" "))));
        bench.add(box("box", 0, 0.6)
                        .with(Collider.LAYERS, List.of(own.split(" ")))
                        .with(Collider.COLLIDES_WITH, List.of(ownMask.split(" "))))
                .run(1);
        assertThat(isHeldUp("box")).isEqualTo(touch);
        assertThat(bench.pairLog()).hasSize(touch ? 1 : 0);
    }

    @Test
    void theProjectsMatrixHoldsByNameAndChangesLive() {
        bench.setting(PhysicsSettings.LAYERS, List.of("default", "player", "debris"))
                .setting(PhysicsSettings.IGNORE, List.of(List.of("player", "debris")));
        bench.add(
                        floor().with(Collider.LAYERS, List.of("debris")),
                        box("player", 0, 0.6).with(Collider.LAYERS, List.of("Player")),
                        box("crate", 3, 0.6))
                .runUntilAsleep("crate");
        assertThat(List.of(isHeldUp("player"), isHeldUp("crate"))).containsExactly(false, true);
        bench.setting(PhysicsSettings.IGNORE, List.of(List.of("default", "2"))).run(1);
        assertThat(isHeldUp("crate")).isFalse();
    }

    @Test
    void eachColliderOfACompoundKeepsItsOwnLayers() {
        bench.add(
                floor().with(Collider.COLLIDES_WITH, List.of("0")),
                at("body", 0, 2).with(RigidBody.COMPONENT));
        bench.addBelow(
                        "body",
                        block("solid", 0, 0, 2, 1),
                        block("ghost", 0, -1, 1, 1).with(Collider.LAYERS, List.of("9")))
                .run(2);
        assertNear(bench.position("body"), 0, 0.5, 0);
        assertThat(bench.contacts("body")).extracting(Contact::a).containsExactly("solid");
    }

    @Test
    void aSensorHasLayersToo() {
        bench.withoutGravity()
                .add(
                        block("zone", 0, 0, 9, 9)
                                .with(Collider.SENSOR, true)
                                .with(Collider.COLLIDES_WITH, List.of("3")),
                        box("seen", -2, 0).with(Collider.LAYERS, List.of("3")),
                        box("unseen", 2, 0))
                .steps(1);
        assertThat(bench.pairLog()).containsExactly("triggerEntered zone seen");
    }

    @ParameterizedTest
    @ValueSource(strings = {"left", "shelves"})
    void anIgnoredColliderOrBodyIsPassedThrough(String ignored) {
        bench.add(at("shelves", 0, 0).with(RigidBody.TYPE, BodyType.STATIC))
                .addBelow("shelves", block("left", -3, -0.5, 4, 1), block("right", 3, -0.5, 4, 1));
        bench.add(
                box("onLeft", -4, 0.6).with(Collider.IGNORE, List.of(ignored)),
                box("onRight", 3, 0.6).with(Collider.IGNORE, List.of(ignored)),
                box("other", -2, 0.6));
        bench.steps(1)
                .set("left", Collider.FRICTION, 0.9)
                .steps(1)
                .switchBackend()
                .run(1);
        assertThat(List.of(isHeldUp("onLeft"), isHeldUp("onRight"), isHeldUp("other")))
                .containsExactly(false, ignored.equals("left"), true);
    }

    @Test
    void anIgnoreThatIsTakenAwayEnds() {
        bench.add(floor().with(Collider.IGNORE, List.of("box")), box("box", 0, 3))
                .steps(2)
                .set("floor", Collider.IGNORE, List.of())
                .run(2);
        assertThat(isHeldUp("box")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true", "true, true"})
    void aLockedAxisHoldsAgainstGravityAndHits(boolean x, boolean y) {
        bench.setting(PhysicsSettings.GRAVITY, v(2, -4, 0))
                .add(box("box", 0, 0)
                        .with(Entity.ROTATION, aboutZ(30))
                        .with(RigidBody.LOCK_POSITION, new Axes(x, y, false)))
                .run(1);
        assertThat(bench.position("box").distance(x ? 0 : 1, y ? 0 : -2, 0)).isLessThan(0.04);
        Vector3dc at = bench.position("box");
        bench.withoutGravity()
                .push(Command.setLinearVelocity("box", v(0, 0, 0)))
                .add(ball("ball", at.x() - 2, at.y() + 2, 0.5).with(RigidBody.LINEAR_VELOCITY, v(5, -5, 0)))
                .run(1);
        assertThat(x ? bench.position("box").x() : bench.position("box").y()).isCloseTo(0, POSITION);
    }

    @Test
    void aBodyLockedAgainstTurningBalancesOnItsCorner() {
        bench.add(
                floor(),
                box("box", 0, 2)
                        .with(Entity.ROTATION, aboutZ(30))
                        .with(RigidBody.LOCK_ROTATION, new Axes(true, true, true)));
        bench.run(1).push(Command.angularImpulse("box", v(1, 1, 1))).run(1);
        assertThat(bench.degreesAboutZ("box")).isCloseTo(30, DEGREES);
        assertNear(bench.position("box"), 0, (0.5 + Math.sqrt(0.75)) / 2, 0);
    }

    @Test
    void aBodyLockedInEveryWayIsAWall() {
        Axes all = new Axes(true, true, true);
        bench.add(
                        box("box", 0, 0).with(RigidBody.LOCK_POSITION, all).with(RigidBody.LOCK_ROTATION, all),
                        box("load", 0.2, 1.5))
                .run(2);
        assertNear(bench.position("box"), 0, 0, 0);
        assertNear(bench.position("load"), 0.2, 1, 0);
    }

    @Test
    void aBoxLockedToAPlaneKeepsItsFriction() {
        bench.add(
                        floor().with(Collider.FRICTION, 0.8),
                        MaterialCases.sled("sled", 0, 0.2)
                                .with(RigidBody.LOCK_POSITION, new Axes(false, false, true))
                                .with(RigidBody.LOCK_ROTATION, new Axes(true, true, false)))
                .run(3);
        assertThat(bench.position("sled").x()).isCloseTo(MaterialCases.slidingDistance(0.4), withinPercentage(5));
    }
}
