package dev.ballast.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.OnBothEngines;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Snapshot;
import dev.ballast.water.Water;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A floor of 20 m a side has a wall across it at x = 0, with gaps that the tests choose. */
class NavMeshTest {
    private static final Vector3dc WEST = new Vector3d(-5, 0, 0);
    private static final Vector3dc EAST = new Vector3d(5, 0, 0);
    private static final Entity AGENT = Entity.of("agent").with(Navigation.COMPONENT);
    private static final Entity FLOOR = box("floor", 0, -0.5, 0, 20, 1, 20);
    private static final Entity GATE = box("gate", 0, 1, 0, 0.4, 2, 3)
            .with(RigidBody.TYPE, BodyType.KINEMATIC)
            .with(Obstacle.COMPONENT);

    @Test
    void aPathIsStraightInTheOpenAndTautRoundAWall() {
        assertThat(length(bake(AGENT, FLOOR), WEST, EAST)).hasValueCloseTo(10.0, within(0.01));

        NavMesh mesh = bake(AGENT, FLOOR, box("wall", 0, 1, -3, 0.4, 2, 14));

        assertThat(length(mesh, WEST, EAST)).hasValueCloseTo(2 * Math.hypot(4.6, 4.35) + 0.8, within(0.4));
        assertThat(mesh.path(WEST, EAST).orElseThrow())
                .allMatch(point -> Math.hypot(Math.max(0, Math.abs(point.x()) - 0.2), Math.max(0, point.z() - 4)) > 0.3)
                .allMatch(point -> Math.abs(point.y()) < 0.1);
    }

    @ParameterizedTest
    @CsvSource({"0.35, 1.1, true", "0.35, 0.6, false", "0.8, 1.5, false", "0.8, 2.5, true"})
    void aGapMustBeWiderThanTheAgent(double radius, double gap, boolean passes) {
        NavMesh mesh = bake(
                AGENT.with(Navigation.AGENT_RADIUS, radius),
                FLOOR,
                box("north", 0, 1, -5 - gap / 2, 0.4, 2, 10),
                box("south", 0, 1, 5 + gap / 2, 0.4, 2, 10));

        assertThat(mesh.path(WEST, EAST).isPresent()).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"1.95, true", "1.7, false"})
    void aBeamMustBeHigherThanTheAgent(double headroom, boolean passes) {
        assertThat(bake(AGENT, FLOOR, box("beam", 0, headroom + 0.5, 0, 1, 1, 22))
                        .path(WEST, EAST)
                        .isPresent())
                .isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"0.35, 0.35, true", "0.35, 0.45, false", "0.6, 0.55, true"})
    void aStepMustBeLowEnough(double stepHeight, double rise, boolean passes) {
        NavMesh mesh =
                bake(AGENT.with(Navigation.STEP_HEIGHT, stepHeight), FLOOR, box("step", 5, rise / 2, 0, 10, rise, 20));

        assertThat(mesh.path(WEST, new Vector3d(5, rise, 0)).isPresent()).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"45, 43, true", "45, 47, false", "20, 25, false", "60, 55, true", "0, 0, true"})
    void aSlopeMustBeGentleEnough(double limit, double degrees, boolean passes) {
        double slope = Math.toRadians(degrees);
        Entity ramp = box("ramp", 0, 0, 0, 16, 0.01, 20).with(Entity.ROTATION, Rotations.fromAngles(0, 0, slope));
        NavMesh mesh = bake(AGENT.with(Navigation.SLOPE_LIMIT, Math.toRadians(limit)), FLOOR, ramp);

        assertThat(mesh.path(WEST, new Vector3d(7 * Math.cos(slope), 7 * Math.sin(slope), 0))
                        .isPresent())
                .isEqualTo(passes);
    }

    @Test
    void nothingWalksInsideASolidOrOutsideTheBox() {
        NavMesh mesh =
                bake(AGENT.with(Navigation.SIZE, new Vector3d(40, 20, 14)), FLOOR, box("house", 5, 3, 0, 8, 6, 8));

        assertThat(mesh.nearest(EAST)).isEmpty();
        assertThat(mesh.nearest(new Vector3d(5, 6, 0))).isPresent();
        assertThat(mesh.surface().orElseThrow().bounds().max().z()).isCloseTo(7 - 0.35, within(0.2));
    }

    @Test
    void sensorsUnmarkedBodiesAndOtherLayersDoNotCount() {
        Entity wall = box("wall", 0, 1, 0, 0.4, 2, 22);
        Entity agent = AGENT.with(Navigation.LAYERS, List.of("0"));

        assertThat(Stream.of(
                        wall.with(Collider.SENSOR, true),
                        wall.with(RigidBody.COMPONENT),
                        wall.with(Collider.LAYERS, List.of("2"))))
                .allMatch(
                        ignored -> bake(agent, FLOOR, ignored).path(WEST, EAST).isPresent());
        assertThat(bake(agent, FLOOR, wall.with(Collider.SENSOR, true).with(Obstacle.COMPONENT))
                        .path(WEST, EAST))
                .isEmpty();
    }

    @Test
    void anObstacleBlocksEvenIfItIsLowerThanAStepOrIsWater() {
        assertThat(Stream.of(
                        box("kerb", 0, 0.1, 0, 1, 0.2, 22),
                        Entity.of("river").with(Water.SIZE, new Vector3d(2, 1, 22))))
                .allMatch(thing -> bake(AGENT, FLOOR, thing).path(WEST, EAST).isPresent())
                .allMatch(thing -> bake(AGENT, FLOOR, thing.with(Obstacle.COMPONENT))
                        .path(WEST, EAST)
                        .isEmpty());
    }

    @OnBothEngines
    void aMovingObstacleBakesOnlyItsTilesAndTheResultIsThatOfAFreshBake(String engine) {
        Entity gate = GATE.with(Entity.POSITION, new Vector3d(0.5, 1, -4))
                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(0, 0, 4));
        try (Yard yard = new Yard(
                engine, AGENT, FLOOR, box("north", 0, 1, -5.5, 0.4, 2, 9), box("south", 0, 1, 5.5, 0.4, 2, 9), gate)) {
            NavMesh open = NavMesh.bake(yard.simulation.frame(), "agent");
            Snapshot start = yard.simulation.save();
            assertThat(length(open, WEST, EAST)).hasValueCloseTo(10.0, within(0.05));
            assertThat(open.update(yard.simulation.frame())).isSameAs(open);

            yard.run(0.5);
            yard.simulation.submit(Input.backend(Yard.rivalOf(engine)));
            yard.run(0.5);
            NavMesh shut = open.update(yard.simulation.frame());
            assertThat(shut.path(WEST, EAST)).isEmpty();
            assertThat(shut.tilesBaked()).isBetween(1, open.tilesBaked() / 2);
            assertThat(shut.surface().orElseThrow().positions())
                    .isEqualTo(NavMesh.bake(yard.simulation.frame(), "agent")
                            .surface()
                            .orElseThrow()
                            .positions());

            yard.simulation.push(Command.strip("gate"));
            yard.simulation.step();
            assertThat(shut.update(yard.simulation.frame()).path(WEST, EAST)).isPresent();

            yard.simulation.restore(start);
            assertThat(shut.update(yard.simulation.frame()).path(WEST, EAST)).isEqualTo(open.path(WEST, EAST));
        }
    }

    @Test
    void aBoxTooLargeForItsCellsIsAnErrorAndBakesNothing() {
        Blueprint blueprint = Blueprint.of(
                Scene.of(AGENT.with(Navigation.SIZE, new Vector3d(5000, 10, 5000)), FLOOR), Project.defaults());

        assertThat(blueprint.problems()).singleElement().asString().contains("too large to bake");
        assertThat(NavMesh.bake(blueprint, "agent").surface()).isEmpty();
        assertThat(blueprint
                        .update(blueprint
                                .authored()
                                .apply(blueprint
                                        .problems()
                                        .get(0)
                                        .fixes()
                                        .get(0)
                                        .changes(blueprint.authored())))
                        .problems())
                .isEmpty();
        assertThat(NavMesh.bake(blueprint, "agent").path(WEST, EAST)).isEmpty();
    }

    static OptionalDouble length(NavMesh mesh, Vector3dc from, Vector3dc to) {
        return mesh.path(from, to).stream()
                .mapToDouble(path -> IntStream.range(1, path.size())
                        .mapToDouble(i -> path.get(i).distance(path.get(i - 1)))
                        .sum())
                .findFirst();
    }

    static Entity box(String id, double x, double y, double z, double width, double height, double depth) {
        return Entity.of(id)
                .with(Entity.POSITION, new Vector3d(x, y, z))
                .with(Collider.SIZE, new Vector3d(width, height, depth));
    }

    private static NavMesh bake(Entity... entities) {
        return NavMesh.bake(Blueprint.of(Scene.of(entities), Project.defaults()), "agent");
    }
}
