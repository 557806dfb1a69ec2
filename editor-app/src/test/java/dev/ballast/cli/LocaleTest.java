package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turkish has other capitals, German a decimal comma, and Egyptian Arabic other digits. */
class LocaleTest {
    private static final String ENTITIES = """
{ID: 'floor', POSITION: [0, '-0.5', 0], COMPONENTS: {COLLIDER: {SHAPE: 'MESH', MESH: 'TRI.OBJ', FRICTION: 0.25}}},
{ID: 'lid', POSITION: [0, 1234.5, 0], COMPONENTS: {RIGIDBODY: {TYPE: 'DYNAMIC'}, COLLIDER: {SHAPE: 'CYLINDER', LAYERS: ['DEBRIS']}}},
{ID: 'bad', COMPONENTS: {COLLIDER: {SIZE: [-1.5, 1, 1], FRICTON: 1}}},
{ID: 'rail', COMPONENTS: {JOINT: {KIND: 'PRISMATIC', BODY2: 'lid', LIMITS: [-0.5, 1.5]}}}""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void filesAndOutputAreTheSameInAnyLocale(String tag) throws IOException {
        Files.writeString(
                folder.resolve("project.toml"),
                "[PHYSICS]\nGRAVITY = [0, -1.62, 0]\nTICK_RATE = '50.5'\nLAYERS = ['default', 'debris']\n");
        Files.writeString(folder.resolve("TRI.OBJ"), "v 0 0 0\nv 0 0 1.5\nv 1.5 0 0\nf 1 2 3\n");
        Run.scene(folder.resolve("a.scene.json"), ENTITIES);
        Run.scene(folder.resolve("broken.scene.json"), "\n".repeat(1200) + "{id: }");

        assertThat(transcript(Locale.forLanguageTag(tag)))
                .contains("\"cylinder\"", "1234.5", "line 1201")
                .isEqualTo(transcript(Locale.US));
    }

    private String transcript(Locale locale) throws IOException {
        Path scene = folder.resolve("a.scene.json");
        Path saved = folder.resolve("saved.scene.json");
        Locale usual = Locale.getDefault();
        Locale.setDefault(locale);
        try {
            return List.of(
                            Run.of("check", scene),
                            Run.of("check", folder.resolve("broken.scene.json")),
                            Run.of("simulate", scene, "--steps", 12),
                            Run.of("simulate", scene, "--steps", 12, "--json"),
                            Run.of("simulate", scene, "--steps", "many"),
                            Run.of("convert", scene, saved),
                            Run.of("backends"),
                            Run.of("compare", "--help"))
                    + Files.readString(saved);
        } finally {
            Locale.setDefault(usual);
            Files.deleteIfExists(saved);
        }
    }
}
