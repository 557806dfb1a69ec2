package dev.ballast.standalone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ballast.backend.Backends;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PlayableFolderTest {
    private static final String CRATE = "{id: 'a', components: {rigidBody: {}, collider: {}}}";
    private static final List<String> JARS = List.of(
            "ballast-core-1.jar",
            "ballast-jolt-1.jar",
            "jolt-jni-Linux64-1.jar",
            "ballast-bullet-1.jar",
            "Libbulletjme-Linux64-1.jar",
            "ballast-box2d-1.jar",
            "gdx-1.jar",
            "gdx-box2d-1.jar",
            "ballast-dyn4j-1.jar",
            "dyn4j-1.jar");

    @TempDir
    Path folder;

    private Path root;
    private Path out;
    private Plugins plugins;
    private Installation installation;

    @BeforeEach
    void makeAProject() throws IOException {
        root = folder.resolve("game");
        out = folder.resolve("my $(game) é");
        plugins = new Plugins(folder.resolve("user"), Backends.installed());
        put("project.toml", "[physics]\nbackend_3d = 'bullet'\nbackend_2d = 'dyn4j'");
        List<Path> jars = new ArrayList<>();
        for (String jar : JARS) {
            jars.add(Files.createFile(folder.resolve(jar)));
        }
        installation = new Installation(jars, List.of(), Optional.empty());
    }

    private void put(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }

    private void scene(String name, String entities) throws IOException {
        put(name + SceneFile.ENDING, "{format: 'ballast-scene', version: 1, entities: [" + entities + "]}");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aModIsShippedOnceWithoutWhatItsLinksLeadToAndOneThatIsOffNotAtAll() throws IOException {
        scene("main", "");
        for (String id : List.of("on", "off")) {
            Files.writeString(
                    Files.createDirectories(root.resolve("mods/" + id + "/assets"))
                            .resolveSibling("mod.toml"),
                    "id = '" + id + "'\nversion = '1'");
        }
        Path own = Files.writeString(
                Files.createDirectories(folder.resolve("private")).resolve("note.txt"), "Mine");
        Files.createSymbolicLink(root.resolve("mods/on/assets/folder"), own.getParent());
        Files.createSymbolicLink(root.resolve("mods/on/assets/file.txt"), own);

        try (ModSet mods =
                ModSelection.in(root.resolve("mods")).withOff(List.of("off")).start(false)) {
            PlayableFolder.write(
                    plugins.equip(mods.addTo(ProjectFile.projectOf(root))),
                    ProjectScenes.toStartWith(root),
                    plugins,
                    installation,
                    out);
        }

        assertThat(out.resolve("project/mods")).doesNotExist();
        assertThat(out.resolve("project/.start-mods").toFile().list()).containsExactly("on");
        assertThat(out.resolve("project/.start-mods/on").toFile().list()).containsExactly("mod.toml");
    }

    private PlayableFolder export() throws IOException {
        return PlayableFolder.write(
                plugins.equip(ProjectFile.projectOf(root)),
                ProjectScenes.toStartWith(root),
                plugins,
                installation,
                out);
    }

    private String[] libraries() {
        return out.resolve("lib").toFile().list();
    }

    @Test
    void itHoldsOnlyTheEnginesInUseAndAnExportReplacesTheLast() throws IOException {
        scene("main", CRATE);
        put(".git/config", "private");
        export();
        assertThat(libraries())
                .containsExactlyInAnyOrder("ballast-core-1.jar", "ballast-bullet-1.jar", "Libbulletjme-Linux64-1.jar");
        assertThat(out.resolve("project/.git")).doesNotExist();

        Files.writeString(out.resolve("read me.txt"), "mine");
        scene("a-prefab", CRATE);
        scene("main", "{id: 'flat', components: {space2d: {}, prefab: {scene: 'a-prefab.scene.json'}}}");
        export();
        assertThat(libraries()).containsExactlyInAnyOrder("ballast-core-1.jar", "ballast-dyn4j-1.jar", "dyn4j-1.jar");
        assertThat(out.resolve("read me.txt")).exists();

        scene("main", "{id: 'nothing'}");
        scene("a-prefab", "");
        assertThat(export().summary()).contains("main.scene.json with no physics engine");
        assertThat(libraries()).containsExactly("ballast-core-1.jar");
    }

    @Test
    void anExportInsideTheProjectIsNoPartOfTheNext() throws IOException {
        scene("main", CRATE);
        out = root.resolve("build");
        export();
        export();

        assertThat(out.resolve("project/build")).doesNotExist();
    }

    @Test
    void whatCannotBeExportedIsRefusedAndNothingIsTouched() throws IOException {
        scene("main", CRATE);
        Files.writeString(Files.createDirectory(out).resolve("lib"), "precious");
        assertThatIOException()
                .isThrownBy(this::export)
                .withMessageContaining("neither an empty folder nor an earlier export");
        assertThat(out.resolve("lib")).hasContent("precious");

        out = folder;
        assertThatIOException().isThrownBy(this::export).withMessageContaining("holds the project itself");
        out = folder.resolve("new");
        put("scripts/A.java", "class A {}");
        assertThatIOException().isThrownBy(this::export).withMessageContaining("trusted");
        Files.delete(root.resolve("project.toml"));
        assertThatIOException().isThrownBy(this::export).withMessageContaining("has no project.toml");
        assertThat(out).doesNotExist();
    }

    @Test
    @Tag("ui")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs the launcher for sh.")
    void theFolderPlaysTheProjectWithItsScriptsOnItsOwnEngine() throws Exception {
        scene("it's `main`", CRATE.replace("collider: {}", "collider: {}, 'script:Say': {}"));
        put(
                "scripts/Say.java",
                "public class Say extends dev.ballast.script.Script { protected void onStart() { log(\"Engines: \" + simulation().blueprint().project().backends().all().size()); } }");
        plugins.trust().answerForThisRun(root, true);
        installation = new Installation(
                Installation.running().libraries().stream()
                        .filter(Files::exists)
                        .map(this::asJar)
                        .toList(),
                List.of(),
                Optional.empty());
        ProcessBuilder launch = new ProcessBuilder(export().launcher().toString(), "--steps", "5")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("said").toFile());
        launch.environment().put("JAVA_HOME", System.getProperty("java.home"));
        launch.environment()
                .put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -Dballast.config=" + folder.resolve("user"));
        Process player = launch.start();
        try {
            assertThat(player.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            player.destroyForcibly();
        }

        assertThat(folder.resolve("said")).content().contains("Bullet", "Engines: 1");
        assertThat(player.exitValue()).isZero();
    }

    /** In a build, some of the modules are still folders. */
    private Path asJar(Path entry) {
        if (!Files.isDirectory(entry)) {
            return entry;
        }
        Path jar = folder.resolve(
                "ballast-" + entry.getParent().getParent().getFileName() + "-" + Math.abs(entry.hashCode()) + ".jar");
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "-c0f", jar.toString(), "-C", entry.toString(), "."))
                .isZero();
        return jar;
    }
}
