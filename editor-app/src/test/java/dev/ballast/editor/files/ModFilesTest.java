package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModFilesTest extends FilesFixture {
    private static final Entity CRATE = Entity.of("crate").with(Collider.COMPONENT);
    private Path scene;
    private ModSelection editing;

    @BeforeEach
    void makeAProjectAndAMod() throws IOException {
        scene = newProject("game");
        editing = ModSelection.in(folder.resolve("mods")).editing(Optional.of("own"));
        editing.create("own", 0);
    }

    @Test
    void whatIsBroughtInGoesIntoTheModAndNothingIntoTheProject() throws IOException {
        reopenWith(editing);
        Path model = write("outside/rock.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n");
        files.assets()
                .admit(
                        model,
                        path -> document.edit("Add", old -> old.add(CRATE.with(Visual.MESH, path))),
                        prompts.failures::add);
        editor.settle();
        save();

        assertThat(folder.resolve("mods/own/assets/models/rock.obj")).hasSameBinaryContentAs(model);
        assertThat(folder.resolve("mods/own/patches/main.editor.patch.json"))
                .content()
                .contains("models/rock.obj");
        assertThat(folder.resolve("game").toFile().list()).containsExactlyInAnyOrder("project.toml", "main.scene.json");
        assertThat(scene).content().doesNotContain("crate");
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void noWayOfSavingReplacesTheBaseButACopyCanBeMade() throws IOException {
        reopenWith(editing.editing(Optional.empty()));
        document.edit("Add", old -> old.add(CRATE));

        save();
        saveAs(scene);
        assertThat(scene).content().doesNotContain("crate");
        assertThat(document.isModified()).isTrue();
        assertThat(console()).contains("cannot be saved over");

        saveAs(scene.resolveSibling("copy.scene.json"));
        assertThat(scene.resolveSibling("copy.scene.json")).content().contains("crate");
    }

    @Test
    void unsavedWorkIsRestoredIntoItsModOrElseAsANewScene() throws IOException {
        reopenWith(editing);
        document.edit("Add", old -> old.add(CRATE));
        Path aside = Files.createDirectories(folder.resolve("aside"));
        files.backup().orElseThrow().writeTo(aside, document.project().components(), new IdentityHashMap<>());
        Backup backup = Backup.readFrom(aside, document.project().components());

        assertThat(Backups.open(backup, editor.workspace().plugins())
                        .read()
                        .orElseThrow()
                        .patchFile())
                .isPresent();
        Files.move(folder.resolve("mods"), folder.resolve("gone"));
        assertThat(Backups.open(backup, editor.workspace().plugins()).file()).isEmpty();
    }

    @Test
    void aPrefabOfTheProjectIsChangedByAPatchOfTheEditedMod() throws IOException {
        Path prefab = scene.resolveSibling("crate.scene.json");
        SceneFile.write(prefab, Scene.of(CRATE), document.project().components());
        reopenWith(editing);
        Scene heavy = Scene.of(CRATE.with(RigidBody.MASS, 9.0));
        AssetStore store = new AssetStore(document.project());
        store.replace(
                "crate.scene.json",
                SceneFile.toText(heavy, document.project().components()).getBytes(StandardCharsets.UTF_8));

        assertThat(SceneFile.read(
                        store.open("crate.scene.json"), "", document.project().components()))
                .isEqualTo(heavy);
        assertThat(folder.resolve("mods/own/patches/crate.editor.patch.json")).exists();
        assertThat(folder.resolve("mods/own/assets/crate.scene.json")).doesNotExist();
    }

    @Test
    void aChangeOfModsThatIsRefusedLeavesTheOldOnesRunning() throws IOException {
        reopenWith(editing);
        ModSet before = ModSet.of(document.project()).orElseThrow();
        files.reopenWith(Optional.empty(), List.of(new SceneChange.Remove("gone")));
        editor.settle();

        assertThat(prompts.failures).singleElement().asString().contains("do not fit");
        assertThat(ModSet.of(editor.workspace().plugins().mods().addTo(Project.defaults(), Optional.of(editing))))
                .containsSame(before);
        prompts.failures.clear();
    }

    private void reopenWith(ModSelection mods) {
        files.reopenWith(Optional.of(mods), List.of());
        editor.settle();
    }
}
