package dev.ballast.simulation;

import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.SceneChange;
import java.util.List;
import java.util.function.Consumer;

/** Something done to a simulation from outside. The same scene and the same inputs at the same steps give the same run. */
public final class Input {
    private final String description;
    private final Consumer<Simulation> effect;
    private final boolean held;

    private Input(String description, Consumer<Simulation> effect) {
        this(description, effect, false);
    }

    private Input(String description, Consumer<Simulation> effect, boolean held) {
        this.description = description;
        this.effect = effect;
        this.held = held;
    }

    /**
     * Edits the running scene. It changes only what it names: only a change of position or rotation teleports. A change to a generated
     * entity, such as a bone or a part of a prefab, becomes an override on its owner. An entity that a mod vetoes is not added.
     */
    public static Input edit(List<? extends SceneChange> changes) {
        List<SceneChange> copy = List.copyOf(changes);
        return new Input("edit " + copy, simulation -> simulation.edit(copy));
    }

    /**
     * Replaces the project's settings. If they choose another backend, the world switches to it. A setting that the scene
     * overrides stays as the scene has it: change that by an {@link #edit}.
     */
    public static Input settings(PhysicsSettings settings) {
        return new Input("settings " + settings, simulation -> simulation.changeSettings(settings));
    }

    /** Replaces the project's components, as when a script has changed. A behaviour whose provider is new hands its state to its successor. */
    public static Input components(ComponentRegistry components) {
        return new Input("components", simulation -> simulation.changeComponents(components));
    }

    /** Switches this backend's dimension to it, until the settings choose anew. If it cannot start, the old one goes on. */
    public static Input backend(String id) {
        return new Input("backend " + id, simulation -> simulation.switchTo(id));
    }

    /** Gives a player, such as {@link Controls#LOCAL}, new controls from the next step on. They hold until the next ones. */
    public static Input controls(String player, Controls controls) {
        return new Input("controls of " + player + " " + controls, simulation -> simulation.control(player, controls));
    }

    static Input command(Command command) {
        return new Input(command.toString(), simulation -> simulation.enqueue(command), command.isLasting());
    }

    /** Makes the engines forget what a snapshot cannot save, as a restore does. */
    static Input restart() {
        return new Input("restart of the engines", Simulation::restartEngines);
    }

    /** Tells whether it is what became of a command that waited for an advance. */
    boolean wasHeld() {
        return held;
    }

    void applyTo(Simulation simulation) {
        effect.accept(simulation);
    }

    @Override
    public String toString() {
        return description;
    }
}
