package dev.ballast.editor.window;

import dev.ballast.editor.console.EngineLog;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.script.Script;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.Subscription;

/** What scripts log and what goes wrong, each for a while over the player's picture. */
final class PlayerNotes extends VBox {
    private static final int MOST = 5;
    private static final Duration FOR_A_NOTE = Duration.seconds(5);
    private static final Duration FOR_TROUBLE = Duration.seconds(15);

    PlayerNotes() {
        setId("player-notes");
        setMouseTransparent(true);
    }

    Subscription listenTo(Workspace workspace) {
        MessageLog log = workspace.log();
        log.messages().addListener((ListChangeListener<MessageLog.Message>) change -> {
            while (change.next()) {
                change.getAddedSubList()
                        .forEach(message -> show(message.text(), message.level() != MessageLog.Level.INFO));
            }
        });
        workspace
                .problems()
                .subscribe((known, problems) -> problems.stream()
                        .filter(problem -> problem.isError() && !known.contains(problem))
                        .forEach(problem -> show(problem.message(), true)));
        workspace.playback().slowdownProperty().subscribe((before, now) -> {
            if (before.isEmpty()) {
                show(now + ".", false);
            }
        });
        return EngineLog.connect(Script.class.getName(), log, workspace.ui())::close;
    }

    private void show(String text, boolean trouble) {
        Label note = new Label(text);
        note.setWrapText(true);
        note.getStyleClass().addAll(trouble ? List.of("glass", "trouble") : List.of("glass"));
        getChildren().removeIf(old -> ((Label) old).getText().equals(text));
        getChildren().add(note);
        if (getChildren().size() > MOST) {
            getChildren().remove(0);
        }
        PauseTransition shown = new PauseTransition(trouble ? FOR_TROUBLE : FOR_A_NOTE);
        shown.setOnFinished(event -> getChildren().remove(note));
        shown.play();
    }
}
