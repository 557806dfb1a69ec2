package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.navigation.Obstacle;
import dev.ballast.particle.Emitter;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class WorldJourneyTest extends MouseFixture {
    private static final Entity FLOOR =
            Entity.of("floor").with(Entity.POSITION, at(0, -0.5, 0)).with(Collider.SIZE, at(12, 1, 4));

    @Test
    void aDesignerAddsNavigationFindsAPathAndBlocksIt() {
        load(Scene.of(FLOOR));
        assertThat(read(() -> workspace.actions().get("tool-path").enabled().getValue()))
                .isFalse();
        run("add-navigation");
        settle();
        click("#tool-path");
        clickAt(at(-4, 0, 0), at(4, 0, 0));
        shownCaption("8 m to walk");

        interact(() -> document.edit(
                "Block",
                scene -> scene.add(
                        Entity.of("bar").with(Collider.SIZE, at(0.5, 3, 5)).with(Obstacle.COMPONENT))));
        shownCaption("No path: the way is blocked");

        click("#undo");
        shownCaption("8 m to walk");
    }

    @Test
    void aDesignerAddsACarAndDrivesIt() {
        load(Scene.of(FLOOR.with(Collider.SIZE, at(400, 1, 400))));
        run("add-vehicle");
        settle();
        String car = selected();
        Vector3dc start = position(car);

        type(KeyCode.F10);
        awaitPlayedSeconds(0.1);
        press(KeyCode.W, KeyCode.D);

        await(() -> playedFrame().worldPose(car).position().x() < start.x() - 1);
    }

    @Test
    void aDesignerAddsTerrainPicksItsImageAndFloodsIt() {
        run("add-terrain");
        settle();
        String terrain = selected();
        picker.willChoose(SAMPLES.resolve("images/valley.png"));
        click("#field-terrain-image", "Browse…");
        await(() -> workspace
                .blueprint()
                .getValue()
                .body(terrain + "/chunk-0-0")
                .filter(chunk -> chunk.colliders().get(0).shape().bounds().max().y() > 1)
                .isPresent());
        run("add-water");
        run("add-particle-emitter");
        settle();
        String emitter = selected();

        click("#play");

        awaitPlayedSeconds(0.5);
        assertThat(read(() -> Emitter.particlesIn(playedFrame(), emitter)
                        .orElseThrow()
                        .count()))
                .isGreaterThan(90);
        assertThat(textOf("#status-problems")).isEqualTo("No problems");
    }

    private void shownCaption(String text) {
        await(() -> lookup(text).match(Node::isVisible).tryQuery().isPresent());
    }
}
