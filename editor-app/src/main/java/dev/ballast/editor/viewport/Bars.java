package dev.ballast.editor.viewport;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.viewport.tool.ToolKind;
import dev.ballast.editor.viewport.tool.Toolbox;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Makes the bars of buttons that float over the picture. */
final class Bars {
    private Bars() {}

    static HBox row(Node... members) {
        return floating(new HBox(members));
    }

    static Label title(String text) {
        Label title = new Label(text);
        title.getStyleClass().add("title");
        title.setMinWidth(Region.USE_PREF_SIZE);
        return title;
    }

    /** Returns a row of buttons, in groups. */
    static HBox of(List<List<Action>> groups) {
        HBox bar = row();
        for (List<Action> group : groups) {
            if (!bar.getChildren().isEmpty()) {
                bar.getChildren().add(new Separator(Orientation.VERTICAL));
            }
            group.forEach(action -> bar.getChildren().add(ActionControls.button(action)));
        }
        return bar;
    }

    static VBox tools(Toolbox toolbox) {
        return floating(
                new VBox(toolbox.choosers().stream().map(ActionControls::button).toArray(Node[]::new)));
    }

    /** Returns the options of whichever tool is in hand. */
    static HBox options(Toolbox toolbox) {
        HBox bar = row();
        bar.setId("tool-options");
        Map<ToolKind, List<Node>> made = new EnumMap<>(ToolKind.class);
        toolbox.kindProperty()
                .subscribe(kind -> bar.getChildren()
                        .setAll(made.computeIfAbsent(
                                kind,
                                key -> Stream.concat(
                                                Stream.of(title(kind.label())),
                                                toolbox.optionsOf(kind).stream().flatMap(Bars::controls))
                                        .toList())));
        return bar;
    }

    /** Returns a button that offers the Touch tool while the scene plays with another in hand. */
    static HBox touchOffer(Toolbox toolbox) {
        Action touch = toolbox.chooser(ToolKind.TOUCH);
        ButtonBase button = ActionControls.button(Action.of("offer-touch", "Drag, poke and fire at bodies", touch::run)
                .icon(touch.icon().orElseThrow()));
        button.setText("Touch the scene (" + touch.shortcut().orElseThrow() + ")");

        HBox offer = row(button);
        offer.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> toolbox.playingProperty().get()
                                && toolbox.kindProperty().getValue() != ToolKind.TOUCH,
                        toolbox.playingProperty(),
                        toolbox.kindProperty()));
        offer.managedProperty().bind(offer.visibleProperty());
        return offer;
    }

    private static Stream<Node> controls(Toolbox.Option option) {
        return option.menuId()
                .map(id -> Stream.of(menu(id, option.actions())))
                .orElseGet(() -> option.actions().stream().map(Bars::labelled));
    }

    /** Options say what they are in words, as their icons are seldom seen. */
    private static Node labelled(Action action) {
        ButtonBase button = ActionControls.button(action);
        button.setText(action.name().replaceFirst("^Snap (to|in) ", ""));
        return button;
    }

    private static Node menu(String id, List<Action> choices) {
        MenuButton menu = new MenuButton();
        menu.setId(id);
        menu.setFocusTraversable(false);
        menu.getStyleClass().add(Styles.FLAT);
        menu.disableProperty().bind(choices.get(0).enabled().map(enabled -> !enabled));
        for (Action choice : choices) {
            menu.getItems().add(ActionControls.menuItem(choice));
            choice.checked().orElseThrow().subscribe(checked -> menu.setText(checked ? choice.name() : menu.getText()));
        }
        return menu;
    }

    private static <T extends Pane> T floating(T bar) {
        bar.getStyleClass().addAll("glass", "tools");
        bar.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        bar.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return bar;
    }
}
