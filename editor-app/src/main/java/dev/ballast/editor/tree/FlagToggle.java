package dev.ballast.editor.tree;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import javafx.css.PseudoClass;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row's eye or padlock. It shows while its flag is set, or the pointer is over the row. */
final class FlagToggle extends StackPane {
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

    private final Property<Boolean> flag;
    private final Ikon whenSet;
    private final Ikon whenClear;
    private final FontIcon icon = new FontIcon();

    FlagToggle(Property<Boolean> flag, Ikon whenSet, Ikon whenClear, String help) {
        this.flag = flag;
        this.whenSet = whenSet;
        this.whenClear = whenClear;
        getChildren().add(icon);
        getStyleClass().add("flag");
        Tooltip.install(this, new Tooltip(help));
    }

    Property<Boolean> flag() {
        return flag;
    }

    void show(Entity entity, boolean rowHovered) {
        boolean set = entity.get(flag);
        setId(flag.key() + "-" + entity.id());
        icon.setIconCode(set ? whenSet : whenClear);
        pseudoClassStateChanged(SET, set);
        setVisible(set || rowHovered);
        setManaged(isVisible());
    }
}
