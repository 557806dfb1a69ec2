package dev.ballast.editor.field;

import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The layout that all rows share, so that they line up: a label, a value, and a narrow place for one button. */
public class FormRow extends VBox {
    private static final double LABEL_SHARE = 0.36;
    private static final double WIDEST_LABEL = 150;
    private static final double BUTTON_WIDTH = 20;

    final Label label = Controls.paragraph("", "row-label");
    final HBox value = Controls.line();
    final StackPane corner = new StackPane();

    FormRow() {
        getStyleClass().add("form-row");
        label.setMaxHeight(Double.MAX_VALUE);
        corner.setMinWidth(BUTTON_WIDTH);
        corner.setPrefWidth(BUTTON_WIDTH);
        getChildren().add(new Columns());
    }

    /** Returns a row that only shows something. */
    public static FormRow of(String name, Region content) {
        FormRow row = new FormRow();
        row.label.setText(name);
        row.value.getChildren().add(Controls.stretch(content));
        return row;
    }

    /** A grid's percentages would take from the button's column too, and cannot stop at a widest label. */
    private final class Columns extends HBox {
        Columns() {
            super(label, value, corner);
            setAlignment(Pos.CENTER_LEFT);
            fitLabel(300);
            widthProperty().addListener(width -> fitLabel(getWidth()));
        }

        private void fitLabel(double width) {
            label.setPrefWidth(Math.floor(Math.min(WIDEST_LABEL, width * LABEL_SHARE)));
            label.setMinWidth(label.getPrefWidth());
        }

        @Override
        protected double computeMinWidth(double height) {
            return 0;
        }
    }
}
