package dev.ballast.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.navigation.NavMesh;
import dev.ballast.navigation.Navigation;
import dev.ballast.navigation.Obstacle;
import dev.ballast.particle.Emitter;
import dev.ballast.particle.Particles;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Tag;

/** Plays the samples of the world around the player with scripted input. */
class WorldSamplesTest {
    private static final Path SAMPLES = Path.of(System.getProperty("ballast.root"), "scenes");

    @OnBothEngines
    void theCarCrossesStreamedTerrainAndPushesTheCrateIntoThePool(String engine) throws IOException {
        try (Simulation simulation = start("off-road", engine)) {
            String firstGround = groundUnderCar(simulation);
            Set<String> crossed = new HashSet<>();
            for (int step = 0; step < 30 * 60; step++) {
                double z = simulation.worldPose("car").position().z();
                double speed =
                        simulation.body("car").orElseThrow().linearVelocity().z();
                double wanted = z < 12 ? 15 : z < 31.3 ? 4 : 0;
                double pedal = wanted == 0 && speed < 0.5 ? 0 : Math.signum(wanted - speed);
                simulation.submit(Input.controls(Controls.LOCAL, Controls.NONE.withMove(0, pedal)));
                simulation.step();
                crossed.add(groundUnderCar(simulation));
            }

            assertThat(crossed).hasSizeGreaterThanOrEqualTo(5).allMatch(id -> id.startsWith("terrain/"));
            assertThat(simulation.isStripped(firstGround)).isTrue();
            assertThat(simulation.worldPose("car").position().y()).isCloseTo(3.59, within(0.05));
            assertThat(simulation.contacts("crate")).isEmpty();
            // 12% of it is under, and the surface is at 2.7 m.
            assertThat(simulation.worldPose("crate").position().y()).isCloseTo(2.7 + 1.2 * (0.5 - 0.12), within(0.02));
            assertThat(simulation.problems()).isEmpty();
        }
    }

    @OnBothEngines
    void sparksPassTheSensorAndBounceOffTheWall(String engine) throws IOException {
        try (Simulation simulation = start("sparks", engine)) {
            IntStream.range(0, 60).forEach(step -> simulation.step());

            Particles sparks =
                    Emitter.particlesIn(simulation.frame(), "grinder").orElseThrow();
            assertThat(IntStream.range(0, sparks.count())
                            .filter(i -> sparks.age(i) > 0.75)
                            .boxed())
                    .hasSizeGreaterThan(400)
                    .allMatch(i ->
                            sparks.position(i, new Vector3d()).x > -5.35 && sparks.velocity(i, new Vector3d()).x > 0);
        }
    }

    @OnBothEngines
    void theGateSendsAPathTheLongWayRound(String engine) throws IOException {
        try (Simulation simulation = start("navigation", engine)) {
            Vector3dc from = new Vector3d(-6, 0, 4.2);
            Vector3dc to = new Vector3d(0, 0, 4.2);
            NavMesh open = NavMesh.bake(simulation.frame(), "navigation");
            IntStream.range(0, 5 * 60).forEach(step -> simulation.step());

            assertThat(open.path(from, to).orElseThrow()).allMatch(point -> point.z() > 3);
            assertThat(open.update(simulation.frame()).path(from, to).orElseThrow())
                    .anyMatch(point -> point.z() < -2);
        }
    }

    /** The path leads from the round hall along the one corridor, whose floor is at 10 m and which is 10 m wide. */
    @Tag("corpus")
    @OnBothEngines
    void aPathThroughTheDungeonBendsRoundAnObstacleAndEndsWhenTheCorridorIsBlocked(String engine) {
        Path models = SAMPLES.resolve("../../shared/data/obj").normalize();
        assumeTrue(Files.isDirectory(models), "The corpus is absent.");
        Entity agent = Entity.of("agent")
                .with(Entity.POSITION, new Vector3d(10, 10, -40))
                .with(Navigation.COMPONENT);
        Entity dungeon =
                Entity.of("dungeon").with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "dungeon.obj");
        Entity door = Entity.of("door")
                .with(Entity.POSITION, new Vector3d(20, 12, 12))
                .with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(0, 0, -6))
                .with(Collider.SIZE, new Vector3d(1, 4, 12))
                .with(Obstacle.COMPONENT);
        Vector3dc hall = new Vector3d(40, 10, 0);
        Vector3dc bend = new Vector3d(5, 10, 0);
        try (Yard yard = new Yard(engine, Project.defaults().withRoot(models), agent, dungeon, door)) {
            NavMesh mesh = NavMesh.bake(yard.simulation.frame(), "agent");
            assertThat(mesh.path(hall, bend).orElseThrow()).allMatch(point -> Math.abs(point.z()) < 0.5);
            assertThat(mesh.path(hall, new Vector3d(19, 15, -67)))
                    .as("up the far stairs")
                    .isPresent();

            yard.run(1.25);
            mesh = mesh.update(yard.simulation.frame());
            assertThat(mesh.path(hall, bend).orElseThrow()).anyMatch(point -> point.z() < -1.5 - 0.3);

            yard.run(0.75);
            assertThat(mesh.update(yard.simulation.frame()).path(hall, bend)).isEmpty();
        }
    }

    private static String groundUnderCar(Simulation simulation) {
        return simulation
                .queries(Dimension.THREE_D)
                .castRay(
                        Ray.of(simulation.worldPose("car").position(), new Vector3d(0, -1, 0), 5),
                        QueryFilter.SOLIDS.excluding("car"))
                .map(Hit::entity)
                .orElse("nothing");
    }

    private static Simulation start(String name, String engine) throws IOException {
        Project project = ProjectFile.projectOf(SAMPLES);
        Simulation simulation = Simulation.start(
                SceneFile.read(SAMPLES.resolve(name + SceneFile.ENDING), project.components()), project);
        simulation.submit(Input.backend(engine));
        return simulation;
    }
}
