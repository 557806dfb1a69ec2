package dev.ballast.editor.window;

import atlantafx.base.theme.Styles;
import dev.ballast.backend.BackendManifest;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.fit.FitActions;
import dev.ballast.editor.play.PlayActions;
import dev.ballast.editor.workspace.EngineActions;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Data;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The toolbar: files and edits on the left, play in the middle, the engine on the right. */
final class MainToolbar extends StackPane {
    /** In a narrower window the physics tools would run into the play buttons, so they are left to the Tools menu. */
    private static final double WIDTH_FOR_TOOLS = 980;

    private final Workspace workspace;
    private final Actions actions;

    MainToolbar(Workspace workspace) {
        this.workspace = workspace;
        actions = workspace.actions();
        setId("toolbar");

        MenuButton add = dropDown("add", MaterialDesignP.PLUS, "Add an object where you are looking");
        add.setText("Add");
        add.getItems().setAll(ActionControls.menuItems(actions.in(Actions.Menu.ADD), ActionControls::menuItem));
        MenuButton fit = dropDown("fit", MaterialDesignC.CUBE_SCAN, "Fit a collider to the selected models");
        fill(fit, Actions.Menu.TOOLS, FitActions.TITLE);
        HBox tools = new HBox(fit, buttons("drop"));
        tools.visibleProperty().bind(widthProperty().greaterThanOrEqualTo(WIDTH_FOR_TOOLS));
        tools.managedProperty().bind(tools.visibleProperty());
        addGroup(
                Pos.CENTER_LEFT,
                buttons("new", "open", "save"),
                divider(),
                buttons("undo", "redo"),
                divider(),
                add,
                tools);

        HBox transport = buttons("play", "pause", "step", "stop");
        transport.getStyleClass().add("transport");
        addGroup(Pos.CENTER, transport, speed());

        HBox engines = new HBox();
        Stream.of(Dimension.values()).forEach(dimension -> engines.getChildren().add(engine(dimension)));
        addGroup(Pos.CENTER_RIGHT, engines, buttons("command-palette", "project-settings"));
    }

    private Node speed() {
        MenuButton speed = dropDown(
                "speed", MaterialDesignS.SPEEDOMETER, "Slow or fast motion, on top of the project's time scale");
        speed.textProperty()
                .bind(workspace.playback().speedProperty().map(value -> Data.format(value.doubleValue()) + "×"));
        fill(speed, Actions.Menu.PLAY, PlayActions.SPEED);
        return speed;
    }

    private Node engine(Dimension dimension) {
        MenuButton engine = dropDown(
                "engine-" + dimension.key(),
                "The project's " + dimension.label() + " engine. You can change it during play.");
        engine.textProperty()
                .bind(EngineActions.engine(workspace, dimension)
                        .map(backend ->
                                backend.map(BackendManifest::displayName).orElse("None")));
        Label world = new Label(dimension.label());
        world.getStyleClass().add("world");
        engine.setGraphic(world);
        engine.setMaxWidth(130);
        engine.disableProperty().bind(Bindings.isEmpty(engine.getItems()));
        fill(engine, Actions.Menu.PROJECT, EngineActions.title(dimension));
        return engine;
    }

    private void fill(MenuButton button, Actions.Menu menu, String title) {
        actions.in(menu).stream()
                .filter(section -> section.title().equals(Optional.of(title)))
                .forEach(section -> ActionControls.follow(button.getItems(), section, ActionControls::menuItem));
    }

    private HBox buttons(String... ids) {
        HBox box = new HBox();
        Stream.of(ids)
                .flatMap(id -> actions.find(id).stream())
                .forEach(action -> box.getChildren().add(ActionControls.button(action)));
        return box;
    }

    private void addGroup(Pos position, Node... members) {
        HBox group = new HBox(members);
        group.getStyleClass().add("group");
        group.setMaxWidth(USE_PREF_SIZE);
        setAlignment(group, position);
        getChildren().add(group);
    }

    private static MenuButton dropDown(String id, Ikon icon, String help) {
        MenuButton button = dropDown(id, help);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    private static MenuButton dropDown(String id, String help) {
        MenuButton button = new MenuButton();
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setTooltip(new Tooltip(help));
        button.getStyleClass().add(Styles.FLAT);
        return button;
    }

    private static Node divider() {
        return new Separator(Orientation.VERTICAL);
    }
}
