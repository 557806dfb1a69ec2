package dev.ballast.editor.settings;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.LayerNames;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.field.Subject;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.project.PhysicsSettings;
import java.util.List;

/** The names of the project's collision layers, and word of the pairs that do not collide. */
final class LayerSection extends Section {
    private final Document document;
    private final Subject settings;
    private final LayerNames names;
    private final OverrideNote note;

    LayerSection(Surroundings surroundings, Subject settings) {
        super("section-layers", "Layers", PhysicsSettings.LAYERS.help());
        this.settings = settings;
        document = surroundings.workspace().document();
        names = new LayerNames(surroundings);
        note = new OverrideNote(document, PhysicsSettings.LAYERS);
        rows().addAll(List.of(note, names));
    }

    void refresh() {
        names.show(settings);
        note.show(SettingsNotes.ofLayers(document.project(), document.scene()));
    }
}
