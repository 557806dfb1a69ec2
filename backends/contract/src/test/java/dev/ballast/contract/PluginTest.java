package dev.ballast.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.RigidBody;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Backends that come in jars, compiled here so that they are on no class path. */
class PluginTest {
    private static final String SOURCE = """
            import dev.ballast.backend.*;
            public class %s implements Backend {
                static { %s }
                public BackendManifest manifest() {
                    return BackendManifest.of("%s", "Plugin", "1.0", dev.ballast.geometry.Dimension.THREE_D, %d)
                            .withComponentPrefix("plugin:");
                }
                public java.util.Set<Capability> capabilities() { return java.util.Set.of(); }
                public World createWorld(WorldSettings settings) {
                    return dev.ballast.contract.RecordingBackend.of("a.b", manifest().dimension()).createWorld(settings);
                }
            }
            """;

    @TempDir
    Path folder;

    private void writeJar(String name, String id, int apiVersion, String onLoad) throws IOException {
        writeJar(
                name,
                SOURCE.formatted(name, onLoad, id, apiVersion),
                ("# the backend\r\n" + name).getBytes(StandardCharsets.UTF_8));
    }

    private void writeAlteredJar(String name, String code, String instead, Charset charset) throws IOException {
        String text = SOURCE.formatted(name, "", "org.example." + name.toLowerCase(Locale.ROOT), 1)
                .replace(code, instead);
        writeJar(name, text, ("\uFEFF" + name).getBytes(charset));
    }

    private void writeJar(String name, String text, byte[] serviceFile) throws IOException {
        Path source = Files.writeString(folder.resolve(name + ".java"), text);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name + ".jar")))) {
            jar.putNextEntry(new JarEntry(name + ".class"));
            jar.write(Files.readAllBytes(folder.resolve(name + ".class")));
            jar.putNextEntry(new JarEntry("META-INF/services/" + Backend.class.getName()));
            jar.write(serviceFile);
        }
    }

    @Test
    void aBackendInAJarRunsAWorldAndItsOwnComponentsAreNeverSaved() throws IOException {
        writeJar("Good", "org.example.good", 1, "");
        Project project = Project.defaults()
                .withBackends(Backends.installed().withJarsIn(folder))
                .withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, "org.example.good"));
        Scene scene = Scene.of(Entity.of("body").with(RigidBody.COMPONENT).withData("plugin:handle", "index", 7));
        try (Simulation simulation = Simulation.start(scene, project)) {
            simulation.step();
            assertThat(simulation
                            .frame()
                            .backend(Dimension.THREE_D)
                            .orElseThrow()
                            .id())
                    .isEqualTo("org.example.good");
            assertThat(simulation
                            .frame()
                            .body("body")
                            .orElseThrow()
                            .linearVelocity()
                            .y())
                    .isCloseTo(-9.81 / 60, within(1e-9));
        }
        assertThat(SceneFile.toText(scene, project.components())).doesNotContain("plugin:");
    }

    @Test
    void eachBadJarIsNamedAndLeavesTheInstalledBackendsAsTheyWere() throws IOException {
        writeJar("Duplicate", "jolt", 1, "");
        writeJar("Future", "org.example.future", 99, "");
        writeJar("Nameless", "solver", 1, "");
        writeJar("Throwing", "org.example.throwing", 1, "if (true) throw new IllegalStateException(\"no licence\");");
        Files.writeString(folder.resolve("Torn.jar"), "not a zip file");
        Backends installed = Backends.installed();
        Backends after = installed.withJarsIn(folder);
        assertThat(after.all()).isEqualTo(installed.all());
        assertThat(after.failures())
                .satisfiesExactly(
                        failure -> assertThat(failure).contains("Duplicate.jar", "\"jolt\" is already taken"),
                        failure -> assertThat(failure).contains("Future.jar", "version 99"),
                        failure -> assertThat(failure).contains("Nameless.jar", "reverse-DNS"),
                        failure -> assertThat(failure).contains("Throwing.jar", "no licence"),
                        failure -> assertThat(failure).contains("Torn.jar", "not a readable jar"));
        assertThat(Blueprint.of(Scene.empty(), Project.defaults().withBackends(after))
                        .problems())
                .hasSize(5)
                .noneMatch(Problem::isError);
    }

    @Test
    void aServiceFileMayHaveAByteOrderMarkAndWhateverABackendAnswersIsReported() throws IOException {
        writeAlteredJar(
                "Asserting",
                "return java.util.Set.of();",
                "throw new AssertionError(\"to do\");",
                StandardCharsets.UTF_8);
        writeAlteredJar("Nowhere", "dev.ballast.geometry.Dimension.THREE_D", "null", StandardCharsets.UTF_8);
        writeAlteredJar("Wide", "", "", StandardCharsets.UTF_16LE);

        Backends found = Backends.of().withJarsIn(folder);

        assertThat(found.all()).extracting(backend -> backend.manifest().id()).containsExactly("org.example.wide");
        assertThat(found.failures())
                .satisfiesExactly(
                        failure -> assertThat(failure).contains("Asserting.jar", "to do"),
                        failure -> assertThat(failure).contains("Nowhere.jar", "null for its dimension"));
    }

    @Test
    void aGameRegistersReplacesAndRemovesBackendsInCode() {
        Backend mine = RecordingBackend.of("org.example.mine", Dimension.TWO_D);
        Backend standIn = RecordingBackend.of("bullet", Dimension.THREE_D);
        Backends backends = Backends.installed().with(mine).without("jolt").replacing(standIn);
        assertThat(backends.choose(Dimension.THREE_D, "jolt")).containsSame(standIn);
        assertThat(backends.choose(Dimension.TWO_D, "org.example.mine")).containsSame(mine);
        assertThatThrownBy(() -> backends.with(mine)).hasMessageContaining("already taken");
        assertThatThrownBy(() -> backends.with(RecordingBackend.of("jolt", Dimension.THREE_D)))
                .hasMessageContaining("reserved");
    }
}
