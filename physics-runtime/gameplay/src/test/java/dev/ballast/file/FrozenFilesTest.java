package dev.ballast.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Joint;
import dev.ballast.file.internal.SettingsFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.navigation.NavMesh;
import dev.ballast.particle.Emitter;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * People have files like these, so every later release must pass this test. Never edit a frozen file or a value stated
 * here: a new component, key or choice gets a new file.
 */
class FrozenFilesTest {
    private static Project project;

    @BeforeAll
    static void openProject() throws IOException {
        project = ProjectFile.projectOf(Frozen.FOLDER);
    }

    @ParameterizedTest
    @MethodSource("dev.ballast.file.Frozen#scenes")
    void aSceneOpensWithNoProblemRunsAndSavesToTheSameBytes(Path file) throws IOException {
        Scene scene = SceneFile.read(file, project.components());
        Blueprint blueprint = Blueprint.of(scene, project);

        assertThat(blueprint.problems()).isEmpty();
        assertThat(SceneFile.toText(scene, project.components()).getBytes(StandardCharsets.UTF_8))
                .isEqualTo(Files.readAllBytes(file));
        Frame end = after(20, blueprint);
        assertThat(blueprint.bodies())
                .allMatch(body -> end.poseOf(body).position().isFinite());
    }

    @Test
    void theProjectGivesItsSettingsAndSavesToTheSameBytes(@TempDir Path folder) throws IOException {
        PhysicsSettings settings = project.settings();
        Path copy = Files.copy(Frozen.FOLDER.resolve(ProjectFile.NAME), folder.resolve(ProjectFile.NAME));
        SettingsFile.write(folder, settings);

        assertThat(copy).hasSameBinaryContentAs(Frozen.FOLDER.resolve(ProjectFile.NAME));
        assertThat(settings.values().data().keySet()).hasSize(9);
        assertThat(settings.get(PhysicsSettings.BACKEND_3D)).isEqualTo("bullet");
        assertThat(settings.get(PhysicsSettings.BACKEND_2D)).isEqualTo("dyn4j");
        assertThat(settings.get(PhysicsSettings.SUBSTEPS)).isEqualTo(2);
        assertThat(settings.get(PhysicsSettings.TIME_SCALE)).isEqualTo(0.5);
        assertThat(settings.get(PhysicsSettings.IGNORE)).containsExactly(List.of("player", "debris"));
        assertThat(settings.tuning("bullet")).isEqualTo(Map.of("iterations", 30.0));
    }

    @Test
    void theModelsGiveTheirTriangles() throws IOException {
        TriangleMesh wedge = project.assets().mesh("models/wedge.obj");

        assertThat(wedge.triangleCount()).isEqualTo(8);
        assertThat(wedge.bounds().max()).isEqualTo(new Vector3d(2, 1, 1));
        assertThat(project.assets().mesh("models/rock.gltf#Rock").triangleCount())
                .isEqualTo(4);
    }

    @Test
    void theBodiesWeighAndMoveAsStated() throws IOException {
        Blueprint bodies = plan("bodies");
        Frame second = after(100, bodies);

        assertThat(bodies.authored().extras()).containsEntry("$schema", "scene.schema.json");
        assertThat(bodies.scene().entity("crate").displayName()).isEqualTo("Kiste für Äpfel");
        assertThat(massOf(bodies, "crate")).isEqualTo(1);
        assertThat(massOf(bodies, "dense")).isCloseTo(100 * 8, within(1e-6));
        assertNear(
                bodies.scene().worldMatrix("handle").transformDirection(new Vector3d(0, 0, 1)),
                0.3368,
                -0.1736,
                0.9254,
                1e-4);
        assertNear(second.worldPose("crate").position(), 0, 0.5, 0, 0.02);
        assertNear(second.worldPose("falling").position(), 1, 100 - 0.5 * 10 / 2, 5, 0.05);
        assertNear(second.worldPose("turntable").rotation().transform(new Vector3d(1, 0, 0)), 0, 0, -1, 0.01);
    }

    @Test
    void theJointsMoveAsStated() throws IOException {
        Frame second = after(100, plan("joints"));

        assertThat(Math.toDegrees(second.joint("hinge").orElseThrow().position()))
                .isCloseTo(45, within(1.0));
        assertThat(Math.toDegrees(second.joint("spring").orElseThrow().position()))
                .isCloseTo(30, within(1.0));
        assertThat(second.joint("slider").orElseThrow().position()).isCloseTo(-0.5, within(0.02));
        assertThat(second.joint("weld").orElseThrow().isBroken()).isFalse();
        assertNear(second.worldPose("bob").position(), 0, 3, 0, 0.02);
    }

    @Test
    void theFlatSceneRunsOnItsOwnSettings() throws IOException {
        Blueprint flat = plan("flat");
        Frame second = after(50, flat);

        assertThat(second.backend(Dimension.TWO_D).orElseThrow().id()).isEqualTo("box2d");
        assertThat(massOf(flat, "ell")).isCloseTo(2 * 3, within(1e-6));
        assertNear(second.worldPose("coin").position(), 4, 50 - 2.0 / 2, 0, 0.05);
    }

    @Test
    void theWorldAroundThePlayerIsAsStated() throws IOException {
        Blueprint world = plan("world");
        Frame later = after(600, world);

        assertThat(world.scene().children("land")).hasSize(4);
        assertNear(later.worldPose("car").position(), 0, 2 + 0.4 + 0.3 + 0.1 - 10 / Math.pow(4 * Math.PI, 2), 0, 0.005);
        assertThat(later.worldPose("float").position().y()).isCloseTo(22.25, within(0.01));
        assertThat(Emitter.particlesIn(later, "sparks").orElseThrow().count()).isBetween(9, 11);
        assertThat(NavMesh.bake(world, "agent").path(new Vector3d(-8, 2, 8), new Vector3d(8, 2, 8)))
                .isEmpty();
    }

    @Test
    void anInstanceHasItsOverrides() throws IOException {
        Blueprint instances = plan("instances");

        assertThat(massOf(instances, "door/leaf")).isEqualTo(20);
        assertThat(massOf(instances, "gate/leaf")).isEqualTo(5);
        assertThat(instances.scene().children("gate/leaf")).containsExactly("gate/sign", "gate/plate", "bell");
        assertThat(instances.scene().entity("gate/hinge").find(Joint.LIMITS)).isEmpty();
        assertNear(instances.worldPose("bell").position(), 4.5, 1.1, 0, 1e-9);
    }

    @Test
    void aRagdollHasItsMassAndItsParts() throws IOException {
        Blueprint ragdolls = plan("ragdolls");
        List<String> bones = ragdolls.bodies().stream()
                .map(BodyPlan::id)
                .filter(id -> id.startsWith("walker/"))
                .toList();

        assertThat(bones).contains("walker/pelvis", "walker/head");
        assertThat(bones.stream().mapToDouble(id -> massOf(ragdolls, id)).sum()).isCloseTo(60, within(0.05));
    }

    @Test
    void aCharacterStandsAndAPathIsFollowed() throws IOException {
        Frame second = after(100, plan("characters"));

        assertNear(second.worldPose("hero").position(), 0, 1, 0, 0.005);
        assertNear(second.worldPose("lift").position(), 0, 5.75, 5, 0.001);
    }

    @Test
    void everyComponentKeyAndChoiceIsInSomeFrozenFile() throws IOException {
        List<Component> used = new ArrayList<>();
        for (Path file : Frozen.scenes()) {
            Scene scene = SceneFile.read(file, project.components());
            used.add(scene.settings());
            for (Entity entity : scene.entities()) {
                used.add(entity.ownKeys());
                used.addAll(entity.components());
            }
        }

        assertThat(Declarations.all().stream().flatMap(type -> missing(type, used)))
                .as("Add a new file with these to " + Frozen.FOLDER)
                .isEmpty();
    }

    private static Stream<String> missing(ComponentType type, List<Component> all) {
        List<Component> used =
                all.stream().filter(values -> values.name().equals(type.name())).toList();
        Stream<String> keys = type.properties().stream()
                .filter(key -> used.stream().noneMatch(values -> values.isSet(key)))
                .map(Property::toString);
        Stream<String> choices = type.properties().stream()
                .flatMap(key -> key.type().choices().stream()
                        .filter(choice -> !key.isDefault(choice)
                                && used.stream()
                                        .noneMatch(values ->
                                                choice.equals(values.data().get(key.key()))))
                        .map(choice -> key + " = " + choice));
        return used.isEmpty() ? Stream.of(type.name()) : Stream.concat(keys, choices);
    }

    private static Blueprint plan(String name) throws IOException {
        return Blueprint.of(
                SceneFile.read(Frozen.FOLDER.resolve(name + SceneFile.ENDING), project.components()), project);
    }

    private static double massOf(Blueprint blueprint, String id) {
        return blueprint.body(id).orElseThrow().mass().mass();
    }

    private static Frame after(int steps, Blueprint blueprint) {
        try (Simulation simulation = Simulation.start(blueprint)) {
            IntStream.range(0, steps).forEach(step -> simulation.step());
            assertThat(simulation.problems()).isEmpty();
            return simulation.frame();
        }
    }

    private static void assertNear(Vector3dc found, double x, double y, double z, double tolerance) {
        assertThat(found.distance(x, y, z)).as("%s", found).isLessThan(tolerance);
    }
}
