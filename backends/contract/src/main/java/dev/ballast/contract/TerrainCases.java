package dev.ballast.contract;

import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Heightfields, and the shapes and rules that only 2D has. */
abstract class TerrainCases extends Cases {
    TerrainCases(Backend backend) {
        super(backend);
    }

    private static Entity outline(Entity entity, ShapeKind kind, double... xy) {
        return entity.with(Collider.SHAPE, kind)
                .with(
                        Collider.POINTS,
                        IntStream.range(0, xy.length / 2)
                                .<Vector3dc>mapToObj(i -> v(xy[2 * i], xy[2 * i + 1], 0))
                                .toList());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void aHeightfieldHoldsBodiesAtItsHeights(double mirror) {
        List<Double> row = List.of(0.0, 0.0, 0.5, 1.0, 1.0);
        bench.add(at("land", 0, 0)
                .with(Entity.SCALE, v(mirror, 1, 1))
                .with(Collider.SHAPE, ShapeKind.HEIGHTFIELD)
                .with(Collider.SIZE, v(16, 2, 8))
                .with(Collider.HEIGHTS, List.of(row, row, row)));
        bench.add(box("low", -6 * mirror, 1), box("high", 6 * mirror, 3)).run(2);
        assertNear(bench.position("low"), -6 * mirror, 0.5, 0);
        assertNear(bench.position("high"), 6 * mirror, 2.5, 0);
        assertNear(
                bench.queries()
                        .castRay(Ray.of(v(mirror, 9, 0), v(0, -1, 0), 20), QueryFilter.SOLIDS)
                        .orElseThrow()
                        .point(),
                mirror,
                1.25,
                0);
    }

    /** A vertex of the brink that passed under the box was taken for an edge of the cliff, whose underside then stopped it. */
    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "1, 0.5", "-1, 0.8", "1, 1.8", "-1, -1.8"})
    void aBoxThatIsPushedAlongTheGroundGoesOverABrink(double mirror, double aside) {
        List<Double> row = List.of(2.0, 2.0, 2.0, 2.0, 2.0, 0.0, 0.0, 0.0, 0.0);
        bench.add(at("land", 0, 0)
                .with(Entity.SCALE, v(mirror, 1, 1))
                .with(Collider.SHAPE, ShapeKind.HEIGHTFIELD)
                .with(Collider.SIZE, v(8, 1, 4))
                .with(Collider.HEIGHTS, List.of(row, row, row, row, row)));
        bench.add(box("box", 0, 0)
                .with(Entity.POSITION, v(-3 * mirror, 2.5, aside))
                .with(RigidBody.LINEAR_VELOCITY, v(3 * mirror, 0, 0)));
        bench.simulation().addBehaviour(running -> running.push(Command.force("box", v(0.5 * G * mirror, 0, 0))));

        bench.run(1.2);

        assertThat(bench.simulation().body("box").orElseThrow().linearVelocity().x() * mirror)
                .isGreaterThan(3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void aConcavePolygonKeepsItsHollow(double mirror) {
        bench.onlyIn(Dimension.TWO_D);
        Entity cup = outline(
                box("cup", 0, 0.2), ShapeKind.POLYGON, -2, 0, 2, 0, 2, 2, 1.5, 2, 1.5, 0.5, -1.5, 0.5, -1.5, 2, -2, 2);
        bench.add(
                        floor(),
                        cup.with(Entity.SCALE, v(mirror, 1, 1)).with(RigidBody.DENSITY, 1.0),
                        ball("ball", 0, 3, 0.5))
                .run(3);
        assertNear(bench.position("cup"), 0, 0, 0);
        assertThat(bench.position("ball").y() - bench.position("cup").y()).isCloseTo(1, POSITION);
        assertThat(bench.mass("cup")).isCloseTo(3.5, within(1e-9));
        assertThat(bench.contacts("cup")).extracting(Contact::b).containsExactly("ball", "floor");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRayPassesThroughAllOfAPolygonThatItStartsIn(boolean sensor) {
        bench.onlyIn(Dimension.TWO_D);
        bench.add(
                floor(),
                outline(at("arch", 0, 2), ShapeKind.POLYGON, -1, -1, 0, 0, 1, -1, 1, 1, -1, 1)
                        .with(Collider.SENSOR, sensor));

        for (int tenths = -9; tenths <= 9; tenths++) {
            for (double lean : new double[] {-2, 0, 2}) {
                Ray ray = Ray.of(v(tenths / 10.0, 2.5, 0), v(lean, -1, 0), 20);
                assertThat(bench.queries()
                                .castRay(ray, QueryFilter.SOLIDS.withSensors())
                                .orElseThrow()
                                .entity())
                        .isEqualTo("floor");
            }
        }
    }

    @Test
    void aClosedChainIsSolidFromWithinAndWithout() {
        bench.onlyIn(Dimension.TWO_D);
        bench.add(
                        outline(at("room", 0, 0), ShapeKind.CHAIN, 3, 0, 3, 4, -3, 4, -3, 0)
                                .with(Collider.LOOP, true),
                        box("within", 0, 2),
                        box("without", 0, 5))
                .run(2);
        assertNear(bench.position("within"), 0, 0.5, 0);
        assertNear(bench.position("without"), 0, 4.5, 0);
    }

    @Test
    void depthAndTurnsOutOfThePlaneDoNotCount() {
        bench.onlyIn(Dimension.TWO_D);
        bench.setting(PhysicsSettings.GRAVITY, v(0, -G, 5))
                .add(
                        floor(),
                        box("box", 0, 0)
                                .with(Entity.POSITION, v(0, 2, 70))
                                .withData(Entity.OWN, "rotation", List.of(40, 25, 90))
                                .with(Collider.SIZE, v(1, 3, 0.001))
                                .with(RigidBody.LINEAR_VELOCITY, v(0, 0, 3))
                                .with(RigidBody.ANGULAR_VELOCITY, v(2, 2, 0)))
                .run(2);
        assertNear(bench.position("box"), 0, 0.5, 70);
        assertThat(bench.degreesAboutZ("box")).isCloseTo(90, DEGREES);
    }
}
