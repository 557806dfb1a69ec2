package dev.ballast.editor.compare;

import atlantafx.base.theme.Styles;
import dev.ballast.scene.Data;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** A small field for a number above 0. While it holds anything else it is marked, and has no amount. */
final class AmountField extends HBox {
    private final TextField text;
    private final double most;
    private final String rule;

    AmountField(String id, String label, double usual, double most, String unit, String help) {
        this.most = most;
        rule = help + " must be a number above 0, up to " + Data.format(most) + ".";
        text = new TextField(Data.format(usual));
        text.setId(id);
        text.setAccessibleText(help);
        text.setTooltip(new Tooltip(help));
        text.textProperty().subscribe(typed -> text.pseudoClassStateChanged(Styles.STATE_DANGER, amount().isEmpty()));
        getStyleClass().add("amount");
        setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(new Label(label), text, new Label(unit));
    }

    OptionalDouble amount() {
        try {
            double typed = new BigDecimal(text.getText().strip().replace(',', '.')).doubleValue();
            return typed >= 1e-9 && typed <= most ? OptionalDouble.of(typed) : OptionalDouble.empty();
        } catch (NumberFormatException e) {
            return OptionalDouble.empty();
        }
    }

    /** Says what is wrong with the text, if anything is. */
    Optional<String> mistake() {
        return Optional.of(rule).filter(broken -> amount().isEmpty());
    }

    void setOnEnter(Runnable action) {
        text.setOnAction(event -> action.run());
    }
}
