package dev.ballast.mod;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.RigidBody;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.script.Scripts;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** People have files like these, so every later release must pass this test. Never edit a frozen file or a value stated here. */
class FrozenModTest {
    private static final Path FOLDER = Path.of("src/test/resources/frozen/1").toAbsolutePath();

    private static Mods mods;
    private static Blueprint yard;

    @BeforeAll
    static void start() throws IOException {
        mods = Mods.start(FOLDER.resolve("mods"), true);
        ModdedScene read =
                ModdedScene.read(FOLDER.resolve("yard.scene.json"), mods.addTo(ProjectFile.projectOf(FOLDER)));
        yard = Blueprint.of(read.scene(), read.project());
    }

    @AfterAll
    static void stop() {
        mods.close();
    }

    @Test
    void theModsLoadInTheirOrderWithNoProblem() {
        assertThat(mods.all())
                .extracting(ModInfo::id, ModInfo::version, ModInfo::priority, ModInfo::state)
                .containsExactly(
                        tuple("base", "1", 20, ModInfo.State.LOADED),
                        tuple("whole", "1.2.3", 10, ModInfo.State.LOADED));
        assertThat(yard.problems()).isEmpty();
    }

    @Test
    void entitiesAreAddedMovedAndRemoved() {
        assertThat(yard.authored().children(null)).containsExactly("shed", "barrel", "gate", "ramp");
        assertThat(yard.authored().children("shed")).containsExactly("hatch", "crate", "shelf");
        assertThat(yard.scene().entity("hatch").displayName()).isEqualTo("Hatch");
        assertThat(yard.scene().entity("crate").find(Entity.NAME)).isEmpty();
        assertThat(yard.worldPose("crate").position()).isEqualTo(new Vector3d(0, 4, 0));
    }

    @Test
    void componentsAreAttachedModifiedAndDetachedWithTheEditorsPatchLast() {
        Entity barrel = yard.scene().entity("barrel");

        assertThat(barrel.component("loot").orElseThrow().data()).isEqualTo(Map.of("coins", 12.0));
        assertThat(barrel.has(RigidBody.COMPONENT)).isFalse();
        assertThat(yard.scene()
                        .entity("crate")
                        .component("rigidBody")
                        .orElseThrow()
                        .data())
                .isEqualTo(Map.of("mass", 7.0));
        assertThat(yard.settings().get(PhysicsSettings.SUBSTEPS)).isEqualTo(3);
    }

    @Test
    void overridesAreLaidOverThoseOfTheScene() {
        assertThat(yard.scene().entity("hatch/leaf").get(RigidBody.MASS)).isEqualTo(3);
        assertThat(yard.scene().entity("gate/leaf").get(RigidBody.MASS)).isEqualTo(8);
        assertThat(yard.scene().entity("gate/leaf").displayName()).isEqualTo("Gate leaf");
        assertThat(yard.scene().contains("gate/knob")).isTrue();
    }

    @Test
    void aModsAssetHasBothOfItsPaths() throws IOException {
        Assets assets = yard.project().assets();

        assertThat(assets.mesh("models/wedge.obj").triangleCount()).isEqualTo(4);
        assertThat(assets.mesh("mod://base/models/wedge.obj").triangleCount()).isEqualTo(4);
    }

    @Test
    void aScriptGetsEachOfItsValuesAndItsSceneSavesToTheSameBytes() throws IOException {
        Project plain = ProjectFile.projectOf(FOLDER);
        Project project = plain.withComponents(Scripts.compile(plain).addTo(plain.components()));
        Path file = FOLDER.resolve("scripted.scene.json");
        Scene scene = SceneFile.read(file, project.components());

        assertThat(SceneFile.toText(scene, project.components())).isEqualTo(Files.readString(file));
        try (Simulation simulation = Simulation.start(scene, project)) {
            IntStream.range(0, 60).forEach(step -> simulation.step());

            assertThat(simulation.problems()).isEmpty();
            assertThat(simulation.worldPose("lift").position().y()).isCloseTo(-2 * 0.5 * 3, within(0.001));
        }
    }
}
