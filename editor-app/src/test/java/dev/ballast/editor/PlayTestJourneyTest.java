package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.character.CharacterController;
import dev.ballast.component.Collider;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTestJourneyTest extends EditorFixture {
    @TempDir
    Path root;

    private Vector3dc hero() {
        return workspace
                .playback()
                .frameProperty()
                .get()
                .map(frame -> frame.worldPose(frame.blueprint()
                                .idsWith(CharacterController.COMPONENT)
                                .first())
                        .position())
                .orElse(new Vector3d());
    }

    @Test
    void aDesignerAddsACharacterAndAScriptTrustsItAndWalksIntoATrigger() throws IOException {
        Entity zone = Entity.of("zone")
                .with(Collider.SENSOR, true)
                .with(Collider.SIZE, new Vector3d(200, 1, 200))
                .with(Entity.POSITION, new Vector3d(0, 3.2, 0));
        SceneFile.write(
                root.resolve("a.scene.json"),
                Scene.of(Entity.of("floor").with(Collider.SIZE, new Vector3d(200, 0.1, 200))),
                BuiltInComponents.REGISTRY);
        open(root);
        run("add-character");
        settle();
        run("add-script");
        shown("#script-name");
        write("Greeter").type(KeyCode.ENTER);
        shown("#trust-files");
        click("#dialog-yes");
        await(() -> document.project().components().find("script:Greeter").isPresent());
        interact(() -> document.edit("Add", scene -> scene.add(zone)));
        settle();

        type(KeyCode.F10);
        await(() -> hero().y() > 0.9);
        Vector3dc start = read(this::hero);
        press(KeyCode.W);
        await(() -> hero().z() > start.z() + 1);
        release(KeyCode.W).type(KeyCode.SPACE);
        await(() -> workspace.log().messages().stream()
                .anyMatch(message -> message.text().equals("Character met zone")));
        assertThat(read(this::hero).x()).isCloseTo(start.x(), within(0.01));

        type(KeyCode.ESCAPE);
        shown("#offer-control");
        assertThat(read(() -> lookup("#steering").query().isVisible())).isFalse();
    }
}
