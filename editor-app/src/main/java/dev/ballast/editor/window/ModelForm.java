package dev.ballast.editor.window;

import dev.ballast.editor.files.ModelFile;
import dev.ballast.editor.files.ModelPlacement;
import dev.ballast.editor.files.ModelPlacement.LengthUnit;
import dev.ballast.scene.Names;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.joml.Vector3dc;

/** Asks for a model's units and up axis, and shows the size that they give it. */
final class ModelForm extends GridPane {
    private static final String Y_UP = "Y is up";
    private static final String Z_UP = "Z is up";

    private final ComboBox<String> units = new ComboBox<>();
    private final ComboBox<String> up = new ComboBox<>();

    ModelForm(ModelFile model) {
        getStyleClass().add("form");
        units.setId("model-units");
        for (LengthUnit unit : LengthUnit.values()) {
            units.getItems().add(Names.label(unit.name().toLowerCase(Locale.ROOT)));
        }
        up.setId("model-up");
        up.getItems().setAll(Y_UP, Z_UP);
        for (ComboBox<String> choice : List.of(units, up)) {
            choice.getSelectionModel().selectFirst();
            choice.setPrefWidth(180);
        }
        Label size = new Label();
        size.setId("model-size");
        size.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> describe(placement().sizeOf(model)), units.valueProperty(), up.valueProperty()));

        addRow(0, Dialogs.caption("Units"), units);
        addRow(1, Dialogs.caption("Axes"), up);
        addRow(2, Dialogs.caption("Size"), size);
        addRow(3, Dialogs.caption("Triangles"), new Label(String.format(Locale.ROOT, "%,d", model.triangles())));
        add(
                Dialogs.paragraph(
                        "It becomes fixed scenery at the origin. A file from outside the project is copied into its models folder."),
                0,
                4,
                2,
                1);
    }

    ModelPlacement placement() {
        LengthUnit unit = LengthUnit.valueOf(units.getValue().toUpperCase(Locale.ROOT));
        return new ModelPlacement(unit, Z_UP.equals(up.getValue()));
    }

    private static String describe(Vector3dc size) {
        return metres(size.x()) + " wide, " + metres(size.y()) + " high, " + metres(size.z()) + " deep";
    }

    private static String metres(double length) {
        return BigDecimal.valueOf(length)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString() + " m";
    }
}
