package dev.ballast.editor;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.window.EditorWindow;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.plugin.Plugins;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A real editor window for each test, with a robot to work it. Any exception on the JavaFX thread fails the test. */
@Tag("ui")
public abstract class EditorFixture extends FxRobot {
    protected static final Path SAMPLES = Path.of(System.getProperty("ballast.root"), "scenes");

    private static final int PATIENCE_SECONDS = 60;

    protected final ScriptedPicker picker = new ScriptedPicker();
    protected final Preferences preferences = new Preferences();
    protected Stage stage;
    protected EditorWindow window;
    protected Workspace workspace;
    protected Document document;

    @BeforeEach
    protected final void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        // With no GPU it costs an eighth of these tests' time, and only the manual's pictures need it.
        preferences.flag("viewport.antialiasing", true).set(Boolean.getBoolean("ballast.rewrite"));
        interact(() -> {
            stage = new Stage();
            window = new EditorWindow(stage, preferences, plugins(), picker);
            workspace = window.workspace();
            document = workspace.document();
            window.show();
            stage.requestFocus();
        });
        await(stage::isFocused);
    }

    @AfterEach
    protected final void closeWindows() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        await(() -> workspace.worker().isIdle());
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        WaitForAsyncUtils.checkException();
    }

    protected Plugins plugins() {
        return Plugins.ofUser();
    }

    /** Shows a scene that has no file, in a project with no folder. */
    protected void load(Scene scene) {
        interact(() -> document.load(null, document.project(), scene));
        settle();
    }

    /** Opens a file. Open a copy of a sample if the test saves, or changes settings. */
    protected void open(Path path) {
        interact(() -> window.files().open(path));
        settle();
    }

    /** Waits until files are read and written, and the blueprint is current. */
    protected void settle() {
        await(() -> workspace.worker().isIdle() && workspace.areProblemsCurrent());
    }

    /** Runs an action by its id, for tests that are not about its controls. */
    protected void run(String actionId) {
        interact(() -> workspace.actions().get(actionId).run());
    }

    /** Reads something on the JavaFX thread. */
    protected <T> T read(Callable<T> reader) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(reader));
    }

    /** Waits for a condition, which is checked on the JavaFX thread. */
    protected void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError(
                    "The condition never held. The log has " + workspace.log().messages(), e);
        }
        WaitForAsyncUtils.waitForFxEvents();
    }

    /** Waits until a query finds a control that has been laid out, and returns it. */
    protected <T extends Node> T shown(String query) {
        Predicate<Node> laidOut =
                node -> node.isVisible() && node.getLayoutBounds().getWidth() > 0;
        await(() -> lookup(query).match(laidOut).tryQuery().isPresent());
        return read(() -> lookup(query).match(laidOut).query());
    }

    /** Clicks controls one after another, waiting for each to appear. */
    protected void click(String... queries) {
        for (String query : queries) {
            clickOn(this.<Node>shown(query));
        }
    }

    /** Waits for the control, except within a condition: there, waiting would hold up the layout that it waits for. */
    protected String textOf(String query) {
        if (Platform.isFxApplicationThread()) {
            return lookup(query)
                    .match(Node::isVisible)
                    .tryQueryAs(Labeled.class)
                    .map(Labeled::getText)
                    .orElse("");
        }
        Labeled label = shown(query);
        return read(label::getText);
    }
}
