package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.files.SceneFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** The menu bar, which holds every action and gives each its shortcut. */
final class MainMenu extends MenuBar {
    private static final PseudoClass HOVER = PseudoClass.getPseudoClass("hover");

    MainMenu(Actions actions, SceneFiles files, ObservableValue<Boolean> blocked) {
        setUseSystemMenuBar(true);
        sceneProperty().subscribe((none, scene) -> Optional.ofNullable(scene).ifPresent(TypingGuard::install));
        for (Actions.Menu menu : Actions.Menu.values()) {
            List<MenuItem> items = ActionControls.menuItems(actions.in(menu), MainMenu::itemWithShortcut);
            if (menu == Actions.Menu.FILE) {
                int afterOpen = items.stream().map(MenuItem::getId).toList().indexOf("menu-open-project") + 1;
                items.add(afterOpen, recentMenu(files));
            }
            getMenus().add(ActionControls.submenu(menu.title(), items));
        }
        keepKeysFromHoveredMenus();
        keepKeysFromClosedMenus();
        // On a Mac the menus are outside the window, where a dialog does not cover them.
        getMenus().forEach(menu -> menu.disableProperty().bind(blocked));
    }

    /** JavaFX would give the arrow keys and Esc to any menu whose title the pointer has merely crossed. */
    private void keepKeysFromHoveredMenus() {
        addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, event -> {
            if (event.getTarget() instanceof MenuButton title
                    && getMenus().stream().noneMatch(Menu::isShowing)) {
                title.pseudoClassStateChanged(HOVER, true);
                event.consume();
            }
        });
        addEventFilter(MouseEvent.MOUSE_EXITED_TARGET, event -> {
            if (event.getTarget() instanceof MenuButton title) {
                title.pseudoClassStateChanged(HOVER, false);
            }
        });
    }

    /** JavaFX leaves those keys with a menu that a click on the bar has closed, until it sees a click elsewhere. */
    private void keepKeysFromClosedMenus() {
        addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> Platform.runLater(() -> {
                    if (getMenus().stream().noneMatch(Menu::isShowing)) {
                        Event.fireEvent(getScene(), clickOffScreen());
                    }
                }));
    }

    private static MouseEvent clickOffScreen() {
        double far = -Float.MAX_VALUE;
        return new MouseEvent(
                MouseEvent.MOUSE_CLICKED,
                far,
                far,
                far,
                far,
                MouseButton.NONE,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                true,
                false,
                true,
                null);
    }

    static void addAlternativeShortcuts(Actions actions, Scene scene) {
        for (Action action : actions.all()) {
            action.alternativeShortcut()
                    .ifPresent(keys -> scene.getAccelerators().put(KeyCombination.valueOf(keys), action::run));
        }
    }

    private static MenuItem itemWithShortcut(Action action) {
        MenuItem item = ActionControls.menuItem(action);
        ActionControls.keys(action).ifPresent(item::setAccelerator);
        return item;
    }

    private static Menu recentMenu(SceneFiles files) {
        Menu menu = ActionControls.submenu("Open Recent", List.of());
        files.recent().files().subscribe(recent -> {
            menu.setDisable(recent.isEmpty());
            menu.getItems().clear();
            for (Path file : recent) {
                String name = file.getFileName() + "  –  " + file.getParent();
                Action open = Action.of("recent-" + menu.getItems().size(), name, () -> files.open(file));
                menu.getItems().add(ActionControls.menuItem(open));
            }
        });
        return menu;
    }
}
