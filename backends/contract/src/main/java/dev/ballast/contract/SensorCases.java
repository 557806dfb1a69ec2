package dev.ballast.contract;

import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.kinematic;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sensors, and the pairs that have no dynamic side. */
abstract class SensorCases extends Cases {
    private static final String ENTER = "triggerEntered zone box";
    private static final String EXIT = "triggerExited zone box";

    SensorCases(Backend backend) {
        super(backend);
    }

    private static Entity zone(double x, double y) {
        return block("zone", x, y, 2, 2).with(Collider.SENSOR, true);
    }

    private List<String> triggers() {
        return bench.pairLog().stream()
                .filter(line -> line.startsWith("trigger"))
                .toList();
    }

    @Test
    void aBoxThatSleepsInASensorEntersOnce() {
        bench.add(floor(), zone(0, 1), box("box", 0, 4)).runUntilAsleep("box").run(1);
        bench.push(Command.impulse("box", v(0.1, 0, 0)))
                .run(0.5)
                .switchBackend()
                .run(0.5);
        assertThat(triggers()).containsExactly(ENTER);
        assertThat(bench.simulation().overlapping("zone")).containsExactly("box");
        assertNear(bench.position("box"), 0, 0.5, 0);
    }

    @Test
    void aKinematicBoxIsReportedBySensorsAndByWalls() {
        bench.withoutGravity()
                .add(zone(0, 0), block("wall", 5, 0, 1, 4), kinematic(box("box", -5, 0), v(2, 0, 0)))
                .run(6);
        assertThat(bench.pairLog())
                .containsExactly(ENTER, EXIT, "collisionStarted box wall", "collisionEnded box wall");
        List<Double> times = List.of(1.75, 3.25, 4.5, 5.5);
        for (int i = 0; i < times.size(); i++) {
            assertThat(bench.pairEvents().get(i).step() * STEP).isCloseTo(times.get(i), within(2 * STEP));
        }
        Contact first = bench.pairEvents().get(2).contact().orElseThrow();
        assertNear(first.normal(), -1, 0, 0);
        assertThat(first.point().x()).isCloseTo(4.5, within(0.04));
    }

    @Test
    void twoKinematicBodiesAreReported() {
        bench.add(kinematic(box("a", -2, 0), v(1, 0, 0)), kinematic(ball("b", 2, 0, 0.5), v(-1, 0, 0)))
                .run(3);
        assertThat(bench.pairLog()).containsExactly("collisionStarted a b", "collisionEnded a b");
    }

    @Test
    void aBoxThatIsDeletedRestoredAndMovedOutEntersAndExitsTwice() {
        Entity box = box("box", 0, 0);
        bench.withoutGravity().add(zone(0, 0), box).runUntilAsleep("box");
        bench.remove("box")
                .steps(2)
                .add(box)
                .steps(2)
                .set("box", Entity.POSITION, v(5, 0, 0))
                .steps(2);
        assertThat(triggers()).containsExactly(ENTER, EXIT, ENTER, EXIT);
    }

    @Test
    void aSensorThatIsMovedOverASleeperSeesItWithoutWakingIt() {
        bench.withoutGravity()
                .add(zone(9, 0), box("box", 0, 0))
                .runUntilAsleep("box")
                .set("zone", Entity.POSITION, v(0, 0, 0))
                .steps(2);
        assertThat(bench.state("box").isSleeping()).isTrue();
        bench.set("zone", Entity.POSITION, v(9, 0, 0)).steps(1);
        assertThat(triggers()).containsExactly(ENTER, EXIT);
    }

    @Test
    void aMovingSensorSeesSceneryAndAStillOneDoesNot() {
        bench.add(
                        block("box", 0, 0, 1, 1),
                        zone(0, 0).withId("still"),
                        zone(0, 3).with(RigidBody.COMPONENT).with(Collider.IGNORE, List.of("still")))
                .run(1.5);
        assertThat(triggers()).containsExactly(ENTER, EXIT);
    }

    @Test
    void aSensorGoesByItsShapeAndNotItsBounds() {
        bench.withoutGravity()
                .add(
                        zone(0, 0).with(Collider.SHAPE, ShapeKind.SPHERE).with(Collider.RADIUS, 2.0),
                        box("near", 1.95, 1.95),
                        box("box", -1.85, 1.85))
                .steps(2);
        assertThat(triggers()).containsExactly(ENTER);
    }

    @Test
    void aSensorInACompoundBlocksNothingAndWeighsNothing() {
        bench.add(floor(), box("body", 0, 1).with(RigidBody.DENSITY, 1.0), ball("box", 2.5, 0.3, 0.3))
                .addBelow("body", zone(2, 0))
                .run(2);
        assertNear(bench.position("body"), 0, 0.5, 0);
        assertThat(bench.mass("body")).isCloseTo(1, within(1e-9));
        assertThat(bench.simulation().overlapping("body")).containsExactly("box", "floor");
    }

    @Test
    void aFloorTurnedSensorLetsItsLoadThrough() {
        bench.add(block("zone", 0, -1, 4, 2), box("box", 0, 0.5))
                .runUntilAsleep("box")
                .forgetEvents()
                .set("zone", Collider.SENSOR, true)
                .run(1.5);
        assertThat(bench.pairLog()).containsExactly("collisionEnded box zone", ENTER, EXIT);
    }

    @ParameterizedTest
    @CsvSource({"sphere, 90", "box, 90", "box, 37", "capsule, 110"})
    void aContinuousBodyFiresAThinSensorAndStopsAtAThinWall(String shape, double speed) {
        bench.withoutGravity()
                .add(
                        at("zone", 5, 0).with(Collider.SIZE, v(0.1, 10, 10)).with(Collider.SENSOR, true),
                        at("wall", 10, 0).with(Collider.SIZE, v(0.1, 100, 100)));
        bench.add(ball("box", 0, 0, 0.05)
                .withData("collider", "shape", shape)
                .with(Collider.SIZE, v(0.1, 0.1, 0.1))
                .with(Collider.HEIGHT, 0.2)
                .with(RigidBody.CCD, true)
                .with(RigidBody.LINEAR_VELOCITY, v(speed, 0, 0)));
        bench.steps((int) (8 / speed / STEP));
        assertThat(bench.velocity("box").x()).isCloseTo(speed, withinPercentage(0.1));
        assertThat(bench.peak(1, () -> bench.position("box").x())).isBetween(9.8, 9.95);
        assertThat(triggers()).startsWith(ENTER, EXIT);
        assertThat(bench.pairLog()).contains("collisionStarted box wall");
    }
}
