package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComponentsTest extends InspectorFixture {
    @Test
    void anEmptyEntityBecomesALimitedHinge() {
        load(Scene.of(
                crate("d1").with(Entity.NAME, "Front_door").with(Entity.POSITION, new Vector3d(0.5, 1, 0)),
                Entity.of("hinge")));
        select("hinge");

        pick("#add-component", "joi");
        awaitTheKeysOn("#section-joint-title");
        assertThat(textsIn("#inspector-problems")).first().asString().contains("holds nothing");
        click("#inspector-fix-0-0");
        await(() -> !document.scene().contains("hinge")
                || !document.scene().entity("hinge").has(Joint.COMPONENT));
        run("undo");
        settle();
        assertThat(isShown("#field-joint-limits-row")).isFalse();

        pick("#field-joint-body2", "door");
        assertThat(textsIn("#field-joint-body2")).contains("Front_door");
        assertThat(isShown("#inspector-problems")).isFalse();
        pick("#field-joint-body2", "");
        assertThat(entity("hinge").get(Joint.BODY2)).isEqualTo("d1");

        click("#field-joint-kind", "Hinge", "#field-joint-limits-set", "#field-joint-anchor2-set");
        assertThat(typed("#field-joint-anchor2-x")).isEqualTo("-0.5");
        enter("#field-joint-limits-max", "-100");
        assertThat(textOf("#field-joint-limits-remark")).contains("must not be above the maximum");
        enter("#field-joint-limits-max", "110°");
        assertThat(entity("hinge").component("joint").orElseThrow().data(Joint.LIMITS))
                .isEqualTo(List.of(-90.0, 110.0));

        click("#field-joint-limits-reset");
        assertThat(entity("hinge").find(Joint.LIMITS)).isEmpty();
        interact(() -> document.edit("Delete", scene -> scene.remove("d1")));
        settle();
        assertThat(textsIn("#field-joint-body2")).contains("Missing: d1");

        click("#section-joint-title");
        assertThat(isShown("#field-joint-kind")).isFalse();
        click("#remove-joint");
        assertThat(entity("hinge")).isEqualTo(Entity.of("hinge"));
        awaitTheKeysOn("#inspector .footer");
        type(KeyCode.TAB);
        awaitTheKeysOn("#add-component");
    }

    @Test
    void mistakesInAFileSurviveOtherEditsAndCanBeMended() {
        load(Scene.of(Entity.of("a")
                .withData("collider", "size", List.of(1, "two", 3))
                .withData("collider", "frcition", 0.9)
                .withData("audio", "volume", 3)));
        select("a");
        enter("#field-entity-name", "Crate");
        assertThat(typed("#field-collider-size-raw")).isEqualTo("[1, \"two\", 3]");
        assertThat(typed("#field-audio-volume")).isEqualTo("3");

        enter("#field-collider-size-raw", "[1, 2, 3]");
        assertThat(typed("#field-collider-size-y")).isEqualTo("2");
        click("#field-collider-frcition-rename");
        settle();
        click("#remove-audio");
        settle();

        assertThat(entity("a"))
                .isEqualTo(Entity.of("a")
                        .with(Entity.NAME, "Crate")
                        .with(Collider.SIZE, new Vector3d(1, 2, 3))
                        .with(Collider.FRICTION, 0.9));
        assertThat(isShown("#inspector-problems")).isFalse();
    }

    @Test
    void aModelIsPickedFromTheProjectOrCopiedInFromOutside(@TempDir Path folder) throws IOException {
        Path project = Files.createDirectories(folder.resolve("project"));
        Files.copy(SAMPLES.resolve("models/room.obj"), project.resolve("cave.obj"));
        Path outside = Files.copy(SAMPLES.resolve("models/room.obj"), folder.resolve("hall.obj"));
        Path file = project.resolve("level.scene.json");
        SceneFile.write(
                file,
                Scene.of(Entity.of("level").with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "gone.obj")),
                BuiltInComponents.REGISTRY);
        open(file);
        select("level");
        assertThat(textsIn("#field-collider-mesh")).contains("Missing: gone.obj");

        pick("#field-collider-mesh", "cave");
        assertThat(entity("level").get(Collider.MESH)).isEqualTo("cave.obj");

        picker.willChoose(outside);
        pick("#field-collider-mesh", "browse");
        assertThat(project.resolve(entity("level").get(Collider.MESH)))
                .hasFileName("hall.obj")
                .hasSameBinaryContentAs(outside);
        assertThat(isShown("#inspector-problems")).isFalse();
    }

    @Test
    void whilePlayingItShowsTheEngineSleepAndContacts() {
        Entity floor = Entity.of("floor").with(Entity.NAME, "Floor").with(Collider.SIZE, new Vector3d(9, 1, 9));
        load(Scene.of(floor, crate("a").with(Entity.POSITION, new Vector3d(0, 3, 0))));
        select("a");
        assertThat(isShown("#section-live")).isFalse();

        interact(() -> workspace.playback().step(30));
        await(() -> lookup("#section-live").lookup("4.91 m/s").tryQuery().isPresent());
        assertThat(textOf("#live-engine")).startsWith("Jolt");
        assertThat(textOf("#live-contacts")).isEqualTo("None");

        interact(() -> workspace.playback().step(300));
        await(() -> lookup("#section-live").lookup("Asleep").tryQuery().isPresent());
        assertThat(textOf("#live-contacts")).isEqualTo("Floor");

        run("stop");
        await(() -> !lookup("#section-live").query().isVisible());
    }

    @Test
    void theKeysDoNotFallToTheBinAndANoticeMovesNoRow() {
        load(Scene.of(crate("a").with(Visual.COMPONENT), crate("b").with(Entity.POSITION, new Vector3d(3, 0, 0))));
        select("a", "b");
        interact(this.<Node>shown("#add-to-all-visual")::requestFocus);
        type(KeyCode.ENTER);
        awaitTheKeysOn("#section-visual-title");

        Node plus = shown("#field-collider-ignore-add");
        double before = read(() -> plus.localToScene(0, 0).getY());
        interact(() -> document.edit("Spoil", scene -> scene.update("a", a -> a.with(Visual.MESH, "gone.obj"))));
        Region notices = shown("#inspector-problems");
        await(() -> notices.getHeight() > 0
                && !notices.isNeedsLayout()
                && Math.abs(plus.localToScene(0, 0).getY() - before) < 2);
    }

    @Test
    void aSphereIsCalledACircleIn2d() {
        Entity ball = crate("ball").with(Collider.SHAPE, ShapeKind.SPHERE);
        load(Scene.of(ball, Entity.of("space").with(Space2d.COMPONENT)).add(ball.withId("wheel"), "space"));

        select("wheel");
        assertThat(textsIn("#field-collider-shape")).contains("Circle");
        assertThat(this.<Label>shown("#field-collider-shape-label").getTooltip().getText())
                .contains("Circle is sphere");
        assertThat(this.<Label>shown("#field-collider-radius-label")
                        .getTooltip()
                        .getText())
                .contains("Default: 0.5 m");
        select("ball");
        assertThat(textsIn("#field-collider-shape")).contains("Sphere");
    }
}
