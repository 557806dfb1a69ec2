package dev.ballast.contract;

import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Capability;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving and restoring a running simulation. */
abstract class SnapshotCases extends Cases {
    SnapshotCases(Backend backend) {
        super(backend);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRestoredCopyHasTheOriginalsHashAndEventsAtEveryStep(boolean edited) {
        SwitchCases.addChaoticPile(bench);
        bench.add(
                        box("sleeper", 9, 0.5),
                        ball("bob", 2, 3, 0.4),
                        joint("arm", JointKind.REVOLUTE, 2, 5, "bob")
                                .with(Joint.MOTOR_MAX_FORCE, 30.0)
                                .with(Joint.MOTOR_SPEED, 2.0))
                .run(1.5);
        if (edited) {
            bench.remove("b1")
                    .set("b2", Collider.FRICTION, 0.9)
                    .set("bob", RigidBody.MASS, 2.0)
                    .add(box("late", 0, 9))
                    .push(Command.strip("b4"))
                    .run(0.5)
                    .remove("b5");
        }
        Snapshot snapshot =
                bench.push(Command.impulse("b0", v(3, 0, 0))).simulation().save();
        assertThat(snapshot.isExact()).isEqualTo(backend.capabilities().contains(Capability.SNAPSHOTS));
        Assumptions.assumeTrue(snapshot.isExact(), "The backend has no exact snapshots, and its snapshots say so.");
        try (Simulation copy = Simulation.resume(snapshot)) {
            List<String> originals = new ArrayList<>();
            List<String> copies = new ArrayList<>();
            bench.simulation().onEvent(event -> originals.add(event.toString()));
            copy.onEvent(event -> copies.add(event.toString()));
            bench.run(3, () -> {
                copy.step();
                assertThat(copy.hash())
                        .as("the hash after step %d", copy.stepCount())
                        .isEqualTo(bench.simulation().hash());
            });
            assertThat(copies).isNotEmpty().isEqualTo(originals);
        }
    }

    @Test
    void goingBackRestoresMotionSleepJointsEditsAndPairs() {
        bench.add(
                floor(),
                box("sleeper", 9, 0.5),
                block("zone", 9, 1, 3, 3).with(Collider.SENSOR, true),
                box("thrown", -9, 60),
                box("hidden", 20, 0.5));
        bench.add(
                ball("ball", 0, 0.6, 0.5),
                joint("weak", JointKind.FIXED, 0, 2, "ball").with(Joint.BREAK_FORCE, 1.0));
        bench.push(Command.strip("hidden")).run(2.5);
        Snapshot snapshot = bench.simulation().save();
        Vector3dc later = bench.run(0.5).position("thrown");
        bench.remove("sleeper")
                .switchBackend()
                .run(1)
                .forgetEvents()
                .simulation()
                .restore(snapshot);

        assertThat(bench.simulation().stepCount()).isEqualTo(150);
        assertThat(bench.state("sleeper"))
                .isEqualTo(snapshot.frame().body("sleeper").orElseThrow());
        assertThat(bench.joint("weak").isBroken()).isTrue();
        assertThat(bench.frame().isStripped("hidden")).isTrue();
        assertThat(bench.run(0.5).position("thrown").distance(later)).isLessThan(1e-3);
        assertThat(bench.pairLog()).isEmpty();
        assertThat(bench.simulation().overlapping("zone")).containsExactly("sleeper");
        assertThat(bench.contacts("sleeper")).hasSize(1);
    }
}
