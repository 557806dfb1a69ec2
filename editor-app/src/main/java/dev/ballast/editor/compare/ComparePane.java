package dev.ballast.editor.compare;

import atlantafx.base.theme.Styles;
import dev.ballast.comparison.Tolerance;
import dev.ballast.comparison.Trial;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.job.Job;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The Compare tab: what to compare, how far that has come, and the report. */
final class ComparePane extends BorderPane {
    private final Comparer comparer;
    private final AmountField seconds =
            new AmountField("compare-seconds", "for", Trial.DEFAULT_SECONDS, 3600, "s,", "The duration");
    private final AmountField centimetres = new AmountField(
            "compare-tolerance",
            "to within",
            100 * Tolerance.DEFAULT.metres(),
            100_000,
            "cm",
            "The tolerance of position");
    private final AmountField degrees =
            new AmountField("compare-turn", "and", Tolerance.DEFAULT.degrees(), 180, "°", "The tolerance of rotation");
    private final Label refusal = Controls.paragraph("");
    private final ProgressBar progress = new ProgressBar();

    ComparePane(Comparer comparer, Action export) {
        this.comparer = comparer;
        setId("compare");
        setMinSize(0, 0);
        getStylesheets().add(Stylesheets.of(ComparePane.class, "compare.css"));
        refusal.setId("compare-refusal");
        refusal.textProperty().subscribe(text -> Controls.show(refusal, !text.isEmpty()));
        setTop(new VBox(bar(export), refusal));
        Node report = new ReportView(comparer);
        Label invitation = Controls.paragraph(
                "Runs this scene on every engine, shows the others as ghosts, and tells real differences from chaos."
                        + " During play it compares that run, with your edits and touches.",
                "invitation");
        comparer.comparisonProperty().subscribe(latest -> setCenter(latest.isPresent() ? report : invitation));
    }

    void compare() {
        Optional<String> mistake = Stream.of(seconds, centimetres, degrees)
                .flatMap(field -> field.mistake().stream())
                .findFirst();
        refusal.setText(mistake.orElse(""));
        if (mistake.isEmpty()) {
            comparer.compare(
                    seconds.amount().orElseThrow(),
                    new Tolerance(
                            centimetres.amount().orElseThrow() / 100,
                            degrees.amount().orElseThrow()));
        }
    }

    private HBox bar(Action export) {
        Button start = button("compare-start", "Compare", this::compare);
        start.getStyleClass().add(Styles.ACCENT);
        Button cancel = button(
                "compare-cancel", "Cancel", () -> comparer.jobProperty().get().ifPresent(Job::cancel));
        Button save = button("compare-export", "Export HTML…", export::run);
        save.disableProperty().bind(export.enabled().map(enabled -> !enabled));
        Stream.of(seconds, centimetres, degrees).forEach(field -> field.setOnEnter(this::compare));

        comparer.jobProperty().subscribe(job -> {
            Stream.of(progress, cancel).forEach(node -> Controls.show(node, job.isPresent()));
            start.setDisable(job.isPresent());

            progress.progressProperty().unbind();
            progress.setProgress(0);
            job.ifPresent(running -> progress.progressProperty().bind(running.progressProperty()));
        });
        HBox bar =
                new HBox(start, seconds, centimetres, degrees, Controls.stretch(new Region()), progress, cancel, save);
        bar.setId("compare-bar");
        return bar;
    }

    private static Button button(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }
}
