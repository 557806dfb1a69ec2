package dev.ballast.editor.viewport;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.viewport.tool.ToolKind;
import dev.ballast.editor.viewport.tool.Toolbox;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.DoubleExpression;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.TilePane;

/** Makes the bars of buttons that float over the picture. */
final class Bars {
    private static final double TOOL_GAP = 2;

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

    /** Returns a column of the tools, or more than one where they would not fit a height. */
    static TilePane tools(Toolbox toolbox, DoubleExpression height) {
        TilePane strip = new TilePane(Orientation.VERTICAL);
        strip.setVgap(TOOL_GAP);
        Runnable wrap = () -> {
            double count = strip.getChildren().stream().filter(Node::isManaged).count();
            double fitting = Math.max(1, Math.floor(height.get() / (strip.getTileHeight() + TOOL_GAP)));
            strip.setPrefRows((int) Math.max(1, Math.ceil(count / Math.ceil(count / fitting))));
        };
        height.subscribe((before, now) -> wrap.run());
        for (Action chooser : toolbox.choosers()) {
            ButtonBase button = ActionControls.button(chooser);
            // A tool that this scene has no use for stays in the menu.
            button.visibleProperty().bind(chooser.enabled());
            button.managedProperty().bind(chooser.enabled());
            button.managedProperty().subscribe((before, now) -> wrap.run());
            strip.getChildren().add(button);
        }
        return floating(strip);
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

    /** Returns the buttons that offer, while the scene plays, the Touch tool and control of a character. */
    static HBox playOffers(Toolbox toolbox, Action control) {
        Action touch = toolbox.chooser(ToolKind.TOUCH);
        HBox offers = new HBox(
                6,
                offer(
                        "offer-control",
                        "Take control",
                        "Play the character, or drive, with the keyboard and the mouse",
                        control,
                        control.enabled()),
                offer(
                        "offer-touch",
                        "Touch the scene",
                        "Drag, poke and fire at bodies",
                        touch,
                        toolbox.kindProperty().map(kind -> kind != ToolKind.TOUCH)));
        offers.setPickOnBounds(false);
        offers.visibleProperty().bind(toolbox.playingProperty());
        offers.managedProperty().bind(offers.visibleProperty());
        return offers;
    }

    private static HBox offer(String id, String text, String help, Action action, ObservableValue<Boolean> shown) {
        ButtonBase button = ActionControls.button(
                Action.of(id, help, action::run).icon(action.icon().orElseThrow()));
        button.setText(text + " (" + action.shortcut().orElseThrow() + ")");
        HBox offer = row(button);
        offer.visibleProperty().bind(shown);
        offer.managedProperty().bind(shown);
        return offer;
    }

    private static Stream<Node> controls(Toolbox.Option option) {
        return option.menu()
                .map(menu -> Stream.of(menu(menu, option.actions())))
                .orElseGet(() -> option.actions().stream().map(Bars::labelled));
    }

    /** Options say what they are in words, as their icons are seldom seen. */
    private static Node labelled(Action action) {
        ButtonBase button = TabStop.of(ActionControls.button(action));
        button.setText(action.name().replaceFirst("^Snap (to|in) ", ""));
        return button;
    }

    private static Node menu(Toolbox.Menu described, List<Action> choices) {
        MenuButton menu = TabStop.of(new MenuButton());
        menu.setId(described.id());
        menu.setTooltip(new Tooltip(described.help()));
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
