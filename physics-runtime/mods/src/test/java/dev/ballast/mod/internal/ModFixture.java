package dev.ballast.mod.internal;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.Mods;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project with one scene, and a folder of mods beside it. JSON and TOML are written here with single quotes. */
abstract class ModFixture {
    static final String HEAVY =
            "{ 'op': 'modifyComponent', 'entity': 'door', 'component': 'rigidBody', 'properties': { 'mass': %d } }";

    static final Scene BASE = Scene.of(
                    Entity.of("floor")
                            .with(Collider.SIZE, new Vector3d(20, 1, 20))
                            .with(Entity.POSITION, new Vector3d(0, -0.5, 0)),
                    Entity.of("door")
                            .with(Entity.NAME, "Door")
                            .with(RigidBody.MASS, 20.0)
                            .with(Collider.COMPONENT)
                            .with(Entity.POSITION, new Vector3d(0, 1, 0)),
                    Entity.of("crates"))
            .add(Entity.of("crate").with(Collider.COMPONENT).with(Entity.POSITION, new Vector3d(5, 0.5, 0)), "crates");

    final List<String> logged = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    private final Logger log = Logger.getLogger(Mods.class.getName());
    private final List<ModSet> started = new ArrayList<>();

    @BeforeEach
    final void writeProject() throws IOException {
        write("game/project.toml", "");
        write("game/levels/yard.scene.json", "");
        SceneFile.write(sceneFile(), BASE, Project.defaults().components());
        Files.createDirectories(home.resolve("mods"));
        log.setLevel(Level.ALL);
        log.setFilter(record -> !logged.add(record.getMessage()));
    }

    @AfterEach
    final void stopMods() {
        started.forEach(ModSet::close);
        log.setFilter(null);
    }

    Path sceneFile() {
        return home.resolve("game/levels/yard.scene.json");
    }

    ModSelection all() {
        return ModSelection.in(home.resolve("mods"));
    }

    Path write(String path, String text) throws IOException {
        Files.createDirectories(home.resolve(path).getParent());
        return Files.writeString(home.resolve(path), text);
    }

    void mod(String id, String... moreLines) throws IOException {
        write("mods/" + id + "/mod.toml", "id = '" + id + "'\nversion = '1'\n" + String.join("\n", moreLines));
    }

    void patch(String id, String... operations) throws IOException {
        write(
                "mods/" + id + "/patches/yard.patch.json",
                "{ 'format': 'ballast-patch', 'version': 1, 'scene': 'levels/yard.scene.json', 'operations': ["
                        + String.join(",\n", operations) + "] }");
    }

    /** Writes a mod whose entry point logs each call. Its initialise and its enable go on with some statements. */
    void codeMod(String id, String initialise, String enable, String... moreLines) throws IOException {
        mod(id, "entry_point = '" + id + ".Main'", String.join("\n", moreLines));
        write("mods/" + id + "/src/" + id + "/Main.java", """
                package %s;
                import dev.ballast.mod.*;
                import dev.ballast.scene.*;
                public class Main implements Mod {
                    ModContext c;
                    public void initialise(ModContext context) { c = context; c.log("initialise"); %s }
                    public void enable() { c.log("enable"); %s }
                    public void disable() { c.log("disable"); }
                    public void shutDown() { c.log("shutDown"); }
                }
                """.formatted(id, initialise, enable));
    }

    ModSet start(ModSelection selection, boolean trusted) throws IOException {
        started.add(selection.start(trusted));
        return started.get(started.size() - 1);
    }

    Project project(ModSet mods) throws IOException {
        return mods.addTo(ProjectFile.projectOf(home.resolve("game")));
    }

    PatchedScene load(ModSelection selection) throws IOException {
        return PatchedScene.read(sceneFile(), project(start(selection, true)));
    }

    static List<String> warningsOf(PatchedScene read) {
        return read.project().problems().stream().map(Problem::message).toList();
    }
}
