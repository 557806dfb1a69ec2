package dev.ballast.contract.engine;

import static dev.ballast.contract.engine.Box2dRig.angle;
import static dev.ballast.contract.engine.Box2dRig.moving;
import static dev.ballast.contract.engine.Box2dRig.points;
import static dev.ballast.contract.engine.Box2dRig.pose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Material;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class Box2dBodyTest {
    private static final Material ICE = Material.of(0, 0);

    @AutoClose
    private final Rig rig = Box2dRig.open(Map.of());

    static Stream<Shape> sliders() {
        return Stream.of(
                TestBody.box(0.7, 0.25, 1),
                TestBody.box(0.1, 0.25, 1),
                new Shape.Sphere(0.25),
                new Shape.Capsule(0.25, 0));
    }

    @ParameterizedTest
    @MethodSource("sliders")
    void nothingCatchesOnTheSeamsOfAPolygon(Shape slider) {
        List<List<Vector2dc>> pieces = IntStream.range(-2, 40)
                .boxed()
                .flatMap(x -> Stream.of(points(x, 0, x, -1, x + 1, 0), points(x, -1, x + 1, -1, x + 1, 0)))
                .toList();
        rig.add(0, new TestBody(BodyType.STATIC).with(0, Box2dRig.polygon(pieces)), Pose.IDENTITY);
        rig.add(1, Rig.dynamic().with(1, slider, Pose.IDENTITY, ICE), moving(pose(0, 0.25, 0), 5.03, 0, 0));
        for (int i = 0; i < 400; i++) {
            rig.step(1);
            assertThat(rig.state(1).linearVelocity().distance(5.03, 0, 0))
                    .as("step %d", i)
                    .isLessThan(0.05);
            assertThat(rig.touching()).containsExactly(List.of(0, 1));
        }
    }

    @Test
    void aTallStackStandsAtItsTrueHeight() {
        rig.addFloor();
        IntStream.rangeClosed(1, 10).forEach(i -> rig.addCube(i, BodyState.at(pose(0, i - 0.5, 0))));
        rig.step(300);
        assertThat(rig.position(10).y()).isCloseTo(9.5, within(0.02));
        assertThat(rig.reported()).isZero();
    }

    @Test
    void aFastBodyIsNotSlowedAndDampingStaysExactBesideIt() {
        rig.add(0, Rig.dynamic().weightless(), moving(Pose.IDENTITY, 1500, 0, 1000));
        rig.add(1, Rig.dynamic().weightless().damped(2), moving(Pose.IDENTITY, 3, 0, 4));
        rig.step(60);
        assertThat(rig.position(0).x()).isCloseTo(1500, within(0.05));
        assertThat(Rotations.wrap(angle(rig.state(0)) - 1000)).isCloseTo(0, within(0.01));
        assertThat(rig.state(1).linearVelocity().x()).isCloseTo(3 * Math.exp(-2), withinPercentage(0.01));
        assertThat(rig.state(1).angularVelocity().z()).isCloseTo(4 * Math.exp(-2), withinPercentage(0.01));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1e5})
    void aKinematicBodyKeepsAnySpeed(double speed) {
        rig.add(0, new TestBody(BodyType.KINEMATIC).with(0, TestBody.CUBE), moving(pose(500, 0, 0), speed, 0, 0));
        rig.step(120);
        assertThat(rig.position(0).x() - 500).isCloseTo(2 * speed, withinPercentage(0.1));
    }

    @Test
    void sleepersAreNotReportedUntilTheyAreHit() {
        rig.addFloor();
        for (int i = 1; i <= 180; i++) {
            rig.addCube(i, Rig.asleep(pose(i % 90 * 2 - 89, i <= 90 ? 0.5 : 1.5, 0)));
        }
        rig.addCube(181, BodyState.at(pose(1, 4, 0)));
        rig.step(2);
        assertThat(rig.reported()).isEqualTo(1);
        assertThat(rig.touching()).isEmpty();
        rig.step(40);
        assertThat(rig.reported()).isEqualTo(3);
        assertThat(rig.touching()).containsExactlyInAnyOrder(List.of(0, 45), List.of(45, 135), List.of(135, 181));
    }

    @Test
    void aBodyPutOnTheFloorTouchesItInTheNextStep() {
        rig.addFloor();
        rig.addCube(1, BodyState.at(pose(0, 50, 0)));
        rig.step(1);
        rig.world().setState(1, BodyState.at(pose(0, 0.5, 0)));
        rig.step(1);
        assertThat(rig.contact(1, 0).impulse()).isCloseTo(9.81 * Rig.STEP, withinPercentage(1));
    }

    @Test
    void aRayHitsTheTrueSurfaceAndPassesThroughAllPiecesOfWhatItStartsIn() {
        Shape halves = Box2dRig.polygon(List.of(points(0, 0, 1, 0, 1, 1, 0, 1), points(1, 0, 2, 0, 2, 1, 1, 1)));
        rig.add(0, new TestBody(BodyType.STATIC).with(0, halves), Pose.IDENTITY);
        rig.addCube(1, BodyState.at(pose(700, 0.5, 0)));
        List<Double> distances = new ArrayList<>();
        for (double x : new double[] {-1, 0.5, 1}) {
            rig.world()
                    .castRay(
                            new Vector3d(x, 0.999, 0),
                            new Vector3d(1, 0, 0),
                            Double.POSITIVE_INFINITY,
                            id -> true,
                            (id, distance, normal) -> distances.add(distance));
        }
        assertThat(distances).containsExactly(1.0, 699.0, 698.5);
    }

    private static List<BodyState> pile() {
        try (Rig own = Box2dRig.open(Map.of())) {
            own.addFloor();
            for (int i = 1; i <= 150; i++) {
                own.add(
                        i,
                        Rig.dynamic().with(i, i % 2 == 0 ? TestBody.CUBE : new Shape.Capsule(0.3, 0.2)),
                        pose(i % 7 * 1.5, 1 + i * 0.2, i));
            }
            own.step(200);
            return IntStream.rangeClosed(1, 150).mapToObj(own::state).toList();
        }
    }

    @Test
    void worldsOnSeveralThreadsDoNotDisturbEachOther() {
        List<CompletableFuture<List<BodyState>>> runs = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(Box2dBodyTest::pile, task -> new Thread(task).start()))
                .toList();
        assertThat(runs.stream().map(CompletableFuture::join)).containsOnly(pile());
    }

    @Test
    void theSplittingOfAStepHasTheBoundThatTheTuningGives() {
        try (Rig bounded = Box2dRig.open(Map.of("max_speed_substeps", 2))) {
            bounded.add(0, Rig.dynamic().weightless(), moving(Pose.IDENTITY, 1000, 0, 0));
            bounded.step(1);
            assertThat(bounded.position(0).x()).isCloseTo(4, within(1e-3));
        }
        assertThatThrownBy(() -> Box2dRig.open(Map.of("velocity_iterations", 0)))
                .hasMessageContaining("\"velocity_iterations\"");
    }
}
