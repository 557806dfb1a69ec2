package dev.ballast.editor.console;

import dev.ballast.advice.internal.Verdict;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.TabStop;
import dev.ballast.scene.Fix;
import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The answer to an {@link OpenQuestion}, with its fixes. It is hidden while there is none. */
final class VerdictCard extends HBox {
    private static final PseudoClass COLLIDE = PseudoClass.getPseudoClass("collide");

    private final OpenQuestion question;
    private final FontIcon icon = new FontIcon();
    private final Label sentence = new Label();
    private final HBox fixes = new HBox();
    private List<String> labels = List.of();

    VerdictCard(OpenQuestion question) {
        this.question = question;
        setId("verdict");
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        icon.getStyleClass().add("verdict-icon");
        sentence.setId("verdict-sentence");
        sentence.setWrapText(true);
        sentence.setMaxWidth(Double.MAX_VALUE);
        setHgrow(sentence, Priority.ALWAYS);
        fixes.getStyleClass().add("fixes");
        fixes.setMinWidth(USE_PREF_SIZE);
        fixes.setMaxHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        icon,
                        sentence,
                        fixes,
                        TabStop.of(ActionControls.button(Action.of("verdict-close", "Close", question::close)
                                .icon(MaterialDesignC.CLOSE))));
        question.verdictProperty().subscribe(verdict -> {
            setVisible(verdict.isPresent());
            verdict.ifPresent(this::show);
        });
    }

    private void show(Verdict verdict) {
        boolean fine = verdict.collide() && verdict.fixes().isEmpty();
        pseudoClassStateChanged(COLLIDE, fine);
        icon.setIconCode(fine ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignA.ALERT);
        sentence.setText(verdict.sentence());
        // Answers keep coming during play, and a button that is replaced loses the press that it was in.
        List<String> wanted = verdict.fixes().stream().map(Fix::label).toList();
        if (!wanted.equals(labels)) {
            labels = wanted;
            fixes.getChildren()
                    .setAll(IntStream.range(0, wanted.size())
                            .mapToObj(this::button)
                            .toList());
        }
    }

    private Button button(int index) {
        Button button = ProblemRow.fixButton(
                labels.get(index),
                () -> question.verdictProperty()
                        .get()
                        .ifPresent(verdict -> question.apply(verdict.fixes().get(index))));
        button.setId("verdict-fix-" + index);
        return TabStop.of(button);
    }
}
