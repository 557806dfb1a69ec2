package dev.ballast.editor.inspector;

import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.FormRow;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.play.Touches;
import dev.ballast.editor.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.util.Duration;

/** What the selected entity is doing, while the scene plays. It follows at a pace that the eye can read. */
final class LiveSection extends Section {
    private final Workspace workspace;
    private final PauseTransition pause = new PauseTransition(Duration.millis(100));
    private final Map<String, Label> values = new LinkedHashMap<>();

    LiveSection(Workspace workspace) {
        super("section-live", "Live", "What the running simulation reports. It is never saved.");
        this.workspace = workspace;
        getStyleClass().add("live");
        pause.setOnFinished(event -> refresh());
        // Playing a transition that is under way does nothing, so many frames make one refresh.
        workspace.playback().frameProperty().addListener((value, before, after) -> pause.play());
        workspace.playback().touchesProperty().addListener((value, before, after) -> pause.play());
        refresh();
    }

    void refresh() {
        List<String> selected = workspace.document().selection().ids();
        Playback playback = workspace.playback();
        Optional<String> sole = selected.size() == 1 ? Optional.of(selected.get(0)) : Optional.empty();
        playback.watchTouchesOf(sole);
        Map<String, String> lines = sole.flatMap(id -> playback.frameProperty()
                        .get()
                        .filter(frame -> frame.blueprint().scene().contains(id))
                        .map(frame -> Readout.of(
                                frame,
                                playback.touchesProperty()
                                        .get()
                                        .filter(touches -> touches.entity().equals(id))
                                        .orElse(Touches.none(id)),
                                playback.timeline()
                                        .momentProperty()
                                        .get()
                                        .flatMap(moment -> moment.readings().load(id)))))
                .orElse(Map.of());
        Controls.show(this, !lines.isEmpty());

        if (!values.keySet().equals(lines.keySet())) {
            values.clear();
            rows().clear();
            lines.keySet().forEach(this::addRow);
        }
        values.forEach((name, label) -> label.setText(lines.get(name)));
    }

    private void addRow(String name) {
        Label value = new Label();
        value.setId("live-" + name.replaceFirst(" \\(.*", "").replace(' ', '-').toLowerCase(Locale.ROOT));
        values.put(name, value);
        rows().add(FormRow.of(name, value));
    }
}
