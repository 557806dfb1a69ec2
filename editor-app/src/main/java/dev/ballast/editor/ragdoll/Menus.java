package dev.ballast.editor.ragdoll;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Menus whose items depend on the ragdoll, and are made as they open. */
final class Menus {
    private Menus() {}

    static void fillOnShowing(MenuButton menu, Supplier<List<MenuItem>> items) {
        menu.setOnShowing(event -> menu.getItems().setAll(items.get()));
    }

    static MenuItem item(String id, String text, Runnable effect) {
        return ActionControls.menuItem(Action.of(id, text, effect));
    }

    static MenuItem check(String id, String text, boolean ticked, Runnable effect) {
        return ActionControls.menuItem(Action.of(id, text, effect).checkedWhen(new SimpleBooleanProperty(ticked)));
    }
}
