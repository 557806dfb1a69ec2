package dev.ballast.recording;

import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Something that the user did to a run. The same acts after the same steps give the same run. */
public sealed interface Act {
    void applyTo(Simulation simulation);

    /** Changes the scene. In another run than its own, a change that no longer fits is left out. */
    record Edit(List<SceneChange> changes) implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            Scene scene = simulation.frame().blueprint().authored();
            simulation.submit(Input.edit(scene.changesTo(applyTo(scene))));
        }

        public Scene applyTo(Scene scene) {
            Scene edited = scene;
            for (SceneChange change : changes) {
                try {
                    edited = change.applyTo(edited);
                } catch (IllegalArgumentException gone) {
                    // Its entity has been deleted or moved since.
                }
            }
            return edited;
        }

        /** Returns this edit without the values that a newer one has set in another way. */
        Edit yieldingTo(Edit newer) {
            Set<List<String>> taken = newer.changes.stream()
                    .flatMap(change -> valueSetBy(change).stream())
                    .collect(Collectors.toSet());
            return new Edit(changes.stream()
                    .filter(change -> valueSetBy(change).filter(taken::contains).isEmpty())
                    .toList());
        }

        private static Optional<List<String>> valueSetBy(SceneChange change) {
            if (change instanceof SceneChange.SetKey set) {
                return Optional.of(List.of(set.entity(), set.component(), set.key()));
            }
            if (change instanceof SceneChange.UnsetKey unset) {
                return Optional.of(List.of(unset.entity(), unset.component(), unset.key()));
            }
            return change instanceof SceneChange.SetSetting setting
                    ? Optional.of(List.of(setting.key()))
                    : Optional.empty();
        }
    }

    /** Replaces the project's settings, which may switch an engine. */
    record Settings(PhysicsSettings settings) implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.submit(Input.settings(settings));
        }
    }

    /** Pushes a body in the next step. The label is a verb for the timeline, as in "Poked". */
    record Touch(String label, String entity, Command command) implements Act {
        @Override
        public void applyTo(Simulation simulation) {
            simulation.push(command);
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
