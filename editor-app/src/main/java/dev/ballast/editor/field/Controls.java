package dev.ballast.editor.field;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.control.TabStop;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** The small parts that forms are made of. None reads a mnemonic into its text. */
public final class Controls {
    static final PseudoClass INVALID = PseudoClass.getPseudoClass("invalid");
    static final PseudoClass PLACEHOLDER = PseudoClass.getPseudoClass("placeholder");
    static final String MIXED = "Mixed";

    private Controls() {}

    /** Gives the root of a form the look that its rows need. */
    public static void styleAsForm(Parent root) {
        root.getStyleClass().add("form");
        root.getStylesheets().add(Stylesheets.of(Controls.class, "form.css"));
    }

    /** Shows a node, or hides it and gives up its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Gives a pane these children, leaving in place those that stay, so that they keep the focus. */
    public static void arrange(Pane pane, List<? extends Node> wanted) {
        List<Node> children = pane.getChildren();
        children.retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (i == children.size() || children.get(i) != wanted.get(i)) {
                children.remove(wanted.get(i));
                children.add(i, wanted.get(i));
            }
        }
    }

    /** Returns a trigger that runs a job once, after the present event, however often it is pulled during it. */
    public static Runnable coalesced(Runnable job) {
        AtomicBoolean due = new AtomicBoolean();
        return () -> {
            if (!due.getAndSet(true)) {
                Platform.runLater(() -> {
                    due.set(false);
                    job.run();
                });
            }
        };
    }

    /** Returns a label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button iconButton(String id, Ikon icon, String help, Runnable action) {
        Button button = new Button("", new FontIcon(icon));
        button.setId(id);
        button.getStyleClass().add("tool");
        button.setTooltip(tooltip(help));
        button.setAccessibleText(help);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Returns a framed button for an action, which takes an equal share of its row. */
    public static ButtonBase actionButton(Action action, String text, String help) {
        ButtonBase button = stretch(TabStop.of(ActionControls.button(action)));
        button.getStyleClass().removeAll(Styles.FLAT, "action-button");
        button.setText(text);
        button.setTooltip(tooltip(help));
        return button;
    }

    /** Returns the button that marks an override, and takes it back. */
    public static Button revertButton(String id, Runnable action) {
        Button button = iconButton(
                id,
                MaterialDesignB.BACKUP_RESTORE,
                "Overridden here. Revert to what the prefab or the ragdoll gives.",
                action);
        button.getStyleClass().add("revert");
        button.setFocusTraversable(false);
        return button;
    }

    public static Hyperlink link(String id, Runnable action) {
        Hyperlink link = new Hyperlink();
        link.setId(id);
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setOnAction(event -> action.run());
        return link;
    }

    public static Hyperlink link(String id, String text, Runnable action) {
        Hyperlink link = link(id, action);
        link.setText(text);
        return link;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(320);
        tooltip.setShowDelay(Duration.millis(500));
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    /** Makes a node take an equal share of its row, whatever it holds. */
    public static <R extends Region> R stretch(R region) {
        region.setMinWidth(0);
        region.setPrefWidth(1);
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    /** Returns a button that looks like a field, with an icon at its right end. */
    static Button fieldButton(String id, Label text, Ikon icon) {
        HBox face = new HBox(stretch(text), new FontIcon(icon));
        face.setAlignment(Pos.CENTER_LEFT);
        Button button = stretch(new Button("", face));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        face.prefWidthProperty().bind(button.widthProperty());
        button.setId(id);
        button.getStyleClass().add("field-button");
        button.accessibleTextProperty().bind(text.textProperty());
        return button;
    }

    static HBox line(Node... parts) {
        HBox line = new HBox(parts);
        line.getStyleClass().add("parts");
        return stretch(line);
    }
}
