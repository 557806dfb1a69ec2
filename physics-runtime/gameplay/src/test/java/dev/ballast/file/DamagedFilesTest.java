package dev.ballast.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.internal.SettingsFile;
import dev.ballast.formats.internal.gltf.Container;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every reader, on the same kinds of damage. For a longer search, set {@code -Dballast.mutations}. */
class DamagedFilesTest {
    private static final int ROUNDS = Integer.getInteger("ballast.mutations", 30);

    @TempDir
    static Path folder;

    @BeforeAll
    static void gatherFiles() throws IOException {
        Frozen.copyTo(folder);
        for (String name : List.of("map.tmx", "map.tmj", "world.rube.json")) {
            try (InputStream in = DamagedFilesTest.class.getResourceAsStream("/imports/" + name)) {
                Files.copy(Objects.requireNonNull(in), folder.resolve(name));
            }
        }
        Container rock = Container.of(Files.readAllBytes(folder.resolve("models/rock.gltf")));
        Files.write(folder.resolve("rock.glb"), new Container(rock.json(), true, Optional.empty()).toBytes());
    }

    static Stream<String> textFiles() {
        return Stream.of(
                "bodies.scene.json",
                "joints.scene.json",
                "flat.scene.json",
                "instances.scene.json",
                "project.toml",
                "models/wedge.obj",
                "models/rock.gltf",
                "map.tmx",
                "map.tmj",
                "world.rube.json");
    }

    @ParameterizedTest
    @MethodSource("textFiles")
    @ValueSource(strings = "rock.glb")
    void aMutatedFileGivesAClearMessageOrASceneThatIsCheckedAndSaved(String name) throws IOException {
        Path file = folder.resolve(name);
        byte[] whole = Files.readAllBytes(file);
        int opened = 0;
        try {
            for (int seed = 0; seed < ROUNDS; seed++) {
                byte[] mutated = new Mutator(new Random(31L * seed * seed + seed)).mutate(whole);
                Files.write(file, mutated);
                opened += assertDoesNotThrow(() -> opens(file), () -> new String(mutated, StandardCharsets.UTF_8))
                        ? 1
                        : 0;
            }
        } finally {
            Files.write(file, whole);
        }
        assertThat(opened).isBetween(1, ROUNDS - 1);
    }

    @ParameterizedTest
    @MethodSource("textFiles")
    void aConflictMarkerIsNamedWithItsLine(String name, @TempDir Path merged) throws IOException {
        Path file = merged.resolve(Path.of(name).getFileName());
        String[] halves = Files.readString(folder.resolve(name)).split("\n", 2);
        for (String marker :
                List.of("<<<<<<< HEAD\n=======\n>>>>>>> theirs\n", ">>>>>>> half resolved\r\n", "<<<<<<<\n")) {
            Files.writeString(file, halves[0] + "\n" + marker + halves[1]);

            assertThatIOException()
                    .isThrownBy(() -> AnyFile.open(file))
                    .withMessageContainingAll(
                            file.getFileName().toString(), "line 2", "git conflict marker (" + marker.substring(0, 7));
        }
    }

    private static boolean opens(Path file) throws IOException, InterruptedException {
        Blueprint blueprint;
        try {
            blueprint = AnyFile.open(file);
        } catch (IOException refused) {
            assertThat(refused.getMessage())
                    .contains(file.getFileName().toString())
                    .endsWith(".")
                    .doesNotContain("Exception", "java.", "jackson", "`");
            return false;
        }
        assertThat(blueprint.problems()).noneMatch(problem -> problem.message().contains("Exception"));
        ComponentRegistry registry = blueprint.project().components();
        String saved = SceneFile.toText(blueprint.authored(), registry);
        Scene again = SceneFile.read(
                new ByteArrayInputStream(saved.getBytes(StandardCharsets.UTF_8)), "the saved scene", registry);
        assertThat(SceneFile.toText(again, registry)).isEqualTo(saved);
        assertThat(again.size()).isEqualTo(blueprint.authored().size());
        if (file.endsWith(ProjectFile.NAME)) {
            SettingsFile.write(folder, blueprint.project().settings().with(PhysicsSettings.SUBSTEPS, 7));
            assertThat(ProjectFile.projectOf(folder).settings().get(PhysicsSettings.SUBSTEPS))
                    .isEqualTo(7);
        }
        return true;
    }
}
