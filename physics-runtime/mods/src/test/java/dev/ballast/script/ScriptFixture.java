package dev.ballast.script;

import dev.ballast.component.Collider;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.script.internal.ScriptComponents;
import dev.ballast.script.internal.ScriptSources;
import dev.ballast.simulation.LiveValues;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A project in a folder of its own, whose scripts are written by the test. */
abstract class ScriptFixture {
    static final Entity FLOOR = at("floor", 0, -0.5).with(Collider.SIZE, new Vector3d(40, 1, 40));

    @TempDir
    Path root;

    Simulation simulation;

    @AfterEach
    void close() {
        if (simulation != null) {
            simulation.close();
        }
    }

    static Entity at(String id, double x, double y) {
        return Entity.of(id).with(Entity.POSITION, new Vector3d(x, y, 0));
    }

    static Entity scripted(Entity entity, String script) {
        return entity.with(Component.named(ScriptComponents.PREFIX + script));
    }

    /** Writes a script whose members begin on line 2. */
    void script(String name, String members) throws IOException {
        write(
                name,
                "import dev.ballast.script.*; import dev.ballast.simulation.*; import org.joml.*; public class " + name
                        + " extends Script {\n" + members + "\n}");
    }

    void write(String name, String text) throws IOException {
        Files.writeString(
                Files.createDirectories(root.resolve(ScriptSources.FOLDER)).resolve(name + ".java"), text);
    }

    ComponentRegistry compiled() {
        return Scripts.compile(Project.defaults().withRoot(root))
                .addTo(Project.defaults().components());
    }

    void start(Entity... entities) {
        simulation = Simulation.start(Scene.of(entities), Project.defaults().withComponents(compiled()));
    }

    void step(int steps) {
        IntStream.range(0, steps).forEach(step -> simulation.step());
    }

    /** Returns what the inspector shows of an entity's script in play. */
    Map<String, String> live(String id, String script) {
        ComponentType type = simulation
                .blueprint()
                .project()
                .components()
                .find(ScriptComponents.PREFIX + script)
                .orElseThrow();
        return ((LiveValues) simulation.frame().stateOf(id, type).orElseThrow()).liveValues();
    }

    List<String> messages() {
        return simulation.problems().stream().map(Problem::message).toList();
    }
}
