package dev.ballast.editor.window;

import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.plugin.Plugins;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** A room that is joined with no editor round it. */
public final class RoomWindow {
    private RoomWindow() {}

    /** Shows the window, which closes with a reason if the visit ends by itself. */
    public static void show(Stage stage, Visit visit, Plugins plugins, Consumer<String> ended) {
        Workspace workspace = new Workspace(new Preferences(), plugins, Platform::runLater);
        PlayerWindow.dress(stage, new RoomView(visit, workspace, Optional.empty()), workspace, "Ballast room");
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> visit.leaveForGood());
        stage.show();
        visit.begin(workspace.ui(), ended);
    }
}
