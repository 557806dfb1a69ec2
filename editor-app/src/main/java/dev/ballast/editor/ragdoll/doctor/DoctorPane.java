package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.editor.control.Severities;
import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** The doctor's buttons, its verdict and its findings. Making it declares the doctor's actions. */
public final class DoctorPane extends VBox {
    private final Workspace workspace;
    private final Doctor doctor;
    private final ButtonBase examine;
    private final ButtonBase fixAll;
    private final Button cancel = new Button("Cancel");
    private final Label verdict = new Label();
    private final VBox rows = new VBox();

    /** {@code reveal} brings the pane into view, for an examination that was started from a menu. */
    public DoctorPane(Workspace workspace, ObservableValue<Optional<String>> ragdollId, Runnable reveal) {
        this.workspace = workspace;
        doctor = new Doctor(workspace, ragdollId);
        examine = Controls.actionButton(
                workspace.actions().get("doctor-examine"),
                "Examine",
                "Checks the ragdoll at rest, and a limp copy in all four tests of the bench.");
        fixAll = Controls.actionButton(
                workspace.actions().get("doctor-fix-all"),
                "Fix All",
                "Applies every fix in one undo step, and examines again.");
        cancel.setId("doctor-cancel");
        cancel.setOnAction(event -> doctor.cancel());
        for (ButtonBase button : List.of(examine, cancel, fixAll)) {
            button.setMinWidth(USE_PREF_SIZE);
            button.setPrefWidth(USE_COMPUTED_SIZE);
            HBox.setHgrow(button, Priority.NEVER);
        }
        verdict.setId("doctor-verdict");
        Label title = new Label("Doctor");
        title.getStyleClass().add("column-title");
        HBox heading = new HBox(title, Controls.stretch(verdict));
        HBox buttons = new HBox(examine, cancel, fixAll);
        Stream.of(heading, buttons).forEach(line -> line.getStyleClass().add("line"));
        rows.setId("doctor-findings");
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        TabStop.forReading(scroll);
        scroll.setMinHeight(0);
        setVgrow(scroll, Priority.ALWAYS);
        setMinHeight(0);
        getStyleClass().add("lines");
        getChildren().addAll(heading, buttons, scroll);
        doctor.stateProperty().subscribe(state -> {
            show(state, doctor.findingsProperty().get());
            if (state == Doctor.State.EXAMINING) {
                reveal.run();
            }
        });
    }

    private void show(Doctor.State state, List<Problem> findings) {
        boolean fresh = state == Doctor.State.FRESH;
        Controls.show(examine, state != Doctor.State.EXAMINING);
        Controls.show(cancel, state == Doctor.State.EXAMINING);
        Controls.show(fixAll, fresh && findings.size() > 1);
        verdict.setText(
                switch (state) {
                    case NONE -> "";
                    case EXAMINING -> "Examining…";
                    case STALE -> "Out of date";
                    case FRESH ->
                        findings.isEmpty()
                                ? "Nothing is wrong"
                                : findings.size() + (findings.size() == 1 ? " finding" : " findings");
                });
        verdict.setGraphic(
                state == Doctor.State.STALE
                        ? new FontIcon(MaterialDesignH.HISTORY)
                        : fresh && findings.isEmpty() ? new FontIcon(MaterialDesignC.CHECK_CIRCLE) : null);
        verdict.getStyleClass().setAll("label", state.name().toLowerCase(Locale.ROOT));
        rows.getChildren()
                .setAll(findings.stream().map(finding -> rowOf(finding, fresh)).toList());
        if (findings.isEmpty()) {
            rows.getChildren()
                    .add(Controls.paragraph(
                            switch (state) {
                                case NONE, EXAMINING ->
                                    "Looks for jitter, stretched joints, broken limits, bad masses and overlaps, and offers fixes.";
                                case STALE -> "The ragdoll or its settings have changed since it was found sound.";
                                case FRESH -> "It starts calmly, holds together and comes to rest in all four tests.";
                            },
                            "muted"));
        }
    }

    private Node rowOf(Problem finding, boolean fresh) {
        Label bone = new Label(
                finding.entity()
                        .flatMap(workspace.document().scene()::find)
                        .map(Entity::displayName)
                        .orElse(""),
                Severities.icon(List.of(finding)));
        bone.getStyleClass().add("bone");
        VBox row = new VBox(bone, Controls.paragraph(finding.message()));
        finding.fixes().stream().limit(1).forEach(fix -> {
            Button button = new Button(fix.label());
            button.getStyleClass().add("fix");
            button.setWrapText(true);
            button.setMinHeight(USE_PREF_SIZE);
            button.setDisable(!fresh);
            button.setOnAction(event -> doctor.fix(List.of(finding)));
            row.getChildren().add(button);
        });
        row.getStyleClass().add("finding");
        row.setOpacity(fresh ? 1 : 0.5);
        row.setOnMouseClicked(
                event -> finding.entity().ifPresent(id -> workspace.document().select(Selection.of(id))));
        return row;
    }
}
