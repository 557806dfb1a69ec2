package dev.ballast.editor.settings;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.editor.field.Notices.Notice;
import dev.ballast.editor.field.Notices.Tone;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Data;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a user should know beside a setting: that it names a missing engine, or that the scene outranks it. */
final class SettingsNotes {
    private SettingsNotes() {}

    static List<Notice> ofEngine(Project project, Scene scene, Dimension dimension) {
        Property<String> key = PhysicsSettings.backend(dimension);
        String wanted = project.settings().get(key);
        Optional<BackendManifest> used =
                project.backends().choose(dimension, wanted).map(Backend::manifest);
        List<Notice> notes = new ArrayList<>();
        if (used.isEmpty()) {
            notes.add(new Notice(
                    Tone.ERROR,
                    "No " + dimension.label() + " engine is installed. You can edit " + dimension.label()
                            + " bodies, but not play them."));
        } else if (!wanted.isEmpty() && !used.get().id().equalsIgnoreCase(wanted)) {
            notes.add(new Notice(
                    Tone.WARNING,
                    "project.toml names the engine " + Data.describe(wanted) + ", which is not installed for "
                            + dimension.label() + ". " + used.get().displayName() + " runs in its place."));
        }
        notes.addAll(ofOverride(scene, key));
        return notes;
    }

    static List<Notice> ofFailures(Project project) {
        return project.backends().failures().stream()
                .map(failure -> new Notice(Tone.WARNING, failure))
                .toList();
    }

    static List<Notice> ofLayers(Project project, Scene scene) {
        List<Notice> notes = new ArrayList<>(ofOverride(scene, PhysicsSettings.LAYERS));
        project.settings().layers().problems().forEach(problem -> notes.add(Notice.of(problem)));
        return notes;
    }

    static List<Notice> ofOverride(Scene scene, Property<?> property) {
        if (scene.settings().find(property).isEmpty()) {
            return List.of();
        }
        String unit = property.unit(scene.settings(), Dimension.THREE_D).symbol();
        String value = (Data.describe(scene.settings().data(property)) + " " + unit).strip();
        return List.of(new Notice(Tone.INFO, "The open scene overrides this with " + value + "."));
    }
}
