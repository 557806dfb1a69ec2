package dev.ballast.editor;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.files.Autosave;
import dev.ballast.editor.icon.AppIcon;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.window.EditorWindow;
import dev.ballast.editor.window.NativeFilePicker;
import dev.ballast.editor.window.PlayerWindow;
import dev.ballast.editor.window.RoomWindow;
import dev.ballast.plugin.Plugins;
import dev.ballast.plugin.UserFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts the editor. JavaFX starts once in a process, so call one of these methods, once. */
public final class Editor {
    /** Held here, because a logger that nobody holds forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Editor() {}

    /**
     * Opens the editor on a project, a scene or a file to import, or with null on the welcome page, and returns once it is closed.
     *
     * @throws IOException with a sentence for the user, if no window can be opened
     */
    public static void open(@Nullable Path path, Plugins plugins) throws IOException {
        Path preferencesFile = PreferencesFile.location();
        Preferences preferences = Preferences.read(preferencesFile);
        Optional<Path> logs = LogFile.startIn(UserFolder.logs());
        runOnJavaFx(finished -> {
            Stage stage = new Stage();
            EditorWindow window = new EditorWindow(stage, preferences, plugins, new NativeFilePicker(stage));
            Thread.setDefaultUncaughtExceptionHandler(window.faultReporter(logs));
            Autosave autosave = window.keepSafeIn(UserFolder.state().resolve("unsaved"));
            PreferencesFile.keepUpToDate(
                    preferencesFile,
                    window.workspace().preferences(),
                    window.workspace().worker());
            // This waits its turn behind any file that is still being written.
            window.onClosed(() -> PreferencesFile.write(
                    preferencesFile,
                    preferences,
                    window.workspace().worker(),
                    () -> autosave.end(() -> finished.complete(true))));
            FirstPicture.watch(stage, window.workspace().document());
            window.show();
            Optional.ofNullable(path).ifPresentOrElse(window.files()::open, window::welcome);
            window.offerUnsavedWork();
        });
    }

    /**
     * Writes a picture of the editor's window on a scene that has run for some steps, or none.
     *
     * @throws IOException with a sentence for the user
     */
    public static void screenshot(Path scene, Path png, int steps, List<String> framed, Plugins plugins)
            throws IOException {
        runOnJavaFx(finished -> new Screenshot(png, steps, plugins, finished).take(scene, framed));
    }

    /**
     * Plays a scene in a window until that is closed, or the scene has run for some steps.
     *
     * @throws IOException with a sentence for the user, if there can be no window or an engine fails
     */
    public static void play(Path file, Blueprint blueprint, long steps, Plugins plugins) throws IOException {
        runOnJavaFx(finished -> {
            Stage stage = new Stage();
            PlayerWindow window = new PlayerWindow(stage, file, blueprint, plugins);
            window.workspace()
                    .playback()
                    .frameProperty()
                    .subscribe(frame -> frame.filter(shown -> shown.step() >= steps)
                            .ifPresent(last -> Platform.runLater(stage::hide)));
            window.workspace()
                    .playback()
                    .setOnFailure(reason -> finished.completeExceptionally(new IOException(reason)));
            stage.setOnHiding(event -> finished.complete(true));
            window.show();
        });
    }

    /**
     * Joins a room in a window until that is closed.
     *
     * @throws IOException with a sentence for the user, if there can be no window, or the room refuses or ends
     */
    public static void join(URI address, String name, Plugins plugins) throws IOException {
        runOnJavaFx(finished -> {
            Stage stage = new Stage();
            stage.setOnHidden(event -> finished.complete(true));
            RoomWindow.show(
                    stage,
                    Visit.joining(address, name),
                    plugins,
                    why -> finished.completeExceptionally(new IOException(why)));
        });
    }

    private static void runOnJavaFx(Consumer<CompletableFuture<Boolean>> job) throws IOException {
        CompletableFuture<Boolean> finished = new CompletableFuture<>();
        startJavaFx();
        Platform.runLater(() -> {
            try {
                job.accept(finished);
            } catch (RuntimeException | LinkageError e) {
                finished.completeExceptionally(e);
            }
        });
        try {
            finished.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException("The editor failed.", e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Platform.exit();
        }
    }

    private static void startJavaFx() throws IOException {
        // JavaFX refuses 3D on drivers that it does not know, Mesa's among them, although they work.
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        // It also warns about being on the class path, which works too.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {
                Platform.setImplicitExit(false);
                AppIcon.nameWindows();
            });
        } catch (RuntimeException | LinkageError e) {
            throw new IOException(
                    "The editor cannot open a window (" + e.getMessage()
                            + "). It needs a display; on a server, run it under xvfb-run.",
                    e);
        } finally {
            JAVAFX_LOG.setLevel(Level.WARNING);
        }
    }
}
