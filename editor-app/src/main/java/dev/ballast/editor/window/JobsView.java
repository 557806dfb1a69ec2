package dev.ballast.editor.window;

import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.job.Jobs;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** The running jobs, each with its progress and a way to end it. */
final class JobsView extends HBox {
    private final Jobs jobs;

    JobsView(Jobs jobs) {
        super(18);
        this.jobs = jobs;
        setId("status-jobs");
        getStylesheets().add(Theme.COMMANDS_STYLESHEET);
        managedProperty().bind(Bindings.isNotEmpty(getChildren()));
        jobs.running()
                .subscribe(() -> getChildren()
                        .setAll(jobs.running().stream().map(JobsView::row).toList()));
        sceneProperty()
                .subscribe((none, scene) -> Optional.ofNullable(scene)
                        .ifPresent(window -> window.addEventFilter(KeyEvent.KEY_PRESSED, this::cancelWatchedOnEscape)));
    }

    private void cancelWatchedOnEscape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && !(event.getTarget() instanceof TextInputControl)) {
            jobs.running().stream()
                    .filter(job -> job.keep().isPresent())
                    .findFirst()
                    .ifPresent(job -> {
                        job.cancel();
                        event.consume();
                    });
        }
    }

    private static Node row(Job job) {
        Label label = new Label();
        label.setId("job-label");
        label.textProperty().bind(job.labelProperty());
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(job.progressProperty());
        HBox row = new HBox(bar);
        row.getStyleClass().add("job");
        job.keep().ifPresent(keep -> row.getChildren().add(button("job-keep", "Keep", keep)));
        // The label changes its width, so it comes last and the buttons stay under the pointer.
        row.getChildren()
                .addAll(button("job-cancel", job.keep().isPresent() ? "Cancel (Esc)" : "Cancel", job::cancel), label);
        return row;
    }

    private static Button button(String id, String text, Runnable effect) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> effect.run());
        return TabStop.of(button);
    }
}
