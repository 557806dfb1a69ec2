package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A world that is rebuilt goes on where the old one was, and a run can be repeated. */
abstract class SwitchCases extends Cases {
    SwitchCases(Backend backend) {
        super(backend);
    }

    static void addChaoticPile(Bench bench) {
        bench.add(floor());
        Random random = new Random(7);
        for (int i = 0; i < 40; i++) {
            Entity body = i % 3 == 0 ? ball("b" + i, 0, 0, 0.5) : box("b" + i, 0, 0);
            bench.add(body.with(Entity.POSITION, v(random.nextDouble(), 1 + 1.5 * i, random.nextDouble()))
                    .with(Entity.ROTATION, aboutZ(random.nextInt(90))));
        }
    }

    @Test
    void anArcGoesOnThroughASwitch() {
        bench.add(box("box", 0, 0)
                .with(Collider.OFFSET, v(1, 0, 0))
                .with(RigidBody.ANGULAR_DAMPING, 0.0)
                .with(RigidBody.LINEAR_VELOCITY, v(3, 5, 0))
                .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, Math.PI)));
        bench.run(0.5).switchBackend().run(0.5);
        assertNear(bench.position("box"), 2 + 3, 5 - G * (1 + STEP) / 2, 0);
        assertNear(bench.velocity("box"), 3, 5 - G, 0);
    }

    @Test
    void aLimitHoldsThroughASwitchInMidSwingAndAtRest() {
        bench.add(
                JointCases.rod(0),
                joint("hinge", JointKind.REVOLUTE, 0, 0, "rod").with(Joint.LIMITS, degrees(-30, 60)));
        assertThat(bench.run(0.25).switchBackend().run(0.5).degreesAboutZ("rod"))
                .isCloseTo(-30, DEGREES);
        assertThat(bench.switchBackend().run(2).degreesAboutZ("rod")).isCloseTo(-30, DEGREES);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSwitchAtRestFiresNoEvent(boolean canSleep) {
        bench.add(
                        floor(),
                        box("lower", 0, 0.5).with(RigidBody.CAN_SLEEP, canSleep),
                        box("upper", 0, 1.5).with(RigidBody.CAN_SLEEP, canSleep))
                .run(4)
                .forgetEvents();
        bench.switchBackend().run(1);
        assertThat(bench.pairLog()).isEmpty();
        assertThat(bench.events(Event.Type.WOKE)).isEmpty();
        assertThat(bench.contacts("lower")).hasSize(2);
        assertNear(bench.position("upper"), 0, 1.5, 0);
    }

    @Test
    void twoHundredSwitchesLeaveASwingGoing() {
        bench.add(ball("bob", 1, -2, 0.2), joint("rod", JointKind.DISTANCE, 0, 0, "bob"));
        for (int i = 0; i < 200; i++) {
            bench.switchBackend().steps(1);
        }
        assertThat(bench.joint("rod").gap()).isLessThan(0.03);
        assertThat(bench.peak(3, () -> Math.abs(bench.position("bob").x()))).isBetween(0.85, 1.03);
    }

    @Test
    void aChangeOfTickRateKeepsTheMotion() {
        bench.add(box("box", 0, 0))
                .run(0.5)
                .setting(PhysicsSettings.TICK_RATE, 120.0)
                .steps(60);
        assertThat(bench.frame().time()).isCloseTo(1, within(1e-9));
        assertNear(bench.velocity("box"), 0, -G, 0);
    }

    @Test
    void twinRunsHaveTheSameHashAtEveryStep() {
        try (Bench twin = new Bench(backend)) {
            addChaoticPile(bench);
            addChaoticPile(twin);
            Set<Long> hashes = new HashSet<>();
            bench.run(4, () -> {
                assertThat(twin.steps(1).simulation().hash())
                        .isEqualTo(bench.simulation().hash());
                hashes.add(bench.simulation().hash());
            });
            assertThat(hashes).hasSize(240);
        }
    }

    @Test
    void loggedInputsRepeatARun() {
        addChaoticPile(bench);
        try (Simulation again = Simulation.start(bench.scene(), bench.project())) {
            InputLog log = bench.simulation().recordInputs();
            bench.run(1)
                    .remove("b3")
                    .set("b4", RigidBody.MASS, 9.0)
                    .run(0.5)
                    .switchBackend()
                    .setting(PhysicsSettings.GRAVITY, v(1, -5, 0))
                    .run(1);
            again.replay(log);
            while (again.stepCount() < bench.simulation().stepCount()) {
                again.step();
            }
            assertThat(again.hash()).isEqualTo(bench.simulation().hash());
        }
    }

    @Test
    void settingsThatChooseAnewOverruleAnEarlierSwitch() {
        bench.add(box("box", 0, 0)).switchBackend();
        Dimension dimension = backend.manifest().dimension();
        bench.setting(PhysicsSettings.backend(dimension), "dev.ballast.twin")
                .setting(PhysicsSettings.backend(dimension), backend.manifest().id());
        assertThat(bench.frame().backend(dimension).orElseThrow().id())
                .isEqualTo(backend.manifest().id());
    }

    @Test
    void aScenesOwnSettingWinsOverTheProjectsAndChangesByAnEdit() {
        UnaryOperator<Scene> lunar =
                scene -> scene.withSettings(scene.settings().with(PhysicsSettings.GRAVITY, v(0, -1, 0)));
        bench.add(box("box", 0, 0)).simulation();
        assertNear(
                bench.edit(lunar)
                        .setting(PhysicsSettings.GRAVITY, v(0, -20, 0))
                        .run(1)
                        .velocity("box"),
                0,
                -1,
                0);
    }
}
