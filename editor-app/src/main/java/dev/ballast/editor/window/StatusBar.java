package dev.ballast.editor.window;

import dev.ballast.backend.BackendManifest;
import dev.ballast.editor.control.Severities;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.workspace.EngineActions;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Dimension;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The line at the foot of the window: the state of play, the scene's size and problems, and each world's engine. */
final class StatusBar extends HBox {
    StatusBar(Workspace workspace, ObservableValue<Boolean> inRoom) {
        setId("status-bar");
        Playback playback = workspace.playback();
        Document document = workspace.document();

        label("state")
                .textProperty()
                .bind(inRoom.flatMap(
                        away -> playback.statusProperty().map(status -> away ? "In a room" : describe(status))));

        Label hint = label("hint");
        hint.textProperty()
                .bind(document.playingProperty()
                        .flatMap(playing -> playback.slowdownProperty()
                                .map(slow -> playing && slow.isEmpty() ? "Stop asks which edits to keep" : slow)));
        playback.slowdownProperty()
                .subscribe(slow -> hint.pseudoClassStateChanged(PseudoClass.getPseudoClass("slow"), !slow.isEmpty()));
        hint.setMinWidth(0);
        LatestMessage message = new LatestMessage(workspace.log());
        workspace.jobs().running().subscribe(message::clear);
        setHgrow(message, Priority.ALWAYS);
        getChildren().addAll(new JobsView(workspace.jobs()), message);

        label("modified")
                .textProperty()
                .bind(document.modifiedProperty().map(modified -> modified ? "Unsaved changes" : ""));
        label("entities")
                .textProperty()
                .bind(document.sceneProperty().map(scene -> count(scene.size(), "entity", "entities")));

        Label problems = label("problems");
        problems.setOnMouseClicked(
                event -> workspace.actions().get("show-problems").run());
        workspace.problems().subscribe(found -> {
            problems.setText(count(found.size(), "problem", "problems"));
            problems.setGraphic(found.isEmpty() ? new FontIcon(MaterialDesignC.CHECK) : Severities.icon(found));
        });

        for (Dimension dimension : Dimension.values()) {
            Label engineName = label("engine-" + dimension.key());
            engineName.setMinWidth(0);
            engineName
                    .textProperty()
                    .bind(EngineActions.engine(workspace, dimension)
                            .map(engine -> dimension.label() + ": "
                                    + engine.map(BackendManifest::toString).orElse("no engine")));
        }
    }

    private Label label(String name) {
        Label label = new Label();
        label.setId("status-" + name);
        label.setMinWidth(USE_PREF_SIZE);
        label.managedProperty().bind(label.textProperty().isNotEmpty());
        getChildren().add(label);
        return label;
    }

    private static String describe(Playback.Status status) {
        return switch (status) {
            case STOPPED -> "Editing";
            case STARTING -> "Starting…";
            case RUNNING -> "Playing";
            case PAUSED -> "Paused";
        };
    }

    private static String count(int number, String one, String many) {
        return number == 0 ? "No " + many : String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }
}
