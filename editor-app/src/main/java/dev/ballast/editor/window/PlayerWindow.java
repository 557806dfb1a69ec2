package dev.ballast.editor.window;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.icon.AppIcon;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.viewport.Viewport;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.plugin.Plugins;
import dev.ballast.transfer.AssetPaths;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.util.Subscription;

/** A scene that plays with no editor round it. */
public final class PlayerWindow {
    private final Stage stage;
    private final Workspace workspace;
    private final Viewport viewport;
    private final PlayerNotes notes = new PlayerNotes();

    public PlayerWindow(Stage stage, Path file, Blueprint blueprint, Plugins plugins) {
        this.stage = stage;
        Preferences preferences = new Preferences();
        workspace = new Workspace(preferences, plugins, Platform::runLater);
        viewport = new Viewport(workspace);
        viewport.showAsGame(notes);
        dress(stage, viewport, workspace, AssetPaths.stem(String.valueOf(file.getFileName())));
        stage.getScene().getAccelerators().put(KeyCombination.valueOf("F5"), this::restart);
        Subscription listening = notes.listenTo(workspace);
        stage.setOnHidden(event -> {
            listening.unsubscribe();
            workspace.playback().stop();
        });
        workspace.document().load(file, blueprint.project(), blueprint.authored());
        blueprint
                .project()
                .root()
                .filter(root ->
                        !plugins.isTrusted(root) && !plugins.codeIn(root).isEmpty())
                .ifPresent(root -> workspace
                        .log()
                        .add(MessageLog.Level.WARNING, "This project is not trusted, so its scripts do not run."));
    }

    public Workspace workspace() {
        return workspace;
    }

    public void show() {
        stage.show();
        workspace.onceBlueprintIsCurrent(this::restart);
    }

    /** Makes a stage a game's window. */
    static void dress(Stage stage, Region picture, Workspace workspace, String title) {
        Theme.follow(workspace.preferences());
        Scene scene = WindowBounds.fill(stage, picture, workspace.preferences());
        scene.getStylesheets().add(Theme.STYLESHEET);
        scene.getAccelerators().put(KeyCombination.valueOf("F11"), () -> stage.setFullScreen(!stage.isFullScreen()));
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Q"), stage::hide);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setTitle(title);
        stage.getIcons().setAll(AppIcon.images());
    }

    private void restart() {
        workspace.playback().stop();
        workspace.playback().play();
        viewport.takeControl();
    }
}
