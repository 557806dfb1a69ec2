package dev.ballast.editor.window;

import dev.ballast.editor.control.TabStop;
import dev.ballast.transfer.Report;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Shows what an import or an export took over, and what it approximated or left out. */
final class ReportPage {
    private static final double MOST_HEIGHT = 320;

    private ReportPage() {}

    static Dialogs.Page of(Report report) {
        VBox page = new VBox(12, Dialogs.paragraph(report.summary()));
        if (!report.notes().isEmpty()) {
            VBox notes = new VBox(
                    8,
                    report.notes().stream()
                            .map(note -> new HBox(8, bullet(), Dialogs.paragraph(note)))
                            .toArray(Node[]::new));
            notes.setId("report-notes");
            ScrollPane scroll = new ScrollPane(notes);
            scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            scroll.setFitToWidth(true);
            TabStop.forReading(scroll);
            scroll.setMaxHeight(MOST_HEIGHT);
            scroll.prefViewportHeightProperty().bind(notes.heightProperty());
            page.getChildren().add(scroll);
        }
        return new Dialogs.Page(report.heading(), page);
    }

    private static Label bullet() {
        Label bullet = new Label("•");
        bullet.setMinWidth(Region.USE_PREF_SIZE);
        return bullet;
    }
}
