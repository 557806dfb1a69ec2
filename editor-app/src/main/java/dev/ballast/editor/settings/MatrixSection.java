package dev.ballast.editor.settings;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Notices;
import dev.ballast.editor.field.Section;
import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The collision matrix, with the commands that set all of it. Settings have no history, so it has an Undo of its own. */
final class MatrixSection extends Section {
    private final SettingsSubject settings;
    private final LayerMatrix matrix = new LayerMatrix((a, b, collide) -> set(1 << a, 1 << b, collide));
    private final OverrideNote note;
    private final Notices refusal = new Notices("matrix-refusal");
    private final Hyperlink undo = Controls.link("matrix-undo", "Undo", this::undo);
    private final Deque<Layers> earlier = new ArrayDeque<>();
    private final Document document;
    private List<Integer> shown = List.of();

    MatrixSection(Document document, SettingsSubject settings) {
        super("section-matrix", "Collision Matrix", "Which layers collide with which.");
        this.document = document;
        this.settings = settings;
        note = new OverrideNote(document, PhysicsSettings.IGNORE);
        HBox commands = new HBox(
                14,
                Controls.link("matrix-all", "Tick all", () -> set(shownSet(), shownSet(), true)),
                Controls.link("matrix-none", "Clear all", () -> set(shownSet(), shownSet(), false)),
                undo);
        VBox body = new VBox(
                matrix,
                commands,
                Controls.paragraph("Ticked layers collide. A collider's own \"Collides with\" comes first.", "detail"));
        body.getStyleClass().addAll("aside", "matrix-body");
        rows().addAll(List.of(note, refusal, body));
        document.loadsProperty().addListener((value, before, after) -> earlier.clear());
    }

    void show(List<Integer> layers) {
        shown = layers;
        matrix.show(document.project().settings().layers(), layers);
        note.show(SettingsNotes.ofOverride(document.scene(), PhysicsSettings.IGNORE));
        undo.setDisable(earlier.isEmpty());
    }

    ObservableValue<Number> side() {
        return matrix.widthProperty();
    }

    private int shownSet() {
        return shown.stream().mapToInt(layer -> 1 << layer).sum();
    }

    private void set(int some, int others, boolean collide) {
        Layers before = document.project().settings().layers();
        attempt(old -> LayerEdits.setColliding(old, some, others, collide));
        if (!before.equals(document.project().settings().layers())) {
            earlier.push(before);
        }
    }

    /** Goes by number, since layers may have been renamed meanwhile. */
    private void undo() {
        Layers wanted = earlier.pop();
        attempt(old -> {
            PhysicsSettings result = old;
            for (int layer = 0; layer < Layers.COUNT; layer++) {
                int allowed = wanted.allowedFor(1 << layer);
                result = LayerEdits.setColliding(result, 1 << layer, allowed, true);
                result = LayerEdits.setColliding(result, 1 << layer, ~allowed, false);
            }
            return result;
        });
    }

    private void attempt(UnaryOperator<PhysicsSettings> change) {
        try {
            settings.change(change);
            refusal.show(List.of());
        } catch (IllegalArgumentException e) {
            refusal.show(List.of(new Notices.Notice(Notices.Tone.ERROR, String.valueOf(e.getMessage()))));
        }
        show(shown);
    }
}
