package dev.ballast.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.backend.WorldSettings;
import dev.ballast.file.internal.SettingsFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFileTest {
    private static final String TYPED = """
            title = \"""
            [physics]
            substeps = 9\"""

            [physics] # ours
            Backend_3D   =  'jolt'   # or "bullet"
            gravity = [
              0, -1.62, 0,
            ]
            time_scale = 1.0
            layers = ["default", "a # b ]"]

            [physics.jolt]
            substeps = 7

            [physics.org.example.solver]
            bias = 0.2
            """;

    @TempDir
    Path folder;

    @Test
    void aSceneBelongsToTheNearestProjectAboveIt() throws IOException {
        Path inner = Files.createDirectories(folder.resolve("inner/levels")).getParent();
        Files.writeString(folder.resolve("project.toml"), "[physics]\nsubsteps = 2");
        Files.writeString(inner.resolve("project.toml"), "[physics]\nsubsteps = \"3\"");

        Project project = ProjectFile.projectOf(inner.resolve("levels/a.scene.json"));

        assertThat(project.root()).contains(inner);
        assertThat(project.settings().get(PhysicsSettings.SUBSTEPS)).isEqualTo(3);
    }

    @Test
    void aSceneWithNoProjectRunsOnTheDefaultsInItsOwnFolder() throws IOException {
        Project project = ProjectFile.projectOf(folder.resolve("a.scene.json"));

        assertThat(project.root()).contains(folder);
        assertThat(project.settings()).isEqualTo(PhysicsSettings.DEFAULTS);
    }

    @Test
    void valuesLayersAndTuningTablesAreRead() throws IOException {
        PhysicsSettings settings = settingsOf(TYPED);

        assertThat(settings.get(PhysicsSettings.BACKEND_3D)).isEqualTo("jolt");
        assertThat(settings.get(PhysicsSettings.GRAVITY).y()).isEqualTo(-1.62);
        assertThat(settings.values().data()).containsEntry("layers", List.of("default", "a # b ]"));
        assertThat(settings.tuning("jolt")).isEqualTo(Map.of("substeps", 7.0));
        assertThat(settings.tuning("org.example.solver")).isEqualTo(Map.of("bias", 0.2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"substeps = 4", "[phisics]\nsubsteps = 4"})
    void aSettingOutsideThePhysicsTableIsAWarning(String text) throws IOException {
        assertThat(PhysicsSettings.KEYS.check(settingsOf(text).values(), Dimension.THREE_D))
                .singleElement()
                .asString()
                .contains("warning", "substeps (outside [physics])");
    }

    @Test
    void onlyTheChangedValuesAreRewritten() throws IOException {
        SettingsFile.write(
                folder,
                settingsOf(TYPED)
                        .with(PhysicsSettings.BACKEND_3D, "bullet")
                        .with(PhysicsSettings.GRAVITY, new Vector3d(0, -3.7, 0))
                        .with(PhysicsSettings.SUBSTEPS, 4));

        assertThat(Files.readString(file()))
                .isEqualTo(TYPED.replace("'jolt'", "\"bullet\"")
                        .replace("[\n  0, -1.62, 0,\n]", "[0, -3.7, 0]")
                        .replace("b ]\"]\n", "b ]\"]\nsubsteps = 4\n"));
    }

    @Test
    void aValueThatIsResetGoesAndItsCommentStays() throws IOException {
        settingsOf("[physics]\nsubsteps = 4 # stiff\ntick_rate = 30\nmine = 1\n");

        SettingsFile.write(folder, PhysicsSettings.DEFAULTS);

        assertThat(Files.readString(file())).isEqualTo("[physics]\n# stiff\nmine = 1\n");
    }

    @Test
    void theEncodingAndTheLineEndingsStay() throws IOException {
        Files.writeString(file(), "\uFEFF# é\r\n[physics]\r\n", StandardCharsets.UTF_16LE);

        SettingsFile.write(folder, PhysicsSettings.DEFAULTS.with(PhysicsSettings.SUBSTEPS, 2));

        assertThat(Files.readString(file(), StandardCharsets.UTF_16LE))
                .isEqualTo("\uFEFF# é\r\n[physics]\r\nsubsteps = 2\r\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "name = 'x'",
                "[physics]",
                "[physics]\n\u00A0substeps\u00A0= 5",
                "physics.tick_rate = 30\n[other]\n",
                "[physics.jolt]\nthreads = 1\n"
            })
    void aNewValueFindsItsPlaceInAnyLayout(String text) throws IOException {
        PhysicsSettings changed = settingsOf(text).with(PhysicsSettings.SUBSTEPS, 2);

        SettingsFile.write(folder, changed);

        assertThat(ProjectFile.projectOf(folder).settings()).isEqualTo(changed);
    }

    @Test
    void aMissingFileIsCreated() throws IOException {
        PhysicsSettings settings = PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, "bullet");

        SettingsFile.write(folder, settings);

        assertThat(ProjectFile.projectOf(folder).settings()).isEqualTo(settings);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[physics]\nbackend_3d = jolt\n", "physics = { substeps = 3 }\n"})
    void aFileThatCannotBeEditedIsLeftAlone(String text) throws IOException {
        Files.writeString(file(), text);

        assertThatThrownBy(() -> SettingsFile.write(folder, PhysicsSettings.DEFAULTS.with(PhysicsSettings.SUBSTEPS, 2)))
                .hasMessageStartingWith("Cannot update " + file());
        assertThat(Files.readString(file())).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"backend_3d = jolt", "time_scale = 0,5", "<<<<<<< HEAD", "substeps = 2"})
    void aRefusalNamesTheFileAndTheLine(String line) {
        assertThatThrownBy(() -> settingsOf("[physics]\nsubsteps = 1\n" + line + "\n\n# More\ntick_rate = 30\n"))
                .hasMessageStartingWith("Cannot read " + file() + ", line 3: ");
    }

    private PhysicsSettings settingsOf(String text) throws IOException {
        Files.writeString(file(), text);
        return ProjectFile.projectOf(folder).settings();
    }

    private Path file() {
        return folder.resolve("project.toml");
    }

    @Test
    void whatTomlForbidsButPeopleTypeIsRead(@TempDir Path typed) throws IOException {
        Files.writeString(typed.resolve(ProjectFile.NAME), """
[physics]
jolt = { log = "C:\\logs\\jolt", quiet = True, note = "a = True, }", } # it's "\\x"
""");

        assertThat(ProjectFile.projectOf(typed).settings().tuning("jolt"))
                .isEqualTo(Map.of("log", "C:\\logs\\jolt", "quiet", true, "note", "a = True, }"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "velocity_steps = 30",
                "velocity_steps = \"30\"",
                "Velocity_Steps = 30.0",
                "velocitySteps = ' 30 '"
            })
    void tuningReachesTheEngineHoweverItIsTyped(String line, @TempDir Path typed) throws IOException {
        Files.writeString(typed.resolve(ProjectFile.NAME), "[Physics.Jolt]\n" + line);
        WorldSettings world = WorldSettings.of(
                0.01, 1, ProjectFile.projectOf(typed).settings().tuning("jolt"));

        assertThat(world.tuning("velocity_steps", 2, 255, 10)).isEqualTo(30);
    }
}
