package dev.ballast.editor.ragdoll;

import dev.ballast.editor.control.WrappingCell;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.ragdoll.internal.limits.ClipCheck;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A limit that a clip breaks. It is red while the moment that is shown breaks it. */
final class BreachRow extends WrappingCell<ClipCheck.Finding> {
    private static final PseudoClass BROKEN = PseudoClass.getPseudoClass("broken");

    private final Document document;
    private final ClipScrubber scrubber;
    private final Label words = Controls.stretch(new Label());
    private final HBox row;

    BreachRow(Document document, ClipScrubber scrubber) {
        this.document = document;
        this.scrubber = scrubber;
        Hyperlink widen = Controls.link(
                "ragdoll-widen",
                "Widen",
                () -> scrubber.widen(List.of(getItem().worst().bone())));
        widen.setMinWidth(USE_PREF_SIZE);
        row = new HBox(words, widen);
        row.getStyleClass().add("line");
        words.setWrapText(true);
    }

    @Override
    protected void updateItem(ClipCheck.@Nullable Finding finding, boolean empty) {
        super.updateItem(finding, empty);
        setGraphic(finding == null ? null : row);
        if (finding != null) {
            ClipCheck.Breach worst = finding.worst();
            Optional<ClipCheck.Breach> now = scrubber.breaches().stream()
                    .filter(breach -> breach.bone().equals(worst.bone()) && breach.limit() == worst.limit())
                    .findFirst();
            words.pseudoClassStateChanged(BROKEN, now.isPresent());
            words.setText(String.format(
                    Locale.ROOT,
                    "%s %s %s%.0f° too far",
                    document.scene().find(worst.bone()).map(Entity::displayName).orElse(worst.bone()),
                    switch (worst.limit()) {
                        case HINGE -> "bends";
                        case SWING -> "swings";
                        case TWIST -> "twists";
                    },
                    now.isPresent() ? "" : "up to ",
                    now.orElse(worst).degrees()));
        }
    }
}
