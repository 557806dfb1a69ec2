package dev.ballast.editor.settings;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.MenuKey;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.editor.icon.AppIcon;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Project Settings. It is not modal, so that engines and gravity can be changed while watching the scene play. */
public final class SettingsWindow {
    private static final double WIDTH = 440;
    private static final double HEIGHT = 660;
    private static final double BELOW_TOOLBAR = 110;
    private static final double AROUND_MATRIX = 40;

    private final Surroundings surroundings;
    private final Window owner;
    private @Nullable Stage stage;

    private SettingsWindow(Surroundings surroundings, Window owner) {
        this.surroundings = surroundings;
        this.owner = owner;
    }

    /** Adds the action that opens the window. */
    public static void install(Surroundings surroundings, Window owner) {
        SettingsWindow window = new SettingsWindow(surroundings, owner);
        surroundings
                .workspace()
                .actions()
                .add(
                        Actions.Menu.PROJECT,
                        Action.of("project-settings", "Project Settings…", window::show)
                                .icon(MaterialDesignC.COG_OUTLINE)
                                .shortcut("Shortcut+Comma"),
                        Action.of(
                                        "layer-settings",
                                        "Layers and Collision Matrix…",
                                        () -> window.show().showLayers())
                                .icon(MaterialDesignL.LAYERS_OUTLINE));
    }

    private PhysicsPage show() {
        if (stage == null) {
            stage = create();
        }
        stage.show();
        stage.toFront();
        stage.requestFocus();
        return (PhysicsPage) stage.getScene().getRoot();
    }

    private Stage create() {
        Stage created = new Stage();
        created.initOwner(owner);
        created.setTitle("Project Settings");
        created.getIcons().setAll(AppIcon.images());
        PhysicsPage page = new PhysicsPage(surroundings, created::hide);
        created.setScene(new Scene(page, WIDTH, HEIGHT));
        created.getScene().getStylesheets().setAll(owner.getScene().getStylesheets());
        MenuKey.install(created.getScene());
        page.matrixSide()
                .addListener((value, before, side) -> Platform.runLater(() -> makeRoom(created, side.doubleValue())));
        for (Actions.Section section : surroundings.workspace().actions().in(Actions.Menu.PLAY)) {
            section.actions()
                    .forEach(action -> action.shortcut()
                            .ifPresent(keys -> created.getScene()
                                    .getAccelerators()
                                    .put(KeyCombination.valueOf(keys), action::run)));
        }
        // On Linux a new window can drop to its least size, so that is one at which both engines show.
        created.setMinWidth(WIDTH);
        created.setMinHeight(HEIGHT);
        // GTK ignores a later change of size unless both sides were given.
        created.setWidth(WIDTH);
        created.setHeight(HEIGHT);
        // Over the inspector, which leaves the viewport in sight.
        created.setX(Math.max(owner.getX(), owner.getX() + owner.getWidth() - WIDTH - 16));
        // It rises beside a low editor, whose screen may end where it does.
        created.setY(owner.getY() + Math.max(0, Math.min(BELOW_TOOLBAR, owner.getHeight() - HEIGHT)));
        return created;
    }

    /** Makes room for a large matrix. The window grows to the left, since it stands at the editor's right edge. */
    private void makeRoom(Stage window, double side) {
        double lacking = Math.ceil(side + AROUND_MATRIX - window.getWidth());
        if (lacking > 0) {
            double tallest = owner.getY() + owner.getHeight() - window.getY();
            window.setX(Math.max(Math.min(owner.getX(), window.getX()), window.getX() - lacking));
            window.setWidth(window.getWidth() + lacking);
            window.setHeight(Math.max(window.getHeight(), Math.min(tallest, window.getHeight() + lacking)));
        }
    }
}
