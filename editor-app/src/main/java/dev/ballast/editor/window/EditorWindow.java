package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.assets.AssetPanel;
import dev.ballast.editor.assets.WindowDrops;
import dev.ballast.editor.compare.Comparing;
import dev.ballast.editor.console.ConsolePanel;
import dev.ballast.editor.console.EngineLog;
import dev.ballast.editor.control.MenuKey;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.drop.DropAction;
import dev.ballast.editor.edit.AddActions;
import dev.ballast.editor.edit.EditActions;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.editor.files.Autosave;
import dev.ballast.editor.files.ClipboardActions;
import dev.ballast.editor.files.FileActions;
import dev.ballast.editor.files.FilePicker;
import dev.ballast.editor.files.ModSession;
import dev.ballast.editor.files.NewScript;
import dev.ballast.editor.files.PrefabActions;
import dev.ballast.editor.files.ProjectTrust;
import dev.ballast.editor.files.Recovery;
import dev.ballast.editor.files.SceneFiles;
import dev.ballast.editor.files.ScriptWatch;
import dev.ballast.editor.files.StandaloneActions;
import dev.ballast.editor.files.SystemClipboard;
import dev.ballast.editor.fit.FitActions;
import dev.ballast.editor.icon.AppIcon;
import dev.ballast.editor.inspector.InspectorPanel;
import dev.ballast.editor.keep.Keeping;
import dev.ballast.editor.mods.ModsPanel;
import dev.ballast.editor.play.PlayActions;
import dev.ballast.editor.plot.Plots;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.ragdoll.RagdollTools;
import dev.ballast.editor.settings.SettingsWindow;
import dev.ballast.editor.tree.SceneTreePanel;
import dev.ballast.editor.viewport.Viewport;
import dev.ballast.editor.workspace.EngineActions;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.plugin.Plugins;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;

/** Puts a window together. Once it stands, the panels work through the workspace and this class has no part. */
public final class EditorWindow {
    private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");

    private final Stage stage;
    private final Workspace workspace;
    private final SceneFiles files;
    private final ModalLayer modal = new ModalLayer();
    private final Dialogs dialogs = new Dialogs(modal);
    private final WelcomePage welcome;
    private Optional<Recovery> recovery = Optional.empty();

    public EditorWindow(Stage stage, Preferences preferences, Plugins plugins, FilePicker picker) {
        this.stage = stage;
        workspace = new Workspace(preferences, plugins, Platform::runLater);
        files = new SceneFiles(workspace, picker, dialogs);
        welcome = new WelcomePage(workspace, files, modal);

        // Menus list their sections in the order in which they are declared here.
        Actions actions = workspace.actions();
        EditActions.declare(
                actions, workspace.document(), ClipboardActions.of(workspace, files, new SystemClipboard()));
        PrefabActions.declare(workspace, files);
        AddActions.declare(actions, workspace.document(), workspace.blueprint()::getValue);
        FileActions.declare(actions, files, picker);
        NewScript.declare(workspace, files, dialogs);
        Keeping keeping = Keeping.install(workspace, dialogs, Platform::runLater);
        PlayActions.declare(actions, workspace.playback(), keeping::stop);
        keeping.declareActions();
        EngineActions.declare(workspace);
        FitActions.declare(workspace);
        DropAction.declare(workspace);
        CommandPalette.install(workspace, modal);
        Region viewport = new Viewport(workspace);
        Surroundings surroundings = new Surroundings(workspace, files);
        Region inspector = new InspectorPanel(surroundings);
        SettingsWindow.install(surroundings, stage);
        ProjectTrust trust = ProjectTrust.install(workspace, dialogs::askToTrust);
        StandaloneActions.declare(workspace, files, picker);
        ModSession mods = new ModSession(workspace, files, picker, dialogs);
        ConsolePanel console = new ConsolePanel(workspace);
        Plots.install(workspace, picker, console::addTab);
        Comparing.install(workspace, picker, console::addTab);
        RagdollTools.install(workspace, console::addTab);
        ModsPanel.install(workspace, mods, console::addTab);
        PanelLayout panels = new PanelLayout(
                workspace,
                new SceneTreePanel(workspace),
                new AssetPanel(workspace, files),
                viewport,
                console,
                inspector);
        Rooms rooms = new Rooms(workspace, dialogs, panels);
        onClosed(rooms::close);
        Theme.install(workspace);
        declareOwnActions();

        BorderPane frame = new BorderPane(panels);
        frame.setTop(new VBox(new MainMenu(actions, files, modal.isOpen()), new MainToolbar(workspace)));
        frame.setBottom(new StatusBar(workspace, rooms.isInOne()));
        StackPane root = new StackPane(frame, modal);
        workspace.document().playingProperty().subscribe(playing -> root.pseudoClassStateChanged(PLAYING, playing));
        Scene scene = WindowBounds.fill(stage, root, preferences);
        scene.getStylesheets().add(Theme.STYLESHEET);
        MainMenu.addAlternativeShortcuts(actions, scene);
        HeldKeys.install(actions, scene);
        MenuKey.install(scene);
        actions.addGesture("Panels", "Open the context menu", "Menu or Shift+F10");

        stage.getIcons().setAll(AppIcon.images());

        showTitle();
        guardClosing();
        WindowDrops.install(frame, viewport, workspace.document(), files);
        onClosed(files.catalog().watch(Platform::runLater)::unsubscribe);
        onClosed(files.watchDisk()::unsubscribe);
        onClosed(new ScriptWatch(workspace, trust::review).start()::unsubscribe);
        onClosed(EngineLog.connect(workspace.log(), Platform::runLater)::close);
    }

    /** Returns what shows the user an exception that nobody foresaw, given the folder in which it is logged. */
    public Thread.UncaughtExceptionHandler faultReporter(Optional<Path> logFolder) {
        return new FaultReporter(workspace.log(), dialogs, logFolder);
    }

    /** Starts autosave, with the unsaved work of every run in a folder. It is to be ended once the window has closed. */
    public Autosave keepSafeIn(Path folder) {
        Autosave autosave = Autosave.start(workspace, files, folder);
        recovery = Optional.of(new Recovery(workspace, files, autosave));
        return autosave;
    }

    public void offerUnsavedWork() {
        recovery.ifPresent(left -> left.offer(() -> {}));
    }

    public void welcome() {
        welcome.show();
    }

    public Workspace workspace() {
        return workspace;
    }

    public SceneFiles files() {
        return files;
    }

    public void show() {
        stage.show();
        stage.getScene().lookup("#tree-rows").requestFocus();
    }

    public void onClosed(Runnable listener) {
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> listener.run());
    }

    private void declareOwnActions() {
        Actions actions = workspace.actions();
        Runnable none = () -> workspace.log().info("There is no unsaved work of an earlier run.");
        actions.add(
                Actions.Menu.FILE,
                Action.of(
                                "restore",
                                "Restore Unsaved Work…",
                                () -> recovery.ifPresentOrElse(left -> left.offer(none), none))
                        .icon(MaterialDesignB.BACKUP_RESTORE));
        actions.add(
                Actions.Menu.FILE,
                Action.of("quit", "Quit", () -> files.afterSaving(stage::hide)).shortcut("Shortcut+Q"));
        actions.add(
                Actions.Menu.HELP,
                Action.of("welcome", "Welcome Page and Samples", welcome::show).icon(MaterialDesignH.HOME_OUTLINE),
                Action.of("shortcuts", "Keyboard Shortcuts", () -> dialogs.show(HelpPages.shortcuts(actions)))
                        .icon(MaterialDesignK.KEYBOARD_OUTLINE)
                        .shortcut("F1"),
                Action.of(
                                "about",
                                "About Ballast",
                                () -> dialogs.show(
                                        HelpPages.about(workspace.document().project())))
                        .icon(MaterialDesignI.INFORMATION_OUTLINE));
    }

    private void showTitle() {
        Document document = workspace.document();
        Runnable update = () -> {
            String project = document.project()
                    .root()
                    .map(Path::getFileName)
                    .map(name -> " – " + name)
                    .orElse("");
            String mods = ModSet.of(document.project())
                    .map(applied -> applied.edited()
                            .map(mod -> " in the mod " + mod.id())
                            .orElse(" with mods"))
                    .orElse("");
            stage.setTitle((document.isModified() ? "*" : "") + files.sceneName() + mods + project + " – Ballast");
        };
        document.fileProperty().subscribe(file -> update.run());
        document.projectProperty().subscribe(project -> update.run());
        document.modifiedProperty().subscribe(modified -> update.run());
    }

    private void guardClosing() {
        stage.setOnCloseRequest(event -> {
            event.consume();
            if (!modal.isOpen().getValue()) {
                workspace.actions().get("quit").run();
            }
        });
        onClosed(workspace.playback()::stop);
    }
}
