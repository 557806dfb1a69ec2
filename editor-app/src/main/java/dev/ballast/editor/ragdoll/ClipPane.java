package dev.ballast.editor.ragdoll;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.control.FirstRow;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.SearchPopup;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.ragdoll.internal.limits.ClipCheck;
import dev.ballast.scene.Interval;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Chooses a clip, scrubs it, and lists the limits that it breaks. */
final class ClipPane extends VBox {
    private final Document document;
    private final ClipScrubber scrubber;
    private final Button chooser = new Button("", new FontIcon(MaterialDesignM.MENU_DOWN));
    private final Slider slider = new Slider();
    private final Pane spans = new Pane();
    private final Button leave;
    private final Label verdict = new Label();
    private final Hyperlink widenAll;
    private final ListView<ClipCheck.Finding> findings = new ListView<>();
    private boolean refreshing;

    ClipPane(Document document, ClipScrubber scrubber) {
        this.document = document;
        this.scrubber = scrubber;
        chooser.setId("ragdoll-clip");
        chooser.setMnemonicParsing(false);
        chooser.setContentDisplay(ContentDisplay.RIGHT);
        chooser.setTooltip(Controls.tooltip("The clip that animated, powered and pinned bones follow."));
        chooser.setOnAction(event -> offerClips());
        slider.setId("ragdoll-scrubber");
        slider.setAccessibleText("Time in the clip");
        slider.getStyleClass().add(Styles.SMALL);
        slider.setTooltip(
                Controls.tooltip("Drag to see the clip on the ragdoll. Where the bar is red, it breaks a limit."));
        slider.valueProperty().subscribe((before, time) -> {
            if (!refreshing) {
                scrubber.scrubTo(time.doubleValue());
            }
        });
        slider.setOnMousePressed(event -> scrubber.scrubTo(slider.getValue()));
        spans.setId("ragdoll-spans");
        spans.setMouseTransparent(true);
        StackPane.setAlignment(spans, Pos.BOTTOM_CENTER);
        leave = Controls.iconButton("ragdoll-rest", MaterialDesignC.CLOSE, "Show the rest pose again", scrubber::leave);
        verdict.setId("ragdoll-clip-verdict");
        verdict.getStyleClass().add("muted");
        widenAll = Controls.link(
                "ragdoll-widen-all",
                "Widen All",
                () -> scrubber.widen(findings.getItems().stream()
                        .map(finding -> finding.worst().bone())
                        .toList()));
        widenAll.setMinWidth(USE_PREF_SIZE);
        findings.setId("ragdoll-breaches");
        FirstRow.selectOnDown(findings);
        findings.setMinHeight(0);
        findings.setCellFactory(list -> new BreachRow(document, scrubber));
        findings.getSelectionModel().selectedItemProperty().subscribe((before, chosen) -> {
            if (chosen != null && !refreshing) {
                document.select(Selection.of(chosen.worst().bone()));
                scrubber.scrubTo(chosen.seconds());
            }
        });
        HBox top = new HBox(chooser, Controls.stretch(new StackPane(spans, slider)), leave);
        HBox status = new HBox(Controls.stretch(verdict), widenAll);
        Stream.of(top, status).forEach(row -> row.getStyleClass().add("line"));
        setVgrow(findings, Priority.ALWAYS);
        setMinHeight(0);
        getStyleClass().add("lines");
        getChildren().addAll(top, status, findings);
        scrubber.reportProperty().subscribe(report -> quietly(this::showReport));
        scrubber.secondsProperty().subscribe(time -> quietly(this::showMoment));
        document.playingProperty().subscribe(playing -> quietly(this::showMoment));
    }

    private void quietly(Runnable refresh) {
        refreshing = true;
        refresh.run();
        refreshing = false;
    }

    private List<Clip> clips() {
        return scrubber.reportProperty().get().map(ClipScrubber.Report::clips).orElse(List.of());
    }

    private void offerClips() {
        SearchPopup.open(
                chooser,
                Stream.concat(
                                Stream.of(new SearchPopup.Option(
                                        MaterialDesignC.CANCEL,
                                        "The rest pose",
                                        "",
                                        () -> scrubber.choose(Optional.empty()))),
                                clips().stream()
                                        .map(clip -> new SearchPopup.Option(
                                                MaterialDesignR.RUN,
                                                clip.name(),
                                                seconds(clip.seconds()),
                                                () -> scrubber.choose(Optional.of(clip.name())))))
                        .toList());
    }

    private void showReport() {
        Optional<ClipScrubber.Checked> checked = scrubber.checked();
        chooser.setText(checked.map(clip -> clip.clip().name()).orElse("No clip"));
        chooser.setDisable(clips().isEmpty());
        double length = checked.map(clip -> clip.clip().seconds()).orElse(0.0);
        slider.setMax(length);
        slider.setBlockIncrement(1 / 30.0);
        findings.getItems().setAll(checked.map(ClipScrubber.Checked::findings).orElse(List.of()));
        spans.getChildren()
                .setAll(findings.getItems().stream()
                        .flatMap(finding -> finding.spans().stream())
                        .distinct()
                        .map(span -> bar(span, length))
                        .toList());
        findings.setVisible(!findings.getItems().isEmpty());
        Controls.show(widenAll, findings.isVisible());
        showMoment();
    }

    private Region bar(Interval span, double length) {
        Region bar = new Region();
        double share = length > 0 ? 1 / length : 0;
        bar.layoutXProperty().bind(spans.widthProperty().multiply(span.min() * share));
        bar.prefWidthProperty()
                .bind(spans.widthProperty()
                        .multiply((span.max() - span.min()) * share)
                        .add(2));
        return bar;
    }

    private void showMoment() {
        OptionalDouble time = scrubber.secondsProperty().get();
        boolean playing = document.playingProperty().get();
        slider.setValue(time.orElse(0));
        slider.setDisable(playing || scrubber.checked().isEmpty());
        leave.setVisible(time.isPresent());
        findings.refresh();
        if (scrubber.checked().isEmpty()) {
            verdict.setText(
                    clips().isEmpty() ? "The model has no clips." : "Choose a clip to see which limits it breaks.");
        } else if (time.isPresent()) {
            verdict.setText("At " + seconds(time.getAsDouble()) + " it breaks "
                    + limits(scrubber.breaches().size()));
        } else {
            verdict.setText(
                    "The clip breaks " + limits(findings.getItems().size()) + (playing ? " Stop to scrub it." : ""));
        }
    }

    private static String limits(int count) {
        return count == 0 ? "no limit." : count == 1 ? "1 limit." : count + " limits.";
    }

    private static String seconds(double time) {
        return String.format(Locale.ROOT, "%.2f s", time);
    }
}
