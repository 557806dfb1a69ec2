package dev.ballast.editor.compare;

import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.report.Sheet;
import dev.ballast.comparison.report.Summary;
import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.field.Controls;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A comparison's verdict, beside its tables. */
final class ReportView extends SplitPane {
    private final VBox words = new VBox();
    private final HBox chips = new HBox();
    private final ToggleGroup group = new ToggleGroup();
    private final SheetTable table;
    private final Label stale = Controls.paragraph(
            "The scene or the run has changed since. Compare again to bring this up to date.", "stale");
    private final CheckBox realOnly = new CheckBox("Real only");
    private int chosen;

    ReportView(Comparer comparer) {
        table = new SheetTable(comparer::visit);
        stale.setId("compare-stale");
        comparer.staleProperty().subscribe(changed -> Controls.show(stale, changed));
        words.setId("compare-words");
        chips.setId("compare-sheets");
        realOnly.setId("compare-real-only");
        realOnly.setTooltip(Controls.tooltip("Hides every row that is not a real difference between the engines."));
        realOnly.setOnAction(event -> ((ToggleButton) group.getToggles().get(chosen)).fire());
        ScrollPane scroll = new ScrollPane(words);
        scroll.setFitToWidth(true);
        TabStop.forReading(scroll);
        VBox sheets = new VBox(chips, table);
        VBox.setVgrow(table, Priority.ALWAYS);
        sheets.setMinSize(0, 0);
        getItems().addAll(scroll, sheets);
        setDividerPositions(0.3);
        comparer.comparisonProperty().subscribe(latest -> latest.ifPresent(this::show));
    }

    private void show(Comparison comparison) {
        Summary summary = Summary.of(comparison);
        Label headline = Controls.paragraph(summary.headline(), "headline");
        headline.setId("compare-verdict");
        SheetTable.tint(
                headline, comparison.failures().isEmpty() ? comparison.outcome() : Optional.of(Outcome.DIFFERS));
        words.getChildren().setAll(stale, headline);
        summary.paragraphs().forEach(paragraph -> words.getChildren().add(Controls.paragraph(paragraph)));
        words.getChildren().add(Controls.paragraph(Summary.conditions(comparison), "muted"));
        List<Sheet> sheets = Sheet.of(comparison);
        List<ToggleButton> buttons = IntStream.range(0, sheets.size())
                .mapToObj(index -> chipOf(sheets, index))
                .toList();
        group.getToggles().setAll(buttons);
        chips.getChildren().setAll(buttons);
        chips.getChildren().addAll(Controls.stretch(new Region()), realOnly);
        buttons.get(chosen).fire();
    }

    private ToggleButton chipOf(List<Sheet> sheets, int index) {
        Sheet sheet = sheets.get(index);
        boolean counted = index < sheets.size() - 1 && !sheet.rows().isEmpty();
        ToggleButton chip = new ToggleButton(sheet.title()
                + (counted ? String.format(Locale.ROOT, " (%,d)", sheet.rows().size()) : ""));
        chip.setId("compare-" + sheet.title().toLowerCase(Locale.ROOT).replace(' ', '-'));
        chip.setMinWidth(USE_PREF_SIZE);
        chip.setOnAction(event -> {
            chip.setSelected(true);
            chosen = index;
            table.show(realOnly.isSelected() ? sheet.realOnly() : sheet);
            realOnly.setVisible(
                    sheet.rows().stream().anyMatch(row -> row.outcome().isPresent()));
        });
        return chip;
    }
}
