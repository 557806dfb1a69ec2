package dev.ballast.editor.control;

import dev.ballast.editor.action.Actions;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu of a right click in the tree or the viewport: what can be added, and what can now be done to the selection. */
public final class SelectionMenu {
    private static final List<List<String>> GROUPS = List.of(
            List.of("frame-selection", "isolate", "hide", "lock"),
            List.of("cut", "copy", "paste", "duplicate", "repeat-duplicate", "group", "ungroup", "rename", "delete"),
            List.of("join-chain", "drop", "why-no-collision"),
            List.of("prefab-create", "prefab-open", "prefab-apply", "prefab-revert", "prefab-unpack"));

    private SelectionMenu() {}

    public static List<MenuItem> items(Actions actions, String addTitle) {
        List<MenuItem> items = new ArrayList<>();
        items.add(ActionControls.submenu(
                addTitle, ActionControls.menuItems(actions.in(Actions.Menu.ADD), ActionControls::menuItem)));
        for (List<String> ids : GROUPS) {
            List<MenuItem> usable = ids.stream()
                    .flatMap(id -> actions.find(id).stream())
                    .filter(action -> action.enabled().getValue())
                    .map(ActionControls::menuItem)
                    .toList();
            if (!usable.isEmpty()) {
                items.add(new SeparatorMenuItem());
                items.addAll(usable);
            }
        }
        return items;
    }
}
