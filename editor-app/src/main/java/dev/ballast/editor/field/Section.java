package dev.ballast.editor.field;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ContextMenus;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A titled group of rows that folds away. */
public class Section extends VBox {
    private final FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_DOWN);
    private final Button title = Controls.stretch(new Button("", chevron));
    private final HBox header = new HBox(title);
    private final VBox body = new VBox();

    public Section(String id, String name, String help) {
        setId(id);
        title.setId(id + "-title");
        title.setMnemonicParsing(false);
        title.setText(name);
        title.setTooltip(Controls.tooltip(help));
        title.setOnAction(event -> setOpen(!body.isVisible()));
        title.getStyleClass().add("section-title");
        header.getStyleClass().add("section-header");
        body.getStyleClass().add("section-body");
        getChildren().addAll(header, body);
    }

    public final List<Node> rows() {
        return body.getChildren();
    }

    public final Node title() {
        return title;
    }

    public final void addTool(Node tool) {
        header.getChildren().add(tool);
    }

    /** Gives the title a context menu. */
    protected final void offer(Supplier<List<Action>> actions) {
        ContextMenus.offer(header, actions);
    }

    public final void setOpen(boolean open) {
        Controls.show(body, open);
        chevron.setIconCode(open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
    }
}
