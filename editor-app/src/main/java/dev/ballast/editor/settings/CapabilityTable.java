package dev.ballast.editor.settings;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Capability;
import dev.ballast.editor.field.Controls;
import dev.ballast.geometry.Dimension;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The rows that say what each engine can do, a column for each engine. */
final class CapabilityTable {
    private CapabilityTable() {}

    /** Adds a row for each capability, or only for those that an engine lacks, and one for the rest. */
    static void addTo(GridPane table, Dimension dimension, List<Backend> engines, boolean inFull) {
        List<Capability> all = Capability.of(dimension);
        List<Capability> listed = all.stream()
                .filter(capability -> inFull
                        || engines.stream()
                                .anyMatch(engine -> !engine.capabilities().contains(capability)))
                .toList();
        for (Capability capability : listed) {
            addRow(
                    table,
                    capability.label(),
                    engines.stream()
                            .map(engine -> mark(
                                    engine,
                                    capability.id(),
                                    engine.capabilities().contains(capability))));
        }
        if (listed.size() < all.size()) {
            addRow(
                    table,
                    listed.isEmpty() ? "Every capability" : "Everything else",
                    engines.stream().map(engine -> mark(engine, "rest", true)));
        }
    }

    static void addRow(GridPane table, String name, Stream<? extends Node> cells) {
        Label label = Controls.paragraph(name, "detail");
        label.setMinWidth(150);
        label.setPrefWidth(150);
        table.addRow(table.getRowCount(), Stream.concat(Stream.of(label), cells).toArray(Node[]::new));
    }

    private static Node mark(Backend engine, String capability, boolean can) {
        FontIcon mark = new FontIcon(can ? MaterialDesignC.CHECK : MaterialDesignM.MINUS);
        mark.setId("can-" + engine.manifest().id() + "-" + capability);
        mark.setAccessibleText(can ? "Yes" : "No");
        mark.getStyleClass().add(can ? "can" : "cannot");
        return mark;
    }
}
