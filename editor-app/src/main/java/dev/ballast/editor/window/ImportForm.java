package dev.ballast.editor.window;

import dev.ballast.editor.files.ImportChoice;
import dev.ballast.formats.internal.exchange.Imported;
import dev.ballast.scene.Data;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;

/** Asks for a map's scale, and says what becomes of an earlier import. */
final class ImportForm extends GridPane {
    private final TextField scale = new TextField();

    ImportForm(boolean isMap, ImportChoice offer) {
        getStyleClass().add("form");
        scale.setId("import-scale");
        scale.setPromptText("The width of a tile");
        offer.pixelsPerMetre().ifPresent(pixels -> scale.setText(Data.format(pixels)));
        if (isMap) {
            Label hint = Dialogs.paragraph("");
            hint.textProperty()
                    .bind(scale.textProperty()
                            .map(text -> isValid()
                                    ? "Choose it so that a person is about 2 m tall. Left empty, a tile is 1 m wide."
                                    : "Type a number from 0.001 to 1,000,000, or leave it empty."));
            addRow(0, Dialogs.caption("Pixels per metre"), scale);
            add(hint, 0, 1, 2, 1);
        }
        offer.updated()
                .ifPresent(root -> add(
                        Dialogs.paragraph("The scene has this file already, as " + Data.describe(root.displayName())
                                + ". Updating that takes over what has changed in the file, and keeps your edits."),
                        0,
                        getRowCount(),
                        2,
                        1));
    }

    OptionalDouble pixelsPerMetre() {
        String text = scale.getText().strip().replace(',', '.');
        return text.matches("\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9}")
                ? DoubleStream.of(Double.parseDouble(text))
                        .filter(Imported.PIXELS_PER_METRE.range()::contains)
                        .findFirst()
                : OptionalDouble.empty();
    }

    ObservableValue<Boolean> isMistyped() {
        return scale.textProperty().map(text -> !isValid());
    }

    void startTyping() {
        if (scale.getParent() != null) {
            scale.requestFocus();
        }
    }

    private boolean isValid() {
        return scale.getText().isBlank() || pixelsPerMetre().isPresent();
    }
}
