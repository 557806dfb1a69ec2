package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.files.Samples;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModJourneyTest extends EditorFixture {
    @TempDir
    Path home;

    private Path scene;
    private byte[] base;

    @BeforeEach
    void openACopyWithItsMods() throws IOException {
        scene = new Samples(SAMPLES.resolve("modding"), home).copyOf(SAMPLES.resolve("modding/yard.scene.json"));
        base = Files.readAllBytes(scene);
        open(scene);
        picker.willChoose(home.resolve("mods"));
        run("apply-mods");
        shown("#trust-files");
    }

    @Test
    void aModderTrustsAModTunesItsComponentInAModOfTheirOwnAndTurnsItOff() throws IOException {
        click("#dialog-yes");
        await(() -> document.project().components().find("wind").isPresent());
        click("#row-gale", "#field-wind-drag");
        push(KeyCode.SHORTCUT, KeyCode.A).write("7").push(KeyCode.ENTER);
        click("#undo", "#redo", "#save");
        shown("#dialog");
        push(KeyCode.ESCAPE);

        click("#tab-mods", "#new-mod");
        shown("#mod-name");
        write("storm").push(KeyCode.ENTER);
        await(() -> stage.getTitle().startsWith("*yard.scene.json in the mod storm"));
        interact(() -> document.edit("Mass", old -> old.update("ball", ball -> ball.with(RigidBody.MASS, 1.0))));
        Scene edited = read(document::authored);
        click("#save");
        await(() -> textOf("#mod-conflicts", "Conflicts (2)"));

        assertThat(edited.entity("gale").component("wind").orElseThrow().data()).containsEntry("drag", 7.0);
        assertThat(scene).hasBinaryContent(base);
        run("reload-mods");
        settle();
        assertThat(read(document::authored)).isEqualTo(edited);
        click("#play");
        await(() -> workspace
                .playback()
                .frameProperty()
                .get()
                .filter(frame -> frame.worldPose("ball").position().x() > -3)
                .isPresent());
        click("#stop", "#tab-mods", "#mod-on-wind");
        await(() -> !document.scene().contains("gale"));
        click("#close-mods");
        await(() -> lookup("#tab-mods").tryQuery().isEmpty());
        assertThat(read(document::authored))
                .isEqualTo(SceneFile.read(scene, document.project().components()));
    }

    private boolean textOf(String query, String wanted) {
        return lookup(query).queryLabeled().getText().equals(wanted);
    }
}
