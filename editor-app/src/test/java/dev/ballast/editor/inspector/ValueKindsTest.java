package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.geometry.Axes;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ValueKindsTest extends InspectorFixture {
    private void inspect(Entity... entities) {
        load(Scene.of(entities));
        select(entities[0].id());
    }

    private Object stored(String id, Property<?> property) {
        return entity(id).component(property.component()).orElseThrow().data(property);
    }

    private String polygonIsCalled() {
        ComboBox<Object> shape = shown("#field-collider-shape");
        return read(() -> shape.getConverter().toString("polygon"));
    }

    @Test
    void aFlatEntityShowsOnlyThePartsThatHaveAMeaning() {
        inspect(crate("flat").with(Space2d.COMPONENT), crate("solid"));
        List<String> outOfPlane = List.of(
                "#field-entity-rotation-x",
                "#field-entity-scale-z",
                "#field-collider-size-z",
                "#field-rigidBody-angularVelocity-y",
                "#field-rigidBody-lockPosition-z",
                "#field-rigidBody-lockRotation-x");

        assertThat(outOfPlane).noneMatch(this::isShown);
        assertThat(List.of("#field-entity-rotation-z", "#field-rigidBody-lockRotation-z"))
                .allMatch(this::isShown);
        assertThat(polygonIsCalled()).isEqualTo("Polygon");

        select("solid");
        assertThat(outOfPlane).allMatch(this::isShown);
        assertThat(polygonIsCalled()).isEqualTo("Polygon (2D only)");
    }

    @Test
    void aListOfChoicesChangesNothingUntilEnterAndTheFormFollowsTheKeys() {
        inspect(crate("a").with(Visual.COMPONENT));
        ComboBox<Object> shape = shown("#field-collider-shape");
        ScrollPane scroll = shown("#inspector .scroll-pane");
        interact(lookup("#add-component").query()::requestFocus);
        await(() -> scroll.getVvalue() > 0);
        interact(lookup("#field-entity-name").query()::requestFocus);
        await(() -> scroll.getVvalue() == 0);
        interact(shape::requestFocus);

        type(KeyCode.ENTER, KeyCode.DOWN);
        await(() -> shape.isShowing() && shape.getValue().equals("sphere"));
        type(KeyCode.ESCAPE);
        await(() -> !shape.isShowing() && shape.getValue().equals("box"));
        assertThat(read(document::isModified)).isFalse();

        type(KeyCode.SPACE, KeyCode.DOWN, KeyCode.DOWN, KeyCode.ENTER);
        await(() -> !shape.isShowing() && document.scene().entity("a").get(Collider.SHAPE) == ShapeKind.CAPSULE);
        run("undo");
        assertThat(read(document::isModified)).isFalse();
    }

    @Test
    void lockingAnAxisLeavesEachBodyItsOthers() {
        inspect(
                Entity.of("a").with(RigidBody.LOCK_ROTATION, new Axes(true, false, false)),
                Entity.of("b").with(RigidBody.COMPONENT));
        select("a", "b");

        click("#field-rigidBody-lockRotation-z");

        assertThat(entity("a").get(RigidBody.LOCK_ROTATION)).isEqualTo(new Axes(true, false, true));
        assertThat(entity("b").get(RigidBody.LOCK_ROTATION)).isEqualTo(new Axes(false, false, true));
    }

    @Test
    void aMotorsTargetIsOneNumberForAHingeAndThreeForABallJoint() {
        Entity hinge = Entity.of("hinge")
                .with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.MOTOR_MAX_FORCE, 5.0)
                .withData("joint", "motorTarget", 10);
        Entity ball =
                Entity.of("ball").with(hinge.component("joint").orElseThrow()).with(Joint.KIND, JointKind.SPHERICAL);
        inspect(hinge, ball);

        enter("#field-joint-motorTarget", "45");
        select("ball");
        enter("#field-joint-motorTarget-z", "30");

        assertThat(stored("hinge", Joint.MOTOR_TARGET)).isEqualTo(45.0);
        assertThat(stored("ball", Joint.MOTOR_TARGET)).isEqualTo(List.of(10.0, 0.0, 30.0));
    }

    @Test
    void layersAreStoredByNameAndAnUnknownOneStaysUntilItIsUnticked() {
        interact(() -> workspace.changeSettings(
                PhysicsSettings.DEFAULTS.with(PhysicsSettings.LAYERS, List.of("default", "player")),
                workspace.log()::error));
        inspect(Entity.of("a").with(Collider.LAYERS, List.of("ghosts")));
        assertThat(textsIn("#field-collider-layers")).contains("Missing: ghosts");

        click("#field-collider-layers");
        assertThat(List.of("#layer-0", "#layer-1", "#layer-31"))
                .map(this::isShown)
                .containsExactly(true, true, false);
        click("#layers-unnamed", "#layer-31", "#layer-1");
        assertThat(stored("a", Collider.LAYERS)).isEqualTo(List.of("player", 31.0, "ghosts"));
        assertThat(textsIn("#field-collider-layers")).contains("player, 31, Missing: ghosts");

        click("#layer-missing-0", "#layer-31", "#layer-1", "#layer-0");
        assertThat(entity("a").component("collider").orElseThrow().data()).isEmpty();
    }

    @Test
    void anyHeightOfALargeFieldIsAClickAway() {
        inspect(Entity.of("a")
                .with(Collider.SHAPE, ShapeKind.HEIGHTFIELD)
                .with(Collider.HEIGHTS, Collections.nCopies(41, Collections.nCopies(41, 0.0))));

        clickOn(this.<Node>shown("#field-collider-heights-map"));
        enter("#field-collider-heights-2-2", "3");
        type(KeyCode.PAGE_DOWN);
        enter("#field-collider-heights-2-2", "4");

        List<List<Double>> heights = entity("a").get(Collider.HEIGHTS);
        assertThat(List.of(heights.get(20).get(20), heights.get(25).get(20))).containsExactly(3.0, 4.0);

        enter("#field-collider-heights-rows", "3");
        assertThat(entity("a").get(Collider.HEIGHTS)).map(row -> row.get(20)).containsExactly(0.0, 3.0, 0.0);
    }
}
