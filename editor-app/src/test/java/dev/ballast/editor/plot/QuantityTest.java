package dev.ballast.editor.plot;

import static dev.ballast.editor.plot.Runs.G;
import static dev.ballast.editor.plot.Runs.STEP;
import static dev.ballast.editor.plot.Runs.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.recording.Moment;
import dev.ballast.recording.Recorder;
import dev.ballast.recording.Recording;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Set;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuantityTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSpinningBodyInFreeFallKeepsItsEnergyButForWhatTheIntegratorLoses(boolean flat) {
        Entity box = box("box", 0, 10)
                .with(Collider.SIZE, new Vector3d(2, 1, 4))
                .with(Entity.ROTATION, flat ? new Quaterniond() : new Quaterniond().rotationX(Math.PI / 2))
                .with(RigidBody.GRAVITY_SCALE, 0.5)
                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(3, 0, 0))
                .with(RigidBody.ANGULAR_VELOCITY, new Vector3d(0, 0, 2));
        Recording run = Runs.record(Scene.of(flat ? box.with(Space2d.COMPONENT) : box), 60);
        double g = G / 2;
        double inertia = 2.0 / 12 * (2 * 2 + (flat ? 1 : 4 * 4));
        double start = 2 * g * 10 + 2 * 3 * 3 / 2.0 + inertia * 2 * 2 / 2;

        assertThat(Quantity.ENERGY.valueAt(run.at(0), "box")).isCloseTo(start, within(1e-6));
        // Semi-implicit Euler falls half a step's worth of speed too far in each step.
        assertThat(Quantity.ENERGY.valueAt(run.latest(), "box")).isCloseTo(start - 2 * g * g * STEP / 2, within(0.01));
        assertThat(Quantity.SPEED.valueAt(run.latest(), "box")).isCloseTo(Math.hypot(3, g), within(1e-3));
        assertThat(Quantity.HEIGHT.valueAt(run.latest(), "box")).isCloseTo(10 - g * (1 + STEP) / 2, within(1e-3));
    }

    @Test
    void aRestingBodysImpulseIsItsWeightForAStepOverAllItsParts() {
        Scene scene = Scene.of(Runs.floor(), box("box", 0, 0.5)).add(part(), "box");

        assertThat(Quantity.IMPULSE.valueAt(Runs.record(scene, 25).latest(), "box"))
                .isCloseTo(2 * G * STEP, within(0.01));
    }

    @Test
    void aHingeOffersItsAngleInDegreesAndItsLoad() {
        Scene scene = Scene.of(
                box("wheel", 0, 0).with(RigidBody.ANGULAR_VELOCITY, new Vector3d(Math.PI / 2, 0, 0)),
                hinge("axle", "wheel"));
        Recording run = Runs.record(scene, 30);

        assertThat(Runs.plot(run, List.of(), Set.of(), "axle").offered())
                .containsExactly(Quantity.ANGLE, Quantity.FORCE, Quantity.TORQUE);
        assertThat(Quantity.ANGLE.valueAt(run.latest(), "axle")).isCloseTo(45, within(0.1));
        assertThat(Quantity.FORCE.valueAt(run.latest(), "axle")).isCloseTo(2 * G, within(0.01));
    }

    @Test
    void aPartStandsForItsBodyAGroupForItsFirstBodiesAndSceneryOffersOnlyImpulse() {
        Scene scene = Scene.of(Entity.of("group")).add(Runs.floor(), "group");
        for (int i = 0; i < 9; i++) {
            scene = scene.add(box("box" + i, 4 * i, 1), "group");
        }
        Recording run = Runs.record(scene.add(part(), "box3"), 1);

        assertThat(Runs.plot(run, List.of(), Set.of(), "part", "box3").lines())
                .extracting(Line::id)
                .containsExactly("box3");
        assertThat(Runs.plot(run, List.of(), Set.of(), "group").lines())
                .extracting(Line::id)
                .hasSize(8)
                .startsWith("box0");
        assertThat(Runs.plot(run, List.of(), Set.of(), "group").crowded()).isTrue();
        assertThat(Runs.plot(run, List.of(), Set.of(), "floor", "unknown").offered())
                .containsExactly(Quantity.IMPULSE);
    }

    @Test
    void aLargeSceneHasAGapUntilABodysPartOrAJointIsWatched() {
        Scene scene = Scene.of(Runs.floor());
        for (int i = 0; i < 510; i++) {
            scene = scene.add(box("box" + i, 3 * i - 800, 0.5));
        }
        for (int i = 0; i < 65; i++) {
            scene = scene.add(box("bob" + i, 3 * i, 9))
                    .add(hinge("pin" + i, "bob" + i).with(Entity.POSITION, new Vector3d(3 * i, 9, 0)));
        }
        try (Recorder recorder = Runs.start(scene.add(part(), "box0"))) {
            Moment unwatched = Runs.run(recorder, 10).latest();
            recorder.watch(Set.of("part", "pin0"));
            Moment watched = Runs.run(recorder, 10).latest();

            assertThat(Quantity.IMPULSE.valueAt(unwatched, "box0")).isNaN();
            assertThat(Quantity.FORCE.valueAt(unwatched, "pin0")).isNaN();
            assertThat(Quantity.IMPULSE.valueAt(watched, "box0")).isCloseTo(2 * G * STEP, within(0.01));
            assertThat(Quantity.FORCE.valueAt(watched, "pin0")).isCloseTo(2 * G, within(0.01));
            assertThat(watched.readings().loads()).containsOnlyKeys("pin0");
        }
    }

    private static Entity part() {
        return Entity.of("part").with(Entity.POSITION, new Vector3d(1, 0, 0)).with(Collider.COMPONENT);
    }

    private static Entity hinge(String id, String body) {
        return Entity.of(id).with(Joint.KIND, JointKind.REVOLUTE).with(Joint.BODY2, body);
    }
}
