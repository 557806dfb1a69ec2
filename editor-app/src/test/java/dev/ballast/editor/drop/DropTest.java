package dev.ballast.editor.drop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.backend.Backends;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DropTest {
    static final Entity FLOOR = Entity.of("floor")
            .with(Collider.SIZE, new Vector3d(40, 1, 40))
            .with(Entity.POSITION, new Vector3d(0, -0.5, 0));
    private static final Project PROJECT =
            Project.defaults().withRoot(Path.of(System.getProperty("ballast.root"), "scenes"));

    private List<String> remarks = List.of();

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
    void sceneryLandsOnABodyThatStaysPutAndOnlyItsPoseChanges(String engine) throws Exception {
        Entity shelf = box("shelf", 0, 2).with(RigidBody.COMPONENT);
        Scene scene = on(engine, FLOOR, shelf, box("prop", 0, 5));

        Scene after = drop(scene, "prop");

        assertThat(after.worldPose("prop").position().distance(0, 3, 0)).isLessThan(0.03);
        assertThat(after.update("prop", prop -> prop.with(scene.entity("prop").ownKeys())))
                .isEqualTo(scene);
        assertThat(drop(after, "prop")).as("a second drop").isEqualTo(after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
    void copiesInOnePlaceEndAsAHeapAndAreNotFlungAway(String engine) throws Exception {
        String[] ids = IntStream.range(0, 8).mapToObj(i -> "copy" + i).toArray(String[]::new);
        Scene scene = on(
                engine,
                Stream.concat(
                                Stream.of(FLOOR),
                                Stream.of(ids).map(id -> box(id, 0, 0.1).with(RigidBody.COMPONENT)))
                        .toArray(Entity[]::new));

        Scene after = drop(scene, ids);

        List<Vector3dc> places =
                Stream.of(ids).map(id -> after.worldPose(id).position()).toList();
        assertThat(places).allMatch(place -> place.y() > 0.47 && place.length() < 7);
        assertThat(places)
                .allMatch(place -> places.stream()
                                .filter(other -> other.distance(place) < 0.95)
                                .count()
                        == 1);
        assertThat(Checkup.of(Blueprint.of(after, PROJECT)).problems()).isEmpty();
    }

    /** These heaps rested under the drop's damping, and then slipped in play. */
    @ParameterizedTest
    @CsvSource({"jolt, 0.9", "jolt, 1.6", "jolt, 2.9", "jolt, 6.8", "bullet, 6.5"})
    void aHeapStaysInPlayWhereItLanded(String engine, double x) throws Exception {
        String[] ids = IntStream.range(0, 9).mapToObj(i -> "rock" + i).toArray(String[]::new);
        Entity rock = box("rock", x, 0.3)
                .with(RigidBody.DENSITY, 600.0)
                .with(Collider.SHAPE, ShapeKind.HULL)
                .with(Collider.MESH, "models/rock.obj");

        Scene dropped = drop(
                on(
                        engine,
                        Stream.concat(Stream.of(FLOOR), Stream.of(ids).map(rock::withId))
                                .toArray(Entity[]::new)),
                ids);

        try (Simulation played = Simulation.start(dropped, PROJECT)) {
            IntStream.range(0, 240).forEach(step -> played.step());
            assertThat(ids)
                    .allSatisfy(id -> assertThat(played.frame()
                                    .worldPose(id)
                                    .position()
                                    .distance(dropped.worldPose(id).position()))
                            .isLessThan(0.05));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "-1, 1, 1", "0.01, 0.01, 0.01"})
    void aPropBelowATurnedScaledOrMirroredParentEndsFlatOnTheFloor(double x, double y, double z) throws Exception {
        Entity parent = Entity.of("parent")
                .with(Entity.POSITION, new Vector3d(1, 3, 0))
                .with(Entity.ROTATION, Rotations.fromAngles(0.3, 1, 0.2))
                .with(Entity.SCALE, new Vector3d(x, y, z));
        Entity prop = box("prop", 0, 0)
                .with(Collider.SIZE, new Vector3d(1 / y))
                .with(Entity.ROTATION, Rotations.fromAngles(0.1, 0.4, 0));

        Scene after = drop(Scene.of(FLOOR, parent).add(prop, "parent"), "prop");

        assertThat(bounds(after, "prop").min().y()).isCloseTo(0, within(0.02));
        assertThat(bounds(after, "prop").max().y()).isCloseTo(1, within(0.02));
    }

    @Test
    void belowAnUnevenScaleAPropFallsWithoutTurning() throws Exception {
        Entity prop = box("prop", 0, 3).with(Entity.ROTATION, Rotations.fromAngles(0, 0, 0.3));

        Scene after = drop(
                Scene.of(FLOOR, Entity.of("parent").with(Entity.SCALE, new Vector3d(3, 1, 1)))
                        .add(prop, "parent"),
                "prop");

        assertThat(after.entity("prop").get(Entity.ROTATION)).isEqualTo(prop.get(Entity.ROTATION));
        assertThat(after.worldPose("prop").position().y()).isCloseTo((Math.sin(0.3) + Math.cos(0.3)) / 2, within(0.03));
        assertThat(remarks).singleElement().asString().contains("without turning");
    }

    @Test
    void aSelectedGroupFallsAsOneButItsSelectedMembersByThemselves() throws Exception {
        Scene scene =
                Scene.of(FLOOR, Entity.of("group")).add(box("a", 0, 2), "group").add(box("b", 0, 4), "group");

        assertThat(drop(scene, "group").worldPose("b").position().y()).isCloseTo(2.5, within(0.03));
        assertThat(drop(scene, "group", "a", "b").worldPose("b").position().y()).isCloseTo(1.5, within(0.03));
    }

    @Test
    void concaveMeshesAndBareModelsFallAsHulls() throws Exception {
        Entity mug = box("mug", 0, 1).with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "models/mug.obj");
        Entity bottle = Entity.of("bottle")
                .with(Entity.POSITION, new Vector3d(2, 0.2, 0))
                .with(Visual.MESH, "models/bottle.obj");

        Scene after = drop(Scene.of(FLOOR, mug, bottle), "mug", "bottle");

        assertThat(Stream.of("mug", "bottle")
                        .map(id -> after.worldPose(id).position().y()))
                .allMatch(height -> Math.abs(height) < 0.02);
        assertThat(remarks).singleElement().asString().startsWith("mug fell as a hull");
    }

    @Test
    void whatFallsOutOfTheWorldStaysWhereItWas() throws Exception {
        Entity stray = box("stray", 50, 3);

        Scene after = drop(Scene.of(FLOOR, stray, box("prop", 0, 3)), "stray", "prop");

        assertThat(after.entity("stray")).isEqualTo(stray);
        assertThat(after.worldPose("prop").position().y()).isCloseTo(0.5, within(0.02));
        assertThat(remarks).containsExactly("stray had nothing to land on, and stayed in place.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
    void aFlapComesToRestAtItsLimitAndTheLimitStaysThere(String engine) throws Exception {
        Entity hinge = Entity.of("hinge")
                .with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.BODY2, "flap")
                .with(Joint.AXIS, new Vector3d(0, 0, 1))
                .with(Joint.LIMITS, new Interval(-0.6, 0));
        Scene scene = on(engine, box("flap", 1, 0).with(RigidBody.COMPONENT), hinge);

        Scene after = drop(drop(scene, "flap"), "flap");

        assertThat(after.worldPose("flap").position().distance(Math.cos(0.6), -Math.sin(0.6), 0))
                .isLessThan(0.05);
    }

    @Test
    void aPendulumIsBroughtToRest() throws Exception {
        Entity rod = Entity.of("rod").with(Joint.KIND, JointKind.DISTANCE).with(Joint.BODY2, "bob");

        assertThat(drop(Scene.of(box("bob", 2, 0), rod), "bob")
                        .worldPose("bob")
                        .position()
                        .distance(0, -2, 0))
                .isLessThan(0.05);
    }

    @Test
    void aDropThatCannotWorkSaysWhy() {
        Scene weightless =
                Scene.of(FLOOR).withSettings(Scene.empty().settings().with(PhysicsSettings.GRAVITY, new Vector3d()));

        assertThatThrownBy(() -> drop(weightless, "floor")).hasMessageContaining("no gravity");
        assertThatThrownBy(() -> drop(Scene.of(FLOOR.with(Collider.SENSOR, true)), "floor"))
                .hasMessageStartingWith("Nothing selected can fall");
        assertThatThrownBy(() -> Drop.of(
                        Blueprint.of(Scene.of(FLOOR), PROJECT.withBackends(Backends.of())), Selection.of("floor")))
                .hasMessageStartingWith("No 3D engine");
    }

    static Entity box(String id, double x, double y) {
        return Entity.of(id).with(Collider.COMPONENT).with(Entity.POSITION, new Vector3d(x, y, 0));
    }

    private static Scene on(String engine, Entity... entities) {
        Dimension dimension =
                PROJECT.backends().find(engine).orElseThrow().manifest().dimension();
        Entity root = dimension == Dimension.TWO_D ? Entity.of("root").with(Space2d.COMPONENT) : Entity.of("root");
        Scene scene =
                Scene.of(root).withSettings(Scene.empty().settings().with(PhysicsSettings.backend(dimension), engine));
        for (Entity entity : entities) {
            scene = scene.add(entity, "root");
        }
        return scene;
    }

    private static Bounds bounds(Scene scene, String id) {
        return Assembly.boundsOf(Blueprint.of(scene, PROJECT).body(id).orElseThrow());
    }

    private Scene drop(Scene scene, String... selected) throws Exception {
        try (Drop drop = Drop.of(Blueprint.of(scene, PROJECT), Selection.of(selected))) {
            while (!drop.isOver()) {
                drop.step();
            }
            assertThat(drop.moving()).isZero();
            remarks = drop.remarks();
            return drop.scene();
        }
    }

    @Test
    void whatIsLockedStaysPut() throws Exception {
        Scene after = drop(Scene.of(FLOOR.with(EditorFlags.LOCKED, true), box("prop", 0, 1)), "floor", "prop");

        assertThat(after.worldPose("prop").position().y()).isCloseTo(0.5, within(0.02));
        assertThat(remarks).isEmpty();
    }
}
