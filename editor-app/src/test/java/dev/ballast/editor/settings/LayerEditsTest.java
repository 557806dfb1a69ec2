package dev.ballast.editor.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.SettingsFile;
import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerEditsTest {
    private static final String TYPED = """
[physics]
layers = ["default", "player", "debris"] # ours
ignore = [
  ['Player', 'debris'], # no kicking
]
mine = 1
""";
    private static final Scene OLD_SCENE = Scene.of(Entity.of("a").with(Collider.LAYERS, List.of("Debris")));

    @TempDir
    Path folder;

    private PhysicsSettings settings;

    @BeforeEach
    void openProject() throws IOException {
        open(TYPED);
    }

    private void open(String toml) throws IOException {
        Files.writeString(folder.resolve("project.toml"), toml);
        settings = ProjectFile.projectOf(folder).settings();
    }

    private void save(PhysicsSettings changed) throws IOException {
        settings = SettingsFile.update(folder, settings, changed);
    }

    private void rename(int layer, String name) throws IOException {
        save(LayerEdits.rename(settings, layer, name));
    }

    private void assertOldSceneMeansTheSame() throws IOException {
        Blueprint blueprint = Blueprint.of(OLD_SCENE, ProjectFile.projectOf(folder));
        assertThat(blueprint.problems()).noneMatch(problem -> problem.message().contains("layer"));
        ColliderPlan collider = blueprint.body("a").orElseThrow().colliders().get(0);
        assertThat(collider.layers()).isEqualTo(1 << 2);
        assertThat(collider.collidesWith()).isEqualTo(~(1 << 1));
    }

    @Test
    void aRenameKeepsScenesPairsCommentsAndUnknownKeys() throws IOException {
        rename(2, " rubble ");

        assertOldSceneMeansTheSame();
        assertThat(folder.resolve("project.toml"))
                .hasContent(TYPED.replace("\"debris\"", "\"rubble\"") + "former_layers = [[\"debris\", 2]]\n");
    }

    @Test
    void anyRunOfRenamesKeepsEveryNameThatWasEverGivenOnItsLayer() {
        Random random = new Random(7);
        List<String> names = List.of("", "default", "player", "debris", "DEBRIS", "water", "a b", "100", "tmp");
        Map<String, Integer> meanings = new HashMap<>(Map.of("default", 0, "player", 1, "debris", 2));
        for (int i = 0; i < 500; i++) {
            int layer = random.nextInt(4);
            String name = names.get(random.nextInt(names.size()));
            if (catchThrowable(() -> settings = LayerEdits.rename(settings, layer, name)) == null && !name.isEmpty()) {
                meanings.putIfAbsent(name, layer);
            }
            meanings.forEach((given, meant) ->
                    assertThat(settings.layers().find(given)).as(given).hasValue(meant));
            assertThat(settings.layers().problems()).isEmpty();
        }
        assertThat(meanings).containsKeys("water", "tmp");
    }

    @ParameterizedTest
    @CsvSource({"PLAYER, called", "7, number", "-1.5, number", "debris, forget", "default, always"})
    void aNameThatWouldChangeWhatScenesMeanIsRefused(String name, String reason) throws IOException {
        rename(2, "");
        rename(0, "world");

        assertThatThrownBy(() -> rename(3, name)).hasMessageContaining(reason);
        assertOldSceneMeansTheSame();
    }

    @Test
    void aForgottenNameIsFreeAndThePairsFollow() throws IOException {
        rename(2, "rubble");
        save(LayerEdits.forget(settings, "debris"));
        rename(5, "debris");

        assertThat(settings.get(PhysicsSettings.IGNORE)).containsExactly(List.of("Player", "rubble"));
        assertThat(settings.layers().find("debris")).hasValue(5);
        assertThat(folder.resolve("project.toml")).content().contains("# no kicking");
    }

    @Test
    void ofTwoLayersWithOneNameTheSecondIsRenamedFirst() throws IOException {
        open("[physics]\nlayers = ['default', 'a', 'a']");

        assertThatThrownBy(() -> rename(1, "b")).hasMessageContaining("Layer 2");
        rename(2, "b");
        assertThat(settings.layers().find("a")).hasValue(1);
        assertThat(settings.layers().problems()).isEmpty();
    }

    @Test
    void renamesThatArrivedInTheFileMeanwhileSurvive() throws IOException {
        PhysicsSettings stale = settings;
        rename(1, "hero");
        rename(2, "junk");
        settings = stale;

        rename(2, "rubble");

        assertThat(settings.get(PhysicsSettings.LAYERS)).containsExactly("default", "hero", "rubble");
        assertThat(settings.layers().formerNames(2)).containsExactly("debris", "junk");
        assertOldSceneMeansTheSame();
    }

    @Test
    void aTickRemovesItsPairInAnySpellingAndLeavesTheRestAsWritten() throws IOException {
        open("[physics]\nlayers = ['default', 'player']\nignore = [[1, 0], ['Default', 'player'], ['ghost', 1]]");

        save(LayerEdits.setColliding(settings, 1, 1 << 1, true));
        save(LayerEdits.setColliding(settings, 1 << 31, 1 << 1, false));

        assertThat(settings.get(PhysicsSettings.IGNORE))
                .containsExactly(List.of("ghost", "1"), List.of("player", "31"));
        assertThat(LayerEdits.inUse(settings.layers())).containsExactly(0, 1, 31);
    }

    @Test
    void aListOfTheWrongFormIsNotOverwritten() throws IOException {
        open("[physics]\nignore = 'player, debris'");

        assertThatThrownBy(() -> LayerEdits.setColliding(settings, 1, 1, false)).hasMessageContaining("Mend");
    }

    @Test
    void theScenesThatStillSayAFormerNameAreFoundAndCanBeUpdated() throws IOException {
        rename(2, "rubble");
        FormerName former = new FormerName("debris", ProjectFile.projectOf(folder));
        Scene namesake = Scene.of(Entity.of("debris").with(Collider.IGNORE, List.of("debris")));
        SceneFile.write(folder.resolve("old.scene.json"), OLD_SCENE, BuiltInComponents.REGISTRY);
        SceneFile.write(folder.resolve("new.scene.json"), former.updated(OLD_SCENE), BuiltInComponents.REGISTRY);
        SceneFile.write(folder.resolve("namesake.scene.json"), namesake, BuiltInComponents.REGISTRY);
        Files.writeString(folder.resolve("broken.scene.json"), "<<<<<<<");

        assertThat(former.filesUsing()).containsExactly("broken.scene.json", "old.scene.json");
        assertThat(former.updated(OLD_SCENE).entity("a").get(Collider.LAYERS)).containsExactly("rubble");
    }

    @Test
    void aSceneWithLayerNamesOfItsOwnIsUntouchedByARename() throws IOException {
        Scene own = OLD_SCENE.withSettings(
                Component.named(Scene.SETTINGS).with(PhysicsSettings.LAYERS, List.of("debris", "player")));
        Layers before = settings.overriddenBy(own).layers();

        rename(2, "rubble");

        assertThat(settings.overriddenBy(own).layers()).isEqualTo(before);
        assertThat(settings.overriddenBy(own).layers().problems()).isEmpty();
    }

    @Test
    void aFormerNameInTheOverridesOfAPrefabIsUpdatedToo() throws IOException {
        rename(2, "rubble");
        Function<String, Scene> overriding = layer -> Scene.of(Entity.of("one")
                .withData(
                        Entity.OVERRIDES,
                        "box",
                        Map.of("name", "debris", "components", Map.of("collider", Map.of("layers", List.of(layer))))));

        assertThat(new FormerName("debris", ProjectFile.projectOf(folder)).updated(overriding.apply("debris")))
                .isEqualTo(overriding.apply("rubble"));
    }
}
