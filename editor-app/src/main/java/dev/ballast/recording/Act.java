package dev.ballast.recording;

import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Something that the user did to a run. The same acts after the same steps give the same run. */
public sealed interface Act {
    void applyTo(Simulation simulation);

    /**
     * Changes the scene. In another run than its own, a change that no longer fits is left out.
     *
     * @param origin the scene that the changes were made in
     * @param undoStep the number of the undo step that it is part of, or 0
     */
    record Edit(List<SceneChange> changes, Scene origin, long undoStep) implements Act {
        public Edit(List<SceneChange> changes) {
            this(changes, Scene.empty(), 0);
        }

        public static Edit between(Scene before, Scene after, long undoStep) {
            return new Edit(before.changesTo(after), before, undoStep);
        }

        @Override
        public void applyTo(Simulation simulation) {
            Scene scene = simulation.frame().blueprint().authored();
            simulation.submit(Input.edit(scene.changesTo(applyTo(scene))));
        }

        public Scene applyTo(Scene scene) {
            Scene edited = scene;
            for (SceneChange change : changes) {
                try {
                    edited = OverrideMerge.isNeededBy(change)
                            ? OverrideMerge.apply(change, origin, edited)
                            : change.applyTo(edited);
                } catch (IllegalArgumentException gone) {
                    // Its entity has been deleted or moved since.
                }
            }
            return edited;
        }

        /** Returns the part of this edit that some changes make up, if there are any. */
        Optional<Edit> only(Predicate<SceneChange> wanted) {
            List<SceneChange> part = changes.stream().filter(wanted).toList();
            return part.isEmpty() ? Optional.empty() : Optional.of(new Edit(part, origin, undoStep));
        }

        /** Returns a test for the changes that set a value which this edit sets too. */
        Predicate<SceneChange> rivals() {
            Set<Subject> taken = changes.stream()
                    .filter(change -> !OverrideMerge.isNeededBy(change))
                    .flatMap(change -> Subject.of(change).stream())
                    .collect(Collectors.toSet());
            return change -> Subject.of(change).filter(taken::contains).isPresent();
        }
    }

    /** Replaces the project's settings, which may switch an engine. */
    record Settings(PhysicsSettings settings) implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.submit(Input.settings(settings));
        }
    }

    /** Replaces the project's components, as its scripts have changed. One that no longer compiles goes on as it was, and keeps its state. */
    record Reload(ComponentRegistry components) implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            ComponentRegistry next = components;
            for (ComponentType running :
                    simulation.blueprint().project().components().types()) {
                if (next.find(running.name()).isEmpty()
                        && !next.whyMissing(running.name()).isEmpty()) {
                    next = next.with(running);
                }
            }
            simulation.submit(Input.components(next));
        }
    }

    /** Pushes a body in the next step. The label is a verb for the timeline, as in "Poked". */
    record Touch(String label, String entity, Command command) implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.push(command);
        }
    }

    /** Changes what the keyboard's player asks for. */
    record Control(Controls controls) implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.submit(Input.controls(Controls.LOCAL, controls));
        }
    }

    /** Makes the engines forget what a snapshot of theirs lacks, as going back to one did. */
    record Restart() implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.restore(simulation.save());
        }
    }
}
