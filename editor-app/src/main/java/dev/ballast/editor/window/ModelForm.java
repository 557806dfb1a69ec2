package dev.ballast.editor.window;

import dev.ballast.editor.files.ModelFile;
import dev.ballast.editor.files.ModelPlacement;
import dev.ballast.editor.files.ModelPlacement.LengthUnit;
import dev.ballast.scene.internal.Spelling;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.joml.Vector3dc;

/** Asks what a model is to be and for its units and up axis, and shows the size that they give it. */
final class ModelForm extends GridPane {
    private static final String Y_UP = "Y is up";
    private static final String Z_UP = "Z is up";

    private static final String LEVEL = "Level";
    private static final String PROP = "Prop";
    private static final String RAGDOLL = "Ragdoll";

    /** In metres. A model that is no larger, and is not flat, is offered as a prop. */
    private static final double LARGEST_PROP = 3;

    private final ComboBox<String> role = new ComboBox<>();
    private final ComboBox<String> units = new ComboBox<>();
    private final ComboBox<String> up = new ComboBox<>();

    ModelForm(ModelFile model) {
        getStyleClass().add("form");
        units.setId("model-units");
        for (LengthUnit unit : LengthUnit.values()) {
            units.getItems().add(Spelling.label(unit.name().toLowerCase(Locale.ROOT)));
        }
        up.setId("model-up");
        up.getItems().setAll(Y_UP, Z_UP);
        role.setId("model-role");
        role.getItems().setAll(LEVEL, PROP);
        for (ComboBox<String> choice : List.of(role, units, up)) {
            choice.getSelectionModel().selectFirst();
            choice.setPrefWidth(180);
        }
        Vector3dc extent = model.size();
        if (extent.get(extent.maxComponent()) <= LARGEST_PROP && extent.get(extent.minComponent()) > 0) {
            role.setValue(PROP);
        }
        if (model.whyNoRagdoll().isEmpty()) {
            role.getItems().add(RAGDOLL);
            role.setValue(RAGDOLL);
        }
        Label meaning = Dialogs.paragraph("");
        meaning.textProperty()
                .bind(role.valueProperty()
                        .map(chosen -> meaningOf(role())
                                + " A file from outside the project is copied into its models folder."));
        Label size = new Label();
        size.setId("model-size");
        size.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> describe(placement().sizeOf(model)), units.valueProperty(), up.valueProperty()));

        Label triangles = new Label(String.format(Locale.ROOT, "%,d", model.triangles()));
        role.valueProperty().subscribe(chosen -> {
            getChildren().retainAll(role);
            if (getChildren().isEmpty()) {
                add(role, 1, 0);
            }
            add(Dialogs.caption("Add as"), 0, 0);
            if (!chosen.equals(RAGDOLL)) {
                addRow(1, Dialogs.caption("Units"), units);
                addRow(2, Dialogs.caption("Axes"), up);
                addRow(3, Dialogs.caption("Size"), size);
            }
            addRow(getRowCount(), Dialogs.caption("Triangles"), triangles);
            add(meaning, 0, getRowCount(), 2, 1);
        });
    }

    ModelPlacement placement() {
        LengthUnit unit = LengthUnit.valueOf(units.getValue().toUpperCase(Locale.ROOT));
        return new ModelPlacement(unit, Z_UP.equals(up.getValue()), role());
    }

    private ModelPlacement.Role role() {
        return ModelPlacement.Role.valueOf(role.getValue().toUpperCase(Locale.ROOT));
    }

    private static String meaningOf(ModelPlacement.Role role) {
        return switch (role) {
            case LEVEL -> "A level is fixed scenery that collides with every one of its triangles.";
            case PROP -> "A prop is a dynamic body that shows the model and collides with its hull.";
            case RAGDOLL ->
                "A ragdoll gets bodies and joints from its skeleton. Its units and axes are found for you; the inspector changes its height, its mass and its bones as you watch.";
        };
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
