package dev.ballast.editor.control;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes buttons and menu items from actions. */
public final class ActionControls {
    private ActionControls() {}

    /** Returns a flat button with the action's id, which shows the icon, or the name where there is none. */
    public static ButtonBase button(Action action) {
        ButtonBase button = action.checked().map(ActionControls::toggleButton).orElseGet(Button::new);
        button.setId(action.id());
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setAccessibleText(action.name());
        button.getStyleClass().addAll(Styles.FLAT, "action-button");
        action.icon()
                .ifPresentOrElse(icon -> button.setGraphic(new FontIcon(icon)), () -> button.setText(action.name()));
        String keys = keys(action)
                .map(shortcut -> "  (" + shortcut.getDisplayText() + ")")
                .orElse("");
        Tooltip tooltip = new Tooltip();
        tooltip.textProperty().bind(action.text().map(text -> text + keys));
        button.setTooltip(tooltip);
        button.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Returns an item whose id is the action's, after {@code menu-}. Only the menu bar gives items their shortcuts. */
    public static MenuItem menuItem(Action action) {
        MenuItem item = action.checked().map(ActionControls::checkItem).orElseGet(MenuItem::new);
        item.setId("menu-" + action.id());
        item.setMnemonicParsing(false);
        item.textProperty().bind(action.text());
        if (action.checked().isEmpty()) {
            action.icon().ifPresent(icon -> item.setGraphic(new FontIcon(icon)));
        }
        item.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        item.setOnAction(event -> {
            action.run();
            // A click flips the tick, whatever came of the action.
            action.checked().ifPresent(checked -> ((CheckMenuItem) item).setSelected(checked.getValue()));
        });
        return item;
    }

    /** Lays sections out as the items of a menu. */
    public static List<MenuItem> menuItems(List<Actions.Section> sections, Function<Action, MenuItem> itemOf) {
        List<MenuItem> items = new ArrayList<>();
        for (Actions.Section section : sections) {

            if (section.title().isPresent()) {
                Menu submenu = submenu(section.title().get(), List.of());
                follow(submenu.getItems(), section, itemOf);
                submenu.disableProperty().bind(Bindings.isEmpty(submenu.getItems()));
                items.add(submenu);
            } else {
                if (!items.isEmpty()) {
                    items.add(new SeparatorMenuItem());
                }
                items.addAll(section.actions().stream().map(itemOf).toList());
            }
        }
        return items;
    }

    /** Fills a menu with a section's actions, now and whenever they change. */
    public static void follow(
            ObservableList<MenuItem> items, Actions.Section section, Function<Action, MenuItem> itemOf) {
        Runnable fill = () -> items.setAll(section.actions().stream()
                .flatMap(action -> action.standsApart()
                        ? Stream.of(new SeparatorMenuItem(), itemOf.apply(action))
                        : Stream.of(itemOf.apply(action)))
                .toList());
        section.actions().subscribe(fill);
        fill.run();
    }

    /** Returns a menu whose id is its title, in lower case and with hyphens, after {@code menu-}. */
    public static Menu submenu(String title, List<MenuItem> items) {
        Menu menu = new Menu(title);
        menu.setId("menu-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        menu.getItems().setAll(items);
        return menu;
    }

    public static Optional<KeyCombination> keys(Action action) {
        return action.shortcut().map(KeyCombination::valueOf);
    }

    private static ButtonBase toggleButton(ObservableValue<Boolean> checked) {
        ToggleButton button = new ToggleButton() {
            @Override
            public void fire() {
                fireEvent(new ActionEvent());
            }
        };
        button.selectedProperty().bind(checked);
        return button;
    }

    private static MenuItem checkItem(ObservableValue<Boolean> checked) {
        CheckMenuItem item = new CheckMenuItem();
        checked.subscribe(item::setSelected);
        return item;
    }
}
